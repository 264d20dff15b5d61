#pragma once

#include <cmath>
#include <numbers>

#include "inkhop/core/hash.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/world/camera.hpp"

namespace inkhop {

inline constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
inline constexpr float radians_per_degree = quarter_turn / 90;

/// One unit long, that many radians clockwise from the right.
inline Vec2f direction_at(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

template <typename T>
constexpr Box<T> scaled_by(const Box<T>& box, T factor) {
    return Box<T>::at(box.corner() * factor, box.size() * factor);
}

/// To the nearest whole pixel, halves upward on both sides of zero, so that what meets still meets.
inline Vec2f snapped(Vec2f point) {
    return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)};
}
inline Boxf snapped(const Boxf& box) {
    const Vec2f corner = snapped(box.corner());
    const Vec2f opposite = snapped(Vec2f{box.right, box.bottom});
    return {corner.x, corner.y, opposite.x, opposite.y};
}

/// On whole pixels if `whole`. If not, on sixteenths: fine enough to glide, and what meets still meets exactly.
inline Boxf on_grid(const Boxf& box, bool whole) {
    if (whole) return snapped(box);
    constexpr float steps = 16;
    const Boxf fine = snapped(Boxf{box.left * steps, box.top * steps, box.right * steps, box.bottom * steps});
    return {fine.left / steps, fine.top / steps, fine.right / steps, fine.bottom / steps};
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
    Projection(const Canvas& canvas, const Camera& camera, const Rules& rules);
    /// On to `area` of a picture of the whole world that has `scale` pixels to a world pixel.
    Projection(float scale, const Boxi& area, const Rules& rules);

    /// Pixels to a world pixel.
    float scale() const { return scale_; }
    /// Pixels to a unit of art.
    float art_scale() const { return scale_ * tile_.y / tile_units; }
    Vec2i screen() const { return screen_; }
    /// The part of the screen that is not clipped away.
    Boxi seen() const { return seen_; }
    Boxf world_seen() const {
        return Boxf::at((seen_.corner().as<float>() + corner_) / scale_, seen_.size().as<float>() / scale_);
    }
    /// Where the screen's corner is in a picture of the whole world, to the nearest pixel.
    Vec2i origin() const { return origin_.as<int>(); }

    Vec2f point(Vec2f world) const { return world * scale_ - corner_; }
    /// For what lies on the ground: it moves by the same whole pixels as the cells do.
    Vec2f fixed_point(Vec2f world) const { return snaps_ ? snapped(world * scale_) - origin_ : point(world); }
    /// On whole pixels, unless the canvas is not snapping. Neighbours share an edge exactly.
    Boxf box(Cell cell) const {
        const Vec2f first = fixed_point({cell.x * tile_.x, cell.y * tile_.y});
        const Vec2f last = fixed_point({(cell.x + 1) * tile_.x, (cell.y + 1) * tile_.y});
        const Boxf exact{first.x, first.y, last.x, last.y};
        return snaps_ ? exact : on_grid(exact, false);
    }
    /// The cells that are seen, and `margin` more all round.
    CellRange cells(int margin) const;

private:
    float scale_;
    Vec2f corner_;  ///< of the screen, in pixels from the world's corner
    Vec2f origin_;
    Vec2f tile_;
    Vec2i screen_;
    Boxi seen_;
    bool snaps_ = true;
};

/// A number from 0 to `count` - 1 that depends only on the cell, and differs with `salt`.
inline int variant_at(Cell cell, int count, int salt = 0) {
    const auto place = static_cast<std::uint64_t>(static_cast<std::uint32_t>(cell.x)) << 32 |
                       static_cast<std::uint32_t>(cell.y * 64 + salt);
    return static_cast<int>(scramble(place + 1) % static_cast<std::uint64_t>(count));
}

}  // namespace inkhop
