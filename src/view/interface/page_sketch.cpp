// At a few pixels to a tile the game's art is only noise, so a sketch is drawn afresh from the map. Each point of a
// grid twice as fine as the picture is given the shape that it lies in. Air beside a shape becomes its outline, shapes
// are hatched, and the grid is averaged down.

#include "inkhop/view/interface/page_sketch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "drawing/brush.hpp"
#include "inkhop/view/drawing/dye.hpp"
#include "inkhop/view/interface/page.hpp"
#include "inkhop/view/world/ground_map.hpp"

namespace inkhop {
namespace {

constexpr int sketch_fineness = 2;
constexpr int fewest_sketched_columns = 48;
constexpr Vec2i most_sketched_tiles{200, 130};
constexpr float longest_sketch_aspect = 2.4F;
constexpr float fewest_sketched_rows = 12;
constexpr Colour sketched_earth = Colour::rgb(0xab6b3c);
constexpr Colour sketch_graphite = Colour::rgb(0x5d6480);

/// From the back to the front.
enum class SketchLayer : std::uint8_t { air, wall, detail, ground };

struct SketchPoint {
    SketchLayer layer = SketchLayer::air;
    Colour colour{};
};

struct SketchSky {
    Colour top;
    Colour bottom;
};

SketchSky sketch_sky(const Blueprint& blueprint) {
    constexpr auto skies = std::to_array<std::array<std::uint32_t, 2>>({{0xc5dcf7, 0xf2f8fe},
                                                                        {0xcdeaf6, 0xfdf8e0},
                                                                        {0xecd3a6, 0xf7e8c8},
                                                                        {0xd9c6ee, 0xffe2c4},
                                                                        {0xfbe6b4, 0xfff8e2},
                                                                        {0xe9e6fa, 0xfffcf1},
                                                                        {0x1f4788, 0x2f62ad},
                                                                        {0xf6ecd2, 0xfffaea},
                                                                        {0xcfe3d6, 0xf1e2b8},
                                                                        {0x232a2c, 0x36403f}});
    static_assert(skies.size() == theme_names.size());
    if (blueprint.backdrop == BackdropVariant::night) return {Colour::rgb(0x262b5c), Colour::rgb(0x55589a)};
    if (blueprint.backdrop == BackdropVariant::underground) return {Colour::rgb(0x4a3d48), Colour::rgb(0x66545a)};
    const auto& [top, bottom] = skies[static_cast<std::size_t>(blueprint.theme)];
    return {Colour::rgb(top), Colour::rgb(blueprint.backdrop == BackdropVariant::dusk ? 0xffc9a0 : bottom)};
}

Colour sketch_colour(Material material) {
    if (material.look()) return colours::crayon(Dye::numbered(material.dye).crayon);
    if (material.folder < crayon_theme_count) return colours::crayon(static_cast<Crayon>(material.folder));
    if (material.folder == ice_colour) return Colour::rgb(0x9fe4f5);
    if (material.folder == wax_colour) return Colour::rgb(0xf3e6c4);
    return material.folder == earth_colour ? sketched_earth : Colour::rgb(0xc9a476);
}

/// The first of `count` columns in which there is most to see.
int busiest_columns(const TileMap& map, int count, int top) {
    std::vector<int> busy_before(static_cast<std::size_t>(map.width()) + 1);
    for (int x = 0; x < map.width(); ++x) {
        int busy = 0;
        for (int y = top; y < map.height(); ++y) {
            const TileInfo& info = map.info({x, y});
            busy +=
                (info.symbol != map.symbol({x, y - 1}) ? 2 : 0) + (info.colour || info.tile == Tile::scenery ? 1 : 0);
        }
        busy_before[x + 1] = busy_before[x] + busy;
    }
    int best = 0;
    for (int x = 1; x + count <= map.width(); ++x) {
        if (busy_before[x + count] - busy_before[x] > busy_before[best + count] - busy_before[best]) best = x;
    }
    return best;
}

class Sketcher {
public:
    Sketcher(const Blueprint& blueprint, Vec2i room) : blueprint_(blueprint), map_(blueprint.map), ground_(blueprint) {
        const int rows = std::min(map_.height(), most_sketched_tiles.y);
        // A level that nearly fits is shown whole.
        const int columns = map_.width() <= std::min(3 * rows, most_sketched_tiles.x)
                                ? map_.width()
                                : std::min(map_.width(), std::clamp(static_cast<int>(longest_sketch_aspect * rows),
                                                                    fewest_sketched_columns, most_sketched_tiles.x));
        const bool sky = rows == map_.height() && is_open_to_the_sky(map_);
        const Vec2f tiles = Vec2i{columns, rows + (sky ? 1 : 0)}.as<float>();
        const float scale = std::min(room.x / tiles.x, room.y / std::max(tiles.y, fewest_sketched_rows));
        size_ = {std::max(static_cast<int>(tiles.x * scale), 1),
                 sky ? room.y : std::max(static_cast<int>(tiles.y * scale), 1)};
        step_ = 1 / (scale * sketch_fineness);
        corner_ = {static_cast<float>(busiest_columns(map_, columns, map_.height() - rows)),
                   static_cast<float>(map_.height()) - static_cast<float>(size_.y) / scale};
        line_ = std::max(2, room.y / 80);

        fine_ = size_ * sketch_fineness;
        points_.reserve(static_cast<std::size_t>(fine_.x) * static_cast<std::size_t>(fine_.y));
        for (int y = 0; y < fine_.y; ++y) {
            for (int x = 0; x < fine_.x; ++x) points_.push_back(shape_at(corner_ + Vec2f{x + 0.5F, y + 0.5F} * step_));
        }
    }

    Image draw(Medium medium) const {
        const SketchSky sky = sketch_sky(blueprint_);
        Image image(size_);
        for (int y = 0; y < size_.y; ++y) {
            const Colour air = lerp(sky.top, sky.bottom, static_cast<float>(y) / static_cast<float>(size_.y));
            for (int x = 0; x < size_.x; ++x) {
                const auto at = [&](int dx, int dy) {
                    const Vec2i point = Vec2i{x, y} * sketch_fineness + Vec2i{dx, dy};
                    return medium == Medium::pencil ? in_pencil(point) : in_crayon(point, air);
                };
                image.at({x, y}) = lerp(lerp(at(0, 0), at(1, 0), 0.5F), lerp(at(0, 1), at(1, 1), 0.5F), 0.5F);
            }
        }
        return image;
    }

private:
    /// `place` is in tiles.
    SketchPoint shape_at(Vec2f place) const {
        if (place.y < 0) return {};
        const Cell cell{std::min(static_cast<int>(place.x), map_.width() - 1),
                        std::min(static_cast<int>(place.y), map_.height() - 1)};
        const Colour crayon = sketch_colour(ground_.material(cell));
        if (ground_.flaps().sheet_at(cell) != Flaps::none) return {SketchLayer::ground, crayon};
        const TileInfo& info = map_.info(cell);
        const Vec2f in{place.x - static_cast<float>(cell.x), place.y - static_cast<float>(cell.y)};
        const SketchPoint behind =
            ground_.has_wall(cell) ? SketchPoint{SketchLayer::wall, sketch_colour(ground_.wall(cell))} : SketchPoint{};
        const auto where = [&](bool inside, SketchLayer layer, Colour colour) {
            return inside ? SketchPoint{layer, colour} : behind;
        };
        const float from_middle = std::hypot(in.x - 0.5F, in.y - 0.5F);
        switch (info.tile) {
            case Tile::slope_up: return where(in.x + in.y > 1, SketchLayer::ground, crayon);
            case Tile::slope_down: return where(in.y > in.x, SketchLayer::ground, crayon);
            case Tile::star:
            case Tile::gem: return where(from_middle < 0.36F, SketchLayer::detail, Colour::rgb(0xf5b301));
            case Tile::big_star:
            case Tile::key: return where(from_middle < 0.55F, SketchLayer::ground, colours::yellow);
            case Tile::exit: return {SketchLayer::ground, colours::pink};
            case Tile::cloud: return where(in.y < 0.6F, SketchLayer::ground, colours::white);
            case Tile::ladder: return where(in.y < 0.5F, SketchLayer::detail, colours::crayon(Crayon::brown));
            case Tile::line:
            case Tile::dotted: return where(from_middle < 0.45F, SketchLayer::detail, colours::pencil);
            case Tile::spikes: return where(in.y > std::abs(2 * in.x - 1), SketchLayer::detail, colours::ink);
            default: break;
        }
        return where(info.collision == Collision::solid || (info.collision == Collision::platform && in.y < 0.5F),
                     SketchLayer::ground, crayon);
    }

    const SketchPoint& point_at(Vec2i at) const {
        return points_[std::clamp(at.y, 0, fine_.y - 1) * fine_.x + std::clamp(at.x, 0, fine_.x - 1)];
    }

    /// The ground that this point is the outline of: just outside it, or where two colours of it meet.
    const SketchPoint* outlined_at(Vec2i at) const {
        const SketchPoint& here = point_at(at);
        const int reach = here.layer == SketchLayer::ground ? 1 : line_;
        for (const Vec2i way : {Vec2i{0, 1}, Vec2i{1, 0}, Vec2i{0, -1}, Vec2i{-1, 0}}) {
            const SketchPoint& near_by = point_at(at + way * reach);
            if (near_by.layer == SketchLayer::ground && (here.layer != near_by.layer || here.colour != near_by.colour))
                return &near_by;
        }
        return nullptr;
    }

    /// From 0 to 1: slanting strokes, each pressed differently.
    float hatching_at(Vec2i at) const {
        const int gap = 4 * line_;
        const int across = at.x + at.y + static_cast<int>(1.5F * std::sin(static_cast<float>(at.y) * 0.09F)) + gap;
        if (across % gap >= gap * 3 / 8) return 0;
        return 0.5F + static_cast<float>(variant_at({across / gap, at.y / (5 * gap)}, 6)) / 10;
    }

    Colour in_crayon(Vec2i at, Colour air) const {
        const SketchPoint& here = point_at(at);
        if (const SketchPoint* shape = outlined_at(at)) return lerp(shape->colour, colours::ink, 0.72F);
        switch (here.layer) {
            case SketchLayer::air: return lerp(air, colours::white, 0.14F * hatching_at(at));
            case SketchLayer::wall: return lerp(air, lerp(here.colour, colours::pencil, 0.3F), 0.36F);
            case SketchLayer::detail: return here.colour;
            case SketchLayer::ground: break;
        }
        const bool is_turf =
            here.colour == sketched_earth && point_at(at - Vec2i{0, 2 * line_}).layer != SketchLayer::ground;
        return lerp(is_turf ? colours::green : here.colour, colours::white, 0.24F * hatching_at(at));
    }

    Colour in_pencil(Vec2i at) const {
        const SketchPoint& here = point_at(at);
        const float darkness = 1 - static_cast<float>(here.colour.r + 2 * here.colour.g + here.colour.b) / (4 * 255);
        const std::array pressures{0.0F, 0.12F, 0.55F, 0.06F + (0.15F + 0.7F * darkness) * hatching_at(at)};
        const float pressure = outlined_at(at) != nullptr ? 0.92F : pressures[static_cast<std::size_t>(here.layer)];
        return lerp(colours::white, sketch_graphite, pressure);
    }

    const Blueprint& blueprint_;
    const TileMap& map_;
    GroundMap ground_;
    Vec2i size_;
    Vec2i fine_;
    Vec2f corner_;    ///< in tiles
    float step_ = 1;  ///< tiles to a point of the grid
    int line_ = 2;    ///< the outline's width, in points
    std::vector<SketchPoint> points_;
};

}  // namespace

Image sketch_page(const Blueprint& blueprint, Vec2i room, Medium medium) {
    return Sketcher(blueprint, {std::max(room.x, 1), std::max(room.y, 1)}).draw(medium);
}

}  // namespace inkhop
