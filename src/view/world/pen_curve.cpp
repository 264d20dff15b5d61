#include "world/pen_curve.hpp"

#include <algorithm>

namespace inkhop {
namespace {

constexpr int smoothing_passes = 2;
/// Of a tile. The curve keeps to its cells, which are what he touches.
constexpr float farthest_shift = 0.36F;
/// How far a join bends toward the cell by which it goes round a solid's corner.
constexpr float detour_share = 0.5F;

Vec2f middle_of(const Stage& stage, Cell cell) {
    return to_pixels(stage.grid().box_of(cell).centre());
}

/// For a cell that the line simply passes through.
std::optional<Vec2i> other_way(const Stage& stage, Cell cell, Vec2i way) {
    if (stage.lines().join_count(cell) != 2) return std::nullopt;
    return *std::find_if(eight_ways.begin(), eight_ways.end(),
                         [&](Vec2i other) { return other != way && stage.lines().joins(cell, other); });
}

Vec2f smoothed(const Stage& stage, Cell cell, int passes) {
    const std::optional<Vec2i> one = passes > 0 ? other_way(stage, cell, {}) : std::nullopt;
    if (!one) return middle_of(stage, cell);
    const Vec2f beside = smoothed(stage, cell.shifted(*one), passes - 1) +
                         smoothed(stage, cell.shifted(*other_way(stage, cell, *one)), passes - 1);
    const Vec2f shift = lerp(smoothed(stage, cell, passes - 1), beside / 2, 0.5F) - middle_of(stage, cell);
    const float most = farthest_shift * to_pixels(stage.grid().tile.x);
    return middle_of(stage, cell) + Vec2f{std::clamp(shift.x, -most, most), std::clamp(shift.y, -most, most)};
}

Vec2f meeting_point(const Stage& stage, Cell cell, Vec2i way, Vec2f own) {
    const Vec2f between = lerp(own, smoothed(stage, cell.shifted(way), smoothing_passes), 0.5F);
    const std::optional<Cell> detour = stage.lines().detour(cell, way);
    return detour ? lerp(between, middle_of(stage, *detour), detour_share) : between;
}

}  // namespace

HalfJoin half_join(const Stage& stage, Cell cell, Vec2i way) {
    const Vec2f own = smoothed(stage, cell, smoothing_passes);
    const Vec2f to = meeting_point(stage, cell, way, own);
    const Vec2f control = lerp(own, to, 0.5F);
    const std::optional<Vec2i> back = other_way(stage, cell, way);
    if (!back) return {own, control, to};
    return {lerp(lerp(own, meeting_point(stage, cell, *back, own), 0.5F), control, 0.5F), control, to};
}

Vec2f bead_point(const Stage& stage, const Bead& bead) {
    if (!stage.lines().joins(bead.cell, bead.way)) return middle_of(stage, bead.cell);
    const float halves =
        2 * static_cast<float>(bead.along) / static_cast<float>(stage.lines().length(bead.cell, bead.way));
    return halves <= 1 ? half_join(stage, bead.cell, bead.way).at(halves)
                       : half_join(stage, bead.cell.shifted(bead.way), -bead.way).at(2 - halves);
}

}  // namespace inkhop
