// A map as Tiled thinks of it, whichever kind of file it came from.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "inkhop/sim/tile_map.hpp"

namespace inkhop {

/// Tiled's global tile ID: 0 for none, with the ways in which the tile is flipped in its top four bits.
using Gid = std::uint32_t;
inline constexpr Gid flipped_across = 0x8000'0000;
inline constexpr Gid flipped_upside_down = 0x4000'0000;
inline constexpr Gid flipped_diagonally = 0x2000'0000;
inline constexpr Gid gid_without_flips = 0x0FFF'FFFF;

/// Of all the layers of a map together: eight of the largest.
inline constexpr std::int64_t most_map_cells = std::int64_t{8} * TileMap::max_width * TileMap::max_height;

// The properties that export and import agree on, besides header keys and settings.
inline constexpr const char* exported_property = "inkhop";
inline constexpr const char* sign_text_property = "text";
inline constexpr const char* spare_signs_property = "sign";

/// Names are in lower case.
using Properties = std::map<std::string, std::string>;

/// What a tile or an object says that it is.
struct Description {
    std::string class_name;
    Properties properties;
};

struct Tileset {
    std::map<Gid, Description> tiles;  ///< by their number in this set; only those that say something
    Vec2<double> anchor{0, 1};         ///< the point of a tile object that its position gives, as a share of its size
};

/// A rectangle of a tile layer. Only an infinite map has more than one.
struct Chunk {
    Cell corner;
    Vec2i size;
    std::vector<Gid> gids;
};

struct MapObject {
    std::string label;                       ///< for messages: "object 12"
    Gid gid = 0;                             ///< 0 for a point or a shape
    std::shared_ptr<const Tileset> tileset;  ///< of a tile that comes from a template; null for the map's own
    Gid first_gid = 1;                       ///< of that tileset
    Description description;
    Vec2<double> position;  ///< in pixels
    Vec2<double> size;
    double degrees = 0;       ///< clockwise, about `position`
    bool is_outline = false;  ///< a polygon or a polyline
};

/// Groups are flattened: a layer takes on the offsets and the hiding of the groups that it is in.
struct MapLayer {
    std::vector<std::string> names;  ///< of its groups, and then its own
    int hidden_depth = 0;            ///< how many of `names` lead to the innermost that is hidden; 0 if none is
    Vec2<double> offset;             ///< in pixels
    std::vector<Chunk> chunks;
    std::vector<MapObject> objects;
};

struct TiledMap {
    Vec2i size;
    Vec2<double> tile_size{1, 1};
    bool infinite = false;
    Properties properties;
    std::map<Gid, std::shared_ptr<const Tileset>> tilesets;  ///< by their first ID
    std::vector<MapLayer> layers;                            ///< from the back to the front
    std::vector<std::string> missing_tilesets;               ///< why each could not be read
    std::vector<std::string> warnings;

    bool was_exported() const { return properties.contains(exported_property); }
};

/// Throws `MapError` unless a level can be that many tiles wide and high.
void check_map_size(std::int64_t width, std::int64_t height);

}  // namespace inkhop
