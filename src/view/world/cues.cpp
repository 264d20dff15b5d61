#include "inkhop/view/world/cues.hpp"

#include <array>
#include <cmath>

#include "inkhop/sim/bosses/bosses.hpp"

namespace inkhop {
namespace {

constexpr float loudest_landing = 800;  // pixels a second
constexpr float slowest_heard_step = 60;
constexpr int step_sound_ticks = 11;
constexpr int cannon_earshot_tiles = 14;
constexpr int beat_earshot_tiles = 9;
constexpr int chaser_earshot_tiles = 11;
constexpr int ride_sound_ticks = 7;
constexpr int chaser_sound_ticks = 30;
constexpr int warning_seconds = 10;

Cue cue_for(const LevelEvent& event) {
    switch (event.kind) {
        case EventKind::jumped: return {Sound::jump};
        case EventKind::air_jumped: return {Sound::air_jump};
        case EventKind::landed: return {Sound::land, std::clamp(event.speed / loudest_landing, 0.2F, 1.0F)};
        case EventKind::bumped_head: return {Sound::bump, 1, 0.15F, Seconds(0.05)};
        case EventKind::dropped_through: return {Sound::step};
        case EventKind::grabbed_ladder: return {Sound::climb};
        case EventKind::sprang: return {Sound::spring, 1, 0.35F, Seconds(0.12)};
        case EventKind::stomped: return {Sound::stomp, 1, 0.45F, Seconds(0.09)};
        case EventKind::cloud_touched: return {Sound::cloud};
        case EventKind::took_star: return {Sound::star};
        case EventKind::took_big_star: return {Sound::big_star, 1, 0.25F, Seconds(0.15)};
        case EventKind::took_key: return {Sound::key};
        case EventKind::took_bottle: return {Sound::bottle};
        case EventKind::opened_door: return {Sound::door, 1, 0.4F, Seconds(0.18)};
        case EventKind::door_locked: return {Sound::locked};
        case EventKind::reached_checkpoint: return {Sound::checkpoint};
        case EventKind::died: return {Sound::death, 1, 0.8F, Seconds(0.25)};
        case EventKind::won: return {Sound::win, 1, 0.35F, Seconds(0.4)};
        case EventKind::stroked: return {Sound::stroke, 1, 0.25F, Seconds(0.08)};
        case EventKind::stroke_back: return {Sound::stroke_back, 0.6F};
        case EventKind::soaked_in: return {Sound::soak, 1, 0.2F, Seconds(0.07)};
        case EventKind::burst_out: return {Sound::burst, 1, 0.35F, Seconds(0.1)};
        case EventKind::clung: return {Sound::cling, 1, 0.12F, Seconds(0.05)};
        case EventKind::kicked_off: return {Sound::kick, 1, 0.15F, Seconds(0.05)};
        case EventKind::tore_tissue: return {Sound::tear, 1, 0.4F, Seconds(0.14)};
        case EventKind::flipped_switch: return {Sound::flip, 1, 0.25F, Seconds(0.06)};
        case EventKind::went_through_hole: return {Sound::hole, 1, 0.2F, Seconds(0.1)};
        case EventKind::struck_enemy: return {Sound::stomp, 1, 0.5F, Seconds(0.1)};
        case EventKind::enemy_alerted: return {Sound::alert};
        case EventKind::charger_rushed: return {Sound::rush};
        case EventKind::hopper_hopped: return {Sound::hop};
        case EventKind::enemy_thudded: return {Sound::thud, 1, 0.3F, Seconds(0.08)};
        case EventKind::rubbed_line: return {Sound::rub};
        case EventKind::boss_woke: return {Sound::boss_wake, 1, 0.6F, Seconds(0.6)};
        case EventKind::boss_warned: return {Sound::boss_warn};
        case EventKind::boss_attacked: return {Sound::boss_attack, 1, 0.2F, Seconds(0.1)};
        case EventKind::boss_crashed: return {Sound::thud, 1, 0.5F, Seconds(0.14)};
        case EventKind::boss_opened: return {Sound::alert};
        case EventKind::boss_shrugged: return {Sound::locked};
        case EventKind::boss_hit: return {Sound::boss_hit, 1, 1, Seconds(0.3)};
        case EventKind::boss_beaten: return {Sound::boss_beaten, 1, 1, Seconds(0.7)};
        case EventKind::exit_opened: return {Sound::exit_open};
        case EventKind::respawned:
        case EventKind::restarted: break;
    }
    return {Sound::respawn};
}

std::optional<Sound> footfall(const Level& level) {
    const Player& player = level.player();
    if (level.state().tick % step_sound_ticks != 0) return std::nullopt;
    if (player.climbing() && std::abs(player.velocity().y) > slowest_heard_step) return Sound::climb;
    if (player.on_ground() && std::abs(player.velocity().x - player.drift()) > slowest_heard_step) return Sound::step;
    return std::nullopt;
}

/// Of the nearest cannon that fires on this tick, or 0.
float cannon_loudness(const Level& level) {
    const Grid& grid = level.stage().grid();
    const Cell hero = grid.cell_at(level.hero_box().centre());
    const int reach = cannon_earshot_tiles;
    float loudest = 0;
    const Boxi area = grid.box_of(CellRange{hero.shifted(-reach, -reach), hero.shifted(reach, reach)});
    visit_ranges(level.stage(), area, [&](const MoverRange& cannon) {
        if (cannon.kind != MoverKind::shot) return;
        const auto distance = static_cast<float>(std::hypot(cannon.home.x - hero.x, cannon.home.y - hero.y));
        if (fires_on(level.blueprint().settings_at(cannon.home), level.state().patrol_tick))
            loudest = std::max(loudest, 1 - distance / reach);
    });
    return loudest;
}

/// Of the nearest block whose beat falls on this tick, or 0.
float beat_loudness(const Level& level) {
    const Stage& stage = level.stage();
    if (!stage.has(Tile::inked) && !stage.has(Tile::dotted)) return 0;
    const Cell hero = stage.grid().cell_at(level.hero_box().centre());
    const int reach = beat_earshot_tiles;
    float loudest = 0;
    for (const Cell cell : CellRange{hero.shifted(-reach, -reach), hero.shifted(reach, reach)}) {
        if (!level.map().info(cell).has(Trait::swaps) || stage.block_at(cell).period_ticks == 0) continue;
        const int left = ticks_until_swap(stage.block_at(cell), level.state().patrol_tick);
        // Two soft ticks count the swap in.
        const bool counts_in = left == tuning::beat_warning_ticks || left == tuning::beat_warning_ticks / 2;
        const float strength = left == stage.block_at(cell).period_ticks ? 1 : (counts_in ? 0.45F : 0);
        loudest = std::max(
            loudest, strength * (1 - static_cast<float>(std::hypot(cell.x - hero.x, cell.y - hero.y)) / (2 * reach)));
    }
    return loudest;
}

bool is_chaser_near(const Level& level) {
    const Vec2i reach = level.stage().grid().tile * chaser_earshot_tiles;
    bool found = false;
    level.visit_movers(level.hero_box().grown(reach.x, reach.y),
                       [&](const Mover& mover) { found = found || mover.kind == MoverKind::chaser; });
    return found;
}

}  // namespace

Music music_of(Theme theme) {
    constexpr std::array tunes = {Music::blue,     Music::green,     Music::orange, Music::red,   Music::yellow,
                                  Music::copybook, Music::blueprint, Music::staves, Music::chart, Music::blackboard};
    static_assert(tunes.size() == theme_names.size());
    return tunes[static_cast<std::size_t>(theme)];
}

Music music_of(const Stage& stage) {
    return stage.has(Tile::chaser) ? Music::chase : music_of(stage.blueprint().theme);
}

Music music_of(const Level& level) {
    constexpr std::array tunes = {Music::sharpener, Music::compass, Music::stapler, Music::eraser};
    static_assert(tunes.size() == boss_count);
    const LevelState& state = level.state();
    for (const Arena& arena : level.stage().arenas()) {
        // After the first hit it plays on through a death.
        const bool has_begun =
            (state.fight.is_on() && state.fight.boss == arena.boss) || state.boss_hits[arena.boss] > 0;
        if (has_begun && !is_beaten(state, arena.boss)) return tunes[static_cast<std::size_t>(arena.boss)];
    }
    return music_of(level.stage());
}

void Cues::advance(const Level& level, const Events& events, FunctionRef<void(const Cue&)> play) {
    for (const LevelEvent& event : events) play(cue_for(event));
    if (level.state().status != RunStatus::playing) return;

    if (const std::optional<Sound> sound = footfall(level)) play({*sound});
    if (const float loudness = cannon_loudness(level); loudness > 0) play({Sound::cannon, loudness});
    if (const float loudness = beat_loudness(level); loudness > 0) play({Sound::beat, loudness});
    const int tick = level.state().tick;
    if (level.player().mode() == Mode::riding && tick % ride_sound_ticks == 0)
        play({Sound::ride, 0.45F, 0.08F, Seconds(0.12)});
    if (tick % chaser_sound_ticks == 0 && is_chaser_near(level)) play({Sound::chaser, 1, 0.2F, Seconds(0.15)});
    const bool behind_flap = level.map().tile(level.stage().grid().cell_at(level.hero_box().centre())) == Tile::flap;
    if (behind_flap && tick > last_behind_flap_ + ticks_per_second / 2) play({Sound::flap});
    if (behind_flap || tick < last_behind_flap_) last_behind_flap_ = tick;

    const int left = level.state().time_left_ticks;
    if (left > 0 && left <= warning_seconds * ticks_per_second && left % ticks_per_second == 0) play({Sound::time_low});

    const std::optional<Cell> sign = level.sign_in_reach();
    if (sign && sign != sign_) play({Sound::sign});
    sign_ = sign;
}

}  // namespace inkhop
