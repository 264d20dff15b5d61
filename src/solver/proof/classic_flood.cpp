#include "proof/classic_flood.hpp"

#include <utility>

#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {

constexpr std::int64_t most_flooded_pixels = 6'000'000;
/// In tiles, round the map. Higher up there are only the side walls, which repeat with every row.
constexpr int flooded_margin = 6;

/// Works on the top left corner of his box, in whole pixels.
class PixelFlood {
public:
    PixelFlood(const Level& level, const Boxi& area_px, SearchBudget& budget)
        : rules_(level.rules()),
          terrain_(level.terrain()),
          budget_(budget),
          area_px_(area_px),
          marks_(static_cast<std::size_t>(area_px.width() * area_px.height())) {}

    /// On his first tick the resolver may have any earlier bottom in mind.
    void add_start(Vec2i position) {
        const Vec2i corner = rules_.hero_box(position).corner() / one_pixel;
        reach(corner);
        for (int y = -farthest.y; y <= farthest.y; ++y) {
            for (int x = -farthest.x; x <= farthest.x; ++x)
                resolve(corner + Vec2i{x, y}, flooded_margin * rules_.tile_px.y);
        }
    }

    /// False if he was pushed out of the area.
    bool spread(FunctionRef<void(Cell)> visitor) {
        while (!open_.empty() && !escaped_) {
            budget_.count_chore();
            const Vec2i corner = open_.back();
            open_.pop_back();
            for (const Cell cell : rules_.grid().cells_in(box_at(corner))) visitor(cell);
            if (box_at(corner).top >= terrain_.stage.bounds().bottom) continue;
            for (int x = -farthest.x; x <= farthest.x; ++x) move_up_and_down(corner + Vec2i{x, 0});
        }
        return !escaped_;
    }

private:
    enum Mark : std::uint8_t { reached = 1, moved_to_sideways = 2, moved_to = 4 };
    static constexpr Vec2i farthest = longest_classic_move / one_pixel;

    Boxi box_at(Vec2i corner) const { return Boxi::at(corner * one_pixel, rules_.hero_px.size() * one_pixel); }

    bool mark_anew(Vec2i corner, Mark mark) {
        if (corner.y < area_px_.top) return false;
        escaped_ = escaped_ || !area_px_.contains(corner);
        if (escaped_) return false;
        const Vec2i offset = corner - area_px_.corner();
        std::uint8_t& marks = marks_[offset.x * area_px_.height() + offset.y];
        return (std::exchange(marks, static_cast<std::uint8_t>(marks | mark)) & mark) == 0;
    }

    void reach(Vec2i corner) {
        corner.y = std::max(corner.y, area_px_.top);
        if (mark_anew(corner, reached)) open_.push_back(corner);
    }

    void move_up_and_down(Vec2i corner) {
        if (!mark_anew(corner, moved_to_sideways)) return;
        for (int y = -farthest.y; y <= farthest.y; ++y) {
            if (mark_anew(corner + Vec2i{0, y}, moved_to)) resolve(corner + Vec2i{0, y}, farthest.y);
        }
    }

    /// His earlier bottom, within `spread_px` of this one, matters only by which tiles' tops it is below.
    void resolve(Vec2i corner, int spread_px) {
        const Boxi box = box_at(corner);
        const auto push_out = [&](Fixed previous_bottom) {
            reach(corner + resolve_classic(terrain_, box, {}, previous_bottom).moved / one_pixel);
        };
        const Fixed highest = box.bottom - pixels(spread_px);
        push_out(highest);
        const CellRange cells = rules_.grid().cells_in(box);
        for (int row = cells.first.y; row <= cells.last.y; ++row) {
            for (const int inset_px : {0, rules_.solid_inset_px, rules_.platform_inset_px}) {
                const Fixed just_below = pixels(row * rules_.tile_px.y + inset_px + 1);
                if (just_below > highest) push_out(just_below);
                if (rules_.platform_inset_px == 0) break;
            }
        }
    }

    const Rules& rules_;
    Terrain terrain_;
    SearchBudget& budget_;
    Boxi area_px_;
    std::vector<std::uint8_t> marks_;
    std::vector<Vec2i> open_;
    bool escaped_ = false;
};

bool tiles_can_change(const Level& level) {
    for (const Cell cell : level.map().cells()) {
        if (level.map().info(cell).has(Trait::changes_collision) && level.map().tile(cell) != Tile::ladder) return true;
    }
    return false;
}

}  // namespace

bool flood_classic(const Level& level, SearchBudget& budget, FunctionRef<void(Cell)> visitor) {
    const Rules& rules = level.rules();
    const Vec2i margin = rules.tile_px * flooded_margin;
    const Boxi area_px = Boxi::at({}, level.stage().bounds().size() / one_pixel).grown(margin.x, margin.y);
    if (std::int64_t{area_px.width()} * area_px.height() > most_flooded_pixels || tiles_can_change(level)) return false;

    PixelFlood flood(level, area_px, budget);
    flood.add_start(level.player().position());
    flood.add_start(rules.start_position(level.state().respawn_cell));
    for (const Cell checkpoint : level.stage().checkpoints()) flood.add_start(rules.start_position(checkpoint));
    return flood.spread(visitor);
}

}  // namespace inkhop
