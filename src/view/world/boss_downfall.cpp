// A hit splashes. After the last, a boss shudders in a wheel of rays while ink bursts from it, blot after blot, and
// then sits and weeps. All of this follows from the fight's clock, so a rewind or a still picture shows it rightly.

#include <algorithm>
#include <cmath>

#include "world/boss_scene.hpp"

namespace inkhop {
namespace {

constexpr float boss_splash_ticks = 46;
constexpr int boss_bursts = 8;
/// Radians from one piece to the next, which never brings two into line.
constexpr float golden_turn = 2.4F;

float ticks_since_burst(const BossScene& scene, int burst) {
    return scene.fight.act == Act::gone ? boss_splash_ticks : scene.ticks - 52 - 10 * static_cast<float>(burst);
}

/// In a fan above the place where it comes to rest, from side to side in turn.
Vec2f place_of_burst(const BossScene& scene, int burst) {
    const float turn = -quarter_turn + (burst % 2 == 0 ? -1 : 1) * (1.15F - 0.14F * static_cast<float>(burst));
    const Vec2f rest = scene.point({scene.fight.to.x, -70});
    return rest + direction_at(turn) * (scene.unit.y * (160 + 50 * static_cast<float>(burst % 3)));
}

/// A ring, ink and chips, `ticks` after they burst from `at`.
void draw_boss_splash(const Brush& brush, const BossScene& scene, Vec2f at, float ticks, float size) {
    if (ticks < 0 || ticks >= boss_splash_ticks) return;
    const float age = ticks / boss_splash_ticks;
    const float out = 1 - (1 - age) * (1 - age) * (1 - age);
    brush.stamp(Art::ring, at, {.scale = size * (1.5F + 5 * out), .tint = colours::highlighter.faded(1 - 2 * age)});
    constexpr int pieces = 22;
    for (int piece = 0; piece < pieces && scene.time.motion == Motion::full; ++piece) {
        const float reach = size * out * (90 + 25 * static_cast<float>(piece % 7));
        const Vec2f offset = direction_at(piece * golden_turn) * reach + Vec2f{0, 170 * age * age};
        const bool is_ink = piece % 3 == 0;
        brush.stamp(
            {is_ink ? Art::droplet : Art::scrap, piece + static_cast<int>(ticks / 3)}, at + offset * scene.unit.y,
            {.scale = 2.2F * size, .tint = (is_ink ? colours::white : scene.looks().chips).faded(3 * (1 - age))});
    }
}

void draw_boss_flash(Canvas& canvas, const BossScene& scene, float ticks) {
    if (scene.time.motion == Motion::full && ticks >= 0 && ticks < 8)
        canvas.fill(canvas.bounds(), colours::white.faded(0.55F * (1 - ticks / 8)));
}

void draw_boss_tears(const Brush& brush, const BossScene& scene) {
    // The Eraser has worn down to a stub.
    const Vec2f eyes = scene.face() + Vec2f{0, scene.arena.boss == Boss::eraser ? 76 * scene.unit.y : 0};
    for (int tear = 0; tear < 6; ++tear) {
        const float age = std::fmod(scene.clock() / 50 + tear / 6.0F, 1.0F);
        const Vec2f offset = {(tear % 2 == 0 ? 1 : -1) * (30 + 60 * age), 130 * age * age - 80 * age};
        brush.stamp(Art::spot, eyes + offset * scene.unit.y,
                    {.scale = 0.55F, .tint = Colour::rgb(0x8cc6fa).faded(4 * (1 - age))});
    }
}

void draw_boss_rays(Canvas& canvas, const BossScene& scene) {
    constexpr int rays = 12;
    constexpr float ray_turn = 4 * quarter_turn / rays;
    const float strength = std::min(4 * scene.fallen(), 1 - (scene.ticks - collapse_tick) / 40);
    const float reach = scene.room.width() * scene.fallen();
    const Colour colour = colours::highlighter.faded(std::min(strength, 1.0F) * (scene.on_dark_paper ? 0.4F : 0.6F));
    const Vec2f hub = scene.face();
    for (int ray = 0; ray < rays && strength > 0; ++ray) {
        const float turn = scene.clock() * 0.012F + ray * ray_turn;
        canvas.batch().draw_quad(
            canvas.white(),
            {hub, hub + direction_at(turn) * reach, hub + direction_at(turn + ray_turn / 2) * reach, hub}, colour);
    }
}

}  // namespace

void draw_boss_blots(Canvas& canvas, const BossScene& scene) {
    if (scene.fight.act < Act::falling) return;
    if (scene.fight.act == Act::falling) draw_boss_rays(canvas, scene);
    const Brush brush(canvas, scene.unit.y);
    for (int burst = 0; burst < boss_bursts && ticks_since_burst(scene, burst) > 0; ++burst) {
        const float spread = std::min(ticks_since_burst(scene, burst) / 4, 1.0F);
        brush.stamp(
            {Art::death_blot, burst}, place_of_burst(scene, burst),
            {.scale = spread * (1.5F - 0.2F * static_cast<float>(burst % 3)), .tint = colours::white.faded(0.7F)});
    }
}

void draw_boss_splashes(Canvas& canvas, const BossScene& scene) {
    if (scene.fight.act < Act::hurt) return;
    const Brush brush(canvas, scene.unit.y);
    if (scene.fight.act == Act::gone) return draw_boss_tears(brush, scene);

    draw_boss_flash(canvas, scene, scene.ticks);
    // It hangs in the air through the pause.
    draw_boss_splash(brush, scene, scene.point(scene.fight.mark),
                     std::max(scene.ticks / 4, scene.ticks - hit_pause_ticks * 0.75F), 1);
    if (scene.fight.act == Act::hurt) return;

    for (int burst = 0; burst < boss_bursts; ++burst)
        draw_boss_splash(brush, scene, place_of_burst(scene, burst), ticks_since_burst(scene, burst), 0.45F);
    draw_boss_flash(canvas, scene, scene.ticks - collapse_tick);
    draw_boss_splash(brush, scene, scene.face(), scene.ticks - collapse_tick, 1.7F);
    if (scene.ticks > collapse_tick) draw_boss_tears(brush, scene);
}

}  // namespace inkhop
