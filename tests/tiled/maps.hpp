#pragma once

#include <fmt/format.h>

#include <map>
#include <string>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/tiled/import.hpp"

namespace inkhop::test {

/// The files beside a map, by their paths.
using Neighbours = std::map<std::string, std::string>;

inline ImportedLevel imported(const std::string& map, const ImportOptions& options = {}, const Neighbours& files = {}) {
    return import_map(map, options, [&](const std::filesystem::path& path) {
        if (!files.contains(path.generic_string())) throw std::runtime_error("no " + path.generic_string());
        return files.at(path.generic_string());
    });
}

inline Blueprint blueprint_of(const ImportedLevel& level) {
    return read_level(level.text).level.value().blueprint();
}

/// The imported grid with a slash after each row, or else why the map was refused.
inline std::string outcome_of(const std::string& map, const ImportOptions& options = {}, const Neighbours& files = {}) {
    try {
        const TileMap tiles = blueprint_of(imported(map, options, files)).map;
        std::string rows;
        for (const Cell cell : tiles.cells()) {
            rows += tiles.symbol(cell);
            if (cell.x == tiles.width() - 1) rows += '/';
        }
        return rows;
    } catch (const MapError& error) {
        return error.what();
    }
}

inline ImportOptions with_tiles(std::string_view list, std::optional<Cell> start = {}) {
    ImportOptions options{.start = start};
    read_tile_choices(list, options.tiles);
    return options;
}

/// Three tiles by two, of 16 pixels. IDs 1 to 8 are solid, start, exit, scenery, cannon-left, slope-up, lift and a tile
/// with no class.
inline std::string map_with(const std::string& contents, const std::string& attributes = "") {
    return fmt::format(
        R"(<map {} width="3" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1"><tile id="0" type="solid"/>)"
        R"(<tile id="1" class="Start"/><tile id="2" type="exit"/><tile id="3" type="scenery"/>)"
        R"(<tile id="4" type="cannon_left"/><tile id="5" type="slope-up"/><tile id="6" type="lift"/></tileset>{}</map>)",
        attributes, contents);
}

inline std::string layer_of(const std::string& csv, const std::string& attributes = "name=\"L\"") {
    return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, csv);
}

inline std::string packed_layer(const std::string& compression, const std::string& base64) {
    return fmt::format("<layer name='L'><data encoding='base64' compression='{}'>\n  {}\n </data></layer>", compression,
                       base64);
}

inline const std::string ground_layer = layer_of("2,0,0,1,1,1", "name='Ground'");

}  // namespace inkhop::test
