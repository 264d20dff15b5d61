#include "inkhop/scenes/editor/plan_marks.hpp"

#include <cmath>

#include "inkhop/core/utf8.hpp"
#include "inkhop/scenes/editor/commands.hpp"
#include "inkhop/view/hud.hpp"
#include "inkhop/view/widgets.hpp"

namespace inkhop {
namespace {

constexpr float smallest_ruled_tile = 12;

/// In ink on white, so that it shows on any tile.
void draw_cell_frame(Canvas& canvas, const Boxf& box, Colour colour) {
    canvas.outline(box.grown(3, 3), 6, palette::white.faded(0.8F));
    canvas.outline(box.grown(1.5F, 1.5F), 3, colour);
}

void draw_strangers(Canvas& canvas, const PlanView& plan, const Manuscript& manuscript) {
    for (const Cell cell : plan.cells_in_sight()) {
        const char32_t character = manuscript.grid().at(cell);
        if (character == blank || manuscript.tile_of(character) != nullptr) continue;
        TextStyle style = line_style(text_size::body, Align::centre, palette::white);
        style.scale = plan.tile_size() / tile_units;
        canvas.fill(plan.box_of(cell).grown(-1, -1), palette::red);
        canvas.text(printable(to_utf8({&character, 1})), plan.box_of(cell).centre(), style);
    }
}

void draw_line_to_come(Canvas& canvas, const PlanView& plan, Cell from, Cell to) {
    canvas.line(plan.box_of(from).centre(), plan.box_of(to).centre(), plan.tile_size() / 4, palette::hero.faded(0.5F));
}

}  // namespace

void draw_grid_lines(Canvas& canvas, const PlanView& plan) {
    if (plan.tile_size() < smallest_ruled_tile) return;
    const CellRange cells = plan.cells_in_sight();
    const Boxf all = plan.box_of(cells);
    const float width = 1 / canvas.pixels_per_unit();
    const auto colour = [](int line) { return palette::ink.faded(line % 5 == 0 ? 0.24F : 0.11F); };
    for (int x = cells.first.x + 1; x <= cells.last.x; ++x) {
        const float left = plan.box_of(Cell{x, 0}).left;
        canvas.fill({left, all.top, left + width, all.bottom}, colour(x));
    }
    for (int y = cells.first.y + 1; y <= cells.last.y; ++y) {
        const float top = plan.box_of(Cell{0, y}).top;
        canvas.fill({all.left, top, all.right, top + width}, colour(y));
    }
}

void draw_handles(Canvas& canvas, const PlanView& plan, std::optional<Side> active) {
    for (const Side side : all_sides) {
        const Boxf box = plan.handle_box(side);
        if (!box.overlaps(plan.area())) continue;
        canvas.draw_panel(Art::keycap, box, side == active ? palette::highlighter : palette::white);
        const Vec2f along = box.width() > box.height() ? Vec2f{11, 0} : Vec2f{0, 11};
        for (const float place : {-1.0F, 0.0F, 1.0F}) {
            canvas.draw(Art::spot, box.centre() + along * place - Vec2f{0, 1}, {.scale = 0.3F, .tint = palette::ink});
        }
    }
}

void draw_fault_marks(Canvas& canvas, const PlanView& plan, const Manuscript& manuscript,
                      std::span<const Fault> faults) {
    if (!manuscript.faults().ok()) draw_strangers(canvas, plan, manuscript);
    for (const Fault& fault : faults) {
        if (!fault.cell || !plan.cells_in_sight().contains(*fault.cell)) continue;
        const bool error = fault.diagnostic.severity == Severity::error;
        draw_cell_frame(canvas, plan.box_of(*fault.cell), error ? palette::red : palette::orange);
    }
}

void draw_jump_arcs(Canvas& canvas, const PlanView& plan, Cell cell, std::span<const Vec2f> arc) {
    const Boxf box = plan.box_of(cell);
    for (const float way : {-1.0F, 1.0F}) {
        const Vec2f take_off{way < 0 ? box.left : box.right, box.bottom};
        for (std::size_t tick = 0; tick < arc.size(); tick += 2) {
            const Vec2f point = take_off + Vec2f{arc[tick].x * way * box.width(), arc[tick].y * box.height()};
            const float scale = std::max(0.25F, plan.tile_size() / 90);
            canvas.draw(Art::spot, point, {.scale = scale * 1.5F});
            canvas.draw(Art::spot, point, {.scale = scale, .tint = palette::hero});
        }
    }
}

void draw_cursor(Canvas& canvas, const PlanView& plan, const EditBench& bench, const PlanInput& input) {
    if (bench.selection()) {
        const Boxf box = plan.box_of(*bench.selection()).clipped_to(canvas.bounds().grown(8, 8));
        canvas.fill(box, palette::blue.faded(0.2F));
        draw_cell_frame(canvas, box, palette::hero);
    }
    if (!input.shows_cursor() || bench.is_pasting()) return;
    const Boxf box = plan.box_of(input.cursor());
    const Tool tool = bench.tool();
    const bool strokes = tool == Tool::brush || tool == Tool::eraser;
    if (strokes && input.is_shift_held() && bench.last_cell())
        draw_line_to_come(canvas, plan, *bench.last_cell(), input.cursor());

    const TileInfo* ink = bench.manuscript().tile_of(bench.ink());
    const bool paints = tool != Tool::eraser && tool != Tool::pick && tool != Tool::select;
    if (paints && ink != nullptr && bench.manuscript().grid().at(input.cursor()) == blank) {
        const float half = box.height() * 0.4F;
        canvas.fill(box, palette::paper.faded(0.55F));
        draw_tile_icon(canvas, *ink, plan.level().blueprint().theme, Boxf::at(box.centre(), {}).grown(half, half));
    }
    draw_cell_frame(canvas, box, palette::ink);
    canvas.draw(*command_info(command_of(tool)).icon, {box.right + 12, box.top - 12}, {.scale = 0.7F});
}

void draw_cell_in_focus(Canvas& canvas, const PlanView& plan, Cell cell) {
    draw_cell_frame(canvas, plan.box_of(cell), palette::hero);
}

void draw_cell_note(Canvas& canvas, const PlanView& plan, Cell cell, std::span<const Fault> faults) {
    const Boxf box = plan.box_of(cell);
    const Vec2f tip{box.centre().x, box.top - 4};
    const auto fault = std::find_if(faults.begin(), faults.end(), [&](const Fault& each) { return each.cell == cell; });
    const Stage& stage = plan.level().stage();
    if (stage.map().tile(cell) == Tile::sign) {
        const std::vector<std::string>& texts = stage.blueprint().sign_texts;
        const auto index = static_cast<std::size_t>(stage.id_at(cell));
        const bool written = index < texts.size() && !texts[index].empty();
        draw_bubble(canvas, written ? std::string_view(texts[index]) : "Press F2 to write on this sign", tip);
    } else if (fault != faults.end()) {
        draw_bubble(canvas, fault->diagnostic.summary(), tip);
    }
}

}  // namespace inkhop
