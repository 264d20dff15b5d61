#include <algorithm>

#include "support/catch.hpp"
#include "support/fights.hpp"
#include "support/random_play.hpp"
#include "trial.hpp"

namespace inkhop::test {
namespace {

constexpr Input unharmed = {.no_harm = true};
constexpr int least_warning_ticks = 20;

int hits_on(const Level& level, Boss boss) {
    return level.state().boss_hits[boss];
}

/// Stands the hero on the floor, that many of the arena's units from its middle.
void stand_in_arena(Level& level, int x) {
    LevelState state = level.state();
    state.player = Player(level.stage().arenas().front().to_world({x, 0}));
    level.restore(state);
}

/// Returns how many attacks came first.
int wait_for_opening(Level& level) {
    int attacks = 0;
    for (int tick = 0; tick < 3000; ++tick) {
        const Events events = level.step(unharmed);
        if (events.has(EventKind::boss_opened)) return attacks;
        attacks += events.has(EventKind::boss_attacked) ? 1 : 0;
    }
    throw std::logic_error("the opening never came");
}

/// Its ends, its middle, and nearly its outermost points.
std::vector<Vec2i> points_in(const BossPart& part) {
    constexpr int graze = 4;
    if (part.is_box()) {
        const Boxi box = part.box().grown(-graze, -graze);
        if (box.empty()) return {};
        return {box.centre(), box.corner(), {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}};
    }
    const int reach = part.radius - graze;
    return {(part.from + part.to) / 2, part.from, part.to - Vec2i{reach, 0}, part.to + Vec2i{reach, 0},
            part.to - Vec2i{0, reach}};
}

/// For how many of those ticks, up to enough, the page showed danger at that point.
int ticks_shown(const std::vector<std::vector<BossPart>>& ticks, Vec2i point) {
    const Boxi speck = Boxi::at(point, {}).grown(1, 1);
    int shown = 0;
    for (auto tick = ticks.rbegin(); tick != ticks.rend() && shown < least_warning_ticks; ++tick) {
        const auto shows = [&](const BossPart& part) {
            return part.threat != BossPart::Threat::none && part.touches(speck);
        };
        shown += std::any_of(tick->begin(), tick->end(), shows) ? 1 : 0;
    }
    return shown;
}

/// The example with what a feat takes removed from it.
Level deprived_of(const ExampleFight& fight, Feat feat) {
    Blueprint blueprint = fight.start.blueprint();
    const Ability ability = feat == Feat::stroke ? Ability::stroke : Ability::cling;
    if (feat == Feat::stroke || feat == Feat::kick) blueprint.rules.abilities.toggle(ability);
    for (const Cell cell : blueprint.map.cells()) {
        const Tile tile = blueprint.map.tile(cell);
        if ((feat == Feat::ride && tile == Tile::line) || (feat == Feat::hole && tile == Tile::hole))
            blueprint.map.set(cell, '.');
    }
    return Level(std::move(blueprint));
}

/// A walled room of that many free cells, with `floor_row` along its floor from the left.
Lines room_of(int columns, int rows, std::string floor_row, const std::string& header = "abilities: stroke cling") {
    const auto width = static_cast<std::size_t>(columns);
    floor_row.resize(width, '.');
    Lines lines(static_cast<std::size_t>(rows), "#" + std::string(width, '.') + "#");
    lines.back() = "#" + floor_row + "#";
    lines.insert(lines.begin(), {header, "", std::string(width + 2, '#')});
    lines.emplace_back(width + 2, '#');
    return lines;
}

std::string warnings_about(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return describe(read_level(text).diagnostics, "level", text);
}

}  // namespace

TEST_CASE("a boss takes three hits, and the exit opens once it has fallen") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    CAPTURE(fight.name);
    Level level = fight.start;
    std::vector<EventKind> story;
    using enum EventKind;
    for (const Input input : fight.inputs) {
        const Events events = level.step(input);
        for (const EventKind kind : {boss_woke, boss_hit, boss_beaten, exit_opened, won, died}) {
            if (events.has(kind)) story.push_back(kind);
        }
    }
    CHECK(story == std::vector{boss_woke, boss_hit, boss_hit, boss_hit, boss_beaten, exit_opened, won});
}

TEST_CASE("the exit is shut in every phase, and while the boss falls") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    CAPTURE(fight.name);
    const Vec2i exit = fight.start.rules().start_position(fight.start.stage().exits().front());
    for (Level level :
         {fight.before_phase(0), fight.before_phase(1), fight.before_phase(2), fight.at(3, Act::falling)}) {
        stand_in_arena(level, fight.arena().to_units(exit).x);
        for (int tick = 0; tick < collapse_tick; ++tick) level.step(unharmed);
        REQUIRE_FALSE(level.won());
        for (int tick = 0; tick < collapse_tick; ++tick) level.step(unharmed);
        CHECK(level.won() == (hits_on(level, fight.boss) == hits_to_beat));
    }
}

TEST_CASE("each hit adds to a boss's pattern") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    CAPTURE(fight.name);
    int before = 1;
    for (int hits = 0; hits < hits_to_beat; ++hits) {
        Level level = fight.before_phase(hits);
        const int attacks = wait_for_opening(level);
        CHECK(attacks > before);
        CHECK(wait_for_opening(level) == attacks);
        before = attacks;
    }
}

TEST_CASE("wherever a boss kills, it has shown so for twenty ticks") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    const Boxi room = {-fight.arena().half_width(), -fight.arena().height(), fight.arena().half_width(), 0};
    for (int seed = 0; seed < seed_count(9); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const int hits = seed % hits_to_beat;
        Level level = fight.before_phase(hits);
        std::vector<std::vector<BossPart>> beat_so_far;
        int points = 0;
        for (Input input : random_inputs(random, 1500)) {
            input.no_harm = true;
            const Events events = level.step(input);
            const Fight& now = level.state().fight;
            if (now.act == Act::open) break;
            std::vector<BossPart> parts = parts_of_fight(level);
            const auto is_deadly = [](const BossPart& part) { return part.threat == BossPart::Threat::deadly; };
            // A tide stays from one beat to the next.
            if (events.has(EventKind::boss_warned) && std::none_of(parts.begin(), parts.end(), is_deadly))
                beat_so_far.clear();
            for (const BossPart& part : parts) {
                if (!is_deadly(part) || now.ticks % 3 != seed / hits_to_beat % 3) continue;
                for (const Vec2i point : points_in(part)) {
                    ++points;
                    if (!room.contains(point) || ticks_shown(beat_so_far, point) == least_warning_ticks) continue;
                    FAIL(fight.name << " seed " << seed << " beat " << int{now.beat} << " tick " << now.ticks << " at "
                                    << point.x << "," << point.y);
                }
            }
            beat_so_far.push_back(std::move(parts));
        }
        CHECK(points > 50);
    }
}

TEST_CASE("nowhere on an arena's floor is safe to stand, in any phase") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    const int corner = fight.arena().half_width() - fight.start.rules().hero_px.width() / 2;
    for (int hits = 0; hits < hits_to_beat; ++hits) {
        const Level ready = fight.before_phase(hits);
        for (int step = -4; step <= 4; ++step) {
            Level level = ready;
            stand_in_arena(level, corner * step / 4);
            while (level.state().deaths == 0 && level.state().fight.act != Act::open) level.step({});
            CAPTURE(fight.name, hits, step);
            CHECK(level.state().deaths == 1);
        }
    }
}

TEST_CASE("a touch of the weak spot is shrugged off without the move that the boss asks for") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    for (int hits = 0; hits < hits_to_beat; ++hits) {
        Level level = fight.before_phase(hits);
        wait_for_opening(level);
        const BossPose pose = shape_of(fight.arena(), level.state().fight, hits, [](const BossPart& /*part*/) {});
        LevelState state = level.state();
        state.player = Player(fight.arena().to_world(pose.weak_spot - Vec2i{0, pose.weak_radius + 2}));
        level.restore(state);
        bool shrugged = false;
        for (int tick = 0; tick < 20; ++tick) shrugged = level.step({}).has(EventKind::boss_shrugged) || shrugged;
        CAPTURE(fight.name, hits);
        CHECK(shrugged);
        CHECK(hits_on(level, fight.boss) == hits);
    }
}

TEST_CASE("each boss asks for its chapter's move, and the Eraser for every move") {
    for (int hits = 0; hits < hits_to_beat; ++hits) {
        CHECK(feats_needed(Boss::sharpener, hits).has(Feat::stroke));
        CHECK(feats_needed(Boss::compass, hits).has(Feat::kick));
        CHECK(feats_needed(Boss::stapler, hits).has(Feat::hole));
    }
    CHECK(feats_needed(Boss::eraser, 0) == EnumSet{Feat::stroke});
    CHECK(feats_needed(Boss::eraser, 1) == EnumSet{Feat::kick});
    CHECK(feats_needed(Boss::eraser, 2) == EnumSet{Feat::ride, Feat::hole, Feat::stroke});
}

TEST_CASE("no play lands a hit in a level that lacks the move for it") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    for (int hits = 0; hits < hits_to_beat; ++hits) {
        for (const Feat feat : {Feat::stroke, Feat::ride, Feat::kick, Feat::hole}) {
            if (!feats_needed(fight.boss, hits).has(feat)) continue;
            Level level = deprived_of(fight, feat);
            LevelState state = level.state();
            state.boss_hits.set(fight.boss, hits);
            level.restore(state);
            stand_in_arena(level, 0);
            Random random(static_cast<std::uint64_t>(hits));
            int openings = 0;
            for (Input input : random_inputs(random, seed_count(5000))) {
                input.no_harm = true;
                openings += level.step(input).has(EventKind::boss_opened) ? 1 : 0;
            }
            CAPTURE(fight.name, hits, feat);
            CHECK(openings > 1);
            CHECK(hits_on(level, fight.boss) == hits);
        }
    }
}

TEST_CASE("no opening comes to a hero who waits outside the arena") {
    const ExampleFight fight(Boss::sharpener);
    Level level = fight.before_phase(0);
    LevelState state = level.state();
    state.player = fight.start.player();
    level.restore(state);
    int attacks = 0;
    for (int tick = 0; tick < 2000; ++tick) {
        attacks += level.step({}).has(EventKind::boss_attacked) ? 1 : 0;
        REQUIRE(level.state().fight.beat == 0);
    }
    CHECK(attacks > 5);
    CHECK(level.state().deaths == 0);
}

TEST_CASE("a death keeps the hits and begins the phase again, and a restart takes them back") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    CAPTURE(fight.name);
    for (Level level : {fight.at(1, Act::attacking), fight.at(2, Act::open), fight.at(3, Act::falling)}) {
        const int hits = hits_on(level, fight.boss);
        level.step({.retry = true});
        while (level.state().status == RunStatus::dying) level.step({});
        CHECK(hits_on(level, fight.boss) == hits);
        CHECK_FALSE(level.state().fight.is_on());
        stand_in_arena(level, -fight.arena().half_width() / 2);
        CHECK(level.step({}).has(EventKind::boss_woke) == (hits < hits_to_beat));
        CHECK(are_bosses_beaten(level.stage(), level.state()) == (hits == hits_to_beat));
        level.step({.restart = true});
        CHECK(level.state() == fight.start.state());
    }
}

TEST_CASE("a reload keeps a fight as it is, or only its hits if the arena has changed") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    CAPTURE(fight.name);
    const Level before = fight.at(1, Act::attacking);
    Level same(before.blueprint());
    same.continue_from(before);
    CHECK(same.state().fight == before.state().fight);
    CHECK(hits_on(same, fight.boss) == 1);

    Blueprint edited = before.blueprint();
    const Cell home = fight.arena().home;
    edited.map.set(home.shifted(1, 0), edited.map.symbol(home));
    edited.map.set(home, '.');
    Level moved(edited);
    moved.continue_from(before);
    CHECK_FALSE(moved.state().fight.is_on());
    CHECK(hits_on(moved, fight.boss) == 1);

    edited.map.set(home.shifted(1, 0), '.');
    Level bare(edited);
    bare.continue_from(before);
    CHECK(bare.state().boss_hits == BossHits{});
    CHECK(are_bosses_beaten(bare.stage(), bare.state()));
}

TEST_CASE("an arena reaches to walls and stops, and is at most a screen") {
    const auto cells_of = [](const Lines& lines) {
        const Arena arena = level_of(lines).stage().arenas().at(0);
        return Vec2i{arena.columns(), arena.rows()};
    };
    CHECK(cells_of(room_of(20, 11, "+X..W")) == Vec2i{20, 11});
    CHECK(cells_of(room_of(24, 11, "+X|..W")) == Vec2i{21, 11});
    CHECK(cells_of(room_of(60, 30, "+X..W")) == Vec2i{25, 13});
}

TEST_CASE("two bosses in one room are fought in turn, and both shut the exit") {
    Trial trial(room_of(20, 11, "X+..W...V"));
    CHECK(trial.state().fight.boss == Boss::sharpener);
    LevelState state = trial.state();
    state.boss_hits.set(Boss::sharpener, hits_to_beat);
    state.fight = {};
    trial.level.restore(state);
    trial.hold(30, "left");
    CHECK(trial.state().fight.boss == Boss::compass);
    CHECK(trial.state().fight.is_on());
    CHECK_FALSE(trial.level.won());
}

TEST_CASE("a boss that is badly placed gets a warning that says what to mend") {
    CHECK(warnings_about(room_of(16, 10, "+X..W")).empty());
    Lines pit = room_of(20, 11, "+X..W");
    pit.back()[5] = '.';
    const auto [lines, warning] = GENERATE_COPY(table<Lines, std::string>({
        {room_of(15, 10, "+X..W"), "the sharpener's arena is 15 by 10 tiles; it needs at least 16 by 10"},
        {room_of(20, 2, "+X..V"), "the compass's arena is 20 by 2 tiles"},
        {pit, "the sharpener has no floor to fight on"},
        {room_of(20, 11, "+X..W..W"), "this is a second sharpener, so both are left out"},
        {room_of(20, 11, "+X..W", "abilities: cling"), "the sharpener cannot be beaten without a stroke"},
        {room_of(20, 11, "+X..V", "abilities: stroke"), "the compass cannot be beaten without a wall kick"},
        {room_of(20, 11, "+X..U"), "the stapler cannot be beaten without a hole"},
        {room_of(20, 11, "+X..Z"), "the eraser cannot be beaten without a ride"},
        {room_of(20, 11, "+X..W", "rules: scribble"),
         "'sharpener' is guaranteed only under the modern and arcade rules"},
    }));
    CAPTURE(warnings_about(lines), warning);
    CHECK(warnings_about(lines).find(warning) != std::string::npos);
}

TEST_CASE("a boss that is left out does not shut the exit") {
    CHECK(Trial(room_of(20, 11, "+X..W..W")).hold(30, "right").level.won());
}

}  // namespace inkhop::test
