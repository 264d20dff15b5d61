#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

int stains_of(const Watched& watched, Art art) {
    const auto all = watched.view.stains().all();
    return static_cast<int>(
        std::count_if(all.begin(), all.end(), [art](const Stain& stain) { return stain.art == art; }));
}

}  // namespace

TEST_CASE("running leaves footprints on the floor and none over a gap") {
    Watched watched(level_of({"+..............X", "######..########"}));
    watched.play("48 right / 20 right jump / 40 right");
    REQUIRE(stains_of(watched, Art::footprint) > 5);
    for (const Stain& stain : watched.view.stains().all()) {
        CHECK(stain.position.y == Approx(48));
        CHECK((stain.position.x < 6 * 48 || stain.position.x > 8 * 48));
    }
}

TEST_CASE("what moves or sheds ink takes no footprints") {
    for (const std::string floor : {"wax", "belt-right"}) {
        Watched watched(level_of({"legend: o=" + floor, "+..............X", "oooooooooooooooo"}));
        watched.play("60 right");
        CHECK(watched.view.stains().all().empty());
    }
}

TEST_CASE("a death leaves a blot that outlasts the respawn and a restart but not a reload") {
    Watched watched(level_of({"#######", "#.....#", "#+..^.#", "#######"}));
    watched.play_until(EventKind::died, "right");
    watched.play_until(EventKind::respawned);
    CHECK(stains_of(watched, Art::death_blot) == 1);
    watched.level.restart();
    watched.play("5");
    CHECK(stains_of(watched, Art::death_blot) == 1);
    watched.view.reload(watched.level);
    CHECK(watched.view.stains().all().empty());
}

TEST_CASE("a ghost leaves no stains") {
    Watched watched(level_of({"#######", "#.....#", "#+..^.#", "#######"}));
    watched.view.set_hero_opacity(HeroView::ghost_opacity);
    watched.play_until(EventKind::died, "right");
    CHECK(watched.view.stains().all().empty());
}

TEST_CASE("going over the same ground again adds no stains") {
    Watched watched(level_of({"#.......#", "#+......#", "#########"}));
    const auto stains_after_laps = [&] {
        for (int lap = 0; lap < 10; ++lap) watched.play("90 right / 90 left");
        return watched.view.stains().all().size();
    };
    const std::size_t first = stains_after_laps();
    CHECK(first > 5);
    CHECK(stains_after_laps() == first);
}

TEST_CASE("past their capacity the oldest stains go") {
    Watched watched(level_of(field(2000, 4, 1)));
    const Level& level = watched.level;
    Stains stains(level);
    for (int death = 0; death < static_cast<int>(Stains::capacity) + 100; ++death) {
        watched.level.step({});
        Events events;
        events.add(EventKind::died, {pixels(40 * (death / 3)), pixels(40 * (death % 3))});
        stains.advance(level, events, {});
    }
    CHECK(stains.changes() == Stains::capacity + 100);
    REQUIRE(stains.all().size() == Stains::capacity);
    CHECK(std::none_of(stains.all().begin(), stains.all().end(),
                       [](const Stain& stain) { return stain.position.x < 40 * 33; }));
}

TEST_CASE("another ink changes the hero and his stains and nothing else") {
    Studio studio;
    Watched watched(level_of(field(40, 15, 3)), Motion::reduced);
    watched.play("50 right / 30");
    const Image blue = watched.picture(studio);
    studio.canvas.set_ink(colours::red);
    const Boxi changed = difference(blue, watched.picture(studio));
    const Vec2f feet = watched.camera().to_screen(hero_feet(watched.level)) / 2;
    CHECK(changed.left < feet.x - 60);
    CHECK(changed.right == Approx(feet.x).margin(16));
    CHECK(changed.top == Approx(feet.y - 24).margin(8));
    studio.canvas.set_ink(colours::hero);
    CHECK(difference(blue, watched.picture(studio)).empty());
}
