#include "world/ground.hpp"

namespace inkhop {
namespace {

constexpr float fill_inset_units = 3;
/// An edge stops this far short of a corner, whose drawing takes over.
constexpr float corner_units = 14;
/// A side begins this far down, under the cap.
constexpr float cap_units = 6;
/// Below this many pixels to a unit, outlines are too fine to see and too many to afford.
constexpr float finest_outline_scale = 0.1F;
constexpr float wall_shadow_opacity = 0.6F;
constexpr float lifted_flap_opacity = 0.14F;
constexpr int mural_percent = 65;
constexpr int decorated_percent = 34;
constexpr int buried_one_in = 9;

}  // namespace

void draw_fill(const Brush& brush, const GroundCell& ground, const Shade& shade) {
    const auto inset = [](bool joined) { return joined ? 0 : fill_inset_units; };
    const Joins& joins = ground.joins;
    const Boxf window{inset(joins.left), inset(joins.up), tile_units - inset(joins.right),
                      tile_units - inset(joins.down)};
    draw_patching(brush, {ground.cell, ground.box, ground.material, ground.cuts}, window, shade);
}

void draw_outline(const Brush& brush, const GroundCell& ground, Colour tint) {
    const Joins& joins = ground.joins;
    const auto piece = [&](Art art, const Boxf& window, Flip flip, int salt) {
        brush.fit(ground.material.piece(art, variant_at(ground.cell, art_info(art).frames, salt)), ground.box, window,
                  tint, flip);
    };
    const auto gap = [](bool joined, float units) { return joined ? 0 : units; };
    const Boxf& all = Brush::everything;
    const Boxf upright{all.left, gap(joins.up, cap_units), all.right, tile_units - gap(joins.down, corner_units)};
    const Boxf level{gap(joins.left, corner_units), all.top, tile_units - gap(joins.right, corner_units), all.bottom};

    if (!joins.left) piece(Art::side, upright, Flip::none, 1);
    if (!joins.right) piece(Art::side, upright, Flip::horizontal, 2);
    if (!joins.down) piece(Art::underside, level, Flip::none, 3);
    if (!joins.up) piece(Art::top, all, Flip::none, 4);
    for (const Flip flip : {Flip::none, Flip::horizontal}) {
        const bool left = flip == Flip::none;
        const bool open = !(left ? joins.left : joins.right);
        if (!joins.down && (open || (left ? ground.below.left : ground.below.right))) {
            piece(open ? Art::bottom_corner : Art::bottom_nook, all, flip, 0);
        }
        if (!joins.up && (open || (left ? ground.above.left : ground.above.right))) {
            piece(open ? Art::top_corner : Art::top_nook, all, flip, 0);
        }
    }
}

/// In upright strips, each of which is the level ground's fill and fringe, moved down to the surface there.
void draw_sloping_cell(const Brush& brush, const GroundCell& ground, float left_top, float right_top,
                       const Shade& shade) {
    const auto art = [&](Art piece, int salt) {
        return ground.material.piece(piece, variant_at(ground.cell, art_info(piece).frames, salt));
    };
    const Boxf& all = Brush::everything;
    const float drop_pixels = std::abs(right_top - left_top) * brush.pixels_per_unit();
    const int strips = std::clamp(static_cast<int>(drop_pixels), 1, static_cast<int>(tile_units));
    const auto visit_strips = [&](const auto& visitor) {
        for (int strip = 0; strip < strips; ++strip) {
            const auto share = [&](float part) {
                return (static_cast<float>(strip) + part) / static_cast<float>(strips);
            };
            visitor(std::round(share(0) * tile_units), std::round(share(1) * tile_units),
                    std::lerp(left_top, right_top, share(0.5F)));
        }
    };
    const float bottom = tile_units - (ground.joins.down ? 0 : fill_inset_units);
    visit_strips([&](float left, float right, float top) {
        const Boxf strip{left, top + fill_inset_units, right, bottom};
        brush.fit(art(Art::fill, 0), ground.box, strip, shade.at(strip.centre(), ground.material));
    });
    if (!ground.joins.down) brush.fit(art(Art::underside, 3), ground.box, {0, all.top, tile_units, all.bottom});
    if (!ground.joins.left)
        brush.fit(art(Art::side, 1), ground.box, {all.left, left_top + cap_units, all.right, tile_units});
    if (!ground.joins.right)
        brush.fit(art(Art::side, 2), ground.box, {all.left, right_top + cap_units, all.right, tile_units}, {},
                  Flip::horizontal);
    // Moving it down by steps would thin the fringe, as measured square to the slope.
    const float thickening = std::hypot(1.0F, (right_top - left_top) / tile_units);
    const Boxf thickened =
        Boxf::at(ground.box.corner(), {ground.box.width(), std::round(ground.box.height() * thickening)});
    visit_strips([&](float left, float right, float top) {
        const float deepest = ground.joins.down ? all.bottom : (tile_units - top) / thickening;
        brush.fit(art(Art::top, 4), thickened.moved({0, std::round(top * ground.box.height() / tile_units)}),
                  {left, all.top, right, deepest});
    });
}

GroundPainter::GroundPainter(Canvas& canvas, const Projection& projection, const GroundMap& ground_map,
                             const Stage& stage)
    : canvas_(canvas),
      projection_(projection),
      ground_map_(ground_map),
      grid_(stage.grid()),
      slopes_(stage.slopes()),
      brush_(canvas, projection.art_scale()),
      top_inset_(std::round(stage.rules().solid_inset_px * projection.scale())),
      open_above_(ground_map.map().height() < Camera::rows_shown) {}

void GroundPainter::draw(float pulled_back) const {
    // Where texels land on pixels, smoothing changes nothing and costs a good deal.
    const bool true_to_size =
        canvas_.snaps() && std::abs(brush_.pixels_per_unit() - canvas_.art().scale()) * tile_units < 1;
    canvas_.batch().set_filter(true_to_size ? Filter::nearest : Filter::linear);
    const bool outlined = brush_.pixels_per_unit() >= finest_outline_scale;
    for (const Cell cell : projection_.cells(1)) draw_wall(cell, pulled_back);
    // In play, a line round scenery would make it look solid.
    if (pulled_back > 0) {
        for (const Cell cell : projection_.cells(1)) draw_wall_seams(cell, pulled_back);
    }
    for (const Cell cell : projection_.cells(1)) {
        if (is_ground(cell)) continue;
        draw_mural(cell);
        draw_shadow(cell);
        draw_decoration(cell);
    }

    canvas_.batch().set_blend(Blend::opaque);
    for (const Cell cell : projection_.cells(0)) {
        if (is_ground(cell)) draw_fill(brush_, ground_at(cell), shade(cell));
    }
    canvas_.batch().set_blend(Blend::alpha);
    canvas_.batch().set_filter(std::nullopt);
    if (!outlined && !slopes_.any()) return;

    for (const Cell cell : projection_.cells(1)) {
        if (is_ground(cell)) draw_inlays(cell);
    }
    for (const Cell cell : projection_.cells(1)) {
        if (is_ground(cell)) draw_outline(brush_, ground_at(cell));
    }
    if (!slopes_.any()) return;
    for (const Cell cell : projection_.cells(1)) {
        if (info(cell).has(Trait::slopes)) draw_slope(cell);
    }
}

/// The ground round a sheet is drawn again with it, to cover the outline that it has when the sheet is lifted.
void GroundPainter::draw_flaps(FunctionRef<float(Flaps::Sheet)> opacity_of) {
    const Flaps& flaps = ground_map_.flaps();
    if (!flaps.any()) return;
    flaps_shut_ = true;
    const auto visit_covered = [&](const auto& visitor) {
        for (const Cell cell : projection_.cells(1)) {
            Flaps::Sheet sheet = flaps.sheet_at(cell);
            const bool own = sheet != Flaps::none;
            for (const Cell near_by : CellRange{cell.shifted(-1, -1), cell.shifted(1, 1)})
                sheet = sheet != Flaps::none ? sheet : flaps.sheet_at(near_by);
            if (sheet == Flaps::none || !is_ground(cell)) continue;
            const float opacity = opacity_of(sheet);
            visitor(cell, own ? std::max(opacity, lifted_flap_opacity) : opacity);
        }
    };
    visit_covered([&](Cell cell, float opacity) { draw_fill(brush_, ground_at(cell), {shade(cell).depths, opacity}); });
    visit_covered([&](Cell cell, float opacity) { draw_ground_seams(ground_at(cell), opacity); });
    visit_covered([&](Cell cell, float opacity) {
        draw_outline(brush_, ground_at(cell), colours::white.faded(opacity));
        if (flaps.has_tell(cell))
            brush_.fit(Art::flap, projection_.box(cell), Brush::everything, colours::white.faded(opacity));
    });
    flaps_shut_ = false;
}

void GroundPainter::draw_slope(Cell cell) const {
    const Cell below = cell.shifted(0, 1);
    const Cell uphill = cell.shifted(-slopes_.downhill(cell), 0);
    const Boxi world = grid_.box_of(cell);
    const auto surface_units = [&](Fixed x) {
        return static_cast<float>(slopes_.surface_at(cell, x) - world.top) / static_cast<float>(world.height()) *
               tile_units;
    };
    GroundCell ground{cell, projection_.box(cell), ground_map_.material(cell)};
    const bool tall_side_joins = is_ground(uphill) || info(uphill).has(Trait::slopes);
    ground.joins = {slopes_.downhill(cell) < 0 || tall_side_joins, slopes_.downhill(cell) > 0 || tall_side_joins, false,
                    is_ground(below)};
    draw_sloping_cell(brush_, ground, surface_units(world.left), surface_units(world.right), shade(cell));
}

/// The ground at the edge of the map runs on outside it, and nothing else does.
const TileInfo& GroundPainter::info(Cell cell) const {
    const TileMap& map = ground_map_.map();
    if (flaps_shut_ && ground_map_.flaps().sheet_at(cell) != Flaps::none) return tile_info('#');
    if (map.contains(cell)) return map.info(cell);
    const TileInfo& edge = map.info(ground_map_.nearest(cell));
    return GroundMap::is_ground(edge.tile) && !(cell.y < 0 && open_above_) ? edge : tile_table.front();
}

/// Ground runs on into more ground, into a slope that lies on it, and into the tall side of one.
bool GroundPainter::runs_on(Cell cell, Cell next) const {
    if (!info(next).has(Trait::slopes)) return is_ground(next);
    return next.y < cell.y || next.x - cell.x == slopes_.downhill(next);
}

/// Scenery with a look is a picture, which ends at the top of the map. The theme's own wall goes on, as ground does.
bool GroundPainter::has_wall(Cell cell) const {
    return ground_map_.has_wall(cell) && (cell.y >= 0 || (!open_above_ && ground_map_.wall(cell).is_theme_wall()));
}

int GroundPainter::depth(Cell cell) const {
    const int nearest = cell.y < 0 && open_above_ ? 0 : ground_map_.depth(cell);
    const int below = std::max(0, cell.y + 1 - ground_map_.map().height());
    return nearest > 0 ? std::min(GroundMap::max_depth, nearest + below) : 0;
}

/// A corner is as deep as the shallowest of the four cells that share it, so neighbours agree on it.
Shade GroundPainter::shade(Cell cell) const {
    const auto corner = [&](int dx, int dy) {
        return static_cast<float>(std::min({depth(cell), depth(cell.shifted(dx, 0)), depth(cell.shifted(0, dy)),
                                            depth(cell.shifted(dx, dy))})) /
               GroundMap::max_depth;
    };
    return {{corner(-1, -1), corner(1, -1), corner(-1, 1), corner(1, 1)}};
}

std::optional<Material> GroundPainter::ground_patch(Cell cell) const {
    return is_ground(cell) ? std::optional(ground_map_.material(cell)) : std::nullopt;
}

std::optional<Material> GroundPainter::wall_patch(Cell cell) const {
    if (is_ground(cell)) return std::nullopt;
    return has_wall(cell) ? ground_map_.wall(cell) : Material{};
}

GroundCell GroundPainter::ground_at(Cell cell) const {
    const auto joins = [this](Cell at) { return joins_of(at, [&](Cell other) { return runs_on(at, other); }); };
    GroundCell ground{cell, projection_.box(cell), ground_map_.material(cell), joins(cell)};
    ground.cuts = cuts_of(cell, [this](Cell other) { return ground_patch(other); });
    if (!ground.joins.down) ground.below = joins(cell.shifted(0, 1));
    if (!ground.joins.up) {
        ground.above = joins(cell.shifted(0, -1));
        ground.box.top += top_inset_;
    }
    return ground;
}

/// The wall also goes behind the ground next to it, to show round that ground's corners.
void GroundPainter::draw_wall(Cell cell, float boldness) const {
    // A torn edge would show round a shut flap.
    const bool covered = ground_map_.flaps().sheet_at(cell) != Flaps::none;
    const Joins joins = joins_of(cell, [&](Cell other) { return covered || is_ground(other) || has_wall(other); });
    Material wall = wall_patch(cell).value_or(Material{});
    if (is_ground(cell) && joins.all()) {
        for (const Vec2i way : four_ways) {
            if (has_wall(cell.shifted(way))) wall = ground_map_.wall(cell.shifted(way));
        }
    }
    const Boxf box = projection_.box(cell);
    if (wall.is_theme_wall()) return brush_.patch({Art::wall, 0, static_cast<int>(ground_map_.theme())}, box, joins);
    draw_patching(brush_, {cell, box, wall, cuts_of(cell, [this](Cell other) { return wall_patch(other); })},
                  {0, 0, tile_units, tile_units}, {{boldness, boldness, boldness, boldness}});
}

void GroundPainter::draw_wall_seams(Cell cell, float boldness) const {
    const auto patchwork = [this](Cell other) { return wall_patch(other); };
    if (const std::optional<Material> wall = wall_patch(cell))
        draw_seams(brush_, {cell, projection_.box(cell), *wall, cuts_of(cell, patchwork)}, patchwork, boldness);
}

void GroundPainter::draw_ground_seams(const GroundCell& ground, float opacity) const {
    draw_seams(
        brush_, {ground.cell, projection_.box(ground.cell), ground.material, ground.cuts},
        [this](Cell other) { return ground_patch(other); }, opacity);
}

void GroundPainter::draw_mural(Cell cell) const {
    // A mural is two cells across, so only some cells may have one. They are staggered, to hide the grid.
    if (cell.y % 2 != 0 || (cell.x + cell.y) % 4 != 0 || variant_at(cell, 100, 13) >= mural_percent) return;
    const auto is_bare_wall = [this](Cell other) {
        return info(other).tile == Tile::scenery && ground_map_.wall(other).is_theme_wall();
    };
    if (!is_bare_wall(cell) || !joins_of(cell, is_bare_wall).all()) return;
    brush_.stamp({Art::mural, variant_at(cell, art_info(Art::mural).frames, 14), static_cast<int>(ground_map_.theme())},
                 projection_.box(cell).centre());
}

/// Ground shades the wall under it and beside it, which is what says that the wall lies behind.
void GroundPainter::draw_shadow(Cell cell) const {
    if (!has_wall(cell)) return;
    const Boxf box = projection_.box(cell);
    const Colour tint = colours::white.faded(wall_shadow_opacity);
    if (is_ground(cell.shifted(0, -1))) brush_.fit(Art::shadow, box, Brush::everything, tint, Flip::vertical);
    Pose upright{.rotation = quarter_turn, .tint = tint, .stretch = {1, box.width() / box.height()}};
    if (is_ground(cell.shifted(-1, 0))) brush_.stamp(Art::shadow, {box.right, box.top}, upright);
    upright.rotation = -quarter_turn;
    if (is_ground(cell.shifted(1, 0))) brush_.stamp(Art::shadow, {box.left, box.bottom}, upright);
}

void GroundPainter::draw_decoration(Cell cell) const {
    if (info(cell).tile != Tile::empty || info(cell.shifted(0, 1)).tile != Tile::solid) return;
    if (variant_at(cell, 100, 5) >= decorated_percent) return;
    if (!is_decorated(ground_map_.material(cell.shifted(0, 1)), ground_map_.theme())) return;
    // The first of a theme's decorations are its commonest.
    const int count = art_info(Art::decoration).frames;
    const int variant = std::min(variant_at(cell, count, 6), variant_at(cell, count + 2, 7));
    const Boxf box = projection_.box(cell);
    const float along = 0.38F + 0.06F * variant_at(cell, 5, 8);
    brush_.stamp({Art::decoration, variant, static_cast<int>(ground_map_.theme())},
                 {box.left + box.width() * along, box.bottom + top_inset_}, {.mirrored = variant_at(cell, 2, 9) == 0});
}

/// What lies on the fill: the seam or the scribble where two materials meet, and now and then something buried.
void GroundPainter::draw_inlays(Cell cell) const {
    const Boxf box = projection_.box(cell);
    const GroundCell ground = ground_at(cell);
    const Material material = ground.material;
    draw_ground_seams(ground);
    const auto is_scribbled = [&](Cell other) {
        const Material there = ground_patch(other).value_or(material);
        return there != material && !there.look() && !material.look();
    };
    if (is_scribbled(cell.shifted(-1, 0))) {
        brush_.fit(material.piece(Art::join), ground.box, Brush::everything,
                   shade(cell).over({0, 0, 0, tile_units}, material));
    }
    if (is_scribbled(cell.shifted(0, -1))) {
        const Vec2f stretch{1, box.width() / box.height()};
        brush_.stamp(
            material.piece(Art::join), {box.right, box.top},
            {.rotation = quarter_turn, .tint = shade(cell).at({tile_units / 2, 0}, material), .stretch = stretch});
    }
    if (depth(cell) > 1 && (cell.x + cell.y) % 2 == 0 && variant_at(cell, buried_one_in, 10) == 0 &&
        has_buried_things(material)) {
        const float deep = static_cast<float>(depth(cell) - 1) / GroundMap::max_depth;
        brush_.stamp({Art::buried, variant_at(cell, art_info(Art::buried).frames, 11)}, box.centre(),
                     {.tint = lerp(colours::white, deepest_shade(material), deep).faded(0.85F),
                      .mirrored = variant_at(cell, 2, 12) == 0});
    }
}

}  // namespace inkhop
