#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/tiled/tile_choices.hpp"

namespace inkhop {

/// For a map together with its tilesets and templates.
inline constexpr std::size_t max_map_bytes = std::size_t{32} << 20;

struct ImportOptions {
    TileChoices tiles{};
    std::optional<std::string> layer{};  ///< only this layer or group, even if it is hidden
    std::optional<Cell> start{};
};

struct ImportedLevel {
    std::string text;                   ///< reads as a level with no errors
    std::vector<std::string> warnings;  ///< of what was left out or replaced
};

/// Gives the bytes of a tileset or a template, by its path from the map's folder, or throws the reason.
using NeighbourReader = FunctionRef<std::string(const std::filesystem::path&)>;

/// Reads a Tiled map in XML or JSON, or a sheet of tile numbers, whichever the bytes are. Throws `MapError`.
ImportedLevel import_map(std::string_view bytes, const ImportOptions& options, NeighbourReader read_neighbour);

}  // namespace inkhop
