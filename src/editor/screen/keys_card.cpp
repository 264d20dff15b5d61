#include <array>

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

constexpr std::size_t key_lines_per_column = 21;
constexpr float key_line_height = 26;
constexpr float key_column_width = 340;

/// In a window too narrow for all its columns it has several pages.
class KeysCard : public Scene {
public:
    explicit KeysCard(const Canvas& canvas) : canvas_(canvas), lines_(gesture_lines.begin(), gesture_lines.end()) {
        for (const CommandInfo& info : command_table()) lines_.push_back({info.keys, info.label});
    }

    void handle(const Event& event) override {
        const auto* key = std::get_if<KeyEvent>(&event);
        const auto* mouse = std::get_if<MouseButtonEvent>(&event);
        const auto* pad = std::get_if<PadButtonEvent>(&event);
        if ((key != nullptr && key->down && !key->repeat) || (mouse != nullptr && mouse->down) ||
            (pad != nullptr && pad->down)) {
            closing_ |= page_end() == lines_.size() || (key != nullptr && key->key == Key::escape);
            if (!closing_) first_ = page_end();
        }
    }
    Next update() override { return closing_ ? Next::back(Transition::cut) : Next{}; }
    bool is_overlay() const override { return true; }
    bool is_still() const override { return !closing_; }
    std::string_view caption() const override { return "Keys"; }

    void draw(Canvas& canvas, float /*alpha*/) const override {
        const Boxf box = card();
        draw_veil(canvas);
        draw_card(canvas, box);
        draw_heading(canvas, "Keys", {box.centre().x, box.top + 44}, box.width(), colours::yellow);
        for (std::size_t place = 0; first_ + place < page_end(); ++place) {
            const std::size_t column = place / key_lines_per_column;
            const Vec2f at{
                box.left + box.width() * (static_cast<float>(column) + 0.47F) / static_cast<float>(columns()),
                box.top + 96 + key_line_height * static_cast<float>(place % key_lines_per_column)};
            canvas.text(lines_[first_ + place].keys, at - Vec2f{6, 0},
                        line_style(caption_size, Align::right, colours::hero));
            canvas.text(lines_[first_ + place].does, at + Vec2f{6, 0}, line_style(caption_size));
        }
        if (page_end() == lines_.size()) return;
        canvas.text("Any key shows more", {box.centre().x, box.bottom - 26},
                    line_style(caption_size, Align::centre, colours::pencil));
    }

private:
    Boxf card() const { return centred_box(canvas_.size(), {1100, 672}); }
    std::size_t columns() const { return static_cast<std::size_t>(std::max(card().width() / key_column_width, 1.0F)); }
    std::size_t page_end() const { return std::min(lines_.size(), first_ + columns() * key_lines_per_column); }

    const Canvas& canvas_;
    std::vector<KeyLine> lines_;
    std::size_t first_ = 0;
    bool closing_ = false;
};

}  // namespace

std::unique_ptr<Scene> editor_keys_card(const Canvas& canvas) {
    return std::make_unique<KeysCard>(canvas);
}

}  // namespace inkhop
