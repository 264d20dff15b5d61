#include "inkhop/formats/level_lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace inkhop {
namespace {

/// Each costs a second of play, and every load is linted.
constexpr std::size_t most_checkpoints_tried = 200;

bool dies_standing_still(Level level) {
    for (int tick = 0; tick < ticks_per_second && level.state().status == RunStatus::playing; ++tick) level.step({});
    const bool timed_out = level.rules().time_limit_ticks > 0 && level.state().time_left_ticks == 0;
    return level.state().status == RunStatus::dying && !timed_out;
}

struct Linter {
    const Level& level;
    const Stage& stage;
    const LevelLayout& layout;
    Diagnostics& diagnostics;

    void warn(Cell cell, std::string_view message) const {
        diagnostics.warning(place_of(layout, cell.x, cell.y), message);
    }

    void check_goal() const {
        if (stage.exits().empty() && stage.stars().empty()) {
            warn(stage.start(), "there is no way to win: the level has no exit and no stars");
        }
    }

    void check_doors() const {
        const std::size_t keys = stage.keys().size();
        if (stage.doors().size() <= keys) return;
        warn(stage.doors()[keys],
             keys == 0 ? "this door has no key"
                       : fmt::format("there are {} doors but keys for only {}", stage.doors().size(), keys));
    }

    void check_signs() const {
        const std::vector<std::string>& texts = level.blueprint().sign_texts;
        for (std::size_t index = 0; index < stage.signs().size(); ++index) {
            if (index < texts.size() && !texts[index].empty()) continue;
            warn(stage.signs()[index], "this sign has no text; add a 'sign:' line to the header");
        }
        std::size_t seen = 0;
        for (const Entry& entry : layout.header) {
            if (entry.name != "sign" || ++seen <= stage.signs().size()) continue;
            diagnostics.warning(entry.key.place(), "this text has no sign '?' in the grid to show it");
        }
    }

    void check_respawns() const {
        if (dies_standing_still(level)) {
            warn(stage.start(), "a hero who stands still at the start dies within a second");
        }
        const std::span<const Cell> checkpoints = stage.checkpoints();
        for (const Cell checkpoint : checkpoints.first(std::min(checkpoints.size(), most_checkpoints_tried))) {
            Level trial = level;
            trial.start_from(checkpoint);
            if (dies_standing_still(trial)) {
                warn(checkpoint, "a hero who comes back at this checkpoint and stands still dies within a second");
            }
        }
    }

    void check_walkers() const {
        for (const Cell cell : stage.fallen_walkers()) {
            warn(cell, "this walker has no ground below it, and is left out");
        }
    }

    void check_classic_mechanics() const {
        if (!level.rules().is_classic()) return;
        std::set<Tile> reported;
        for (const Cell cell : level.map().cells()) {
            const TileInfo& info = level.map().info(cell);
            if (info.has(Trait::classic) || !reported.insert(info.tile).second) continue;
            warn(cell, fmt::format("'{}' is guaranteed only under the modern and arcade rules, not under {}", info.name,
                                   name_of(level.rules().set)));
        }
    }
};

}  // namespace

void lint_level(const Level& level, const LevelLayout& layout, Diagnostics& diagnostics) {
    const Linter linter{level, level.stage(), layout, diagnostics};
    linter.check_goal();
    linter.check_doors();
    linter.check_signs();
    linter.check_respawns();
    linter.check_walkers();
    linter.check_classic_mechanics();
}

}  // namespace inkhop
