#include "inkhop/editor/screen/toolbar.hpp"

#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

struct ToolbarSlot {
    Command command;
    int group;
};

// clang-format off
constexpr auto toolbar_slots = std::to_array<ToolbarSlot>({
    {Command::leave, 0}, {Command::save, 0}, {Command::undo, 0}, {Command::redo, 0},
    {Command::brush, 1}, {Command::eraser, 1}, {Command::line, 1}, {Command::rectangle, 1}, {Command::fill, 1},
    {Command::slope, 1}, {Command::pen, 1}, {Command::pick, 1}, {Command::tune, 1}, {Command::select, 1},
    {Command::grid, 2}, {Command::paths, 2}, {Command::jump_arc, 2}, {Command::reach, 2},
    {Command::details, 3}, {Command::keys, 3}, {Command::playtest, 3},
});
// clang-format on

constexpr float widest_button = 66;
constexpr float narrowest_labelled_button = 50;

constexpr float narrowest_single_row = 720;

Boxf slot_box(const Boxf& bar, std::size_t index) {
    if (bar.width() < narrowest_single_row) {
        constexpr std::size_t columns = (toolbar_slots.size() + 1) / 2;
        const Vec2f size{(bar.width() - 12) / columns, bar.height() / 2 - 2};
        return Boxf::at({6 + size.x * static_cast<float>(index % columns), index < columns ? 2 : 2 + size.y}, size);
    }
    const Boxf room = bar.grown(-14, -7);
    const auto count = static_cast<float>(toolbar_slots.size());
    const float width = std::min(widest_button, room.width() / (count + 1));
    const float gap = (room.width() - width * count) / static_cast<float>(toolbar_slots.back().group);
    const float left =
        room.left + width * static_cast<float>(index) + gap * static_cast<float>(toolbar_slots[index].group);
    return {left, room.top, left + width, room.bottom};
}

void draw_button(Canvas& canvas, const CommandInfo& info, const Boxf& box, ButtonLook look, bool hovered) {
    if (look == ButtonLook::lit || hovered) {
        canvas.draw_panel(Art::highlight, box, colours::highlighter.faded(look == ButtonLook::lit ? 1 : 0.35F));
    }
    const float opacity = look == ButtonLook::dim ? 0.35F : 1;
    const bool labelled = std::min(box.width(), box.height()) >= narrowest_labelled_button;
    canvas.draw(*info.icon, box.centre() - Vec2f{0, labelled ? 10.0F : 0},
                {.scale = std::min(1.0F, std::min(box.width(), box.height()) / 44),
                 .tint = colours::white.faded(opacity),
                 .mirrored = info.command == Command::redo});
    if (!labelled) return;
    canvas.text(info.label, {box.centre().x, box.bottom - 12},
                line_style(caption_size, Align::centre, colours::ink.faded(opacity)));
}

}  // namespace

std::optional<Command> toolbar_button_at(const Boxf& bar, Vec2f point) {
    for (std::size_t index = 0; index < toolbar_slots.size(); ++index) {
        if (slot_box(bar, index).contains(point)) return toolbar_slots[index].command;
    }
    return std::nullopt;
}

void draw_toolbar(Canvas& canvas, const Boxf& bar, std::optional<Command> hovered,
                  FunctionRef<ButtonLook(Command)> look_of) {
    canvas.draw_panel(Art::card, {bar.left - 30, bar.top - 30, bar.right + 30, bar.bottom + 8});
    for (std::size_t index = 0; index < toolbar_slots.size(); ++index) {
        const Command command = toolbar_slots[index].command;
        const Boxf box = slot_box(bar, index);
        draw_button(canvas, command_info(command), box, look_of(command), hovered == command);
        if (index == 0 || toolbar_slots[index - 1].group == toolbar_slots[index].group) continue;
        if (bar.width() < narrowest_single_row) continue;
        const float between = (slot_box(bar, index - 1).right + box.left) / 2;
        canvas.line({between, box.top + 8}, {between, box.bottom - 8}, 1.5F, colours::pencil.faded(0.5F));
    }
}

}  // namespace inkhop
