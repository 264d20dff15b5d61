// The Eraser asks for each move in turn: a stroke, then a wall kick, then a line, a hole and a stroke in one breath. At
// the last it rubs out the whole room. It cannot rub out ink, so he lives by riding a line until it has worn itself
// down.

#include "bosses/boss_kind.hpp"

namespace inkhop {
namespace {
namespace eraser {

enum Move : std::uint8_t { stamp, scrub, swipe, shower, rub_floor, rub_all, slump };

constexpr Refuge overhead = {Refuge::Kind::overhead, 240};
constexpr Refuge perch = {Refuge::Kind::perch, 240, Feat::kick};
constexpr Refuge line = {Refuge::Kind::line, 0, Feat::ride};

// clang-format off
constexpr auto first = std::to_array<Beat>({
    {stamp, 54, 90}, {stamp, 44, 90}, {scrub, 70, 90, overhead}, {slump, 16, 240}});
constexpr auto second = std::to_array<Beat>({
    {stamp, 44, 90}, {swipe, 70, 50}, {shower, 50, 90}, {rub_floor, 110, 120, perch, 200}, {slump, 50, 420}});
constexpr auto third = std::to_array<Beat>({
    {swipe, 60, 50}, {swipe, 50, 50}, {stamp, 40, 90}, {scrub, 56, 90, overhead}, {stamp, 40, 90},
    {rub_all, 130, 240, line}, {slump, 50, 440}});
// clang-format on

/// From its middle. Each hit wears it shorter.
constexpr int half_width = 62;
constexpr std::array<int, hits_to_beat + 1> half_heights = {108, 98, 86, 86};
constexpr int weak_radius = 76;
constexpr int scrub_speed = 9;
constexpr int swipe_speed = 20;
constexpr int swipe_trail = 420;
constexpr int crumb_speed = 10;
constexpr int shower_waves = 2;
constexpr int hover_height = 380;
constexpr int drop_ticks = 10;
constexpr int lofty_height = 450;
constexpr int beside_hole = 170;
constexpr int closing_ticks = 130;
constexpr int clearing_ticks = 36;

int half_height(const Moment& now) {
    return half_heights[static_cast<std::size_t>(now.hits)];
}

Volley crumbs(const Moment& now, int way) {
    return {{now.fight.to.x + way * half_width, -17}, way, 1, drop_ticks, crumb_speed};
}

void aim_slump(Fight& fight, const Moment& now) {
    if (now.hits == 1) {
        face(fight, -side_of(fight.mark.x, now.way()));
        settle_at(fight, {now.way() * now.wall(half_width + 8), now.up(lofty_height, half_height(now))});
    } else if (now.hits == 2) {
        const Vec2i hole = holes_toward(now, now.way()).high;
        settle_at(fight, {now.within_walls(hole.x - side_of(hole.x, now.way()) * beside_hole, half_width), hole.y});
    }
}

void aim(Fight& fight, const Moment& now) {
    const int hovering = now.up(hover_height, half_height(now));
    switch (static_cast<Move>(now.beat().move)) {
        case stamp:
            fight.ready = {now.within_walls(fight.mark.x, half_width), hovering};
            fight.to = {fight.ready.x, -half_height(now)};
            fight.attack_ticks = std::max(crumbs(now, -1).ticks(now), crumbs(now, 1).ticks(now));
            return;
        case scrub: return aim_rush(fight, now, -half_height(now), half_width, scrub_speed);
        case swipe:
            retreat(fight, now, half_height(now));
            fight.ready.y = now.up(std::max(-fight.mark.y, half_width), half_width);
            fight.to = {-fight.ready.x, fight.ready.y};
            fight.attack_ticks = 2 * std::abs(fight.to.x) / swipe_speed + 1;
            return;
        case shower:
            fight.attack_ticks = shower_ticks(now, shower_waves);
            return settle_at(fight, {0, now.up(now.arena.height(), half_height(now))});
        case rub_floor: return settle_at(fight, {0, -half_height(now)});
        case rub_all: return settle_at(fight, {0, -now.arena.height() / 2});
        case slump: return aim_slump(fight, now);
    }
}

/// Paper from each wall, with a gap of that half-width left between.
void visit_blanks(const Moment& now, BossPart::Threat threat, int gap, BossPartVisitor visitor) {
    if (gap >= now.wall(0)) return;
    const BossPart::Kind kind = threat == BossPart::Threat::foretold ? BossPart::Kind::body : BossPart::Kind::blank;
    const int top = -now.arena.height();
    if (gap == 0 && kind == BossPart::Kind::blank)
        return visitor({kind, threat, {-now.wall(0), top}, {now.wall(0), 0}});
    for (const int side : {-1, 1}) visitor({kind, threat, {side * now.wall(0), top}, {side * gap, 0}});
}

/// It lies on its side and flies at his height, with a streak of blank paper behind it.
void shape_swipe(const Moment& now, BossPose& pose, BossPartVisitor visitor) {
    const Vec2i half = {half_height(now), half_width};
    foretell_rush(now, {-half.x, -half.y, half.x, half.y}, visitor);
    pose.lean = now.warns() ? part_way(0, 90, now.fight.ticks, 24) : 90;
    visitor({BossPart::Kind::body, now.touch(), pose.at - half, pose.at + half});
    if (!now.attacks()) return;
    const int tail = now.within_walls(pose.at.x - now.way() * swipe_trail, 0);
    visitor({BossPart::Kind::blank, now.threat(), {tail, pose.at.y - half.y}, {pose.at.x, pose.at.y + half.y}});
}

void shape_attack(const Moment& now, BossPose& pose, BossPartVisitor visitor) {
    const Fight& fight = now.fight;
    const Vec2i half = {half_width, half_height(now)};
    const int clock = std::max(now.attack_clock(), 0);
    bool is_solid = false;
    switch (static_cast<Move>(now.beat().move)) {
        case stamp:
            if (now.attacks()) pose.at = part_way(fight.ready, fight.to, clock, drop_ticks);
            if (now.warns())
                visitor({BossPart::Kind::body, now.threat(), fight.ready - half, {fight.to.x + half.x, 0}});
            for (const int way : {-1, 1}) crumbs(now, way).visit(now, visitor);
            is_solid = true;
            break;
        case scrub:
            foretell_rush(now, {-half.x, -half.y, half.x, half.y}, visitor);
            pose.lean = now.attacks() ? 6 + swung(clock * 40, 4, 1).x : -8;
            is_solid = true;
            break;
        case swipe: return shape_swipe(now, pose, visitor);
        case shower:
            visit_shower(now, shower_waves, visitor);
            pose.lean = swung(clock * 36, 12, 1).x;
            break;
        case rub_floor:
            pose.at +=
                Vec2i{swung(clock * 6, now.wall(half_width), now.way()).x, std::min(half.y * 2 - tide_height(now), 0)};
            pose.lean = swung(clock * 6 + 90, now.attacks() ? 16 : 0, 1).x;
            break;
        case rub_all:
            visit_blanks(now, now.threat(), now.attacks() ? part_way(now.wall(0), 0, clock, closing_ticks) : 0,
                         visitor);
            pose.at += Vec2i{swung(clock * 6, now.wall(half_width), now.way()).x,
                             swung(clock * 3, std::max(now.arena.height() / 2 - half.y, 0), 1).x};
            pose.lean = swung(clock * 6 + 90, now.attacks() ? 20 : 0, 1).x;
            break;
        case slump: break;
    }
    if (is_solid) visitor({BossPart::Kind::body, now.touch(), pose.at - half, pose.at + half});
}

BossPose shape(const Moment& now, BossPartVisitor visitor) {
    BossPose pose{.at = now.place(), .weak_spot = {}, .weak_radius = weak_radius};
    if (now.warns() || now.attacks()) shape_attack(now, pose, visitor);
    if (now.fight.act == Act::tiring && now.hits == 2)
        visit_blanks(now, BossPart::Threat::none, part_way(0, now.wall(0), now.fight.ticks, clearing_ticks), visitor);
    if (now.fight.act == Act::open) pose.lean = -8;
    pose.weak_spot = pose.at;
    return pose;
}

}  // namespace eraser
}  // namespace

const BossKind eraser_kind = {.tile = Tile::eraser,
                              .patterns = {eraser::first, eraser::second, eraser::third},
                              .needs = {{{Feat::stroke}, {Feat::kick}, {Feat::ride, Feat::hole, Feat::stroke}}},
                              .rest_height = eraser::half_heights[0],
                              .aim = eraser::aim,
                              .shape = eraser::shape,
                              .tide = BossPart::Kind::blank};

}  // namespace inkhop
