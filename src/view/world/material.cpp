#include "inkhop/view/world/material.hpp"

#include <array>

#include "inkhop/view/drawing/colours.hpp"
#include "inkhop/view/drawing/dye.hpp"

namespace inkhop {
namespace {

/// Grey would turn yellow and orange to mud, so each darkens toward a richer hue.
constexpr std::array deepest_folder_shades{Colour::rgb(0x7c78b4), Colour::rgb(0x7094a4), Colour::rgb(0xac7080),
                                           Colour::rgb(0x906ca4), Colour::rgb(0xc08478), Colour::rgb(0x88a4e0),
                                           Colour::rgb(0x9c8098), Colour::rgb(0xb8a8dc)};
static_assert(deepest_folder_shades.size() == first_look_folder);
constexpr std::array deepest_crayon_shades{Colour::rgb(0x7c78b4), Colour::rgb(0x7094a4), Colour::rgb(0xac7080),
                                           Colour::rgb(0x906ca4), Colour::rgb(0xc08478), Colour::rgb(0x8078b4),
                                           Colour::rgb(0xa878b0), Colour::rgb(0x9c8098), Colour::rgb(0x98a0cc),
                                           Colour::rgb(0x8080ac), Colour::rgb(0x9090b0)};
static_assert(deepest_crayon_shades.size() == crayon_names.size());
/// What is not dug into is a picture, whose middle must stay as bright as its edge.
constexpr float picture_shade = 0.4F;

/// None for the first five themes, where each colour has a look of its own.
std::optional<Look> usual_look(Theme theme) {
    switch (theme) {
        case Theme::copybook:
        case Theme::staves: return Look::ink;
        case Theme::blueprint: return Look::crayon;
        case Theme::chart: return Look::earth;
        case Theme::blackboard: return Look::chalk;
        default: return std::nullopt;
    }
}

Crayon usual_colour(Look look, Theme theme) {
    switch (look) {
        case Look::earth:
        case Look::wood: return Crayon::brown;
        case Look::leaf: return Crayon::green;
        case Look::petal: return Crayon::pink;
        case Look::stone:
        case Look::metal: return Crayon::grey;
        case Look::brick: return Crayon::red;
        case Look::snow:
        case Look::chalk: return Crayon::white;
        case Look::sand: return Crayon::yellow;
        default: return crayon_of(theme);
    }
}

Material material_in(int folder, int dye) {
    return {static_cast<std::uint8_t>(folder), static_cast<std::uint8_t>(dye)};
}

}  // namespace

std::optional<Look> Material::look() const {
    if (folder < first_look_folder || folder >= colour_folders.size()) return std::nullopt;
    return static_cast<Look>(folder - first_look_folder);
}

Material material_of(const TileInfo& tile, const TileSettings& settings, Theme theme, BackdropVariant backdrop) {
    const Paper paper = paper_of(theme, backdrop);
    const int outline_only = has_pale_outlines(paper) ? Dye{.paper = paper}.number() : 0;
    if (tile.tile == Tile::ice) return material_in(ice_colour, outline_only);
    if (tile.tile == Tile::wax) return material_in(wax_colour, outline_only);

    const bool is_wall = tile.tile == Tile::scenery;
    const std::optional<Crayon> chosen = settings.colour() ? settings.colour() : tile.colour;
    if (is_wall && !chosen && !settings.look()) return {Material::theme_wall_folder};
    const std::optional<Look> look = settings.look() ? settings.look() : usual_look(theme);
    const Crayon colour = chosen.value_or(look ? usual_colour(*look, theme) : crayon_of(theme));
    if (look || is_wall || static_cast<int>(colour) >= crayon_theme_count) {
        return material_in(first_look_folder + static_cast<int>(look.value_or(Look::crayon)),
                           Dye{colour, paper, is_wall}.number());
    }
    // The meadow's own ground has earth under its grass, to stand out from all the green behind it.
    const bool is_meadow = theme == Theme::green && !chosen && tile.tile != Tile::platform;
    return material_in(is_meadow ? earth_colour : static_cast<int>(colour), 0);
}

Material wall_behind(Material ground) {
    if (!ground.look()) return {Material::theme_wall_folder};
    Dye dye = Dye::numbered(ground.dye);
    dye.watered = true;
    return material_in(ground.folder, dye.number());
}

bool is_decorated(Material ground, Theme theme) {
    return has_buried_things(ground) || ground.look() == Look::snow || ground.look() == usual_look(theme);
}

bool has_buried_things(Material ground) {
    if (ground.folder == wax_colour) return false;
    return !ground.look() || ground.look() == Look::earth || ground.look() == Look::sand;
}

Colour deepest_shade(Material ground) {
    if (ground.folder < first_look_folder) return deepest_folder_shades[ground.folder];
    if (!ground.look()) return colours::white;
    const Colour shade = deepest_crayon_shades[static_cast<std::size_t>(Dye::numbered(ground.dye).crayon)];
    return lerp(colours::white, shade, ground.look() == Look::earth ? 0.85F : picture_shade);
}

}  // namespace inkhop
