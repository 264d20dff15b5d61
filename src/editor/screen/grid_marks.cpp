#include "inkhop/editor/screen/grid_marks.hpp"

#include <algorithm>
#include <cmath>

#include "inkhop/core/utf8.hpp"
#include "inkhop/editor/model/legend_edits.hpp"
#include "inkhop/editor/screen/commands.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr float smallest_ruled_tile = 12;

/// In ink on white, so that it shows on any tile.
void draw_cell_frame(Canvas& canvas, const Boxf& box, Colour colour) {
    canvas.outline(box.grown(3, 3), 6, colours::white.faded(0.8F));
    canvas.outline(box.grown(1.5F, 1.5F), 3, colour);
}

void draw_unknown_characters(Canvas& canvas, const GridView& view, const ParsedLevelFile& parsed) {
    for (const Cell cell : view.cells_in_sight()) {
        const char32_t character = parsed.grid().at(cell);
        if (character == blank || parsed.tile_of(character) != nullptr) continue;
        TextStyle style = line_style(text_size::body, Align::centre, colours::white);
        style.scale = view.tile_size() / tile_units;
        canvas.fill(view.box_of(cell).grown(-1, -1), colours::red);
        canvas.text(printable(to_utf8({&character, 1})), view.box_of(cell).centre(), style);
    }
}

void draw_arc(Canvas& canvas, const GridView& view, Cell cell, std::span<const Vec2f> arc, Colour colour) {
    const Boxf box = view.box_of(cell);
    for (const float way : {-1.0F, 1.0F}) {
        const Vec2f take_off{way < 0 ? box.left : box.right, box.bottom};
        for (std::size_t tick = 0; tick < arc.size(); tick += 2) {
            const Vec2f point = take_off + Vec2f{arc[tick].x * way * box.width(), arc[tick].y * box.height()};
            const float scale = std::max(0.25F, view.tile_size() / 90);
            canvas.draw(Art::spot, point, {.scale = scale * 1.5F});
            canvas.draw(Art::spot, point, {.scale = scale, .tint = colour});
        }
    }
}

void draw_line_to_come(Canvas& canvas, const GridView& view, Cell from, Cell to) {
    canvas.line(view.box_of(from).centre(), view.box_of(to).centre(), view.tile_size() / 4, colours::hero.faded(0.5F));
}

}  // namespace

void draw_grid_lines(Canvas& canvas, const GridView& view) {
    if (view.tile_size() < smallest_ruled_tile) return;
    const CellRange cells = view.cells_in_sight();
    const Boxf all = view.box_of(cells);
    const float width = 1 / canvas.pixels_per_unit();
    const auto colour = [](int line) { return colours::ink.faded(line % 5 == 0 ? 0.24F : 0.11F); };
    for (int x = cells.first.x + 1; x <= cells.last.x; ++x) {
        const float left = view.box_of(Cell{x, 0}).left;
        canvas.fill({left, all.top, left + width, all.bottom}, colour(x));
    }
    for (int y = cells.first.y + 1; y <= cells.last.y; ++y) {
        const float top = view.box_of(Cell{0, y}).top;
        canvas.fill({all.left, top, all.right, top + width}, colour(y));
    }
}

void draw_handles(Canvas& canvas, const GridView& view, std::optional<Side> active) {
    for (const Side side : all_sides) {
        const Boxf box = view.handle_box(side);
        if (!box.overlaps(view.area())) continue;
        canvas.draw_panel(Art::keycap, box, side == active ? colours::highlighter : colours::white);
        const Vec2f along = box.width() > box.height() ? Vec2f{11, 0} : Vec2f{0, 11};
        for (const float place : {-1.0F, 0.0F, 1.0F}) {
            canvas.draw(Art::spot, box.centre() + along * place - Vec2f{0, 1}, {.scale = 0.3F, .tint = colours::ink});
        }
    }
}

void draw_fault_marks(Canvas& canvas, const GridView& view, const ParsedLevelFile& parsed,
                      std::span<const Fault> faults) {
    if (!parsed.faults().ok() && view.shows_tiles()) draw_unknown_characters(canvas, view, parsed);
    for (const Fault& fault : faults) {
        if (!fault.cell || !view.cells_in_sight().contains(*fault.cell)) continue;
        const bool error = fault.diagnostic.severity == Severity::error;
        draw_cell_frame(canvas, view.box_of(*fault.cell), error ? colours::red : colours::orange);
    }
}

void draw_jump_arcs(Canvas& canvas, const GridView& view, Cell cell, const JumpArcs& arcs) {
    draw_arc(canvas, view, cell, arcs.with_stroke, colours::orange);
    draw_arc(canvas, view, cell, arcs.plain, colours::hero);
}

void draw_cursor(Canvas& canvas, const GridView& view, const EditSession& session, const GridInput& input) {
    if (session.selection()) {
        const Boxf box = view.box_of(*session.selection()).clipped_to(canvas.bounds().grown(8, 8));
        canvas.fill(box, colours::blue.faded(0.2F));
        draw_cell_frame(canvas, box, colours::hero);
    }
    if (!input.shows_cursor() || session.is_pasting()) return;
    const Boxf box = view.box_of(input.cursor());
    const Tool tool = session.tool();
    const bool strokes = tool == Tool::brush || tool == Tool::eraser;
    if (strokes && input.is_shift_held() && session.last_cell())
        draw_line_to_come(canvas, view, *session.last_cell(), input.cursor());

    const TileInfo* ink = session.parsed().tile_of(session.chosen_tile());
    if (paints_chosen_tile(tool) && ink != nullptr && session.grid().at(input.cursor()) == blank) {
        const float half = box.height() * 0.4F;
        canvas.fill(box, colours::paper.faded(0.55F));
        draw_tile_icon(canvas, tile_info(session.chosen_meaning().symbol), view.level().blueprint().theme,
                       Boxf::at(box.centre(), {}).grown(half, half), settings_of(session.chosen_meaning()));
    }
    draw_cell_frame(canvas, box, colours::ink);
    canvas.draw(*command_info(command_of(tool)).icon, {box.right + 12, box.top - 12}, {.scale = 0.7F});
}

void draw_cell_in_focus(Canvas& canvas, const GridView& view, Cell cell) {
    draw_cell_frame(canvas, view.box_of(cell), colours::hero);
}

void draw_cell_note(Canvas& canvas, const GridView& view, Cell cell, std::span<const Fault> faults) {
    const Boxf box = view.box_of(cell);
    const Vec2f tip{box.centre().x, box.top - 4};
    const auto fault = std::find_if(faults.begin(), faults.end(), [&](const Fault& each) { return each.cell == cell; });
    const Stage& stage = view.level().stage();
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
