// What the bosses' attacks are made of. Each is a function of the fight's clock, and has no state.

#include <cmath>
#include <tuple>

#include "bosses/boss_kind.hpp"

namespace inkhop {
namespace {

constexpr int shot_radius = 15;
constexpr int volley_speed = 7;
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
    const std::vector<Arena::HolePair>& holes = now.arena.holes;
    if (holes.empty()) return {{}, {0, -now.arena.height() / 2}};
    return *std::max_element(holes.begin(), holes.end(), [&](const Arena::HolePair& a, const Arena::HolePair& b) {
        return std::tuple(a.high.x * way, a.high.y) < std::tuple(b.high.x * way, b.high.y);
    });
}

void aim_rush(Fight& fight, const Moment& now, int y, int margin, int speed) {
    fight.to = {now.way() * now.wall(margin), y};
    const int run = std::max(now.way() * (fight.to.x - fight.from.x) + rearing_back, least_run_up);
    fight.ready = {now.within_walls(fight.to.x - now.way() * run, margin - rearing_back), y};
    fight.attack_ticks = std::abs(fight.to.x - fight.ready.x) / speed + 1;
}

void foretell_rush(const Moment& now, const Boxi& body, BossPartVisitor visitor) {
    if (!now.warns()) return;
    const Vec2i start = now.fight.ready;
    visitor({BossPart::Kind::body, BossPart::Threat::foretold, start + Vec2i{-now.way() * body.right, body.top},
             {now.way() * now.wall(0), start.y + body.bottom}});
}

int leap_height(const Moment& now, int top) {
    const int whole = now.fight.attack_ticks;
    return now.attacks() ? 4 * top * now.fight.ticks * (whole - now.fight.ticks) / (whole * whole) : 0;
}

void foretell_landing(const Moment& now, int half_width, BossPartVisitor visitor) {
    constexpr int shown_height = 40;
    const int x = now.fight.to.x;
    visitor({BossPart::Kind::body, BossPart::Threat::foretold, {x - half_width, -shown_height}, {x + half_width, 0}});
}

int Volley::ticks(const Moment& now) const {
    return delay_ticks + (count - 1) * gap_ticks + std::max(now.wall(0) - way * muzzle.x, 0) / volley_speed + 1;
}

void Volley::visit(const Moment& now, BossPartVisitor visitor) const {
    if (now.warns()) {
        visitor({BossPart::Kind::body, BossPart::Threat::foretold, {muzzle.x, -2 * shot_radius}, {way * now.wall(0), 0}});
        return;
    }
    for (int shot = 0; shot < count; ++shot) {
        const int age = now.attack_clock() - delay_ticks - shot * gap_ticks;
        const Vec2i at = {muzzle.x + way * age * volley_speed, part_way(muzzle.y, -shot_radius - 2, age, volley_drop_ticks)};
        if (age >= 0 && std::abs(at.x) < now.wall(0))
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
    if (full <= before) return now.attacks() || now.fight.act == Act::open ? full : part_way(before, full, now.fight.ticks, ebb_ticks);
    // A unit and a half a tick, which is slower than he climbs a shaft.
    return now.attacks() ? std::min(before + 8 + now.fight.ticks * 3 / 2, full) : before;
}

void visit_tide(const Moment& now, BossPartVisitor visitor) {
    const auto band = [&](BossPart::Kind kind, BossPart::Threat threat, int height) {
        visitor({kind, threat, {-now.wall(0), now.up(height, 0)}, {now.wall(0), 0}});
    };
    const int height = tide_height(now);
    if (now.beat().tide > height) band(BossPart::Kind::hatching, BossPart::Threat::foretold, now.beat().tide);
    if (height > 0) band(now.kind.tide, now.beat().tide > 0 ? BossPart::Threat::deadly : BossPart::Threat::none, height);
}

}  // namespace inkhop
