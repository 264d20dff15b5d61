#include "inkhop/view/world/cues.hpp"

#include <cmath>

namespace inkhop {
namespace {

constexpr float loudest_landing = 800;  // pixels a second
constexpr float slowest_heard_step = 60;
constexpr int step_sound_ticks = 11;
constexpr int cannon_earshot_tiles = 14;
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

}  // namespace

Music music_of(Theme theme) {
    return std::array{Music::blue, Music::green, Music::orange, Music::red,
                      Music::yellow}[static_cast<std::size_t>(theme)];
}

void Cues::advance(const Level& level, const Events& events, FunctionRef<void(const Cue&)> play) {
    for (const LevelEvent& event : events) play(cue_for(event));
    if (level.state().status != RunStatus::playing) return;

    if (const std::optional<Sound> sound = footfall(level)) play({*sound});
    if (const float loudness = cannon_loudness(level); loudness > 0) play({Sound::cannon, loudness});
    const int left = level.state().time_left_ticks;
    if (left > 0 && left <= warning_seconds * ticks_per_second && left % ticks_per_second == 0) play({Sound::time_low});

    const std::optional<Cell> sign = level.sign_in_reach();
    if (sign && sign != sign_) play({Sound::sign});
    sign_ = sign;
}

}  // namespace inkhop
