#include "inkhop/sim/hashes.hpp"

#include <algorithm>

#include "inkhop/core/hash.hpp"
#include "inkhop/sim/level_state.hpp"

namespace inkhop {
namespace {

constexpr std::array<std::string_view, 11> first_tunables = {"acceleration", "ground_drag",  "air_drag",    "max_speed",
                                                             "jump_speed",   "jump_time",    "jump_power",  "gravity",
                                                             "max_fall",     "coyote_ticks", "buffer_ticks"};
constexpr EnumSet<Setting> first_settings = {Setting::speed, Setting::period, Setting::phase};

/// Enums are hashed by value.
template <typename... Enums>
constexpr bool count_up_from_zero(Enums... values) {
    int next = 0;
    return ((static_cast<int>(values) == next++) && ...);
}
static_assert(count_up_from_zero(RunStatus::playing, RunStatus::dying, RunStatus::won));
static_assert(count_up_from_zero(Rise::none, Rise::jump, Rise::bounce, Rise::launch, Rise::kick));
static_assert(count_up_from_zero(Mode::on_foot, Mode::climbing, Mode::stroking, Mode::riding, Mode::clinging));
static_assert(count_up_from_zero(Activity::idle, Activity::warning, Activity::attacking, Activity::recovering));
static_assert(count_up_from_zero(Ability::stroke, Ability::cling));
static_assert(count_up_from_zero(Surface::plain, Surface::ice, Surface::belt_left, Surface::belt_right, Surface::wax,
                                 Surface::wet_ink));
static_assert(static_cast<int>(Facing::left) == -1 && static_cast<int>(Facing::right) == 1);

void add_rules(Hasher& hasher, const Rules& rules) {
    hasher.add(name_of(rules.set));
    for (const std::string_view name : first_tunables) {
        hasher.add(std::find_if(tunables.begin(), tunables.end(), [&](const Tunable& t) {
                       return t.name == name;
                   })->get(rules));
    }
    for (const Tunable& tunable : tunables) {
        const bool is_newer =
            std::find(first_tunables.begin(), first_tunables.end(), tunable.name) == first_tunables.end();
        if (is_newer && tunable.get(rules) != tunable.get(rules_of(rules.set)))
            hasher.add_all(tunable.name, tunable.get(rules));
    }
    if (!rules.abilities.empty()) hasher.add_all(std::string_view("abilities"), rules.abilities.bits());
    hasher.add(rules.time_limit_ticks);
}

/// The symbol that stands for all that play alike.
char plain_symbol(const TileInfo& info) {
    if (info.has(Trait::looks_only)) return tile_info(Tile::empty).symbol;
    return info.colour ? tile_info(info.tile).symbol : info.symbol;
}

void add_settings(Hasher& hasher, const TileInfo& info, const TileSettings& settings) {
    const bool is_mover = info.role == Role::mover;
    if (is_mover) hasher.add_all(settings.speed, settings.period_ticks, settings.phase_ticks);
    for (const SettingInfo& each : setting_table) {
        if (!info.settings.has(each.setting) || (is_mover && first_settings.has(each.setting))) continue;
        if (picture_settings.has(each.setting)) continue;
        if (settings.*each.member != info.usual.*each.member) hasher.add_all(each.name, settings.*each.member);
    }
}

void add_flags(Hasher& hasher, const FlagSet& flags) {
    hasher.add_all(static_cast<std::uint32_t>(flags.digest()), static_cast<std::uint32_t>(flags.digest() >> 32));
}

void add_first_hero(Hasher& hasher, const PlayerState& hero) {
    const Footing footing = hero.footing.value_or(Footing{});
    hasher.add_all(hero.position.x, hero.position.y, hero.velocity.x, hero.velocity.y, hero.drift,
                   hero.previous_bottom);
    hasher.add_all(hero.footing.has_value(), footing.surface, footing.on_solid, footing.lift_step.x,
                   footing.lift_step.y);
    hasher.add_all(hero.steered.has_value(), hero.steered.value_or(Facing::right), hero.rise, hero.rise_ticks);
    hasher.add_all(hero.coyote_ticks, hero.buffer_ticks, hero.regrab_ticks);
    hasher.add_all(hero.jump_held, hero.mode == Mode::climbing, hero.sliding, hero.has_air_jump);
}

void add_first_state(Hasher& hasher, const LevelState& state) {
    add_first_hero(hasher, state.player.state());
    hasher.add_all(state.status, state.dying_ticks, state.tick, state.patrol_tick, state.time_left_ticks, state.deaths,
                   state.first_death_tick.value_or(0));
    hasher.add_all(state.respawn_cell.x, state.respawn_cell.y, state.score, state.stars, state.keys[Group::circle]);
    add_flags(hasher, state.taken);
    add_flags(hasher, state.defeated);
    for (const CellTimers::Timer& timer : state.timers.timers())
        hasher.add_all(timer.cell.x, timer.cell.y, timer.end_tick);
}

void add_ink(Hasher& hasher, const PlayerState& hero) {
    const auto& [stroke, ride, wall, kept_speed, press_ticks, press_spent, held] = hero.ink;
    hasher.add_all(std::string_view("ink"), hero.mode, kept_speed.x, kept_speed.y, press_ticks, press_spent, held);
    hasher.add_all(stroke.line.tail, stroke.line.head, stroke.line.y, stroke.line.ticks_left);
    hasher.add_all(stroke.way, stroke.ticks, stroke.rest_ticks, stroke.spent);
    hasher.add_all(ride.bead.cell.x, ride.bead.cell.y, ride.bead.way.x, ride.bead.way.y, ride.bead.along);
    hasher.add_all(ride.bead.stick.x, ride.bead.stick.y, ride.left_line, ride.burst_ticks, ride.fling_ticks);
    const Vec2i kick = wall.kicked_from.value_or(Vec2i{});
    hasher.add_all(kick.x, kick.y, wall.side, wall.grace_ticks, wall.kick_ticks);
}

void add_other_keys(Hasher& hasher, const KeyRing& keys) {
    for (int group = 1; group < group_count; ++group) {
        if (const int count = keys[static_cast<Group>(group)]; count > 0)
            hasher.add_all(std::string_view("keys"), group, count);
    }
}

void add_changes(Hasher& hasher, std::string_view tag, const PageChanges& changes) {
    if (changes == PageChanges{}) return;
    hasher.add_all(tag, changes.flipped.bits());
    add_flags(hasher, changes.torn);
}

void add_actor(Hasher& hasher, const Actor& actor) {
    hasher.add_all(std::string_view("actor"), actor.number, actor.box.left, actor.box.top, actor.velocity.x,
                   actor.velocity.y);
    hasher.add_all(actor.facing, actor.activity, actor.ticks_left);
}

void add_bosses(Hasher& hasher, const Fight& fight, const BossHits& hits) {
    hasher.add_all(std::string_view("bosses"), fight.boss, fight.act, fight.beat, fight.facing, fight.feats.bits());
    hasher.add_all(fight.ticks, fight.attack_ticks);
    for (const Vec2i place : {fight.from, fight.ready, fight.to, fight.mark}) hasher.add_all(place.x, place.y);
    for (int boss = 0; boss < boss_count; ++boss) hasher.add(hits[static_cast<Boss>(boss)]);
}

}  // namespace

std::uint64_t level_hash(const Blueprint& blueprint) {
    Hasher hasher;
    add_rules(hasher, blueprint.rules);
    hasher.add_all(blueprint.map.width(), blueprint.map.height());
    for (const Cell cell : blueprint.map.cells()) {
        const TileInfo& info = blueprint.map.info(cell);
        hasher.add_byte(static_cast<std::uint8_t>(plain_symbol(info)));
        if (!info.settings.empty()) add_settings(hasher, info, blueprint.settings_at(cell));
    }
    return hasher.value();
}

std::uint64_t state_hash(const LevelState& state) {
    Hasher hasher;
    add_first_state(hasher, state);
    if (state.player.state().ink != InkState{}) add_ink(hasher, state.player.state());
    add_other_keys(hasher, state.keys);
    add_changes(hasher, "changes", state.changes);
    add_changes(hasher, "flag", state.changes_at_flag);
    for (const Actor& actor : state.actors.all()) add_actor(hasher, actor);
    if (state.fight.is_on() || state.boss_hits != BossHits{}) add_bosses(hasher, state.fight, state.boss_hits);
    return hasher.value();
}

}  // namespace inkhop
