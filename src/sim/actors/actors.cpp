#include "inkhop/sim/actors/actors.hpp"

#include <algorithm>
#include <iterator>

#include "actors/actor_kind.hpp"

namespace inkhop {
namespace {

/// To each side of the hero. It is more than a wide screen shows.
constexpr Vec2i waking_tiles = {22, 13};

template <typename Visitor>
void visit_in_play(const Stage& stage, const LevelState& state, const Boxi& area, const Visitor& visitor) {
    const auto unless_defeated = [&](const Actor& actor) {
        if (!state.defeated.contains(stage.actors()[actor.number].id)) visitor(actor);
    };
    for (const Actor& actor : state.actors.all()) {
        if (actor.box.overlaps(area)) unless_defeated(actor);
    }
    stage.actors().visit(area, [&](const ActorRoster::Member& member) {
        if (state.actors.find(member.first.number) == nullptr) unless_defeated(member.first);
    });
}

bool comes_before(const Actor& a, const Actor& b) {
    return a.number < b.number;
}

std::vector<Actor> awake_actors(const Stage& stage, const LevelState& state, const Boxi& hero) {
    const ActorRoster& roster = stage.actors();
    const Vec2i tile = stage.grid().tile;
    std::vector<Actor> awake;
    visit_in_play(stage, state, hero.grown(waking_tiles.x * tile.x, waking_tiles.y * tile.y), [&](const Actor& actor) {
        if (roster[actor.number].kind->sleep == Sleep::when_far) awake.push_back(actor);
    });
    for (const int number : roster.restless()) {
        const Actor* stirred = state.actors.find(number);
        awake.push_back(stirred != nullptr ? *stirred : roster[number].first);
    }
    std::sort(awake.begin(), awake.end(), comes_before);
    return awake;
}

}  // namespace

void step_actors(const Stage& stage, LevelState& state, Events& events) {
    const ActorRoster& roster = stage.actors();
    const Terrain terrain{stage, state};
    const Boxi hero = state.player.box(stage.rules());
    const WetLine wet_line = state.player.wet_line();
    std::vector<Actor> awake = awake_actors(stage, state, hero);
    bool changed = false;
    for (Actor& actor : awake) {
        const Actor before = actor;
        const ActorRoster::Member& member = roster[actor.number];
        member.kind->step(actor, {terrain, stage.grid(), member, state.player, hero, wet_line, events});
        actor.moved = actor.box.size() == before.box.size() ? actor.box.corner() - before.box.corner() : Vec2i{};
        changed = changed || actor != before;
    }
    if (!changed) return;

    std::vector<Actor> all;
    std::set_union(awake.begin(), awake.end(), state.actors.all().begin(), state.actors.all().end(),
                   std::back_inserter(all), comes_before);
    std::erase_if(all, [&](const Actor& actor) {
        return actor == roster[actor.number].first || state.defeated.contains(roster[actor.number].id);
    });
    state.actors = ActorStates(std::move(all));
}

void visit_actors(const Terrain& terrain, const Boxi& area, MoverVisitor visitor) {
    visit_in_play(terrain.stage, terrain.state, area, [&](const Actor& actor) {
        const ActorRoster::Member& member = terrain.stage.actors()[actor.number];
        // One that never sleeps is nowhere until its first tick has placed it.
        if (member.kind->sleep == Sleep::never && actor.activity == Activity::idle) return;
        visitor(
            {member.kind->mover, member.id, actor.box, actor.moved, actor.facing, member.home, {}, 0, actor.activity});
    });
}

}  // namespace inkhop
