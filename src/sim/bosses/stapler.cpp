// The Stapler hops, spits staples, and trawls the floor with its jaws too wide to jump: a hole puts him behind it.
// Jammed, it must be pressed like any stapler, and only a hero who comes out of a hole is heavy enough. At the last it
// staples itself to the ceiling and fires through the holes itself, and he must come out of one going up.

#include "bosses/boss_kind.hpp"

namespace inkhop {
namespace {
namespace stapler {

enum Move : std::uint8_t { hop, spit, trawl, shower, through_holes, snipe, jam };

constexpr Refuge overhead = {Refuge::Kind::overhead, 336, Feat::hole};

// clang-format off
constexpr auto first = std::to_array<Beat>({
    {hop, 44, 44}, {spit, 50, 170}, {trawl, 70, 130, overhead}, {jam, 40, 360}});
constexpr auto second = std::to_array<Beat>({
    {hop, 34, 42}, {trawl, 64, 130, overhead}, {shower, 50, 90}, {trawl, 60, 130, overhead}, {jam, 40, 330}});
constexpr auto third = std::to_array<Beat>({
    {trawl, 60, 130, overhead}, {shower, 64, 90}, {through_holes, 50, 170}, {snipe, 44, 20}, {snipe, 36, 20},
    {snipe, 32, 20}, {jam, 40, 360}});
// clang-format on

constexpr int half_length = 120;
constexpr int closed_height = 92;
constexpr int base_height = 30;
constexpr Vec2i hinge = {-100, -44};
constexpr int arm_length = 216;
constexpr int arm_radius = 26;
constexpr int widest_gape = 62;
constexpr int trawl_speed = 7;
/// All that it fills with its jaws ajar, and with them wide.
constexpr Boxi ajar = {-128, -176, 128, 0};
constexpr Boxi agape = {-128, -260, 128, 0};
constexpr Leap pounce = {230, {-128, -196, 128, 0}};
constexpr int shower_waves = 2;
constexpr int snipe_length = 1000;
constexpr int staple_radius = 12;
constexpr int button_radius = 64;
/// How far to the side of a hole it jams, by phase: further the second time, so that he must keep his speed.
constexpr std::array<int, hits_to_beat> jam_offsets = {96, 240, 48};
/// Hanging, it is above a hero who walks out of the hole, and within reach of one who jumps out.
constexpr int hang_above_hole = 216;
constexpr int flight_to_hole_ticks = 16;

bool hangs(const Moment& now) {
    return now.hits == hits_to_beat - 1 && now.is_in_pattern() && now.fight.beat > 0;
}

Volley staples(const Moment& now) {
    return {now.fight.ready + Vec2i{now.way() * half_length, -base_height - 10}, now.way(), 2};
}

/// They come out of the lower hole the way that they went into the higher.
Volley staples_from_hole(const Moment& now) {
    return {holes_toward(now, now.way()).low, now.way(), 2, flight_to_hole_ticks};
}

void aim(Fight& fight, const Moment& now) {
    const int level = hangs(now) ? -now.arena.height() : 0;
    switch (static_cast<Move>(now.beat().move)) {
        case hop: return pounce.aim(fight, now);
        case spit:
            retreat(fight, now, half_length);
            fight.attack_ticks = staples(now).ticks(now);
            return;
        case trawl:
            retreat(fight, now, half_length);
            fight.to = -fight.ready;
            fight.attack_ticks = 2 * std::abs(fight.to.x) / trawl_speed + 1;
            return;
        case shower:
            settle_at(fight, {hangs(now) ? 0 : fight.from.x, level});
            fight.attack_ticks = shower_ticks(now, shower_waves);
            return;
        case through_holes:
            settle_at(fight, {0, level});
            fight.attack_ticks = staples_from_hole(now).ticks(now);
            return;
        case snipe: return settle_at(fight, {fight.mark.x / 2, level});
        case jam: break;
    }
    const Vec2i hole = holes_toward(now, now.way()).high;
    const int x = hole.x - side_of(hole.x, now.way()) * jam_offsets[static_cast<std::size_t>(now.hits)];
    settle_at(fight, {now.within_walls(x, half_length), hangs(now) ? std::max(level, hole.y - hang_above_hole) : 0});
}

/// Of a stapler that hangs.
Vec2i mouth(const Moment& now) {
    return now.fight.ready + Vec2i{now.way() * half_length / 2, 2 * base_height};
}

/// A staple that takes `flight_ticks` to get from its mouth to `target`.
void visit_aimed_staple(const Moment& now, Vec2i target, int age, int flight_ticks, BossPartVisitor visitor) {
    visitor({BossPart::Kind::limb, BossPart::Threat::foretold, mouth(now), target, staple_radius + 4});
    if (!now.attacks() || age >= flight_ticks) return;
    // It is too quick to be a point: it kills over all that it has crossed in this tick.
    visitor({BossPart::Kind::shot, BossPart::Threat::deadly, part_way(mouth(now), target, age - 1, flight_ticks),
             part_way(mouth(now), target, age, flight_ticks), staple_radius});
}

void shape_attack(const Moment& now, BossPose& pose, BossPartVisitor visitor) {
    const int clock = now.attack_clock();
    const int opened = part_way(0, 100, clock + now.beat().warning_ticks, 24);
    const int chatter = now.attacks() ? swung(clock * 28, 9, 1).x : 0;
    const Move move = static_cast<Move>(now.beat().move);
    pose.gape = 18 * opened / 100 + chatter;
    switch (move) {
        case hop:
            pounce.foretell(now, visitor);
            pose.at = pounce.place(now);
            pose.gape = now.attacks() ? part_way(34, 0, clock - now.fight.attack_ticks + 8, 6) : 34 * opened / 100;
            break;
        case trawl:
            foretell_rush(now, agape, visitor);
            pose.gape = part_way(widest_gape * opened / 100 + chatter / 3, 0, clock - now.fight.attack_ticks + 6, 5);
            break;
        case spit: staples(now).visit(now, visitor); break;
        case shower: visit_shower(now, shower_waves, visitor); break;
        case through_holes:
            staples_from_hole(now).visit(now, visitor);
            if (clock < staples_from_hole(now).count * Volley::gap_ticks)
                visit_aimed_staple(now, holes_toward(now, now.way()).high, clock % Volley::gap_ticks,
                                   flight_to_hole_ticks, visitor);
            break;
        case snipe:
            visit_aimed_staple(now, mouth(now) + stretched(now.fight.mark - mouth(now), snipe_length), clock,
                               now.fight.attack_ticks, visitor);
            break;
        case jam: break;
    }
    if (hangs(now)) return;
    if (move == spit || move == shower) foretell_stand(now, ajar, visitor);
    const BossPart::Threat touch = move == hop ? Leap::touch(now) : now.touch();
    const Vec2i pivot = pose.at + Vec2i{now.way() * hinge.x, hinge.y - arm_radius / 2};
    visitor({BossPart::Kind::limb, touch, pivot, pivot + swung(90 + pose.gape, arm_length - arm_radius, now.way()),
             arm_radius});
    visitor({BossPart::Kind::body, touch, pose.at - Vec2i{half_length, base_height}, pose.at + Vec2i{half_length, 0}});
}

BossPose shape(const Moment& now, BossPartVisitor visitor) {
    BossPose pose{.at = now.place(), .weak_spot = {}, .weak_radius = button_radius};
    pose.upside_down = hangs(now) && 2 * pose.at.y < -now.arena.height();
    if (now.warns() || now.attacks()) shape_attack(now, pose, visitor);
    if (now.fight.act == Act::waking) pose.gape = swung(now.fight.ticks * 9 / 4, 50, 1).x;
    if (now.fight.act == Act::falling)
        pose.gape = now.fight.ticks < collapse_tick ? 36 + swung(now.fight.ticks * 22, 36, 1).x : 0;
    pose.weak_spot = pose.at + Vec2i{0, pose.upside_down ? closed_height : -closed_height};
    return pose;
}

}  // namespace stapler
}  // namespace

const BossKind stapler_kind = {.tile = Tile::stapler,
                               .patterns = {stapler::first, stapler::second, stapler::third},
                               .needs = {{{Feat::hole}, {Feat::hole}, {Feat::hole}}},
                               .rest_height = 0,
                               .aim = stapler::aim,
                               .shape = stapler::shape};

}  // namespace inkhop
