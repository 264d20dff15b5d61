#include "route_facts.hpp"

#include <algorithm>

namespace inkhop {

RouteFacts facts_of(Level level, std::span<const Input> route) {
    RouteFacts facts;
    for (const Input input : route) {
        for (const LevelEvent& event : level.step(input)) {
            if (event.kind == EventKind::opened_door) ++facts.doors_opened;
            if (event.kind == EventKind::died && facts.deaths++ == 0)
                facts.first_death = cell_of_feet(level.stage(), level.player());
        }
        facts.leaves_map = facts.leaves_map || level.hero_box().bottom <= level.stage().bounds().top;
    }
    return facts;
}

std::vector<Vec2i> trail_of(Level level, std::span<const Input> route) {
    std::vector<Vec2i> trail = {feet_point(level.rules(), level.player())};
    for (const Input input : route) {
        level.step(input);
        trail.push_back(feet_point(level.rules(), level.player()));
    }
    return trail;
}

Vec2i feet_point(const Rules& rules, const Player& hero) {
    const Boxi box = hero.box(rules);
    return {box.centre().x, box.bottom};
}

Cell cell_of_feet(const Stage& stage, const Player& hero) {
    const Cell cell = stage.grid().cell_at(feet_point(stage.rules(), hero) - Vec2i{0, stage.grid().tile.y / 4});
    return {std::clamp(cell.x, 0, stage.map().width() - 1), std::clamp(cell.y, 0, stage.map().height() - 1)};
}

}  // namespace inkhop
