#include <vector>

#include "styles.hpp"

namespace inkhop {
namespace {

/// Rows kept clear over the highest ground, for ledges and jumps.
constexpr int headroom_rows = 6;
constexpr int home_columns = 5;
constexpr int checkpoint_gap_columns = 45;

/// Lays the land from left to right, one feature after another. Each begins and ends on firm ground.
class Landscaper {
public:
    Landscaper(Vec2i size, int difficulty, Random& random)
        : map_(size.x, size.y), difficulty_(difficulty), random_(random), top_(size.y - 3) {}

    TileMap make() {
        top_ = std::max(top_ - random_.between(0, 2), headroom_rows);
        lay(home_columns);
        put(2, 1, Tile::start);
        for (int next_flag = checkpoint_gap_columns; room() > 0;) {
            (this->*choose_feature())();
            if (x_ < next_flag || room() < checkpoint_gap_columns / 3) continue;
            put(lay(3) + 1, 1, Tile::checkpoint);
            next_flag = x_ + checkpoint_gap_columns;
        }
        const int home = lay(map_.width() - x_);
        put(home, 2, Tile::star);
        put(map_.width() - 3, 1, Tile::exit);
        return std::move(map_);
    }

private:
    using Builder = void (Landscaper::*)();
    struct Feature {
        Builder build;
        int least_difficulty;
        int most_columns;
        int weight;
    };

    Builder choose_feature() {
        constexpr auto features = std::to_array<Feature>({
            {&Landscaper::slope, 1, 9, 5},
            {&Landscaper::hill, 1, 13, 3},
            {&Landscaper::ledges, 1, 11, 3},
            {&Landscaper::pit, 1, 8, 4},
            {&Landscaper::cliff, 1, 8, 2},
            {&Landscaper::arch, 1, 11, 2},
            {&Landscaper::patrol, 2, 10, 3},
            {&Landscaper::spikes, 2, 8, 2},
            {&Landscaper::stepping_stones, 2, 15, 2},
            {&Landscaper::ferry, 3, 15, 2},
            {&Landscaper::battery, 4, 13, 2},
        });
        std::vector<Builder> choice;
        for (const Feature& feature : features) {
            if (feature.least_difficulty > difficulty_ || feature.most_columns > room() || feature.build == last_)
                continue;
            const int extra = feature.least_difficulty > 1 ? difficulty_ - feature.least_difficulty : 0;
            choice.insert(choice.end(), feature.weight + extra, feature.build);
        }
        return last_ = choice.empty() ? &Landscaper::flat : random_.pick(choice);
    }

    int room() const { return map_.width() - home_columns - x_; }
    int room_above() const { return top_ - headroom_rows; }
    int room_below() const { return map_.height() - 2 - top_; }

    /// `height` 1 stands on the ground as it is now.
    void put(int x, int height, Tile tile) {
        if (map_.contains({x, top_ - height})) map_.set({x, top_ - height}, tile_info(tile).symbol);
    }
    void put_row(int x, int columns, int height, Tile tile) {
        for (int column = 0; column < columns; ++column) put(x + column, height, tile);
    }

    /// These two return the first of their columns.
    int lay(int columns) {
        for (int depth = 0; top_ + depth < map_.height(); ++depth) put_row(x_, columns, -depth, Tile::solid);
        return leave_open(columns);
    }
    int leave_open(int columns) { return (x_ += columns) - columns; }

    /// Stars along the line of a jump over those columns.
    void star_arc(int x, int columns) {
        for (int column = -1; column <= columns; ++column)
            put(x + column, column < 0 || column == columns ? 2 : 3, Tile::star);
    }

    void flat() { lay(std::min(room(), 3)); }

    void slope() {
        const bool up = random_.between(1, room_above() + room_below() + 1) <= room_above();
        for (int steps = random_.between(2, 3); steps > 0; --steps) {
            const int rows = random_.between(1, 2);
            top_ += up ? -std::min(rows, room_above()) : std::min(rows, room_below());
            const int x = lay(random_.between(2, 3));
            if (random_.chance(40)) put(x + 1, 1, Tile::star);
        }
    }

    void hill() {
        const int rows = std::min(random_.between(2, 3), room_above());
        for (int step = 0; step < rows; ++step) {
            --top_;
            lay(random_.between(1, 2));
        }
        put_row(lay(2), 2, 2, Tile::star);
        for (int step = 0; step < rows; ++step) {
            ++top_;
            lay(step + 1 < rows ? 1 : 3);
        }
    }

    void ledges() {
        const int x = lay(random_.between(10, 11));
        put_row(x + 1, 3, 2, Tile::platform);
        put_row(x + 1, 3, 3, Tile::star);
        put_row(x + 6, 3, 4, difficulty_ >= 3 && random_.chance(50) ? Tile::cloud : Tile::platform);
        put(x + 7, 5, Tile::big_star);
        if (difficulty_ >= 3) put(x + 5, 3, Tile::flyer_vertical);
        if (difficulty_ >= 3) put(x + 5, 6, Tile::stop);
    }

    void pit() {
        lay(1);
        const int columns = random_.between(2, std::min(2 + difficulty_ / 2, 4));
        star_arc(leave_open(columns), columns);
        top_ += std::clamp(random_.between(-1, 1), -room_above(), room_below());
        lay(3);
    }

    void cliff() {
        const int rows = std::min(random_.between(4, 5), room_above());
        if (rows < 4) return slope();
        const int x = lay(4);
        const bool ladder = random_.chance(50);
        for (int height = 1; height <= rows; ++height) {
            put(x + 3, height, ladder ? Tile::ladder : (height == 1 ? Tile::spring : Tile::star));
        }
        top_ -= rows;
        lay(4);
    }

    void arch() {
        const int columns = random_.between(5, 7);
        const int x = lay(columns + 4) + 2;
        for (const int height : {1, 2}) put_row(x, columns, height, Tile::scenery);
        put_row(x, columns, 3, Tile::solid);
        put_row(x + 1, columns - 2, 4, Tile::solid);
        put_row(x + 1, columns - 2, 5, Tile::star);
    }

    /// A dip, whose sides turn the walkers.
    void patrol() {
        if (room_below() == 0) return hill();
        ++top_;
        const int columns = random_.between(6, 8);
        const int x = lay(columns);
        put(x + columns - 2, 1, Tile::walker);
        if (difficulty_ >= 4) put(x + 2, 1, Tile::walker);
        put_row(x + columns / 2 - 1, 2, 3, Tile::star);
        --top_;
        lay(2);
    }

    void spikes() {
        const int columns = random_.between(1, difficulty_ >= 4 ? 3 : 2);
        const int x = lay(columns + 5) + 3;
        put_row(x, columns, 1, Tile::spikes);
        put_row(x, columns, 4, Tile::star);
    }

    void stepping_stones() {
        lay(1);
        const Tile stone = difficulty_ >= 3 && random_.chance(50) ? Tile::cloud : Tile::platform;
        for (int stones = 2; stones > 0; --stones) {
            const int x = leave_open(4) + 2;
            top_ -= std::min(random_.between(0, 1), room_above());
            put_row(x, 2, 0, stone);
            put_row(x, 2, 1, Tile::star);
        }
        leave_open(random_.between(2, 3));
        lay(3);
    }

    void ferry() {
        lay(2);
        const int columns = random_.between(8, 10);
        const int x = leave_open(columns);
        put_row(x + 2, difficulty_ >= 5 ? 2 : 3, 0, Tile::lift);
        put_row(x + 3, columns - 6, 2, Tile::star);
        lay(3);
    }

    void battery() {
        const int x = lay(13);
        put(x + 2, 1, Tile::solid);
        put(x + 10, 1, Tile::cannon_left);
        put_row(x + 5, 3, 3, Tile::star);
    }

    TileMap map_;
    int difficulty_;
    Random& random_;
    int x_ = 0;  ///< the first column that is not laid yet
    int top_;    ///< the row of the ground's surface there
    Builder last_ = nullptr;
};

}  // namespace

TileMap make_landscape(Vec2i size, int difficulty, Random& random) {
    return Landscaper(size, difficulty, random).make();
}

}  // namespace inkhop
