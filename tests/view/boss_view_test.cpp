#include <set>

#include "inkhop/view/world/cues.hpp"
#include "studio.hpp"
#include "support/catch.hpp"
#include "support/fights.hpp"

namespace inkhop::test {
namespace {

/// The picture of that state, with the view settled on it.
Image picture_of_fight(const Level& level, Motion motion = Motion::full) {
    return Watched(level, motion).picture();
}

/// That area of the arena, in the pixels of the shared studio.
Boxi pixels_of_arena(const Level& level, const Boxi& units) {
    const Arena& arena = level.stage().arenas().front();
    const Boxi world = Boxi::at(arena.to_world(units.corner()), {})
                           .joined_with(Boxi::at(arena.to_world({units.right, units.bottom}), {}));
    const Boxf screen = Watched(level).camera().to_screen(to_pixels(world));
    return Boxf::at(screen.corner() / 2.0F, screen.size() / 2.0F).as<int>();
}

/// How much more red than blue and green there is, from -255 to 255.
double redness(const Image& image, const Boxi& area) {
    const Image part = image.cropped(area);
    double sum = 0;
    for (const Colour pixel : part.pixels()) sum += pixel.r - (pixel.g + pixel.b) / 2.0;
    return sum / static_cast<double>(part.pixels().size());
}

Level with_fight(Level level, const Fight& fight) {
    LevelState state = level.state();
    state.fight = fight;
    level.restore(state);
    return level;
}

}  // namespace

TEST_CASE("each boss has a tune of its own, from its waking to its fall") {
    std::set<Music> tunes;
    for (const Boss boss : every_boss) {
        const ExampleFight fight(boss);
        CAPTURE(fight.name);
        const Music place = music_of(fight.start.stage());
        const Music own = music_of(fight.before_phase(0));
        tunes.insert(own);
        CHECK(music_of(fight.start) == place);
        CHECK(music_names[static_cast<std::size_t>(own)] == fight.name);
        // As after a death.
        CHECK(music_of(with_fight(fight.before_phase(1), {})) == own);
        CHECK(music_of(fight.at(3, Act::falling)) == own);
        CHECK(music_of(fight.at(3, Act::asleep)) == place);
    }
    CHECK(tunes.size() == every_boss.size());
}

TEST_CASE("a warning turns the page clearly red where the attack will come, on light paper and on dark") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    CAPTURE(fight.name);
    Level level = fight.at(0, Act::warning);
    for (int tick = 0; tick < 20; ++tick) level.step({.no_harm = true});
    const std::vector<BossPart> parts = parts_of_fight(level);
    const auto warning = std::find_if(parts.begin(), parts.end(), [](const BossPart& part) {
        return part.threat == BossPart::Threat::foretold && part.is_box();
    });
    REQUIRE(warning != parts.end());
    Fight calm = level.state().fight;
    calm.act = Act::waking;
    calm.to = calm.from;
    calm.ticks = 0;
    const Boxi area = pixels_of_arena(level, warning->box());
    CHECK(redness(picture_of_fight(level), area) > redness(picture_of_fight(with_fight(level, calm)), area) + 25);
}

TEST_CASE("an opening is marked round the weak spot") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    for (int hits = 0; hits < hits_to_beat; ++hits) {
        CAPTURE(fight.name, hits);
        const Level open = fight.at(hits, Act::open);
        Fight tiring = open.state().fight;
        tiring.act = Act::tiring;
        tiring.ticks = act_ticks(tiring, hits);
        const BossPose pose = shape_of(fight.arena(), open.state().fight, hits, [](const BossPart& /*part*/) {});
        const Boxi spot =
            pixels_of_arena(open, Boxi::at(pose.weak_spot, {}).grown(pose.weak_radius / 2, pose.weak_radius / 2));
        const Boxi marked = difference(picture_of_fight(open, Motion::reduced),
                                       picture_of_fight(with_fight(open, tiring), Motion::reduced));
        CHECK(marked.clipped_to(spot) == spot);
    }
}

TEST_CASE("every act of every boss is drawn without a hole, and looks unlike the last") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    Watched watched(fight.start);
    Image last = watched.picture();
    for (const Input input : fight.inputs) {
        watched.step(input);
        const Fight& now = watched.level.state().fight;
        const bool is_due = now.act == Act::falling ? now.ticks % 70 == 30 : now.ticks == 12 && now.act != Act::warning;
        if (!is_due) continue;
        Image picture = watched.picture(shared_studio(), 0.5F);
        CAPTURE(fight.name, watched.level.state().tick);
        REQUIRE(holes_in(picture) == 0);
        CHECK_FALSE(difference(picture, last).empty());
        last = std::move(picture);
    }
}

TEST_CASE("a fight keeps within the clip that it is drawn in, as on a page") {
    const ExampleFight fight(GENERATE(from_range(every_boss)));
    CAPTURE(fight.name);
    const Watched watched(fight.at(2, Act::attacking));
    Studio& studio = shared_studio();
    const Boxf page{500, 200, 800, 500};
    const Image picture = studio.picture([&] {
        studio.canvas.set_clip(page);
        watched.view.draw(studio.canvas, watched.level, 1);
    });
    CHECK(difference(picture, Image(picture.size(), bare)) == studio.canvas.to_pixels(page).as<int>());
}

TEST_CASE("the Eraser's last attack leaves blank paper, and the line on it") {
    const ExampleFight fight(Boss::eraser);
    Level level = fight.before_phase(2);
    const auto fills_room = [&](const BossPart& part) {
        return part.kind == BossPart::Kind::blank &&
               part.box().size() == Vec2i{2 * fight.arena().half_width(), fight.arena().height()};
    };
    for (std::vector<BossPart> parts; std::none_of(parts.begin(), parts.end(), fills_room);
         parts = parts_of_fight(level)) {
        REQUIRE_FALSE(level.step({.no_harm = true}).has(EventKind::boss_opened));
    }
    const Image picture = picture_of_fight(level);
    CHECK(brightness(picture, pixels_of_arena(level, {-500, -500, 500, -20})) > 220);

    Blueprint lineless = level.blueprint();
    for (const Cell cell : lineless.map.cells()) {
        if (lineless.map.tile(cell) == Tile::line) lineless.map.set(cell, '.');
    }
    Level other(lineless);
    other.restore(level.state());
    CHECK(difference(picture, picture_of_fight(other)).width() > 100);
}

}  // namespace inkhop::test
