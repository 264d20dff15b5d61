#include "inkhop/sim/movers/monster.hpp"

namespace inkhop {
namespace {

constexpr float monster_wait_seconds = 0.5F;
/// However long the time limit is, a recording keeps about this many walks; the ticks between are stepped again.
constexpr int recorded_walks = 1024;

}  // namespace

Monster::Monster(const Blueprint& blueprint, int id, Cell home)
    : blueprint_(&blueprint),
      id_(id),
      home_(home),
      stride_ticks_(blueprint.rules.time_limit_ticks / recorded_walks + 1) {
    recording_->walks.push_back({to_pixels(blueprint.rules.grid().box_of(home).centre().x)});
    int first = home.x;
    int last = home.x;
    while (can_enter(first - 1)) --first;
    while (can_enter(last + 1)) ++last;
    const int width_px = blueprint.rules.tile_px.x;
    bounds_ =
        box_at(static_cast<float>(first * width_px)).joined_with(box_at(static_cast<float>((last + 1) * width_px)));
}

bool Monster::can_enter(int column) const {
    const TileMap& map = blueprint_->map;
    return !map.is_solid({column, home_.y}) && map.info({column, home_.y + 1}).collision != Collision::passable;
}

Monster::Walk Monster::stepped(Walk walk) const {
    const Rules& rules = blueprint_->rules;
    const int way = static_cast<int>(walk.facing);
    if (walk.wait_seconds > 0) {
        walk.wait_seconds = std::max(0.0F, walk.wait_seconds - tick_seconds);
        if (walk.wait_seconds <= 0) walk.facing = static_cast<Facing>(-way);
        return walk;
    }
    const int half_width_px = rules.monster.box_px.width() / 2;
    const float ahead = (walk.x + static_cast<float>(way * half_width_px)) / static_cast<float>(rules.tile_px.x);
    if (can_enter(ahead < 0 ? -1 : static_cast<int>(ahead))) {
        walk.x += static_cast<float>(way) * rules.monster.speed * tick_seconds;
    } else {
        walk.wait_seconds = monster_wait_seconds;
    }
    return walk;
}

Monster::Walk Monster::walk_at(int tick) const {
    Recording& known = *recording_;
    const std::lock_guard lock(known.mutex);
    const int nearest = std::min(tick / stride_ticks_, static_cast<int>(known.walks.size()) - 1);
    if (known.latest_tick > tick || known.latest_tick <= nearest * stride_ticks_) {
        known.latest = known.walks[static_cast<std::size_t>(nearest)];
        known.latest_tick = nearest * stride_ticks_;
    }
    while (known.latest_tick < tick) {
        known.latest = stepped(known.latest);
        if (++known.latest_tick == std::ssize(known.walks) * stride_ticks_) known.walks.push_back(known.latest);
    }
    return known.latest;
}

Boxi Monster::box_at(float x) const {
    const Rules& rules = blueprint_->rules;
    const Boxi box_px = rules.monster.box_px.moved({round_ties_to_even(x), (home_.y + 1) * rules.tile_px.y});
    return Boxi::at(box_px.corner() * one_pixel, box_px.size() * one_pixel);
}

Mover Monster::mover(int tick) const {
    const Walk before = walk_at(std::max(tick - 1, 0));
    const Walk now = tick > 0 ? stepped(before) : before;
    const Boxi box = box_at(now.x);
    return {MoverKind::monster, id_, box, box.corner() - box_at(before.x).corner(), now.facing, home_};
}

void Monster::visit(const Boxi& area, int tick, MoverVisitor visitor) const {
    // Early in a life, most monsters of a long floor cannot have come near.
    const Fixed roaming = std::min(tick, bounds_.width() / one_pixel) * (per_tick(blueprint_->rules.monster.speed) + 1);
    const Boxi home = blueprint_->rules.grid().box_of(home_);
    if (!area.overlaps_in_x(home.grown(roaming, 0))) return;
    const Mover found = mover(tick);
    if (found.box.overlaps(area)) visitor(found);
}

}  // namespace inkhop
