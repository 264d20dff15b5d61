#include "world/patchwork.hpp"

#include <algorithm>
#include <cmath>

#include "inkhop/view/drawing/colours.hpp"
#include "inkhop/view/drawing/dye.hpp"

namespace inkhop {
namespace {

constexpr float corner_radius = tile_units / 2;
/// A cut is made of level strips this many pixels high, whose steps the seam covers.
constexpr float strip_pixels = 1.5F;
constexpr std::array<Vec2i, 4> corner_ways{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
constexpr std::array corner_flips{Flip::none, Flip::horizontal, Flip::vertical, Flip::both};

/// The frames of Art::seam.
enum SeamFrame : std::uint8_t { upright_seam, level_seam, round_seam, slanted_seam };

/// What is built keeps its right angles.
bool is_squared(Material material) {
    const std::optional<Look> look = material.look();
    return look == Look::brick || look == Look::metal || look == Look::wood || look == Look::stone;
}

/// What grows or billows has a scalloped edge where the rest has a slanting one.
bool is_billowy(Material material) {
    const std::optional<Look> look = material.look();
    return look == Look::leaf || look == Look::petal || look == Look::snow;
}

bool has_seam(Material one, Material other) {
    return one != other && (one.look() || other.look());
}

/// Of two materials that cross at a corner, the one that is rarer thereabouts is a line, and must not be broken.
bool gives_way(Cell cell, Vec2i way, Material own, Material other, Patchwork patchwork) {
    if (!own.is_any() || !other.is_any()) return !own.is_any();
    const Cell first = cell.shifted(std::min(way.x, 0) - 1, std::min(way.y, 0) - 1);
    int lead = 0;
    for (const Cell near_by : CellRange{first, first.shifted(3, 3)}) {
        const std::optional<Material> there = patchwork(near_by);
        lead += static_cast<int>(there == own) - static_cast<int>(there == other);
    }
    return lead == 0 ? own < other : lead > 0;
}

CornerCut cut_toward(Cell cell, Vec2i way, Patchwork patchwork) {
    const std::optional<Material> own = patchwork(cell);
    const std::optional<Material> other = patchwork(cell.shifted(way.x, 0));
    if (!own || !other || !has_seam(*own, *other) || patchwork(cell.shifted(0, way.y)) != other) return {};
    if (own->is_theme_wall() || other->is_theme_wall()) return {};
    if (patchwork(cell.shifted(way)) == own && !gives_way(cell, way, *own, *other, patchwork)) return {};
    const bool squared = is_squared(*own) || is_squared(*other);
    const bool billows = (is_billowy(*own) || !own->is_any()) && (is_billowy(*other) || !other->is_any());
    if (billows) return {CornerCut::Shape::round, *other};
    if (patchwork(cell.shifted(-way.x, way.y)) == own || patchwork(cell.shifted(way.x, -way.y)) == own)
        return {CornerCut::Shape::slanted, *other};
    return squared ? CornerCut{} : CornerCut{CornerCut::Shape::round, *other};
}

/// How far in from the side the cut is, that far from the top or the bottom.
float cut_width(CornerCut::Shape shape, float from_end) {
    const float rise = corner_radius - from_end;
    if (shape == CornerCut::Shape::slanted) return rise;
    return corner_radius - std::sqrt(corner_radius * corner_radius - rise * rise);
}

/// `part` is as it would be in the top left corner.
Boxf toward_corner(Boxf part, Vec2i way) {
    if (way.x > 0) part = {tile_units - part.right, part.top, tile_units - part.left, part.bottom};
    if (way.y > 0) part = {part.left, tile_units - part.bottom, part.right, tile_units - part.top};
    return part;
}

Colour seam_colour(Material one, Material other) {
    const auto colour = [](Material material) {
        return material.look() ? Dye::numbered(material.dye).seam() : colours::white;
    };
    const auto brightness = [](Colour each) { return each.r + 2 * each.g + each.b; };
    return std::min(colour(one), colour(other), [&](Colour a, Colour b) { return brightness(a) < brightness(b); });
}

}  // namespace

CornerCuts cuts_of(Cell cell, Patchwork patchwork) {
    CornerCuts cuts;
    for (std::size_t corner = 0; corner < cuts.size(); ++corner)
        cuts[corner] = cut_toward(cell, corner_ways[corner], patchwork);
    return cuts;
}

Colour Shade::at(Vec2f point, Material material) const {
    const Vec2f share = point / tile_units;
    const float depth =
        std::lerp(std::lerp(depths[0], depths[1], share.x), std::lerp(depths[2], depths[3], share.x), share.y);
    if (material.look()) {
        if (const Dye dye = Dye::numbered(material.dye); dye.watered) return dye.scenery_tint(depth).faded(opacity);
    }
    return lerp(colours::white, deepest_shade(material), depth).faded(opacity);
}

Tint Shade::over(const Boxf& window, Material material) const {
    if (std::ranges::count(depths, depths[0]) == std::ssize(depths)) return at({}, material);
    return {at({window.left, window.top}, material), at({window.right, window.top}, material),
            at({window.right, window.bottom}, material), at({window.left, window.bottom}, material)};
}

void draw_patching(const Brush& brush, const Patching& patch, const Boxf& window, const Shade& shade) {
    const int variant = variant_at(patch.cell, art_info(Art::fill).frames);
    const auto fill = [&](Material material, const Boxf& part, bool graded) {
        if (!material.is_any() || part.empty()) return;
        brush.fit(material.piece(Art::fill, variant), patch.box, part,
                  graded ? shade.over(part, material) : Tint(shade.at(part.centre(), material)));
    };
    if (std::ranges::none_of(patch.cuts, &CornerCut::is_cut)) return fill(patch.material, window, true);

    const int strips = std::clamp(static_cast<int>(corner_radius * brush.pixels_per_unit() / strip_pixels), 4, 24);
    const float height = corner_radius / static_cast<float>(strips);
    for (std::size_t corner = 0; corner < patch.cuts.size(); ++corner) {
        const CornerCut& cut = patch.cuts[corner];
        const Vec2i way = corner_ways[corner];
        if (!cut.is_cut()) {
            fill(patch.material, toward_corner({0, 0, corner_radius, corner_radius}, way).clipped_to(window), true);
            continue;
        }
        for (int strip = 0; strip < strips; ++strip) {
            const float top = static_cast<float>(strip) * height;
            const float width = cut_width(cut.shape, top + height / 2);
            fill(cut.beyond, toward_corner({0, top, width, top + height}, way), false);
            fill(patch.material, toward_corner({width, top, corner_radius, top + height}, way), false);
        }
    }
}

void draw_seams(const Brush& brush, const Patching& patch, Patchwork patchwork, float opacity) {
    const Boxf& all = Brush::everything;
    for (std::size_t corner = 0; corner < patch.cuts.size(); ++corner) {
        const CornerCut& cut = patch.cuts[corner];
        if (!cut.is_cut()) continue;
        brush.fit({Art::seam, cut.shape == CornerCut::Shape::round ? round_seam : slanted_seam}, patch.box, all,
                  seam_colour(patch.material, cut.beyond).faded(opacity), corner_flips[corner]);
    }
    for (const bool upright : {true, false}) {
        const Cell next = upright ? patch.cell.shifted(-1, 0) : patch.cell.shifted(0, -1);
        const std::optional<Material> other = patchwork(next);
        if (!other || !has_seam(patch.material, *other)) continue;
        // Each half of the side is left out if the cell on either hand has cut that corner.
        const bool first =
            !patch.cuts[0].is_cut() && !cut_toward(next, corner_ways[upright ? 1 : 2], patchwork).is_cut();
        const bool second = !patch.cuts[upright ? 2 : 1].is_cut() && !cut_toward(next, {1, 1}, patchwork).is_cut();
        const float from = first ? 0 : corner_radius;
        const float to = second ? tile_units : corner_radius;
        brush.fit({Art::seam, upright ? upright_seam : level_seam}, patch.box,
                  upright ? Boxf{all.left, from, all.right, to} : Boxf{from, all.top, to, all.bottom},
                  seam_colour(patch.material, *other).faded(opacity));
    }
}

}  // namespace inkhop
