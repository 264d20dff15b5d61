#include "inkhop/sim/movers/movers.hpp"

#include "inkhop/sim/actors/actors.hpp"

namespace inkhop {

void visit_decks(const Terrain& terrain, const Boxi& area, MoverVisitor visitor) {
    terrain.stage.timetable().lifts.visit(area, terrain.state.patrol_tick, visitor);
    if (!terrain.stage.actors().empty()) {
        visit_actors(terrain, area, [&](const Mover& actor) {
            if (actor.is_deck()) visitor(actor);
        });
    }
    const WetLine& line = terrain.state.player.wet_line();
    if (line.ticks_left > 0 && line.box().overlaps(area)) {
        visitor({MoverKind::wet_line, -1, line.box(), {}, line.head < line.tail ? Facing::left : Facing::right, {}});
    }
}

void visit_enemies(const Terrain& terrain, const Boxi& area, MoverVisitor visitor) {
    const Timetable& timetable = terrain.stage.timetable();
    const LevelState& state = terrain.state;
    const auto unless_defeated = [&](const Mover& mover) {
        if (!state.defeated.contains(mover.id)) visitor(mover);
    };
    timetable.enemies.visit(area, state.patrol_tick, unless_defeated);
    timetable.cannons.visit(area, state.patrol_tick, visitor);
    timetable.monsters.visit(area, state.patrol_tick, visitor);
    if (terrain.stage.actors().empty()) return;
    visit_actors(terrain, area, [&](const Mover& actor) {
        if (!actor.is_deck()) visitor(actor);
    });
}

void visit_ranges(const Stage& stage, const Boxi& area, FunctionRef<void(const MoverRange&)> visitor) {
    const Timetable& timetable = stage.timetable();
    const auto visit_lane = [&](const Lane& lane) {
        visitor({lane.kind, lane.bounds(), lane.travellers.front().home, lane.period_ticks(),
                 lane.along(lane.length / lane.leg_ticks + 1), lane.travellers});
    };
    timetable.lifts.visit_routes(area, visit_lane);
    timetable.enemies.visit_routes(area, visit_lane);
    timetable.cannons.visit_routes(area, [&](const Cannon& cannon) {
        visitor({MoverKind::shot, cannon.bounds(), cannon.home, cannon.settings.period_ticks});
    });
    timetable.monsters.visit_routes(area, [&](const Monster& monster) {
        visitor({MoverKind::monster, monster.bounds(), monster.home()});
    });
}

}  // namespace inkhop
