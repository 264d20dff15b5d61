#include <utility>

#include "inkhop/editor/screen/dialogs.hpp"
#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/editor/screen/text_field.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "screen/controls.hpp"

namespace inkhop {
namespace {

class SaveAsCard : public Scene {
public:
    SaveAsCard(Context& context, SaveAsRequest request)
        : context_(context), request_(std::move(request)), name_(request_.name) {}

    void enter() override { context_.events.set_text_input(true); }
    Next update() override { return closing_ ? Next::back(Transition::cut) : Next{}; }
    bool is_overlay() const override { return true; }
    bool is_still() const override { return !closing_; }
    bool allows_drops() const override { return false; }
    std::string_view caption() const override { return "Save as"; }

    void handle(const Event& event) override {
        if (closing_) return;
        if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) press(*key);
        if (const auto* text = std::get_if<TextEvent>(&event); text != nullptr && !ignores_text_)
            name_.type(text->text);
        if (const auto* mouse = std::get_if<MouseButtonEvent>(&event); mouse != nullptr && mouse->down)
            click(context_.canvas.to_units(mouse->position));
        if (const auto* pad = std::get_if<PadButtonEvent>(&event); pad != nullptr && pad->down) {
            if (pad->button == Button::south) save();
            closing_ |= pad->button == Button::east;
        }
    }

    void draw(Canvas& canvas, float /*alpha*/) const override {
        const Boxf box = card();
        draw_veil(canvas);
        draw_card(canvas, box);
        draw_heading(canvas, "Save as", {box.centre().x, box.top + 50}, box.width(), colours::yellow);
        name_.draw(canvas, field());
        canvas.line({field().left, field().bottom}, {field().right, field().bottom}, 1.5F, colours::pencil);
        canvas.text_in(error_.empty() ? request_.help : error_,
                       {field().left, field().bottom + 10, field().right, button(0).top},
                       {.size = caption_size, .colour = error_.empty() ? colours::pencil : colours::red});
        draw_small_button(canvas, button(0), "Save (Enter)", colours::highlighter);
        draw_small_button(canvas, button(1), "Cancel (Esc)", colours::white);
    }

private:
    Boxf card() const { return centred_box(context_.canvas.size(), {640, 320}); }
    Boxf field() const { return Boxf::at(card().corner() + Vec2f{30, 100}, {card().width() - 60, 36}); }
    Boxf button(float place) const {
        return Boxf::at({card().centre().x - 140 + 150 * place, card().bottom - 66}, {130, 38});
    }

    void press(const KeyEvent& key) {
        ignores_text_ = key.modifiers.ctrl && !key.modifiers.alt;
        error_.clear();
        closing_ = key.key == Key::escape;
        key.key == Key::enter || key.key == Key::keypad_enter ? save() : static_cast<void>(name_.handle(key));
    }

    void click(Vec2f point) {
        if (field().contains(point)) name_.click(context_.canvas, field(), point.x);
        if (button(0).contains(point)) save();
        closing_ |= button(1).contains(point);
    }

    void save() {
        error_ = request_.save(name_.text()).value_or("");
        closing_ = error_.empty();
    }

    Context& context_;
    SaveAsRequest request_;
    TextField name_;
    std::string error_;
    bool ignores_text_ = true;  ///< the key that is down was a shortcut, as the one that opened the card was
    bool closing_ = false;
};

}  // namespace

std::unique_ptr<Scene> save_as_card(Context& context, SaveAsRequest request) {
    return std::make_unique<SaveAsCard>(context, std::move(request));
}

}  // namespace inkhop
