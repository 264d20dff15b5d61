#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "inkhop/platform/graphics/colour.hpp"
#include "inkhop/sim/tile.hpp"
#include "inkhop/view/drawing/art.hpp"

namespace inkhop {

/// What a cell of ground, a platform or a back wall is drawn with.
struct Material {
    static constexpr std::uint8_t no_folder = 255;
    static constexpr std::uint8_t theme_wall_folder = 254;

    std::uint8_t folder = no_folder;  ///< of `colour_folders`
    std::uint8_t dye = 0;

    /// Open air is not.
    bool is_any() const { return folder != no_folder; }
    bool is_theme_wall() const { return folder == theme_wall_folder; }
    /// None for ice, wax, a theme's wall and the usual ground of the first five colours, which have their own pictures.
    std::optional<Look> look() const;

    ArtFrame piece(Art art, int frame = 0) const { return {art, frame, folder, dye}; }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 in a defaulted comparison for a pointer
    friend auto operator<=>(Material, Material) = default;
};

/// For ground, a slope, a flap, a platform or scenery, by its own settings alone.
Material material_of(const TileInfo& tile, const TileSettings& settings, Theme theme,
                     BackdropVariant backdrop = BackdropVariant::day);

/// The wall that shows where a flap of that ground is lifted.
Material wall_behind(Material ground);

/// Whether the theme's decorations stand on it, and whether things are buried in it.
bool is_decorated(Material ground, Theme theme);
bool has_buried_things(Material ground);

/// What ground of that material is tinted with, far from the air.
Colour deepest_shade(Material ground);

}  // namespace inkhop
