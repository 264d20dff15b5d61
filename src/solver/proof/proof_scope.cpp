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
    Tile::bottle,      Tile::gem,          Tile::monster};

bool is_modelled(const TileInfo& info) {
    return info.has(Trait::looks_only) ||
           std::find(modelled_tiles.begin(), modelled_tiles.end(), info.tile) != modelled_tiles.end();
}

}  // namespace

bool proofs_model(const Level& level) {
    const Mode mode = level.player().mode();
    return (mode == Mode::on_foot || mode == Mode::climbing) &&
           std::all_of(tile_table.begin(), tile_table.end(),
                       [&](const TileInfo& info) { return !level.stage().has(info.tile) || is_modelled(info); });
}

}  // namespace inkhop
