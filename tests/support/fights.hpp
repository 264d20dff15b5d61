#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "inkhop/sim/bosses/bosses.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

namespace inkhop::test {

inline constexpr std::array every_boss = {Boss::sharpener, Boss::compass, Boss::stapler, Boss::eraser};

/// A boss's level in levels/examples, and the replay that wins it.
struct ExampleFight {
    explicit ExampleFight(Boss of)
        : boss(of),
          name(std::array{"sharpener", "compass", "stapler", "eraser"}[static_cast<std::size_t>(of)]),
          text(slurp(source_dir() / "levels/examples" / (name + ".txt"))),
          start(level_of({text})),
          inputs(read_replay(slurp(source_dir() / "levels/examples" / (name + ".replay"))).replay.value().inputs) {}

    const Arena& arena() const { return start.stage().arenas().front(); }

    /// The level as the boss, with that many hits, first does that. Within a pattern he has stood by unharmed.
    Level at(int hits, Act act) const {
        if (act >= Act::warning && act <= Act::open) {
            Level level = before_phase(hits);
            while (level.state().fight.act != act) level.step({.no_harm = true});
            return level;
        }
        return replayed_to(hits, act);
    }
    /// Just before the pattern that follows that many hits.
    Level before_phase(int hits) const { return replayed_to(hits, hits == 0 ? Act::waking : Act::hurt); }
    Level replayed_to(int hits, Act act) const {
        Level level = start;
        for (const Input input : inputs) {
            level.step(input);
            if (level.state().boss_hits[boss] == hits && level.state().fight.act == act) return level;
        }
        throw std::logic_error("the replay never comes to that");
    }

    Boss boss;
    std::string name;
    std::string text;
    Level start;
    std::vector<Input> inputs;
};

inline std::vector<BossPart> parts_of_fight(const Level& level) {
    std::vector<BossPart> parts;
    const Fight& fight = level.state().fight;
    shape_of(*arena_of_fight(level.stage(), level.state()), fight, level.state().boss_hits[fight.boss],
             [&](const BossPart& part) { parts.push_back(part); });
    return parts;
}

}  // namespace inkhop::test
