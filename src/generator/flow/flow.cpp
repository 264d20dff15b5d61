// The flow style. A level is phrases of three set pieces: a slope that gathers speed, a stroke that spends it, and a
// pen line as the reward. Each level keeps to a few pieces of each kind, so that it has a character and one day's page
// is unlike the next; a piece that comes back is harder, since the heat rises along the level. A piece is tried on a
// copy of the sketch, and gives way to the next if it leaves the map. Between pieces, long slides and climbs keep the
// land near a skyline, which gives the page its shape.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "flow/dressing.hpp"
#include "flow/pieces.hpp"
#include "styles.hpp"

namespace inkhop {
namespace {

constexpr int finish_columns = 6;
constexpr int favourites_of_a_kind = 3;
constexpr int tries_at_a_piece = 3;
constexpr int flow_big_stars = 3;

/// Nearer the skyline than this, the land is left as it is.
constexpr int least_relief_rows = 6;
constexpr int most_relief_rows = 16;

/// Heights from 0 to 9, evenly spaced along the level: a mountain, a valley, a descent, two peaks and an ascent.
constexpr std::array<std::string_view, 5> skylines = {"13961", "94028", "98531", "29190", "20497"};

class FlowComposer {
public:
    FlowComposer(Vec2i size, int difficulty, Random& random)
        : size_(size),
          difficulty_(difficulty),
          random_(random),
          skyline_(random.pick(skylines)),
          sketch_(size, skyline_row(0), choose_pit_floor()),
          kinds_{shuffled(slope_pieces()), shuffled(stroke_pieces()), shuffled(line_pieces())} {}

    FlowSketch compose() {
        const Cell first = sketch_.flat(7);
        sketch_.put(first.shifted(2, 0), Tile::start);
        sketch_.put(first.shifted(4, 0), Tile::sign);
        sketch_.fall(eased_runs(3, 2), Tile::star);
        sketch_.flat(2);
        while (add_phrase()) add_flag();
        finish();
        sketch_.fill_land();
        award_prizes();
        return std::move(sketch_);
    }

private:
    PitFloor choose_pit_floor() {
        if (difficulty_ == 1) return PitFloor::soft;
        return random_.chance(50) ? PitFloor::open : PitFloor::spiked;
    }

    /// Not std::shuffle, which differs between libraries.
    std::vector<SetPiece> shuffled(std::span<const SetPiece> all) {
        std::vector<SetPiece> pieces;
        for (const SetPiece& piece : all) {
            if (piece.least_heat > difficulty_) continue;
            const int place = random_.between(0, static_cast<int>(pieces.size()));
            pieces.insert(pieces.begin() + place, piece);
        }
        return pieces;
    }

    /// It keeps off the map's top and bottom, so that the set pieces have room.
    int skyline_row(int x) const {
        const int spans = static_cast<int>(skyline_.size()) - 1;
        const int along = std::min(x, size_.x - 1) * spans;
        const auto span = static_cast<std::size_t>(along / size_.x);
        const int height = (skyline_[span] - '0') * size_.x + (skyline_[span + 1] - skyline_[span]) * (along % size_.x);
        const int highest = FlowSketch::sky_rows + 3;
        const int lowest = size_.y - FlowSketch::cellar_rows - 5;
        return lowest - (lowest - highest) * height / (9 * size_.x);
    }

    void follow_skyline() {
        const int rows_up = sketch_.foot().y + 1 - skyline_row(sketch_.foot().x + most_relief_rows);
        if (std::abs(rows_up) < least_relief_rows) return;
        FlowSketch trial = sketch_;
        (rows_up > 0 ? lay_long_climb : lay_long_slide)(trial, std::min(std::abs(rows_up), most_relief_rows));
        if (trial.fits(finish_columns)) sketch_ = std::move(trial);
    }

    /// The first third is a warm-up.
    int heat() const { return std::max(difficulty_ - (3 * sketch_.foot().x < size_.x ? 1 : 0), 1); }

    bool try_piece(const SetPiece& piece) {
        for (int tries = 0; tries < tries_at_a_piece && piece.least_heat <= heat(); ++tries) {
            FlowSketch trial = sketch_;
            piece.build(trial, random_, heat());
            if (!trial.fits(finish_columns)) continue;
            sketch_ = std::move(trial);
            return true;
        }
        return false;
    }

    /// The first in the queue that fits, which then goes to the back of the favourites.
    bool add_piece(std::vector<SetPiece>& queue) {
        for (auto piece = queue.begin(); piece != queue.end(); ++piece) {
            if (!try_piece(*piece)) continue;
            const auto others = queue.begin() + favourites_of_a_kind;
            if (piece < others) std::rotate(piece, piece + 1, others);
            return true;
        }
        return false;
    }

    bool add_phrase() {
        bool any = false;
        for (std::vector<SetPiece>& queue : kinds_) {
            if (!add_piece(queue)) continue;
            any = true;
            follow_skyline();
        }
        return any;
    }

    void add_flag() {
        constexpr int least_columns_left = 25;
        if (!sketch_.fits(least_columns_left)) return;
        sketch_.put(sketch_.flat(3).shifted(1, 0), Tile::checkpoint);
    }

    /// Downhill to the gate, as far as there is room.
    void finish() {
        while (sketch_.fits(finish_columns + 2) && sketch_.foot().y + 2 < size_.y - FlowSketch::cellar_rows)
            sketch_.fall(std::array{2}, Tile::star);
        sketch_.flat(size_.x - sketch_.foot().x);
        sketch_.put(sketch_.foot().shifted(-3, 0), Tile::exit);
    }

    /// One from each third of those on offer.
    void award_prizes() {
        std::vector<Cell> offers = sketch_.prizes();
        std::erase_if(offers, [&](Cell cell) {
            return sketch_.map().tile(cell) != Tile::empty && !is_star(sketch_.map().tile(cell));
        });
        const int count = static_cast<int>(offers.size());
        const int prizes = std::min(count, flow_big_stars);
        for (int prize = 0; prize < prizes; ++prize) {
            const int offer = random_.between(prize * count / prizes, (prize + 1) * count / prizes - 1);
            sketch_.put(offers[static_cast<std::size_t>(offer)], Tile::big_star);
        }
    }

    Vec2i size_;
    int difficulty_;
    Random& random_;
    std::string_view skyline_;
    FlowSketch sketch_;
    std::array<std::vector<SetPiece>, 3> kinds_;
};

}  // namespace

Blueprint make_flow(Vec2i size, int difficulty, Random& random) {
    // The dressing has its own numbers, so that a change to it changes no level's play.
    Random wardrobe(random.next());
    Blueprint blueprint = dressed(FlowComposer(size, difficulty, random).compose(), wardrobe);
    blueprint.rules.abilities = {Ability::stroke, Ability::cling};
    blueprint.sign_texts = {"{ink} strokes, even in the air. Hold it to ride a line"};
    return blueprint;
}

}  // namespace inkhop
