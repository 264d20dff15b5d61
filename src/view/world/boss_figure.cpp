// A boss is a body for the hits that it has taken, with a face for what it is doing, and some have limbs.

#include <cmath>

#include "world/boss_scene.hpp"

namespace inkhop {
namespace {

/// In the order of the frames.
enum class BossFace : std::uint8_t { asleep, glaring, furious, dazed, hurt, beaten };

constexpr float eyes_open_ticks = 20;
constexpr float smarting_ticks = 64;
constexpr Vec2f stapler_hinge = {-100, -44};
constexpr float drawn_leg_units = 200;
constexpr float leg_tip_units = 70;
/// By the hits that it has taken.
constexpr std::array<float, hits_to_beat> eraser_heights = {1, 0.91F, 0.8F};
constexpr float eraser_stub_scale = 0.56F;
constexpr float eraser_half_height = 108;

BossFace boss_face(const BossScene& scene) {
    switch (scene.fight.act) {
        case Act::asleep: return BossFace::asleep;
        case Act::waking: return scene.ticks < eyes_open_ticks ? BossFace::asleep : BossFace::furious;
        case Act::warning: return BossFace::glaring;
        case Act::attacking: return BossFace::furious;
        case Act::tiring:
        case Act::open: return BossFace::dazed;
        case Act::hurt: return scene.ticks < smarting_ticks ? BossFace::hurt : BossFace::furious;
        case Act::falling: return scene.ticks < collapse_tick ? BossFace::hurt : BossFace::beaten;
        case Act::gone: break;
    }
    return BossFace::beaten;
}

/// Breathing, trembling, crouching and reeling, none of which the fight knows of.
void enliven(const BossScene& scene, Vec2f& at, Pose& pose) {
    const float clock = scene.time.ticks;
    const auto way = static_cast<float>(scene.fight.facing);
    const auto squash = [&](float amount) {
        pose.stretch = {pose.stretch.x * (1 + amount), pose.stretch.y * (1 - amount)};
    };
    const auto tremble = [&](float units) { at.x += std::sin(clock * 2.1F) * units * scene.unit.x; };
    const float reel = std::clamp((scene.ticks - hit_pause_ticks) / 36, 0.0F, 1.0F);
    switch (scene.fight.act) {
        case Act::asleep: return squash(0.025F * std::sin(clock * 0.05F));
        case Act::gone: return squash(0.02F * std::sin(clock * 0.4F) * std::max(std::sin(clock * 0.04F), 0.0F));
        case Act::waking:
            if (scene.ticks < eyes_open_ticks) return;
            tremble(3);
            return squash(-0.14F * std::exp((eyes_open_ticks - scene.ticks) / 24));
        case Act::warning: tremble(std::min(scene.ticks / 20, 2.0F)); return squash(0.12F * std::exp(-scene.ticks / 5));
        case Act::attacking: return;
        case Act::tiring:
        case Act::open: return squash(0.03F * std::sin(clock * 0.16F));
        case Act::falling:
        case Act::hurt: break;
    }
    if (scene.ticks < hit_pause_ticks) {
        tremble(5);
        return squash(0.2F);
    }
    const bool falls = scene.fight.act == Act::falling;
    at.y -= 4 * reel * (1 - reel) * (falls ? 150 : 50) * scene.unit.y;
    const bool tumbles = falls && scene.arena.boss != Boss::compass && reel < 1;
    if (tumbles) pose.rotation -= way * reel * 4 * quarter_turn;
    if (reel == 1) squash(0.2F * std::exp((hit_pause_ticks + 36 - scene.ticks) / 8));
    if (scene.ticks < collapse_tick) tremble(falls ? scene.ticks / 20 : 2);
}

void draw_leg(const Brush& brush, const BossScene& scene, const BossScene::Part& leg, Vec2f head) {
    const Vec2f along = leg.to - head;
    const float turn = std::atan2(along.y, along.x);
    const float length = std::hypot(along.x, along.y) / scene.unit.y;
    brush.stamp(Art::compass_leg, head,
                {.rotation = turn, .stretch = {std::max(length - leg_tip_units, 1.0F) / drawn_leg_units, 1}});
    brush.stamp(leg.kind == BossPart::Kind::needle ? Art::compass_needle : Art::compass_lead, leg.to,
                {.rotation = turn});
}

/// Sets its jaw down, and moves on to its arm, which is its body.
void draw_stapler_jaw(const Brush& brush, const BossScene& scene, Vec2f& at, Pose& pose) {
    if (scene.pose.upside_down) {
        pose.rotation += 2 * quarter_turn;
        pose.mirrored = !pose.mirrored;
    }
    brush.stamp(Art::stapler_jaw, at, pose);
    const float way = pose.mirrored ? -1 : 1;
    const Vec2f hinge = Vec2f{way * stapler_hinge.x * pose.stretch.x, stapler_hinge.y * pose.stretch.y} * scene.unit.y;
    const Vec2f across = direction_at(pose.rotation);
    at += across * hinge.x + Vec2f{-across.y, across.x} * hinge.y;
    pose.rotation -= way * static_cast<float>(scene.pose.gape) * radians_per_degree;
}

/// Each hit makes it shorter, and its fall leaves a stub.
void wear_eraser_down(const BossScene& scene, Vec2f& at, Pose& pose) {
    pose.stretch.y = eraser_heights[static_cast<std::size_t>(std::min(scene.hits, hits_to_beat - 1))];
    pose.stretch = pose.stretch * (1 - (1 - eraser_stub_scale) * scene.fallen());
    const bool rests = scene.fight.act < Act::warning || scene.fight.act > Act::open;
    if (rests) at.y += (1 - pose.stretch.y) * eraser_half_height * scene.unit.y;
}

}  // namespace

void draw_boss_figure(Canvas& canvas, const BossScene& scene) {
    const Brush brush(canvas, scene.unit.y);
    const BossFace face = boss_face(scene);
    const int damage = face == BossFace::beaten ? scene.hits : std::min(scene.hits, hits_to_beat - 1);
    Vec2f at = scene.at;
    Pose pose{
        .rotation = static_cast<float>(scene.pose.lean * static_cast<int>(scene.fight.facing)) * radians_per_degree,
        .mirrored = scene.fight.facing == Facing::left};
    if (scene.arena.boss == Boss::sharpener) at.y -= std::abs(std::sin(pose.rotation)) * 56 * scene.unit.y;
    if (scene.arena.boss == Boss::eraser) wear_eraser_down(scene, at, pose);
    if (scene.time.motion == Motion::full) enliven(scene, at, pose);
    if (is_paused_by_hit(scene.fight)) pose.tint = lerp(colours::hero, colours::white, 0.45F);

    for (const BossScene::Part& part : scene.parts()) {
        if (part.kind == BossPart::Kind::needle || part.kind == BossPart::Kind::lead) draw_leg(brush, scene, part, at);
    }
    if (scene.arena.boss == Boss::stapler) draw_stapler_jaw(brush, scene, at, pose);
    brush.stamp(scene.own(Art::boss_body, damage), at, pose);
    brush.stamp(scene.own(Art::boss_face, static_cast<int>(face)), at, pose);
}

}  // namespace inkhop
