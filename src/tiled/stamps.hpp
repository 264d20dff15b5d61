#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "inkhop/tiled/tile_choices.hpp"
#include "tiled_map.hpp"

namespace inkhop {

/// What a tile or an object of a map puts into a cell of the level.
struct Stamp {
    Meaning meaning;
    const std::string* sign_text = nullptr;  ///< points into the map
};

/// Finds the stamps of a map's tiles and objects, and counts those that have none. Its methods throw `MapError`.
class StampFinder {
public:
    StampFinder(const TiledMap& map, const TileChoices& choices) : map_(map), choices_(choices) {}

    /// For a tile of a layer. It stays valid as long as this does. What has no meaning is empty.
    const Stamp& stamp_of(Gid gid);
    Stamp stamp_of(const MapObject& object);
    /// The point of the object that its position gives, as a share of its size.
    Vec2<double> anchor_of(const MapObject& object) const;

    /// Throws if any tile had no meaning, with a list of them.
    void check_all_known() const;
    /// The objects with no tile that were left out, as a warning; empty if there were none.
    std::string shapes_left_out() const;

private:
    struct FoundTile {
        std::int64_t number;  ///< as `--tiles` counts
        const Tileset* tileset;
        const Description* description;
    };
    struct KnownTile {
        Stamp stamp;
        std::int64_t* unknown_count = nullptr;
    };

    FoundTile find_tile(Gid gid, const MapObject* object = nullptr) const;

    const TiledMap& map_;
    const TileChoices& choices_;
    std::unordered_map<Gid, KnownTile> known_;
    std::map<std::pair<std::int64_t, std::string>, std::int64_t> unknown_;  ///< counts, by number and class
    std::map<std::string, std::int64_t> left_out_;                          ///< counts, by class
};

}  // namespace inkhop
