// Each phase of a fight is a pattern of beats, which goes round until the hero makes use of the opening at its end. A
// boss looks at him once, as a beat begins, and chooses a few places. All that it does until the next beat follows
// from those and the clock, so what a warning shows is exactly what comes.

#include "inkhop/sim/bosses/bosses.hpp"

#include "bosses/boss_kind.hpp"
#include "inkhop/sim/contacts.hpp"

namespace inkhop {
namespace {

constexpr int waking_ticks = 80;
constexpr int hurt_ticks = 100;
constexpr int falling_ticks = 204;
/// A warning's last ticks are spent in place.
constexpr int poised_ticks = 12;
constexpr int reeling_ticks = 36;
constexpr int reeling_margin = 260;
constexpr int rebound_px = 110;
/// Beyond this from its arena, which is out of sight, a boss goes back to sleep.
constexpr Vec2i giving_up_tiles = {18, 11};

constexpr auto ignore_part = [](const BossPart& /*part*/) {};

/// Slow at both ends.
Vec2i eased_way(Vec2i from, Vec2i to, int done, int whole) {
    constexpr int steps = 256;
    const int share = part_way(0, steps, done, whole);
    return part_way(from, to, share * share * (3 * steps - 2 * share) / (steps * steps), steps);
}

Boxi in_units(const Arena& arena, const Boxi& box) {
    const Vec2i corner = arena.to_units(box.corner());
    const Vec2i opposite = arena.to_units({box.right, box.bottom});
    return {corner.x, corner.y, opposite.x, opposite.y};
}

bool is_within(const Boxi& box, Vec2i point, int radius) {
    const Vec2i gap = point - Vec2i{std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.top, box.bottom)};
    return std::abs(gap.x) < radius && std::abs(gap.y) < radius && gap.x * gap.x + gap.y * gap.y < radius * radius;
}

Fight asleep_in(const Arena& arena, Boss boss) {
    const Vec2i corner = {arena.home.x * arena.tile.x, arena.room.bottom};
    const Vec2i home = {arena.to_units(corner + Vec2i{arena.tile.x / 2, 0}).x, -kind_of(boss).rest_height};
    return {.boss = boss, .from = home, .ready = home, .to = home};
}

/// Only for the picture, since a boss that is not fighting touches nothing.
Facing facing_at_rest(const Stage& stage, const Arena& arena) {
    return stage.start().x > arena.home.x ? Facing::right : Facing::left;
}

/// One tick of the fight that is on.
class FightStep {
public:
    FightStep(const Stage& stage, const Arena& arena, LevelState& state, Events& events)
        : stage_(stage),
          arena_(arena),
          kind_(kind_of(arena.boss)),
          state_(state),
          fight_(state.fight),
          events_(events),
          hero_(state.player.box(stage.rules())) {}

    void wake() {
        fight_ = asleep_in(arena_, arena_.boss);
        face(fight_, -static_cast<int>(state_.player.facing(stage_)));
        turn_to_hero();
        begin(Act::waking, EventKind::boss_woke);
    }

    void advance() {
        if (fight_.act == Act::falling && fight_.ticks + 1 == collapse_tick) report(EventKind::boss_beaten);
        if (++fight_.ticks < act_ticks(fight_, hits())) return;
        switch (fight_.act) {
            case Act::warning: return begin(Act::attacking, EventKind::boss_attacked);
            case Act::tiring: return begin(Act::open, EventKind::boss_opened);
            case Act::attacking:
                if (fight_.to != fight_.ready) report(EventKind::boss_crashed);
                // An opening is earned in the room, and not by waiting at its door.
                return begin_beat(arena_.room.overlaps(hero_) ? fight_.beat + 1 : 0);
            case Act::falling: return finish();
            default: return begin_beat(0);
        }
    }

    /// True if it hurts him.
    bool meet(const HeroMove& move) {
        if (!now().is_in_pattern()) return false;
        note_feats(move);
        const bool riding = state_.player.mode() == Mode::riding;
        const Boxi tender = in_units(arena_, riding ? bead_hurt_box(stage_.grid(), hero_) : hurt_box(hero_));
        bool hurt = false;
        const BossPose pose = shape_of(arena_, fight_, hits(), [&](const BossPart& part) {
            if (part.threat != BossPart::Threat::deadly || (riding && part.kind == BossPart::Kind::blank)) return;
            hurt = hurt || part.touches(tender);
        });
        const auto is_on_weak_spot = [&](const Boxi& box) {
            return is_within(in_units(arena_, box), pose.weak_spot, pose.weak_radius);
        };
        if (fight_.act != Act::open || !is_on_weak_spot(hero_)) return hurt;
        if (fight_.feats.has_all(feats_needed(arena_.boss, hits()))) {
            take_hit(pose);
        } else if (!is_on_weak_spot(move.before)) {
            events_.add(EventKind::boss_shrugged, arena_.to_world(pose.weak_spot));
        }
        return hurt;
    }

private:
    int hits() const { return state_.boss_hits[arena_.boss]; }
    Moment now() const { return {kind_, arena_, fight_, hits()}; }
    BossPose pose() const { return kind_.shape(now(), ignore_part); }
    void report(EventKind kind) { events_.add(kind, arena_.to_world(pose().at)); }

    void begin(Act act, EventKind event) {
        fight_.act = act;
        fight_.ticks = 0;
        report(event);
    }

    void turn_to_hero() {
        const Vec2i hero = arena_.to_units(hero_.centre());
        fight_.mark = {now().within_walls(hero.x, 1), std::clamp(hero.y, -arena_.height(), 0)};
        face(fight_, side_of(hero.x - fight_.from.x, now().way()));
    }

    void begin_beat(int beat) {
        const Facing faced = fight_.facing;
        fight_.from = pose().at;
        settle_at(fight_, fight_.from);
        fight_.beat = static_cast<std::uint8_t>(beat);
        fight_.attack_ticks = now().beat().ticks;
        if (beat == 0) fight_.feats = {};
        turn_to_hero();
        const bool is_opening = beat + 1 == std::ssize(now().pattern());
        if (is_opening) fight_.facing = faced;
        kind_.aim(fight_, now());
        fight_.act = is_opening ? Act::tiring : Act::warning;
        fight_.ticks = 0;
        if (!is_opening) report(EventKind::boss_warned);
    }

    /// A stroke counts while it lasts, a kick or a hole until he is back on the floor, and a ride until the pattern
    /// ends.
    void note_feats(const HeroMove& move) {
        const Player& hero = state_.player;
        const bool riding = hero.mode() == Mode::riding;
        const bool on_floor = hero.on_ground() && hero_.bottom >= arena_.room.bottom;
        const EnumSet<Feat> had = fight_.feats;
        fight_.feats = {};
        const auto note = [&](Feat feat, bool done) {
            if (done) fight_.feats.insert(feat);
        };
        note(Feat::stroke, move.stroked);
        note(Feat::ride, riding || had.has(Feat::ride));
        note(Feat::kick, hero.rise() == Rise::kick || (had.has(Feat::kick) && !on_floor));
        note(Feat::hole, move.went_through_hole || (had.has(Feat::hole) && !on_floor));
    }

    void take_hit(const BossPose& pose) {
        state_.boss_hits.set(arena_.boss, hits() + 1);
        const bool is_last = hits() == hits_to_beat;
        // It falls where it slept, and stays there.
        const Vec2i rest = is_last ? asleep_in(arena_, arena_.boss).to
                                   : Vec2i{now().within_walls(pose.at.x, reeling_margin), -kind_.rest_height};
        fight_ = {arena_.boss,   is_last ? Act::falling : Act::hurt, 0, fight_.facing, {}, 0, 0, pose.at, rest, rest,
                  pose.weak_spot};
        if (is_last) fight_.facing = facing_at_rest(stage_, arena_);
        state_.player.launch(stage_.grid().fitted({0, rebound_px}).y, stage_.rules());
        events_.add(EventKind::boss_hit, arena_.to_world(pose.weak_spot));
    }

    void finish() {
        fight_ = {};
        if (are_bosses_beaten(stage_, state_) && !stage_.exits().empty())
            events_.add(EventKind::exit_opened, stage_.grid().box_of(stage_.exits().front()).centre());
    }

    const Stage& stage_;
    const Arena& arena_;
    const BossKind& kind_;
    LevelState& state_;
    Fight& fight_;
    Events& events_;
    Boxi hero_;
};

/// The first that he is in, of those whose boss is not beaten.
const Arena* arena_entered(const Stage& stage, const LevelState& state, const Boxi& hero) {
    for (const Arena& arena : stage.arenas()) {
        if (state.boss_hits[arena.boss] < hits_to_beat && hero.clipped_to(arena.room) == hero) return &arena;
    }
    return nullptr;
}

}  // namespace

bool BossPart::touches(const Boxi& other) const {
    if (!box().grown(radius, radius).overlaps(other)) return false;
    if (is_box()) return true;
    // The point of its line that is nearest to the other's middle stands for all of it.
    const Vec2i along = to - from;
    const Vec2i gap = Vec2i{other.left + other.right, other.top + other.bottom} / 2 - from;
    constexpr int coarser = 16;  // keeps the products in range
    const Vec2i nearest = part_way(from, to, (gap.x * along.x + gap.y * along.y) / coarser,
                                   (along.x * along.x + along.y * along.y) / coarser);
    return is_within(other, nearest, radius);
}

std::span<const Beat> Moment::pattern() const {
    return kind.patterns[static_cast<std::size_t>(std::min(hits, hits_to_beat - 1))];
}

Vec2i Moment::place() const {
    switch (fight.act) {
        case Act::warning: return eased_way(fight.from, fight.ready, fight.ticks, beat().warning_ticks - poised_ticks);
        case Act::tiring: return eased_way(fight.from, fight.ready, fight.ticks, beat().warning_ticks);
        case Act::attacking: return part_way(fight.ready, fight.to, fight.ticks, fight.attack_ticks);
        case Act::hurt:
        case Act::falling: return eased_way(fight.from, fight.to, fight.ticks - hit_pause_ticks, reeling_ticks);
        default: return fight.to;
    }
}

bool step_fight(const Stage& stage, LevelState& state, const HeroMove& move, Events& events) {
    const Boxi hero = state.player.box(stage.rules());
    const Arena* arena = arena_of_fight(stage, state);
    if (arena == nullptr || (!arena->room.overlaps(hero) && state.fight.act != Act::falling)) {
        if (const Arena* entered = arena_entered(stage, state, hero)) {
            FightStep(stage, *entered, state, events).wake();
            return false;
        }
        if (arena == nullptr) return false;
        if (!arena->room.grown(giving_up_tiles.x * arena->tile.x, giving_up_tiles.y * arena->tile.y).overlaps(hero)) {
            state.fight = {};
            return false;
        }
    }
    FightStep step(stage, *arena, state, events);
    step.advance();
    return step.meet(move);
}

bool is_beaten(const LevelState& state, Boss boss) {
    return state.boss_hits[boss] == hits_to_beat && !(state.fight.is_on() && state.fight.boss == boss);
}

bool are_bosses_beaten(const Stage& stage, const LevelState& state) {
    return std::all_of(stage.arenas().begin(), stage.arenas().end(),
                       [&](const Arena& arena) { return is_beaten(state, arena.boss); });
}

const Arena* arena_of_fight(const Stage& stage, const LevelState& state) {
    for (const Arena& arena : stage.arenas()) {
        if (state.fight.is_on() && arena.boss == state.fight.boss) return &arena;
    }
    return nullptr;
}

Fight fight_in(const Stage& stage, const LevelState& state, const Arena& arena) {
    if (state.fight.is_on() && state.fight.boss == arena.boss) return state.fight;
    Fight still = asleep_in(arena, arena.boss);
    if (is_beaten(state, arena.boss)) still.act = Act::gone;
    still.facing = facing_at_rest(stage, arena);
    return still;
}

BossPose shape_of(const Arena& arena, const Fight& fight, int hits, BossPartVisitor visitor) {
    const Moment now{kind_of(arena.boss), arena, fight, hits};
    if (now.is_in_pattern()) visit_tide(now, visitor);
    return now.kind.shape(now, visitor);
}

int act_ticks(const Fight& fight, int hits) {
    switch (fight.act) {
        case Act::warning:
        case Act::tiring: return kind_of(fight.boss).patterns[static_cast<std::size_t>(hits)][fight.beat].warning_ticks;
        case Act::attacking:
        case Act::open: return fight.attack_ticks;
        case Act::hurt: return hurt_ticks;
        case Act::falling: return falling_ticks;
        default: return waking_ticks;
    }
}

EnumSet<Feat> feats_needed(Boss boss, int hits) {
    return hits < hits_to_beat ? kind_of(boss).needs[static_cast<std::size_t>(hits)] : EnumSet<Feat>{};
}

FightOutlook outlook_of(const Arena& arena, const Fight& fight, int hits, const Boxi& hero) {
    const Moment now{kind_of(arena.boss), arena, fight, hits};
    const int act_left = act_ticks(fight, hits) - fight.ticks;
    if (hits == hits_to_beat) return {.ticks_left = act_left};
    if (fight.act == Act::tiring || fight.act == Act::open) {
        Fight open = fight;
        open.act = Act::open;
        return {.ticks_left = fight.act == Act::open ? 0 : act_left,
                .opening = shape_of(arena, open, hits, ignore_part)};
    }
    FightOutlook outlook{.beats_left = 1, .ticks_left = act_left + (now.warns() ? fight.attack_ticks : 0)};
    const std::span<const Beat> attacks = now.pattern().first(now.pattern().size() - 1);
    for (const Beat& beat : attacks.subspan(now.is_in_pattern() ? fight.beat + 1U : 0)) {
        ++outlook.beats_left;
        outlook.ticks_left += beat.warning_ticks + beat.ticks;
    }
    if (!now.is_in_pattern()) return outlook;
    outlook.refuge = now.beat().refuge;
    outlook.ticks_to_refuge = now.warns() ? act_left : 0;
    if (outlook.refuge.kind == Refuge::Kind::overhead) {
        // He has until the rush comes to him, and needs none once it has gone by.
        const int ahead = now.way() * (arena.to_units(hero.centre()).x - (now.warns() ? fight.ready : now.place()).x);
        outlook.ticks_to_refuge += ahead * fight.attack_ticks / (std::abs(fight.to.x - fight.ready.x) + 1);
        if (ahead < 0) outlook.refuge = {};
    }
    return outlook;
}

}  // namespace inkhop
