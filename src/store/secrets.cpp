#include "inkhop/store/secrets.hpp"

#include <map>
#include <vector>

#include "inkhop/sim/replay.hpp"

namespace inkhop {
namespace {

struct NumberedFlaps {
    std::map<std::size_t, int> at;  ///< by `TileMap::index_of`
    int count = 0;
};

bool joins_flaps(const TileMap& map, Cell cell) {
    return map.contains(cell) &&
           (map.tile(cell) == Tile::flap || (map.info(cell).role != Role::terrain && !map.is_solid(cell)));
}

NumberedFlaps number_flaps(const TileMap& map) {
    NumberedFlaps flaps;
    for (const Cell first : map.cells()) {
        if (map.tile(first) != Tile::flap || flaps.at.contains(map.index_of(first))) continue;
        for (std::vector<Cell> open = {first}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            if (!joins_flaps(map, cell) || !flaps.at.emplace(map.index_of(cell), flaps.count).second) continue;
            open.insert(open.end(), {cell.shifted(1, 0), cell.shifted(-1, 0), cell.shifted(0, 1), cell.shifted(0, -1)});
        }
        ++flaps.count;
    }
    return flaps;
}

}  // namespace

int count_flaps(const Level& level) {
    return number_flaps(level.map()).count;
}

std::set<int> flaps_found(Level level, std::span<const Input> run) {
    std::set<int> found;
    const NumberedFlaps flaps = number_flaps(level.map());
    if (flaps.count == 0) return found;
    level.restart();
    play_through(level, run, [&](int /*tick*/, const Events& /*events*/) {
        const Cell cell = level.stage().grid().cell_at(level.hero_box().centre());
        if (level.map().tile(cell) == Tile::flap) found.insert(flaps.at.at(level.map().index_of(cell)));
    });
    return found;
}

}  // namespace inkhop
