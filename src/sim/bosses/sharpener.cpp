// The Sharpener charges with a pencil for a lance, and is too long to hop over in comfort: he strokes, and stands on
// his ink while it goes by. Stuck in a wall, it shows the key in its back. At the last it has learnt his trick, and
// charges along a line of its own, just where he used to be safe.

#include "bosses/boss_kind.hpp"

namespace inkhop {
namespace {
namespace sharpener {

enum Move : std::uint8_t { charge, high_charge, spit, leap, shower, stick };

constexpr Refuge wet_line = {.by = Feat::stroke};

// clang-format off
constexpr auto first = std::to_array<Beat>({
    {charge, 80, 60, wet_line}, {charge, 60, 70, wet_line}, {stick, 8, 260}});
constexpr auto second = std::to_array<Beat>({
    {spit, 50, 170}, {leap, 36, 46}, {charge, 54, 60}, {stick, 8, 220}});
constexpr auto third = std::to_array<Beat>({
    {high_charge, 80, 60}, {charge, 54, 70}, {shower, 44, 90}, {leap, 32, 46}, {high_charge, 54, 70}, {stick, 8, 240}});
// clang-format on

constexpr Boxi body = {-72, -96, 72, 0};
constexpr Vec2i lance_tip = {156, -44};
constexpr int lance_radius = 12;
constexpr int buried_length = 56;
constexpr Vec2i key = {-90, -48};
constexpr int key_radius = 36;
constexpr int charge_speed = 12;
constexpr int line_height = 96;
constexpr Leap pounce = {250, body};
constexpr int shower_waves = 2;

Volley shavings(const Moment& now) {
    return {now.fight.ready + Vec2i{now.way() * body.right, lance_tip.y}, now.way(), 2};
}

void aim(Fight& fight, const Moment& now) {
    switch (static_cast<Move>(now.beat().move)) {
        case charge: return aim_rush(fight, now, 0, lance_tip.x, charge_speed);
        case high_charge: return aim_rush(fight, now, -line_height, lance_tip.x, charge_speed);
        case spit:
            retreat(fight, now, -key.x);
            fight.attack_ticks = shavings(now).ticks(now);
            return;
        case leap: return pounce.aim(fight, now);
        case shower:
            settle_at(fight, {fight.from.x, 0});
            fight.attack_ticks = shower_ticks(now, shower_waves);
            return;
        case stick: return settle_at(fight, fight.from + Vec2i{now.way() * buried_length, 0});
    }
}

void shape_attack(const Moment& now, BossPose& pose, BossPartVisitor visitor) {
    const Move move = static_cast<Move>(now.beat().move);
    if (move == charge || move == high_charge) {
        foretell_rush(now, body, visitor);
        const Vec2i root = pose.at + Vec2i{0, lance_tip.y};
        visitor({BossPart::Kind::limb, now.touch(), root, root + Vec2i{now.way() * (lance_tip.x - lance_radius), 0},
                 lance_radius});
        if (now.warns()) pose.lean = -part_way(0, 9, now.fight.ticks, 20);
    }
    if (move == high_charge) {
        const Vec2i start = {-now.way() * now.wall(0), -line_height};
        const Vec2i end = {-start.x, start.y};
        const Vec2i drawn = now.warns() ? part_way(start, end, now.fight.ticks, 30) : end;
        visitor({BossPart::Kind::pencil_line, BossPart::Threat::none, start, drawn});
    }
    if (move == spit || move == shower) foretell_stand(now, body, visitor);
    if (move == spit) shavings(now).visit(now, visitor);
    if (move == shower) {
        visit_shower(now, shower_waves, visitor);
        pose.lean = -part_way(0, 28, now.attack_clock() + now.beat().warning_ticks, 20);
    }
    if (move == leap) {
        pounce.foretell(now, visitor);
        pose.at = pounce.place(now);
        pose.lean = now.attacks() ? part_way(-28, 6, now.fight.ticks, now.fight.attack_ticks) : -14;
    }
    visitor({BossPart::Kind::body, move == leap ? Leap::touch(now) : now.touch(), pose.at + body.corner(),
             pose.at + Vec2i{body.right, body.bottom}});
}

BossPose shape(const Moment& now, BossPartVisitor visitor) {
    BossPose pose{.at = now.place(), .weak_spot = {}, .weak_radius = key_radius};
    if (now.warns() || now.attacks()) shape_attack(now, pose, visitor);
    pose.weak_spot = pose.at + Vec2i{now.way() * key.x, key.y};
    return pose;
}

}  // namespace sharpener
}  // namespace

const BossKind sharpener_kind = {.tile = Tile::sharpener,
                                 .patterns = {sharpener::first, sharpener::second, sharpener::third},
                                 .needs = {{{Feat::stroke}, {Feat::stroke}, {Feat::stroke}}},
                                 .rest_height = 0,
                                 .aim = sharpener::aim,
                                 .shape = sharpener::shape};

}  // namespace inkhop
