#include "inkhop/sim/monster.hpp"

namespace inkhop {
namespace {

constexpr float monster_wait_seconds = 0.5F;
/// However long the time limit is, a recording keeps this many walks; the ticks between are stepped again.
constexpr int recorded_walks = 1024;

}  // namespace

Monster::Monster(const Blueprint& blueprint, int id, Cell home)
    : blueprint_(&blueprint),
      id_(id),
      home_(home),
      stride_ticks_(blueprint.rules.time_limit_ticks / recorded_walks + 1) {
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
    std::vector<Walk>& walks = recording_->walks;
    std::call_once(recording_->made, [&] {
        walks.resize(recorded_walks);
        Walk walk{to_pixels(blueprint_->rules.grid().box_of(home_).centre().x)};
        for (Walk& recorded : walks) {
            recorded = walk;
            for (int step = 0; step < stride_ticks_; ++step) walk = stepped(walk);
        }
    });
    const int nearest = std::min(tick / stride_ticks_, recorded_walks - 1);
    Walk walk = walks[static_cast<std::size_t>(nearest)];
    for (int at = nearest * stride_ticks_; at < tick; ++at) walk = stepped(walk);
    return walk;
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
    const Mover found = mover(tick);
    if (found.box.overlaps(area)) visitor(found);
}

}  // namespace inkhop
