#include "screen/tool_options.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "inkhop/core/input.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "screen/controls.hpp"

namespace inkhop {
namespace {

/// A narrower view has them in two.
constexpr float one_row_of_options = 660;
constexpr std::array selection_commands{Command::flip_across,    Command::flip_down,   Command::insert_columns,
                                        Command::delete_columns, Command::insert_rows, Command::delete_rows};

/// A piece that is being pasted can only be flipped.
std::size_t buttons_shown(const Workspace& work) {
    if (work.form || !work.session.selection() || work.session.is_pressed()) return 0;
    return work.session.is_pasting() ? 2 : selection_commands.size();
}

Boxf option_box(const Boxf& view, std::size_t index) {
    const std::size_t columns = selection_commands.size() / (view.width() < one_row_of_options ? 2 : 1);
    const float width = std::min(132.0F, (view.width() - 16) / static_cast<float>(columns));
    const std::size_t row = index / columns;
    return Boxf::at(view.corner() + Vec2f{10 + width * static_cast<float>(index % columns),
                                          8 + option_row_height * static_cast<float>(row)},
                    {width - 4, option_row_height - 4});
}

Boxf timetable_track(const Boxf& box) {
    return {box.left + 72, box.top, box.right - 92, box.bottom};
}

}  // namespace

std::optional<Command> option_button_at(const Workspace& work, Vec2f point) {
    for (std::size_t index = 0; index < buttons_shown(work); ++index) {
        if (option_box(work.view.area(), index).contains(point)) return selection_commands[index];
    }
    return std::nullopt;
}

std::optional<Boxf> timetable_box(const Workspace& work) {
    if (work.form || work.session.tool() != Tool::tune || work.view.last_tick() == 0) return std::nullopt;
    const Boxf& view = work.view.area();
    return Boxf::at(view.corner() + Vec2f{10, 8}, {std::min(view.width() - 20, 440.0F), option_row_height});
}

void follow_timetable_slider(Workspace& work, Vec2f point) {
    const std::optional<Boxf> box = timetable_box(work);
    if (!box) return;
    const float tick = share_along(timetable_track(*box), point) * static_cast<float>(work.view.last_tick());
    work.view.set_tick(static_cast<int>(std::lround(tick)));
}

void draw_tool_options(Canvas& canvas, const Workspace& work) {
    if (const std::optional<Boxf> box = timetable_box(work)) {
        const auto tick = static_cast<float>(work.view.tick());
        const float middle = box->centre().y - 2;
        canvas.draw_panel(Art::keycap, *box);
        canvas.text("Time", {box->left + 12, middle}, line_style(caption_size));
        draw_small_slider(canvas, timetable_track(*box).moved({0, -2}),
                          tick / static_cast<float>(work.view.last_tick()));
        canvas.text(fmt::format("{:.2f} s", tick / ticks_per_second), {box->right - 12, middle},
                    line_style(caption_size, Align::right, colours::hero));
    }
    for (std::size_t index = 0; index < buttons_shown(work); ++index) {
        const Boxf box = option_box(work.view.area(), index);
        draw_small_button(canvas, box, command_info(selection_commands[index]).label,
                          box.contains(work.input.pointer()) ? colours::highlighter : colours::white);
    }
}

}  // namespace inkhop
