#include "inkhop/editor/screen/text_field.hpp"
#include "inkhop/formats/words.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "refusal.hpp"

namespace inkhop {
namespace {

constexpr std::size_t longest_answer_bytes = 400;

class TextCard : public MenuScene {
public:
    TextCard(Context& context, TextQuestion question)
        : MenuScene(context, question.heading,
                    {.theme = Theme::yellow, .width = 640, .summary_height = 66, .back_label = "Cancel"}),
          question_(std::move(question)),
          field_(question_.text) {}

    bool is_overlay() const override { return true; }
    bool allows_drops() const override { return false; }

    void enter() override {
        MenuScene::enter();
        context().events.set_text_input(true);
    }
    void leave() override { context().events.set_text_input(false); }

    void handle(const Event& event) override {
        if (const auto* typed = std::get_if<TextEvent>(&event)) return field_.type(typed->text);
        if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
            if (key->key == Key::enter || key->key == Key::keypad_enter || key->key == Key::escape) return;
            // Space, Backspace and some letters work menus too, but here they are typing.
            context().controls.forget_presses();
            field_.handle(*key);
            return;
        }
        if (const auto* click = std::get_if<MouseButtonEvent>(&event); click != nullptr && click->down) {
            const Vec2f point = context().canvas.to_units(click->position);
            if (field_box().contains(point)) return field_.click(context().canvas, field_box(), point.x);
        }
        MenuScene::handle(event);
    }

private:
    std::vector<Choice> choices() override {
        return {{{"Done"}, [this] { return answer(); }}};
    }

    Next answer() {
        const std::string text(trim(field_.text()));
        if (text.empty() && !question_.may_be_empty) return refuse(context(), "Type a name first.");
        if (text.size() > longest_answer_bytes) return refuse(context(), "That is too long.");
        return question_.take(text);
    }

    Boxf field_box() const {
        const Boxf row = menu().box_of(0);
        return {row.left + 30, row.top - 56, row.right - 30, row.top - 16};
    }

    void draw_summary(Canvas& canvas, const Boxf& /*room*/) const override {
        canvas.draw_panel(Art::bubble, field_box().grown(14, 6));
        field_.draw(canvas, field_box());
    }

    TextQuestion question_;
    TextField field_;
};

}  // namespace

std::unique_ptr<Scene> text_card(Context& context, TextQuestion question) {
    return std::make_unique<TextCard>(context, std::move(question));
}

}  // namespace inkhop
