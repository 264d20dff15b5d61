#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "inkhop/sim/tile_settings.hpp"

namespace inkhop {

/// The settings that a legend gives to cells, by `TileMap::index_of`. Things are few, but every cell of a map may have
/// a look and a colour, so those take one byte each.
class CellSettings {
public:
    std::optional<TileSettings> find(std::size_t index) const;
    bool contains(std::size_t index) const { return find(index).has_value(); }

    /// With no settings, the cell is left with none.
    void set(std::size_t index, const std::optional<TileSettings>& settings);
    void erase(std::size_t index) { set(index, std::nullopt); }
    void clear() { *this = {}; }

    friend bool operator==(const CellSettings& one, const CellSettings& other);

private:
    std::map<std::size_t, TileSettings> of_things_;
    std::vector<std::uint8_t> of_pictures_;  ///< 0 for none; it stops at the last cell that ever had any
};

}  // namespace inkhop
