#include <algorithm>

#include "inkhop/solver/proof_scope.hpp"

namespace inkhop {
namespace {

/// Add a tile here only once FlightBounds and Flood allow for all that it can do for the hero.
constexpr std::array modelled_tiles = {
    Tile::empty,       Tile::start,        Tile::exit,       Tile::solid,         Tile::platform,
    Tile::ice,         Tile::belt_left,    Tile::belt_right, Tile::cloud,         Tile::spring,
    Tile::ladder,      Tile::spikes,       Tile::walker,     Tile::flyer,         Tile::flyer_vertical,
    Tile::cannon_left, Tile::cannon_right, Tile::lift,       Tile::lift_vertical, Tile::stop,
    Tile::star,        Tile::big_star,     Tile::key,        Tile::door,          Tile::checkpoint,
    Tile::bottle,      Tile::gem,          Tile::monster,    Tile::wax,           Tile::cannon_up,
    Tile::cannon_down};

/// These cannot take him, or his touch, through a solid that stays one.
constexpr std::array tiles_within_walls = {Tile::slope_up, Tile::slope_down,   Tile::tissue,  Tile::inked,
                                           Tile::dotted,   Tile::block_switch, Tile::charger, Tile::pin,
                                           Tile::hopper,   Tile::rubber,       Tile::chaser,  Tile::sharpener,
                                           Tile::compass,  Tile::stapler,      Tile::eraser};
constexpr EnumSet<Ability> abilities_within_walls = {Ability::stroke, Ability::cling};

ProofScope scope_with(const TileInfo& info) {
    const auto is_in = [&](const auto& tiles) {
        return std::find(tiles.begin(), tiles.end(), info.tile) != tiles.end();
    };
    if (info.has(Trait::looks_only) || is_in(modelled_tiles)) return ProofScope::everything;
    return is_in(tiles_within_walls) ? ProofScope::walls_and_doors : ProofScope::nothing;
}

ProofScope scope_with(EnumSet<Ability> abilities) {
    if (abilities.empty()) return ProofScope::everything;
    return abilities_within_walls.has_all(abilities) ? ProofScope::walls_and_doors : ProofScope::nothing;
}

}  // namespace

ProofScope proof_scope(const Level& level) {
    ProofScope scope = scope_with(level.rules().abilities);
    for (const TileInfo& info : tile_table) {
        if (level.stage().has(info.tile)) scope = std::min(scope, scope_with(info));
    }
    // The classic proof tries the resolver on tiles as they are now, and knows no lesser scope.
    return level.rules().is_classic() && scope != ProofScope::everything ? ProofScope::nothing : scope;
}

}  // namespace inkhop
