#pragma once

#include <cmath>
#include <numbers>

#include "inkhop/core/hash.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/world/camera.hpp"

namespace inkhop {

inline constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

/// To the nearest whole pixel, halves upward on both sides of zero, so that what meets still meets.
inline Vec2f snapped(Vec2f point) {
    return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)};
}
inline Boxf snapped(const Boxf& box) {
    const Vec2f corner = snapped(box.corner());
    const Vec2f opposite = snapped(Vec2f{box.right, box.bottom});
    return {corner.x, corner.y, opposite.x, opposite.y};
}

/// The sides on which a cell runs on into its neighbour.
struct Joins {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;

    bool all() const { return left && right && up && down; }
};

template <typename Predicate>
Joins joins_of(Cell cell, const Predicate& joins) {
    return {joins(cell.shifted(-1, 0)), joins(cell.shifted(1, 0)), joins(cell.shifted(0, -1)),
            joins(cell.shifted(0, 1))};
}

/// Sets drawings down at one size. Its positions are pixels.
class Brush {
public:
    /// Larger than any drawing.
    static constexpr Boxf everything{-1000, -1000, 1000, 1000};

    Brush(Canvas& canvas, float pixels_per_unit)
        : canvas_(canvas), pixels_per_unit_(pixels_per_unit), detail_(canvas.art().detail_for(pixels_per_unit)) {}

    float pixels_per_unit() const { return pixels_per_unit_; }

    /// With its origin at `position`.
    void stamp(ArtFrame art, Vec2f position, const Pose& pose = {}) const;
    /// Stretched so that the tile from its origin covers `cell`. Only what lies in `window`, in units, is drawn.
    void fit(ArtFrame art, const Boxf& cell, const Boxf& window = everything, const Tint& tint = {},
             Flip flip = Flip::none) const;
    /// One cell of a row, from a drawing two cells wide whose outer halves are the row's ends.
    void run(ArtFrame art, const Boxf& cell, Joins joins, Colour tint = {}, Flip flip = Flip::none) const;
    /// The same both ways, from a drawing two cells square.
    void patch(ArtFrame art, const Boxf& cell, Joins joins, Colour tint = {}) const;

private:
    Canvas& canvas_;
    float pixels_per_unit_;
    Detail detail_;
};

/// Takes world positions and cells to pixels.
class Projection {
public:
    Projection(const Canvas& canvas, const Camera& camera, const Rules& rules)
        : scale_(camera.zoom * canvas.pixels_per_unit()),
          corner_(camera.to_world({})),
          tile_(rules.tile_px.as<float>()),
          screen_(canvas.pixels()) {}

    /// Pixels to a world pixel.
    float scale() const { return scale_; }
    /// Pixels to a unit of art.
    float art_scale() const { return scale_ * tile_.y / tile_units; }
    Vec2i screen() const { return screen_; }

    Vec2f point(Vec2f world) const { return (world - corner_) * scale_; }
    /// On whole pixels. Neighbours share an edge exactly.
    Boxf box(Cell cell) const {
        const Vec2f first = point({cell.x * tile_.x, cell.y * tile_.y});
        const Vec2f last = point({(cell.x + 1) * tile_.x, (cell.y + 1) * tile_.y});
        return snapped(Boxf{first.x, first.y, last.x, last.y});
    }
    /// The cells on screen, and `margin` more all round.
    CellRange cells(int margin) const {
        const auto cell_at = [&](Vec2f world) {
            return Cell{static_cast<int>(std::floor(world.x / tile_.x)),
                        static_cast<int>(std::floor(world.y / tile_.y))};
        };
        return {cell_at(corner_).shifted(-margin, -margin),
                cell_at(corner_ + screen_.as<float>() / scale_).shifted(margin, margin)};
    }

private:
    float scale_;
    Vec2f corner_;
    Vec2f tile_;
    Vec2i screen_;
};

/// A number from 0 to `count` - 1 that depends only on the cell, and differs with `salt`.
inline int variant_at(Cell cell, int count, int salt = 0) {
    const auto place = static_cast<std::uint64_t>(static_cast<std::uint32_t>(cell.x)) << 32 |
                       static_cast<std::uint32_t>(cell.y * 64 + salt);
    return static_cast<int>(scramble(place + 1) % static_cast<std::uint64_t>(count));
}

}  // namespace inkhop
