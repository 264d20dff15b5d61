#include "inkhop/shell/text_card.hpp"

#include <stdexcept>
#include <utility>

#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/words.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/shell/text_field.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr std::size_t longest_answer_bytes = 400;

class TextCard : public MenuScene {
public:
    TextCard(Context& context, TextQuestion question)
        : MenuScene(context, question.heading,
                    {.theme = Theme::yellow, .width = 640, .summary_height = 116, .back_label = "Cancel"}),
          question_(std::move(question)),
          field_(question_.text) {}

    bool is_overlay() const override { return true; }
    bool allows_drops() const override { return false; }

    void enter() override {
        MenuScene::enter();
        context().events.start_typing(context().canvas.to_pixels(field_box()));
    }
    void leave() override { context().events.stop_text(); }

    void handle(const Event& event) override {
        if (const auto* typed = std::get_if<TextEvent>(&event)) {
            if (!ignores_text_) field_.type(typed->text);
            return;
        }
        if (const auto* unfinished = std::get_if<CompositionEvent>(&event)) return field_.compose(unfinished->text);
        if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
            ignores_text_ = key->modifiers.ctrl && !key->modifiers.alt;
            fault_.clear();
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
        if (text.empty() && !question_.may_be_empty) return object("Type a name first.");
        if (text.size() > longest_answer_bytes) return object("That is too long.");
        try {
            return question_.take(text);
        } catch (const std::runtime_error& error) {
            return object(printable(error.what()));
        }
    }

    Next object(std::string fault) {
        fault_ = std::move(fault);
        context().audio.play(Sound::error);
        return {};
    }

    Boxf field_box() const {
        const Boxf row = menu().box_of(0);
        return {row.left + 30, row.top - 106, row.right - 30, row.top - 66};
    }

    void draw_summary(Canvas& canvas, const Boxf& room) const override {
        canvas.draw_panel(Art::bubble, field_box().grown(14, 6));
        field_.draw(canvas, field_box());
        canvas.text_in(fault_.empty() ? question_.help : fault_,
                       {room.left, field_box().bottom + 8, room.right, room.bottom},
                       {.size = text_size::small,
                        .colour = fault_.empty() ? colours::pencil : colours::red,
                        .align = Align::centre,
                        .anchor = Anchor::middle});
    }

    TextQuestion question_;
    TextField field_;
    std::string fault_;
    bool ignores_text_ = false;  ///< the key that is down is a shortcut
};

}  // namespace

std::unique_ptr<Scene> text_card(Context& context, TextQuestion question) {
    return std::make_unique<TextCard>(context, std::move(question));
}

}  // namespace inkhop
