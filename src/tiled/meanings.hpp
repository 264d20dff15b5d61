#pragma once

#include <optional>
#include <string>

#include "inkhop/tiled/tile_choices.hpp"
#include "tiled_map.hpp"

// From what a map says of a tile to one of the game's own. All of these throw `MapError`.

namespace inkhop {

/// Reads `walker` or `walker(speed=90)`, as a legend does.
Meaning read_tile_meaning(std::string_view text);

/// By `choices` for its number, by `choices` for its class, by its class as a tile's name, or as the rest of `choices`.
/// An object with no tile has no number, and is not among the rest.
std::optional<Meaning> choose_meaning(std::optional<std::int64_t> number, const std::string& class_name,
                                      const TileChoices& choices);

/// With those of the properties that are settings of this tile.
Meaning with_settings(const Meaning& meaning, const Properties& properties);

/// The tile that points the way this one does once it is flipped and then turned clockwise, if the game has one.
Meaning reoriented(Meaning meaning, Gid flips, int quarter_turns);

/// A setting's value as a legend spells it.
std::string setting_text(const SettingInfo& setting, const TileSettings& settings);

}  // namespace inkhop
