#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tiled_map.hpp"

// Which layers of a map count, and which cells their parts fall on. All of these throw `MapError`.

namespace inkhop {

/// The visible layers; or the layer or group with that name, or that path such as `Front/Walls`.
std::vector<const MapLayer*> chosen_layers(const TiledMap& map, const std::optional<std::string>& name);

/// Where a chunk's first tile lies, with its layer's offset rounded to whole cells.
Cell corner_of(const Chunk& chunk, const MapLayer& layer, const TiledMap& map);

/// Where an object lies.
struct Footprint {
    CellRange covered;  ///< the cells whose middles it covers, and at least one
    Cell foot;          ///< the middle of the lowest row of those
};

Footprint footprint_of(const MapObject& object, Vec2<double> anchor, const MapLayer& layer, const TiledMap& map);

/// The smallest range round both.
CellRange range_round(const std::optional<CellRange>& one, const CellRange& other);

/// The smallest range round every tile of the layers.
std::optional<CellRange> painted_cells(const std::vector<const MapLayer*>& layers, const TiledMap& map);

/// The cells of a level's signs, in the order of their texts.
std::vector<Cell> signs_in_order(const TileMap& map);

}  // namespace inkhop
