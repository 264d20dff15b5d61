#include "support/catch.hpp"
#include "trial.hpp"

namespace inkhop::test {

namespace {

enum class Side : std::uint8_t { left, right, above, below };
enum class Meeting : std::uint8_t { nothing, death, stomp };

/// Brings the hero, a pixel a tick, at the middle of `target()` from one side, and says what came of it.
template <typename Target>
Meeting approach(Trial trial, Side side, const Target& target) {
    const Vec2f way = side == Side::left    ? Vec2f{1, 0}
                      : side == Side::right ? Vec2f{-1, 0}
                      : side == Side::above ? Vec2f{0, 1}
                                            : Vec2f{0, -1};
    for (float distance = 60; distance >= 0; --distance) {
        const Vec2f middle = target(trial).centre() - way * distance;
        trial.put(middle.x, middle.y + trial.box().height() / 2).hold(1);
        if (trial.saw(EventKind::died)) return Meeting::death;
        if (trial.saw(EventKind::stomped)) return Meeting::stomp;
    }
    return Meeting::nothing;
}

/// A room where the hero hardly falls and `thing`, in the middle, hardly moves.
Trial still_room(const std::string& rules, const std::string& thing, const std::string& below = ".......") {
    return {rules,
            {"max_fall: 10", "legend: a=" + thing, "+......", "#......", ".......", "...a...", below, ".......",
             "......."}};
}

/// Whether a hero with his feet at that place is hurt by the spikes in the middle cell of a room five tiles square.
bool hurt_at(const Lines& lines, float x, float y) {
    Lines room = lines;
    room.insert(room.begin(), "max_fall: 10");
    return Trial(room).put(x, y).hold(1).saw(EventKind::died);
}

}  // namespace

TEST_CASE("spikes and shots kill from all four sides") {
    const std::string rules = GENERATE(from_range(mended_rules));
    const Side side = GENERATE(Side::left, Side::right, Side::above, Side::below);
    CHECK(approach(still_room(rules, "spikes"), side, [](const Trial& trial) {
              return to_pixels(trial.level.stage().grid().standing_in({3, 3}, tuning::spikes_px));
          }) == Meeting::death);
    CHECK(approach(still_room(rules, "cannon-left(speed=10,period=3600)").hold(600), side,
                   [](const Trial& trial) { return trial.box_of(MoverKind::shot); }) == Meeting::death);
}

TEST_CASE("walkers and flyers are stomped from above and kill from the other sides") {
    const std::string rules = GENERATE(from_range(mended_rules));
    const Side side = GENERATE(Side::left, Side::right, Side::above, Side::below);
    const Meeting expected = side == Side::above ? Meeting::stomp : Meeting::death;
    const auto flyer = [](const Trial& trial) { return trial.box_of(MoverKind::flyer); };
    const auto walker = [](const Trial& trial) { return trial.box_of(MoverKind::walker); };
    CHECK(approach(still_room(rules, "flyer(speed=10)"), side, flyer) == expected);
    CHECK(approach(still_room(rules, "flyer-vertical(speed=10)"), side, flyer) == expected);
    CHECK(approach(still_room(rules, "walker", "...-..."), side, walker) == expected);
}

TEST_CASE("spikes sit on the floor or else the ceiling or else a wall") {
    const auto base = [](const std::string& above, const std::string& beside, const std::string& below) {
        return spike_base(level_of({"+..", above, beside, below}).map(), {1, 2});
    };
    CHECK(base("###", "#^#", "###") == SpikeBase::floor);
    CHECK(base("###", "#^#", "...") == SpikeBase::ceiling);
    CHECK(base("...", "#^.", "...") == SpikeBase::left_wall);
    CHECK(base("...", ".^#", "...") == SpikeBase::right_wall);
    CHECK(base("...", "#^#", "...") == SpikeBase::both_walls);
    CHECK(base("...", ".^.", "---") == SpikeBase::floor);
}

TEST_CASE("spikes fill less than half their cell and a near miss is a miss") {
    const Lines floor = {"+....", ".....", "..^..", "..#..", "....."};
    CHECK_FALSE(hurt_at(floor, 120, 131));
    CHECK(hurt_at(floor, 120, 133));
    CHECK_FALSE(hurt_at(floor, 87, 144));
    CHECK(hurt_at(floor, 89, 144));

    const Lines ceiling = {"+....", "..#..", "..^..", ".....", "....."};
    CHECK_FALSE(hurt_at(ceiling, 120, 153));
    CHECK(hurt_at(ceiling, 120, 151));

    const Lines wall = {"+....", ".....", ".#^..", ".....", "....."};
    CHECK_FALSE(hurt_at(wall, 124, 144));
    CHECK(hurt_at(wall, 122, 144));
}

TEST_CASE("no speed carries the hero through spikes") {
    const Trial start("arcade", {"max_speed: 8000", "+.........^.........", "####################"});
    for (float x = 20; x < 160; x += 3) CHECK(Trial(start).put(x, 40).hold(5, "right").saw(EventKind::died));
}

TEST_CASE("a stomp bounces the hero to one height and higher with jump held") {
    const Trial start(GENERATE(from_range(mended_rules)), {".+.", "...", "...", "...", "|e|", "###"});
    for (float y = start.y(); y < 3 * start.tile(); y += 5) {
        Trial trial = start;
        trial.put(start.x(), y).until(EventKind::stomped);
        const float floor = 5 * start.tile();
        CHECK((floor - Trial(trial).forget().hold(40, "jump").peak_y()) / start.tile() == Approx(4.12).margin(0.03));
        CHECK((floor - Trial(trial).forget().hold(40).peak_y()) / start.tile() == Approx(1.7).margin(0.7));
        CHECK(trial.movers(MoverKind::walker).empty());
    }
}

TEST_CASE("a press just after a stomp still gives the high bounce and spends no bottle") {
    Trial trial({".+.", ".*.", "...", "|e|", "###"});
    trial.until(EventKind::stomped);
    trial.forget();
    CHECK(Trial(trial).play("3 / 30 jump").rise() == Trial(trial).hold(33, "jump").rise());
    CHECK(trial.play("3 / 10 jump").hero().has_air_jump());
}

TEST_CASE("a stomp counts even where the boxes just miss") {
    Trial trial({"legend: a=flyer(speed=10)", "+....", ".....", ".|a|.", ".....", "#####"});
    CHECK(trial.put(trial.box_of(MoverKind::flyer).left - 15 - 3, 90).hold(20).saw(EventKind::stomped));
}

TEST_CASE("two enemies are stomped at once") {
    Trial trial({"+...", "....", "|ee|", "####"});
    trial.put(96, 100).until(EventKind::stomped);
    CHECK(trial.count(EventKind::stomped) == 2);
    CHECK_FALSE(trial.hold(60).saw(EventKind::died));
}

TEST_CASE("the next enemy in a row never bites a hero who has just stomped one") {
    const Trial start(
        GENERATE(from_range(mended_rules)),
        {"+...............", "#...............", "................", "................", "................",
         "................", "................", "................", "....eeeeeeeeee..", "################"});
    for (float y = 40; y < 56; y += 2) {
        for (float x = 100; x < 148; x += 2) {
            Trial trial = start;
            trial.put(x, y).until([&] { return trial.saw(EventKind::stomped) || trial.saw(EventKind::died); }, "right");
            CAPTURE(x, y);
            if (trial.saw(EventKind::stomped)) CHECK_FALSE(trial.hold(10, "right").saw(EventKind::died));
        }
    }
}

TEST_CASE("under the no-harm assist hazards do not hurt but a fall still kills") {
    Trial trial({"+^e...", "####.."});
    Input input = held("right");
    input.no_harm = true;
    while (!trial.saw(EventKind::died)) trial.step(input);
    CHECK(trial.box().top >= 96);
}

}  // namespace inkhop::test
