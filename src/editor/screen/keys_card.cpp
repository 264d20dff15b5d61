#include "inkhop/editor/screen/commands.hpp"
#include "inkhop/editor/screen/dialogs.hpp"
#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

struct KeyLine {
    std::string_view keys;
    std::string_view does;
};

constexpr auto gesture_lines = std::to_array<KeyLine>({
    {"Its character", "Choose a tile"},
    {"Right-click", "Pick a tile"},
    {"Shift-click", "Line from the last tile"},
    {"Space-drag", "Pan"},
    {"Middle-drag", "Pan"},
    {"Wheel", "Scroll (Shift: across)"},
    {"Ctrl+wheel", "Zoom"},
    {"Drag a side's tab", "Resize"},
    {"Arrows", "Move the cursor"},
    {"Shift+arrows", "Move it five tiles"},
    {"Enter", "Use the tool"},
    {"Hold Enter", "Paint as you move"},
    {"Ctrl+arrow", "Grow that side"},
    {"Ctrl+Shift+arrow", "Shrink that side"},
    {"Esc", "Cancel, or leave"},
});

constexpr std::size_t key_lines_per_column = 16;
constexpr float key_line_height = 32;

class KeysCard : public Scene {
public:
    void handle(const Event& event) override {
        if (const auto* key = std::get_if<KeyEvent>(&event)) closing_ |= key->down && !key->repeat;
        if (const auto* mouse = std::get_if<MouseButtonEvent>(&event)) closing_ |= mouse->down;
        if (const auto* pad = std::get_if<PadButtonEvent>(&event)) closing_ |= pad->down;
    }
    Next update() override { return closing_ ? Next::back(Transition::cut) : Next{}; }
    bool is_overlay() const override { return true; }
    bool is_still() const override { return !closing_; }
    std::string_view caption() const override { return "Keys"; }

    void draw(Canvas& canvas, float /*alpha*/) const override {
        draw_veil(canvas);
        const Boxf card = centred_box(canvas.size(), {1060, 650});
        draw_card(canvas, card);
        draw_heading(canvas, "Keys", {card.centre().x, card.top + 50}, card.width(), colours::yellow);
        std::size_t place = 0;
        for (const KeyLine& line : gesture_lines) draw_key_line(canvas, card, place++, line);
        for (const CommandInfo& info : command_table()) draw_key_line(canvas, card, place++, {info.keys, info.label});
    }

private:
    static void draw_key_line(Canvas& canvas, const Boxf& card, std::size_t place, const KeyLine& line) {
        constexpr std::array gutters{0.2F, 0.56F, 0.82F};  // shares of the card's width
        const Vec2f at{card.left + card.width() * gutters.at(place / key_lines_per_column),
                       card.top + 122 + key_line_height * static_cast<float>(place % key_lines_per_column)};
        const int size = card.width() < 1000 ? caption_size : text_size::small;
        canvas.text(line.keys, at - Vec2f{7, 0}, line_style(size, Align::right, colours::hero));
        canvas.text(line.does, at + Vec2f{7, 0}, line_style(size));
    }

    bool closing_ = false;
};

}  // namespace

std::unique_ptr<Scene> editor_keys_card() {
    return std::make_unique<KeysCard>();
}

}  // namespace inkhop
