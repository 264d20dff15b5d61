#include "inkhop/editor/model/slope_tool.hpp"

#include <cstdlib>

#include "inkhop/editor/model/legend_edits.hpp"

namespace inkhop {

ParsedLevelFile::Ptr with_slope(const ParsedLevelFile::Ptr& old, Cell from, Cell to, char32_t ground) {
    const CellRange all = old->grid().cells();
    from = clamped_to(all, from);
    to = clamped_to(all, to);
    const Vec2i way{to.x < from.x ? -1 : 1, to.y > from.y ? 1 : -1};
    const int columns = std::abs(to.x - from.x) + 1;
    const int rows = std::min(std::abs(to.y - from.y) + 1, columns);
    const int foot = way.y < 0 ? from.y : from.y + rows - 1;

    Speller speller(old);
    const char32_t slope =
        speller.character_for({tile_info(way.x != way.y ? Tile::slope_up : Tile::slope_down).symbol});
    const TileInfo* chosen = old->tile_of(ground);
    if (chosen == nullptr || chosen->tile != Tile::solid)
        ground = speller.character_for({tile_info(Tile::solid).symbol});

    const TileMap& map = old->blueprint().map;
    Patch grid = old->grid();
    for (int step = 0; step < columns; ++step) {
        const Cell top = from.shifted(way.x * step, way.y * (step * rows / columns));
        grid.set(top, slope);
        for (const Cell under : CellRange{top.shifted(0, 1), {top.x, foot + 1}}) {
            if (grid.at(under) == blank || map.is_slope(under) || map.tile(under) == Tile::scenery)
                grid.set(under, ground);
        }
    }
    return with_grid(speller.finish(), grid);
}

}  // namespace inkhop
