// The Compass stabs at him, draws circles round him and shades the floor in. Its head is its weak spot, and is never
// lower than a wall kick takes him. At the last it floods the room and becomes the other kind of compass: a needle in
// a dial, whose north is the hero.

#include "bosses/boss_kind.hpp"

namespace inkhop {
namespace {
namespace compass {

enum Move : std::uint8_t { stab, circle, shade, cartwheel, point, lean, spin_out };

constexpr int flood = 240;
constexpr Refuge perch = {Refuge::Kind::perch, 288, Feat::kick};

// clang-format off
constexpr auto first = std::to_array<Beat>({
    {stab, 54, 22}, {stab, 40, 22}, {circle, 76, 30}, {lean, 50, 460}});
constexpr auto second = std::to_array<Beat>({
    {stab, 40, 20}, {circle, 64, 24}, {shade, 70, 30, {}, 30}, {cartwheel, 140, 120, perch}, {lean, 50, 480}});
constexpr auto third = std::to_array<Beat>({
    {stab, 36, 20}, {circle, 62, 24}, {shade, 140, 118, perch, flood}, {point, 60, 14, perch, flood},
    {point, 54, 14, perch, flood}, {point, 46, 14, perch, flood}, {spin_out, 50, 420}});
// clang-format on

constexpr int leg_length = 270;
constexpr int leg_radius = 9;
constexpr int stance_degrees = 17;
constexpr int splits_degrees = 76;
constexpr int standing_height = 258;
constexpr int head_radius = 52;
/// Above a jump, a stroke and a jump.
constexpr int lofty_height = 430;
constexpr int stab_lift = 120;
constexpr int thrust_ticks = 4;
constexpr int circle_radius = 132;
constexpr int wheel_radius = 144;
constexpr int dial_radius = 130;
constexpr int dial_rim = 144;
constexpr int longest_thrust = 1100;
constexpr int unfolding_ticks = 14;

/// The ends of its legs, from its head.
struct Legs {
    Vec2i needle;
    Vec2i lead;
    BossPart::Threat threat = BossPart::Threat::none;
};

Legs standing(const Moment& now) {
    return {swung(stance_degrees, leg_length, now.way()), swung(-stance_degrees, leg_length, now.way())};
}

Legs straight(Vec2i needle, BossPart::Threat threat = BossPart::Threat::none) {
    return {needle, -needle, threat};
}

void aim(Fight& fight, const Moment& now) {
    const int lofty = now.up(lofty_height, head_radius);
    switch (static_cast<Move>(now.beat().move)) {
        case stab:
            fight.ready = {fight.mark.x, -leg_length - stab_lift};
            fight.to = {fight.mark.x, -leg_length};
            return;
        case circle:
            return settle_at(fight,
                             {now.within_walls(fight.mark.x, head_radius),
                              std::max(fight.mark.y - standing_height, now.up(now.arena.height(), head_radius))});
        case shade: return settle_at(fight, {0, now.beat().tide == flood ? lofty : -standing_height});
        case cartwheel:
            face(fight, side_of(fight.mark.x, now.way()));
            fight.to = {now.way() * now.wall(wheel_radius / 2), -wheel_radius};
            fight.ready = {-fight.to.x, fight.to.y};
            return;
        case lean:
            // The first time on his side of the room, and then on the other.
            face(fight, side_of(fight.mark.x, now.way()) * (now.hits == 0 ? 1 : -1));
            return settle_at(fight, {now.way() * now.wall(head_radius + 16), lofty});
        case point:
        case spin_out: return settle_at(fight, {0, now.up(lofty_height, dial_rim)});
    }
}

Legs shape_stab(const Moment& now, BossPose& pose, BossPartVisitor visitor) {
    const Fight& fight = now.fight;
    if (now.attacks()) pose.at = part_way(fight.ready, fight.to, fight.ticks, thrust_ticks);
    if (now.warns())
        visitor({BossPart::Kind::body,
                 now.threat(),
                 fight.ready - Vec2i{2 * leg_radius, leg_radius},
                 {fight.to.x + 2 * leg_radius, 0}});
    return {{0, leg_length}, swung(-62, leg_length, now.way()), now.touch()};
}

Legs shape_circle(const Moment& now, const BossPose& pose, BossPartVisitor visitor) {
    const Vec2i centre = now.fight.mark;
    visitor({BossPart::Kind::disc, now.threat(), centre, centre, circle_radius});
    const int drawn = now.warns() ? part_way(-270, 90, now.fight.ticks, now.beat().warning_ticks) : 90;
    Vec2i lead = centre + swung(drawn, circle_radius, now.way());
    lead.y = std::min(lead.y, 0);
    return {centre - pose.at, lead - pose.at};
}

Legs shape_point(const Moment& now, const BossPose& pose, BossPartVisitor visitor) {
    const Vec2i north = now.fight.mark - now.fight.ready;
    visitor({BossPart::Kind::disc, BossPart::Threat::none, pose.at, pose.at, dial_rim});
    const Vec2i needle = stretched(north, dial_radius);
    const Vec2i thrust = stretched(north, longest_thrust);
    if (now.attacks()) return {part_way(needle, thrust, now.fight.ticks + 1, thrust_ticks), -needle, now.touch()};
    visitor({BossPart::Kind::limb, now.threat(), now.fight.ready, now.fight.ready + thrust, leg_radius + 4});
    // It swings about north, less and less.
    const int swing = swung(now.fight.ticks * 24, part_way(70, 0, now.fight.ticks, now.beat().warning_ticks - 10), 1).x;
    const Vec2i across = Vec2i{-needle.y, needle.x} * (now.way() * swing) / 100;
    return straight(stretched(needle + across, dial_radius));
}

Legs shape_move(const Moment& now, BossPose& pose, BossPartVisitor visitor) {
    const int clock = now.attack_clock();
    switch (static_cast<Move>(now.beat().move)) {
        case stab: return shape_stab(now, pose, visitor);
        case circle: return shape_circle(now, pose, visitor);
        case point: return shape_point(now, pose, visitor);
        case shade: {
            const int scribble =
                now.attacks() ? swung(clock * 20, now.wall(head_radius), now.way()).x : -now.way() * 200;
            return {standing(now).needle, Vec2i{scribble, -tide_height(now)} - pose.at};
        }
        case cartwheel:
            foretell_rush(now, {-wheel_radius, -wheel_radius, wheel_radius, wheel_radius}, visitor);
            pose.lean = now.attacks() ? clock * 13 : 0;
            return straight(swung(-pose.lean, wheel_radius - leg_radius, now.way()), now.touch());
        case lean:
            pose.lean = 24;
            return {Vec2i{pose.at.x - now.way() * 330, 0} - pose.at, Vec2i{pose.at.x - now.way() * 440, 0} - pose.at};
        case spin_out: break;
    }
    visitor({BossPart::Kind::disc, BossPart::Threat::none, pose.at, pose.at, dial_rim});
    return straight(swung(now.fight.ticks * (now.fight.act == Act::open ? 3 : 18), dial_radius, now.way()));
}

BossPose shape(const Moment& now, BossPartVisitor visitor) {
    BossPose pose{.at = now.place(), .weak_spot = {}, .weak_radius = head_radius};
    Legs legs = standing(now);
    if (now.is_in_pattern()) {
        const Legs posed = shape_move(now, pose, visitor);
        const bool unfolds =
            (now.warns() || now.fight.act == Act::tiring) && now.beat().move != point && now.beat().move != spin_out;
        const int done = unfolds ? now.fight.ticks : unfolding_ticks;
        legs = {part_way(legs.needle, posed.needle, done, unfolding_ticks),
                part_way(legs.lead, posed.lead, done, unfolding_ticks), posed.threat};
    } else if (now.fight.act >= Act::falling) {
        // It does the splits.
        const int degrees = now.fight.act == Act::gone
                                ? splits_degrees
                                : part_way(stance_degrees, splits_degrees, now.fight.ticks - collapse_tick + 40, 40);
        legs = {swung(degrees, leg_length, now.way()), swung(-degrees, leg_length, now.way())};
        pose.at.y += standing_height - legs.needle.y;
    }
    const bool rolls = now.attacks() && now.beat().move == cartwheel;
    visitor(
        {BossPart::Kind::lead, rolls ? legs.threat : BossPart::Threat::none, pose.at, pose.at + legs.lead, leg_radius});
    visitor({BossPart::Kind::needle, legs.threat, pose.at, pose.at + legs.needle, leg_radius});
    pose.weak_spot = pose.at;
    return pose;
}

}  // namespace compass
}  // namespace

const BossKind compass_kind = {.tile = Tile::compass,
                               .patterns = {compass::first, compass::second, compass::third},
                               .needs = {{{Feat::kick}, {Feat::kick}, {Feat::kick}}},
                               .rest_height = compass::standing_height,
                               .aim = compass::aim,
                               .shape = compass::shape};

}  // namespace inkhop
