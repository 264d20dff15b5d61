// The Sharpener charges with a pencil for a lance, and is too long to hop over in comfort: he strokes, and stands on
// his ink while it goes by. Stuck in a wall, it shows the screw in its back. At the last it has learnt his trick, and
// charges along a line of its own, just where he used to be safe.

#include "bosses/boss_kind.hpp"

namespace inkhop {
namespace {
namespace sharpener {

enum Move : std::uint8_t { charge, high_charge, spit, leap, shower, stick };

constexpr auto first = std::to_array<Beat>({{charge, 60, 60}, {spit, 44, 170}, {charge, 54, 70}, {charge, 48, 70}, {stick, 8, 220}});
constexpr auto second = std::to_array<Beat>({{leap, 40, 46}, {leap, 32, 46}, {charge, 50, 60}, {shower, 44, 90}, {spit, 40, 220}, {charge, 46, 70}, {stick, 8, 200}});
constexpr auto third = std::to_array<Beat>({{high_charge, 80, 60}, {charge, 50, 70}, {high_charge, 50, 70}, {shower, 44, 140}, {leap, 32, 46}, {charge, 46, 60}, {high_charge, 50, 70}, {stick, 8, 220}});

constexpr Boxi body = {-72, -96, 72, 0};
constexpr Vec2i lance_tip = {156, -44};
constexpr int lance_radius = 12;
constexpr int buried_length = 56;
constexpr Vec2i screw = {-90, -48};
constexpr int screw_radius = 36;
constexpr int charge_speed = 12;
constexpr int line_height = 96;
constexpr int leap_top = 250;

Volley shavings(const Moment& now) {
    return {now.fight.ready + Vec2i{now.way() * body.right, lance_tip.y}, now.way(), 2 + now.hits};
}

void aim(Fight& fight, const Moment& now) {
    switch (static_cast<Move>(now.beat().move)) {
        case charge: return aim_rush(fight, now, 0, lance_tip.x, charge_speed);
        case high_charge: return aim_rush(fight, now, -line_height, lance_tip.x, charge_speed);
        case spit:
            face(fight, -side_of(fight.from.x, -now.way()));
            settle_at(fight, {-now.way() * now.wall(-screw.x), 0});
            fight.attack_ticks = shavings(now).ticks(now);
            return;
        case leap:
            fight.ready.y = 0;
            fight.to = {now.within_walls(fight.mark.x, body.right), 0};
            return;
        case shower:
            settle_at(fight, {fight.from.x, 0});
            fight.attack_ticks = shower_ticks(now, 1 + now.hits);
            return;
        case stick: return settle_at(fight, fight.from + Vec2i{now.way() * buried_length, 0});
    }
}

void shape_attack(const Moment& now, BossPose& pose, BossPartVisitor visitor) {
    const Move move = static_cast<Move>(now.beat().move);
    if (move == charge || move == high_charge) {
        foretell_rush(now, body, visitor);
        const Vec2i root = pose.at + Vec2i{0, lance_tip.y};
        visitor({BossPart::Kind::limb, now.touch(), root, root + Vec2i{now.way() * (lance_tip.x - lance_radius), 0}, lance_radius});
        if (now.warns()) pose.lean = -part_way(0, 9, now.fight.ticks, 20);
    }
    if (move == high_charge) {
        const Vec2i start = {-now.way() * now.wall(0), -line_height};
        const Vec2i end = {-start.x, start.y};
        const Vec2i drawn = now.warns() ? part_way(start, end, now.fight.ticks, 30) : end;
        visitor({BossPart::Kind::pencil_line, BossPart::Threat::none, start, drawn});
    }
    if (move == spit) shavings(now).visit(now, visitor);
    if (move == shower) {
        visit_shower(now, 1 + now.hits, visitor);
        pose.lean = -part_way(0, 28, now.attack_clock() + now.beat().warning_ticks, 20);
    }
    if (move == leap) {
        foretell_landing(now, body.right, visitor);
        pose.at.y -= leap_height(now, leap_top);
        pose.lean = now.attacks() ? part_way(-28, 6, now.fight.ticks, now.fight.attack_ticks) : -14;
    }
    visitor({BossPart::Kind::body, now.touch(), pose.at + body.corner(), pose.at + Vec2i{body.right, body.bottom}});
}

BossPose shape(const Moment& now, BossPartVisitor visitor) {
    BossPose pose{.at = now.place(), .weak_spot = {}, .weak_radius = screw_radius};
    if (now.warns() || now.attacks()) shape_attack(now, pose, visitor);
    pose.weak_spot = pose.at + Vec2i{now.way() * screw.x, screw.y};
    return pose;
}

}  // namespace sharpener
}  // namespace

const BossKind sharpener_kind = {.tile = Tile::sharpener,
                                 .patterns = {sharpener::first, sharpener::second, sharpener::third},
                                 .needs = {{{Feat::stroke}, {Feat::stroke}, {Feat::stroke}}},
                                 .rest_height = 0,
                                 .aim = sharpener::aim,
                                 .shape = sharpener::shape,
                                 .lines_strike = true};

}  // namespace inkhop
