#include <cstdlib>
#include <vector>

#include "styles.hpp"

namespace inkhop {
namespace {

constexpr int storey_rows = 3;
/// In columns. Nothing is built this near the start, and nothing harmful in twice this.
constexpr int cleared_columns = 2;
constexpr std::array arena_colours = {'#', 'b', 'g', 'o', 'r', 'y'};
/// However large the room, its things stay well inside a level's limit.
constexpr std::size_t most_furnished_cells = 5000;

class ArenaBuilder {
public:
    ArenaBuilder(Vec2i size, int difficulty, Random& random)
        : map_(size.x, size.y), difficulty_(difficulty), random_(random), start_{2, size.y - 2} {}

    TileMap make() {
        const CellRange inside = {{1, 1}, {map_.width() - 2, map_.height() - 2}};
        for (const Cell cell : map_.cells()) {
            if (!inside.contains(cell)) put(cell, Tile::solid);
        }
        for (int row = map_.height() - 1 - storey_rows; row > 2; row -= storey_rows) build_storey(row);
        for (const Cell cell : CellRange{start_.shifted(-1, -storey_rows), start_.shifted(cleared_columns, 0)}) {
            put(cell, Tile::empty);
        }
        furnish(free_floor(inside));
        put(start_, Tile::start);
        return std::move(map_);
    }

private:
    void put(Cell cell, Tile tile) { map_.set(cell, tile_info(tile).symbol); }

    void build_storey(int row) {
        for (int x = random_.between(1, 4); x < map_.width() - 2;) {
            const int last = std::min(x + random_.between(1, 4), map_.width() - 2);
            const int y = row + (random_.chance(25) ? 1 : 0);
            const bool solid = random_.chance(60);
            const char symbol = solid ? random_.pick(arena_colours) : tile_info(Tile::platform).symbol;
            for (const Cell cell : CellRange{{x, y}, {last, y}}) map_.set(cell, symbol);
            x = last + random_.between(3, 5);
        }
    }

    /// The places to stand that are clear of the start, in reading order.
    std::vector<Cell> free_floor(const CellRange& inside) const {
        std::vector<Cell> cells;
        for (const Cell cell : inside) {
            const bool held = map_.info(cell.shifted(0, 1)).collision != Collision::passable;
            const bool at_start = cell.y == start_.y && cell.x <= start_.x + 2 * cleared_columns;
            if (held && !at_start && map_.tile(cell) == Tile::empty) cells.push_back(cell);
        }
        return cells;
    }

    void furnish(const std::vector<Cell>& floor) {
        const auto distance = [&](Cell cell) { return std::abs(cell.x - start_.x) + 2 * std::abs(cell.y - start_.y); };
        const Cell exit =
            *std::max_element(floor.begin(), floor.end(), [&](Cell a, Cell b) { return distance(a) < distance(b); });
        const std::size_t stride = floor.size() / most_furnished_cells + 1;
        for (std::size_t index = 0; index < floor.size(); index += stride) {
            const Cell cell = floor[index];
            const int roll = random_.between(0, 99);
            const int danger = 3 * (difficulty_ - 1);
            if (roll < danger && is_wide_floor(cell) && std::abs(cell.x - exit.x) + std::abs(cell.y - exit.y) > 1) {
                // A walker on the start's own floor would come for the hero.
                const bool spikes = map_.is_solid(cell.shifted(0, 1)) && (cell.y == start_.y || roll % 3 == 0);
                put(cell, spikes ? Tile::spikes : Tile::walker);
            } else if (roll >= 80) {
                put(cell, Tile::star);
            }
        }
        put(floor[floor.size() / 2] == exit ? floor.front() : floor[floor.size() / 2], Tile::big_star);
        put(exit, Tile::exit);
    }

    bool is_wide_floor(Cell cell) const {
        const auto holds = [&](int columns) {
            return map_.info(cell.shifted(columns, 1)).collision != Collision::passable &&
                   map_.tile(cell.shifted(columns, 0)) == Tile::empty;
        };
        return holds(-1) && holds(1);
    }

    TileMap map_;
    int difficulty_;
    Random& random_;
    Cell start_;
};

}  // namespace

TileMap make_arena(Vec2i size, int difficulty, Random& random) {
    return ArenaBuilder(size, difficulty, random).make();
}

}  // namespace inkhop
