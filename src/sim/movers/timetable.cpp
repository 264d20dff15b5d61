#include "inkhop/sim/movers/timetable.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "inkhop/core/input.hpp"
#include "inkhop/sim/collision/sweep.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {
namespace {

constexpr Collision wall_if(bool blocked) {
    return blocked ? Collision::solid : Collision::passable;
}

int leg_ticks_for(Fixed length, TileSettings settings) {
    const auto ticks_at = [length](int speed) {
        return static_cast<int>((std::int64_t{length} * ticks_per_second + pixels(speed) / 2) / pixels(speed));
    };
    const int wanted = settings.period_ticks > 0 ? settings.period_ticks / 2 : ticks_at(settings.speed);
    return std::max({wanted, ticks_at(tuning::fastest_mover), 1});
}

/// Works out each mover's route by sweeping its box until something stops it.
class RoutePlanner {
public:
    RoutePlanner(const Blueprint& blueprint, const Slopes& slopes)
        : blueprint_(blueprint),
          slopes_(slopes),
          map_(blueprint.map),
          grid_(blueprint.rules.grid()),
          far_(grid_.box_of(map_.cells()).size() + grid_.tile) {}

    void plan(Cell cell) {
        switch (map_.tile(cell)) {
            case Tile::walker: return plan_walker(cell);
            case Tile::flyer: return plan_flyer(cell, Axis::x);
            case Tile::flyer_vertical: return plan_flyer(cell, Axis::y);
            case Tile::lift: return plan_lift(cell, Axis::x);
            case Tile::lift_vertical: return plan_lift(cell, Axis::y);
            case Tile::cannon_left: return plan_cannon(cell, {-1, 0});
            case Tile::cannon_right: return plan_cannon(cell, {1, 0});
            case Tile::cannon_up: return plan_cannon(cell, {0, -1});
            case Tile::cannon_down: return plan_cannon(cell, {0, 1});
            case Tile::monster: monsters_.emplace_back(blueprint_, next_id_++, cell); return;
            default: return;
        }
    }

    void write_into(Timetable& timetable) {
        std::vector<Lane> lifts;
        std::vector<Lane> enemies;
        for (auto& [key, lane] : lanes_) {
            std::stable_sort(lane.travellers.begin(), lane.travellers.end(),
                             [](const auto& a, const auto& b) { return a.first_step < b.first_step; });
            (lane.kind == MoverKind::lift ? lifts : enemies).push_back(std::move(lane));
        }
        timetable.lifts = Routes(std::move(lifts));
        timetable.enemies = Routes(std::move(enemies));
        timetable.cannons = Routes(std::move(cannons_));
        timetable.monsters = Routes(std::move(monsters_));
        timetable.fallen_walkers = std::move(fallen_walkers_);
        timetable.mover_count = next_id_;
    }

private:
    /// How far a box can go each way from where it stands.
    struct Leeway {
        Fixed back;
        Fixed forth;
    };

    bool turns_patrols(Cell cell) const {
        return !map_.contains(cell) || map_.is_solid(cell) || map_.tile(cell) == Tile::stop;
    }

    bool turns_walkers(Cell cell) const { return turns_patrols(cell) || map_.tile(cell) == Tile::cloud; }

    bool bears_walkers(Cell cell) const { return map_.can_stand_on(cell) && map_.tile(cell) != Tile::cloud; }

    template <typename Blocks>
    Leeway leeway(const Boxi& box, Axis axis, const Blocks& blocks) const {
        const auto walls = [&](Cell cell) { return wall_if(blocks(cell)); };
        if (axis == Axis::x) return {-reach_x(grid_, box, -far_.x, walls), reach_x(grid_, box, far_.x, walls)};
        return {-reach_y(grid_, box, -far_.y, walls), reach_y(grid_, box, far_.y, walls)};
    }

    /// Patrols that share a long lane would each sweep the whole of it, so the last one found on each line is kept.
    template <typename Blocks>
    Leeway lane_leeway(MoverKind kind, const Boxi& box, Axis axis, const Blocks& blocks) {
        if (blocks(grid_.cell_at(box.centre()))) return leeway(box, axis, blocks);  // its lane is no one else's
        const bool across = axis == Axis::x;
        const Fixed low = across ? box.left : box.top;
        const Fixed high = across ? box.right : box.bottom;
        auto& [first, last] = last_lanes_[{kind, axis, across ? box.top : box.left, across ? box.bottom : box.right}];
        if (low < first || high > last) {
            const Leeway room = leeway(box, axis, blocks);
            first = low - room.back;
            last = high + room.forth;
        }
        return {low - first, last - high};
    }

    Leeway patrol_leeway(MoverKind kind, const Boxi& box, Axis axis) {
        return lane_leeway(kind, box, axis, [this](Cell cell) { return turns_patrols(cell); });
    }

    void plan_walker(Cell home) {
        Boxi box = grid_.standing_in(home, tuning::walker_px);
        const Fixed drop = reach_y(grid_, box, far_.y, [this](Cell cell) { return wall_if(bears_walkers(cell)); });
        if (drop == far_.y) return fallen_walkers_.push_back(home);
        box = box.moved({0, drop});
        if (slopes_.any() && plan_hill_walker(home, box)) return;
        const Leeway room = lane_leeway(MoverKind::walker, box, Axis::x, [this](Cell cell) {
            return turns_walkers(cell) || !bears_walkers(cell.shifted(0, 1));
        });
        const Rules& rules = blueprint_.rules;
        const bool on_solid = map_.is_solid({home.x, grid_.row_at(box.bottom)});
        const Fixed inset = pixels(on_solid ? rules.solid_inset_px : rules.platform_inset_px);
        add_patrol(MoverKind::walker, home, box.moved({0, inset}), Axis::x, room);
    }

    /// False if the ground that it stands on leads to no slope.
    bool plan_hill_walker(Cell home, const Boxi& box) {
        const Cell floor = {home.x, grid_.row_at(box.bottom)};
        if (!map_.contains(floor)) return false;
        if (!hills_.contains(map_.index_of(floor))) {
            const auto path = std::make_shared<const HillPath>(map_, grid_, slopes_, floor, [this](Cell cell) {
                return map_.contains(cell) && bears_walkers(cell) && !turns_walkers(cell.shifted(0, -1));
            });
            for (const Cell cell : path->cells()) hills_.try_emplace(map_.index_of(cell), path);
        }
        const std::shared_ptr<const HillPath>& hill = hills_.at(map_.index_of(floor));
        const Boxi& ground = hill->bounds();
        if (ground.height() == 0) return false;
        add_patrol(MoverKind::walker, home, box.moved({0, hill->ground_at(ground.left) - box.bottom}), Axis::x,
                   {box.left - ground.left, ground.right - box.right})
            .hill = hill;
        return true;
    }

    void plan_flyer(Cell home, Axis axis) {
        const Boxi box = grid_.centred_in(home, tuning::flyer_px);
        add_patrol(MoverKind::flyer, home, box, axis, patrol_leeway(MoverKind::flyer, box, axis));
    }

    void plan_lift(Cell home, Axis axis) {
        const auto joins = [&](Cell cell) {
            return map_.tile(cell) == map_.tile(home) && blueprint_.settings_at(cell) == blueprint_.settings_at(home);
        };
        if (joins(home.shifted(-1, 0))) return;
        Cell last = home;
        while (joins(last.shifted(1, 0))) ++last.x;
        // It is routed as whole cells, so that at both ends its top is level with the tiles.
        const Boxi cells = grid_.box_of(CellRange{home, last});
        const Boxi deck = Boxi::at(cells.corner(), {cells.width(), grid_.fitted({0, tuning::lift_thickness_px}).y});
        add_patrol(MoverKind::lift, home, deck, axis, patrol_leeway(MoverKind::lift, cells, axis));
    }

    void plan_cannon(Cell home, Vec2i way) {
        const Vec2i size = tuning::shot_px;
        const Boxi shot = grid_.centred_in(home, way.x != 0 ? size : Vec2i{size.y, size.x});
        const Leeway room =
            leeway(shot, way.x != 0 ? Axis::x : Axis::y, [this](Cell cell) { return map_.is_solid(cell); });
        cannons_.push_back(
            {next_id_++, home, way, blueprint_.settings_at(home), shot, way.x + way.y < 0 ? room.back : room.forth});
    }

    Lane& add_patrol(MoverKind kind, Cell home, const Boxi& box, Axis axis, Leeway room) {
        const TileSettings settings = blueprint_.settings_at(home);
        const Fixed length = room.back + room.forth;
        const int leg_ticks = leg_ticks_for(length, settings);
        const Boxi first_box = box.moved(axis == Axis::x ? Vec2i{-room.back, 0} : Vec2i{0, -room.back});
        // Rounded up, so that a lift never begins above the feet of a hero who starts on it.
        const int steps_out =
            length == 0 ? 0 : static_cast<int>((std::int64_t{room.back} * leg_ticks + length - 1) / length);
        // A lift in a row sets off to the right; everything else goes left or up.
        const int step = kind == MoverKind::lift && axis == Axis::x ? steps_out : -steps_out;

        const LaneKey key{kind,   axis,     first_box.left, first_box.top, first_box.right, first_box.bottom,
                          length, leg_ticks};
        Lane& lane = lanes_.try_emplace(key, Lane{kind, axis, first_box, length, leg_ticks, {}}).first->second;
        lane.travellers.push_back({floor_mod(step - settings.phase_ticks, lane.period_ticks()), next_id_++, home});
        return lane;
    }

    using LaneKey = std::tuple<MoverKind, Axis, Fixed, Fixed, Fixed, Fixed, Fixed, int>;

    const Blueprint& blueprint_;
    const Slopes& slopes_;
    const TileMap& map_;
    Grid grid_;
    Vec2i far_;  ///< more than any way across the map
    int next_id_ = 0;
    std::map<LaneKey, Lane> lanes_;
    std::map<std::tuple<MoverKind, Axis, Fixed, Fixed>, std::pair<Fixed, Fixed>> last_lanes_;
    std::map<std::size_t, std::shared_ptr<const HillPath>> hills_;  ///< by each cell of their ground
    std::vector<Cannon> cannons_;
    std::vector<Monster> monsters_;
    std::vector<Cell> fallen_walkers_;
};

}  // namespace

Timetable::Timetable(const Blueprint& blueprint, const Slopes& slopes) {
    RoutePlanner planner(blueprint, slopes);
    for (const Cell cell : blueprint.map.cells()) planner.plan(cell);
    planner.write_into(*this);
}

}  // namespace inkhop
