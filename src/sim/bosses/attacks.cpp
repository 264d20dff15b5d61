// What the bosses' attacks are made of. Each is a function of the fight's clock, and has no state.

#include <cmath>

#include "bosses/boss_kind.hpp"

namespace inkhop {
namespace {

constexpr int shot_radius = 15;
constexpr int volley_drop_ticks = 10;
constexpr int shower_gap = 192;
constexpr int shower_wave_ticks = 56;
constexpr int shower_warning_ticks = 44;
constexpr int shower_speed = 16;
constexpr int least_run_up = 440;
constexpr int rearing_back = 40;
constexpr int ebb_ticks = 24;

/// Bhaskara's formula, since the library's sine may differ between machines. It is within 0.2%.
int times_sine(int degrees, int length) {
    const int half = floor_mod(degrees, 180);
    const int bulge = half * (180 - half);
    return (floor_mod(degrees, 360) < 180 ? 1 : -1) * (length * 4 * bulge / (40500 - bulge));
}

int leap_over_ticks(const Moment& now) {
    return now.fight.attack_ticks * 3 / 5;
}

/// `body` is about the origin of a boss that faces right.
void foretell_body(const Moment& now, const Boxi& body, Vec2i at, BossPartVisitor visitor) {
    visitor({BossPart::Kind::body, BossPart::Threat::foretold, at + Vec2i{now.way() * body.left, body.top},
             at + Vec2i{now.way() * body.right, body.bottom}});
}

int tide_before(const Moment& now) {
    return now.fight.beat > 0 ? now.pattern()[now.fight.beat - 1U].tide : 0;
}

}  // namespace

int part_way(int from, int to, int done, int whole) {
    return done >= whole ? to : from + (to - from) * std::max(done, 0) / std::max(whole, 1);
}

Vec2i part_way(Vec2i from, Vec2i to, int done, int whole) {
    return {part_way(from.x, to.x, done, whole), part_way(from.y, to.y, done, whole)};
}

Vec2i swung(int degrees, int length, int way) {
    return {way * times_sine(degrees, length), times_sine(degrees + 90, length)};
}

Vec2i stretched(Vec2i direction, int length) {
    if (direction == Vec2i{}) return {0, length};
    const Vec2f along = direction.as<float>();
    return (along * (static_cast<float>(length) / std::sqrt(along.x * along.x + along.y * along.y))).as<int>();
}

Arena::HolePair holes_toward(const Moment& now, int way) {
    return now.arena.holes_near(way * now.wall(0)).value_or(Arena::HolePair{{}, {0, -now.arena.height() / 2}});
}

void retreat(Fight& fight, const Moment& now, int margin) {
    face(fight, side_of(fight.mark.x, now.way()));
    settle_at(fight, {-now.way() * now.wall(margin), 0});
}

void foretell_stand(const Moment& now, const Boxi& body, BossPartVisitor visitor) {
    if (now.warns()) foretell_body(now, body, now.fight.ready, visitor);
}

void aim_rush(Fight& fight, const Moment& now, int y, int margin, int speed) {
    fight.to = {now.way() * now.wall(margin), y};
    const int run = std::max(now.way() * (fight.to.x - fight.from.x) + rearing_back, least_run_up);
    fight.ready = {now.within_walls(fight.to.x - now.way() * run, margin - rearing_back), y};
    fight.attack_ticks = std::abs(fight.to.x - fight.ready.x) / speed + 1;
}

void foretell_rush(const Moment& now, const Boxi& body, BossPartVisitor visitor) {
    const Vec2i start = now.warns() ? now.fight.ready : now.place();
    foretell_body(now, {body.left, body.top, now.wall(0) - now.way() * start.x, body.bottom}, start, visitor);
}

void Leap::aim(Fight& fight, const Moment& now) const {
    fight.ready.y = 0;
    fight.to = {now.within_walls(fight.mark.x, body.right), 0};
}

Vec2i Leap::place(const Moment& now) const {
    if (!now.attacks()) return now.place();
    const Fight& fight = now.fight;
    const int whole = fight.attack_ticks;
    return {part_way(fight.ready.x, fight.to.x, fight.ticks, leap_over_ticks(now)),
            -4 * top * fight.ticks * (whole - fight.ticks) / (whole * whole)};
}

BossPart::Threat Leap::touch(const Moment& now) {
    return now.attack_clock() >= leap_over_ticks(now) ? BossPart::Threat::deadly : BossPart::Threat::none;
}

void Leap::foretell(const Moment& now, BossPartVisitor visitor) const {
    foretell_body(now, {body.left, body.top - top, body.right, 0}, now.fight.to, visitor);
}

int Volley::ticks(const Moment& now) const {
    return delay_ticks + (count - 1) * gap_ticks + std::max(now.wall(0) - way * muzzle.x, 0) / speed + 1;
}

void Volley::visit(const Moment& now, BossPartVisitor visitor) const {
    constexpr int lane_y = -shot_radius - 2;
    const auto shot_at = [&](int age) {
        return Vec2i{muzzle.x + way * age * speed, part_way(muzzle.y, lane_y, age, volley_drop_ticks)};
    };
    const auto age_of = [&](int shot) { return now.attack_clock() - delay_ticks - shot * gap_ticks; };
    // The lane is shown as far back as the last shot.
    const int last_age = age_of(count - 1);
    const int lane_x = shot_at(std::max(last_age, 0)).x - way * shot_radius;
    if (way * lane_x < now.wall(0))
        visitor(
            {BossPart::Kind::body, BossPart::Threat::foretold, {lane_x, lane_y - shot_radius}, {way * now.wall(0), 0}});
    if (last_age < 0 && muzzle.y < lane_y)
        visitor(
            {BossPart::Kind::limb, BossPart::Threat::foretold, muzzle, shot_at(volley_drop_ticks), shot_radius + 2});
    for (int shot = 0; shot < count; ++shot) {
        const Vec2i at = shot_at(age_of(shot));
        if (age_of(shot) >= 0 && std::abs(at.x) < now.wall(0))
            visitor({BossPart::Kind::shot, BossPart::Threat::deadly, at - Vec2i{way, 0}, at, shot_radius});
    }
}

int shower_ticks(const Moment& now, int waves) {
    return (waves - 1) * shower_wave_ticks + now.arena.height() / shower_speed + 1;
}

void visit_shower(const Moment& now, int waves, BossPartVisitor visitor) {
    const int top = -now.arena.height();
    const int columns = 2 * now.wall(0) / shower_gap + 1;
    for (int wave = 0; wave < waves; ++wave) {
        const int age = now.attack_clock() - wave * shower_wave_ticks;
        const int y = top + std::max(age, 0) * shower_speed;
        if (age < -shower_warning_ticks || y >= 0) continue;
        for (int column = -columns; column <= columns; ++column) {
            const int x = now.fight.mark.x + column * shower_gap + wave % 2 * shower_gap / 2;
            if (std::abs(x) >= now.wall(0)) continue;
            visitor({BossPart::Kind::body, BossPart::Threat::foretold, {x - shot_radius, y}, {x + shot_radius, 0}});
            if (age >= 0) visitor({BossPart::Kind::shot, BossPart::Threat::deadly, {x, y - 1}, {x, y}, shot_radius});
        }
    }
}

int tide_height(const Moment& now) {
    const int before = tide_before(now);
    const int full = now.beat().tide;
    if (full <= before)
        return now.attacks() || now.fight.act == Act::open ? full : part_way(before, full, now.fight.ticks, ebb_ticks);
    // Two units a tick, which is slower than he climbs a shaft.
    return now.attacks() ? std::min(before + 8 + 2 * now.fight.ticks, full) : before;
}

void visit_tide(const Moment& now, BossPartVisitor visitor) {
    const int height = tide_height(now);
    if (now.beat().tide > height) {
        visitor({BossPart::Kind::hatching,
                 BossPart::Threat::foretold,
                 {-now.wall(0), now.up(now.beat().tide, 0)},
                 {now.wall(0), now.up(height, 0)}});
    }
    const BossPart::Threat threat = now.beat().tide > 0 ? BossPart::Threat::deadly : BossPart::Threat::none;
    if (height > 0) visitor({now.kind.tide, threat, {-now.wall(0), now.up(height, 0)}, {now.wall(0), 0}});
}

}  // namespace inkhop
