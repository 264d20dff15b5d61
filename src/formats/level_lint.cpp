#include "inkhop/formats/level_lint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "inkhop/sim/bosses/bosses.hpp"

namespace inkhop {
namespace {

/// Each costs a second of play, and every load is linted.
constexpr std::size_t most_checkpoints_tried = 200;

/// The least arena in which every attack can be dodged.
constexpr int least_arena_columns = 16;
constexpr int least_arena_rows = 10;

int number_of(Group group) {
    return static_cast<int>(group) + 1;
}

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

    std::vector<Cell> of_group(std::vector<Cell> cells, Group group) const {
        std::erase_if(cells, [&](Cell cell) { return stage.group_at(cell) != group; });
        return cells;
    }

    void check_doors(Group group) const {
        const std::vector<Cell> doors = of_group(stage.doors(), group);
        const std::size_t keys = of_group(stage.keys(), group).size();
        if (doors.size() <= keys) return;
        const bool has_other_groups = doors.size() + keys < stage.doors().size() + stage.keys().size();
        const std::string which = has_other_groups ? fmt::format(" of group {}", number_of(group)) : "";
        warn(doors[keys], keys == 0
                              ? fmt::format("this door has no key{}", which)
                              : fmt::format("there are {} doors{} but keys for only {}", doors.size(), which, keys));
    }

    void check_holes(Group group) const {
        const std::vector<Cell>& holes = stage.holes(group);
        if (holes.size() == 1)
            warn(holes[0], fmt::format("this hole leads nowhere: group {} has no other", number_of(group)));
        if (holes.size() > 2) {
            warn(holes[2], fmt::format("this is a third hole of group {}, so none of them works; give each pair its "
                                       "own, as in 'legend: q=hole(group=2)'",
                                       number_of(group)));
        }
    }

    void check_switches() const {
        if (!stage.has(Tile::block_switch) && !stage.has(Tile::inked) && !stage.has(Tile::dotted)) return;
        std::map<Group, Cell> switches;
        std::map<Group, Cell> blocks;
        for (const Cell cell : level.map().cells()) {
            const TileInfo& info = level.map().info(cell);
            if (info.tile == Tile::block_switch) switches.try_emplace(stage.group_at(cell), cell);
            if (info.has(Trait::swaps) && stage.block_at(cell).period_ticks == 0)
                blocks.try_emplace(stage.group_at(cell), cell);
        }
        for (const auto& [group, cell] : switches) {
            if (!blocks.contains(group))
                warn(cell,
                     fmt::format("this switch has no inked or dotted blocks of group {} to swap", number_of(group)));
        }
        for (const auto& [group, cell] : blocks) {
            if (!switches.contains(group))
                warn(cell, fmt::format("this block never swaps: it has no period, and group {} has no switch",
                                       number_of(group)));
        }
    }

    void check_ink_is_there() const {
        if (!stage.tissues().empty() && !stage.uses_ink()) {
            warn(stage.tissues().front(),
                 "nothing can tear this tissue; add 'abilities: stroke' or a line to burst from");
        }
    }

    /// What the level lacks for that feat, or nothing.
    std::string_view lack_for(Feat feat, const Arena& arena) const {
        const EnumSet<Ability> abilities = level.rules().abilities;
        switch (feat) {
            case Feat::stroke:
                return abilities.has(Ability::stroke) ? "" : "a stroke; add 'stroke' to the 'abilities:' line";
            case Feat::kick:
                return abilities.has(Ability::cling) ? "" : "a wall kick; add 'cling' to the 'abilities:' line";
            case Feat::ride:
                for (const Cell cell : arena.cells) {
                    if (level.map().tile(cell) == Tile::line) return {};
                }
                return "a ride; draw a ring of line '=' in its arena";
            case Feat::hole: break;
        }
        return arena.holes.empty() ? "a hole; put one high in its arena, and the other of its group lower down" : "";
    }

    void check_arena(const Arena& arena) const {
        const std::string_view name = level.map().info(arena.home).name;
        for (const Feat feat : {Feat::stroke, Feat::ride, Feat::kick, Feat::hole}) {
            bool needed = false;
            for (int hits = 0; hits < hits_to_beat; ++hits) needed = needed || feats_needed(arena.boss, hits).has(feat);
            if (const std::string_view lack = needed ? lack_for(feat, arena) : ""; !lack.empty())
                warn(arena.home, fmt::format("the {} cannot be beaten without {}", name, lack));
        }
        if (!level.map().can_stand_on({arena.home.x, arena.cells.last.y + 1}))
            warn(arena.home, fmt::format("the {} has no floor to fight on; put ground below it", name));
        if (arena.columns() >= least_arena_columns && arena.rows() >= least_arena_rows) return;
        warn(arena.home, fmt::format("the {}'s arena is {} by {} tiles; it needs at least {} by {}", name,
                                     arena.columns(), arena.rows(), least_arena_columns, least_arena_rows));
    }

    void check_bosses() const {
        for (const Arena& arena : stage.arenas()) check_arena(arena);
        const auto is_there = [&](const TileInfo& info) { return info.role == Role::boss && stage.has(info.tile); };
        if (std::count_if(tile_table.begin(), tile_table.end(), is_there) == std::ssize(stage.arenas())) return;
        std::map<Tile, int> counts;
        for (const Cell cell : level.map().cells()) {
            const TileInfo& info = level.map().info(cell);
            if (info.role == Role::boss && ++counts[info.tile] == 2)
                warn(cell, fmt::format("this is a second {}, so both are left out; a level may have one of each boss",
                                       info.name));
        }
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
    for (int group = 0; group < group_count; ++group) {
        linter.check_doors(static_cast<Group>(group));
        linter.check_holes(static_cast<Group>(group));
    }
    linter.check_switches();
    linter.check_ink_is_there();
    linter.check_bosses();
    linter.check_signs();
    linter.check_respawns();
    linter.check_walkers();
    linter.check_classic_mechanics();
}

}  // namespace inkhop
