#include "placing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "inkhop/core/box.hpp"
#include "inkhop/tiled/tile_choices.hpp"

namespace inkhop {
namespace {

/// Whether `name` is the layer or a group round it, with nothing hidden in between.
bool is_shown_by(const MapLayer& layer, const std::string& name) {
    std::string path;
    for (int depth = 1; depth <= std::ssize(layer.names); ++depth) {
        const std::string& own = layer.names[static_cast<std::size_t>(depth - 1)];
        path += depth > 1 ? "/" + own : own;
        if ((own == name || path == name) && layer.hidden_depth <= depth) return true;
    }
    return false;
}

std::string layer_listing(const TiledMap& map) {
    constexpr std::size_t most_listed = 30;
    std::vector<std::string> paths;
    for (const MapLayer& layer : map.layers) {
        if (layer.names.empty() || paths.size() == most_listed) continue;
        paths.push_back(in_quotes(fmt::format("{}", fmt::join(layer.names, "/"))));
    }
    return paths.empty() ? "it has no named layers of tiles or objects"
                         : fmt::format("its layers are {}", fmt::join(paths, ", "));
}

/// Far enough out to be outside any level, and near enough for sums to stay inside an int.
int whole_cells(double cells) {
    constexpr double farthest = 1 << 28;
    return static_cast<int>(std::floor(std::clamp(cells, -farthest, farthest)));
}

/// The first and last cells whose middles lie between two edges; failing that, the one that the middle is in.
std::pair<int, int> cells_between(double low, double high) {
    const int first = whole_cells(low + 0.5);
    const int last = whole_cells(high + 0.5) - 1;
    const int middle = whole_cells((low + high) / 2);
    return first <= last ? std::pair(first, last) : std::pair(middle, middle);
}

}  // namespace

std::vector<const MapLayer*> chosen_layers(const TiledMap& map, const std::optional<std::string>& name) {
    std::vector<const MapLayer*> layers;
    for (const MapLayer& layer : map.layers) {
        if (name ? is_shown_by(layer, *name) : layer.hidden_depth == 0) layers.push_back(&layer);
    }
    if (!layers.empty()) return layers;
    throw MapError(
        fmt::format("the map has no {}; {}", name ? "layer " + in_quotes(*name) : "visible layer", layer_listing(map)));
}

Cell corner_of(const Chunk& chunk, const MapLayer& layer, const TiledMap& map) {
    return chunk.corner.shifted(whole_cells(layer.offset.x / map.tile_size.x + 0.5),
                                whole_cells(layer.offset.y / map.tile_size.y + 0.5));
}

Footprint footprint_of(const MapObject& object, Vec2<double> anchor, const MapLayer& layer, const TiledMap& map) {
    // Old versions of Tiled gave a tile object no size.
    const Vec2<double> size = object.gid != 0 && object.size == Vec2<double>{} ? map.tile_size : object.size;
    const double angle = object.degrees * std::numbers::pi / 180;
    std::optional<Box<double>> box;
    for (const Vec2<double> corner : {Vec2<double>{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const double across = (corner.x - anchor.x) * size.x;
        const double down = (corner.y - anchor.y) * size.y;
        const double x = layer.offset.x + object.position.x + across * std::cos(angle) - down * std::sin(angle);
        const double y = layer.offset.y + object.position.y + across * std::sin(angle) + down * std::cos(angle);
        const auto point = Box<double>::at({x / map.tile_size.x, y / map.tile_size.y}, {});
        box = box.value_or(point).joined_with(point);
    }
    // A point that is snapped to the top of the ground stands on it, and not in it.
    if (size == Vec2<double>{} && box->top > 0) box = box->moved({0, -1e-6});
    const auto [left, right] = cells_between(box->left, box->right);
    const auto [top, bottom] = cells_between(box->top, box->bottom);
    return {{{left, top}, {right, bottom}}, {left + (right - left) / 2, bottom}};
}

CellRange range_round(const std::optional<CellRange>& one, const CellRange& other) {
    if (!one) return other;
    return {{std::min(one->first.x, other.first.x), std::min(one->first.y, other.first.y)},
            {std::max(one->last.x, other.last.x), std::max(one->last.y, other.last.y)}};
}

std::optional<CellRange> painted_cells(const std::vector<const MapLayer*>& layers, const TiledMap& map) {
    std::optional<CellRange> painted;
    for (const MapLayer* layer : layers) {
        for (const Chunk& chunk : layer->chunks) {
            const Cell corner = corner_of(chunk, *layer, map);
            auto gid = chunk.gids.begin();
            for (const Cell cell : CellRange{corner, corner.shifted(chunk.size.x - 1, chunk.size.y - 1)}) {
                if ((*gid++ & gid_without_flips) != 0) painted = range_round(painted, {cell, cell});
            }
        }
    }
    return painted;
}

std::vector<Cell> signs_in_order(const TileMap& map) {
    std::vector<Cell> signs;
    for (int x = 0; x < map.width(); ++x) {
        for (int y = 0; y < map.height(); ++y) {
            if (map.tile({x, y}) == Tile::sign) signs.push_back({x, y});
        }
    }
    return signs;
}

}  // namespace inkhop
