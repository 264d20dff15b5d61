#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/store/read_file.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

void click_at(Session& session, Vec2f units, Uint8 button = SDL_BUTTON_LEFT) {
    const Vec2i pixel = (units * session.context().canvas.pixels_per_unit()).as<int>();
    push_mouse_button(pixel, true, button);
    push_mouse_button(pixel, false, button);
    session.settle();
}

}  // namespace

TEST_CASE("one press from the title starts the first level") {
    Session session;
    session.tap(Key::enter);
    CHECK(session.caption() == "First");
}

TEST_CASE("back goes up one screen at a time and moves to Quit before it quits") {
    Session session;
    session.choose("Play");
    session.tap(Key::escape);
    session.choose("Options");
    session.choose("Assists");
    for (const char* caption : {"Options", "Paused"}) {
        session.tap(Key::escape);
        CHECK(session.caption() == caption);
    }
    session.choose("Leave the level");
    CHECK(session.caption() == "Level map");
    session.tap(Key::escape);
    CHECK(session.caption().empty());
    session.tap(Key::escape);
    REQUIRE(session.loop().running());
    CHECK(session.menu().rows()[session.menu().selected()].label == "Quit");
    session.tap(Key::escape);
    CHECK_FALSE(session.loop().running());
}

TEST_CASE("winning and skipping lead through the campaign to the ending") {
    Session session;
    session.choose("Play");
    session.win();
    session.choose("Next level");
    REQUIRE(session.caption() == "Second");
    session.tap(Key::escape);
    session.choose("Skip this level");
    session.win();
    session.choose("The last page");
    CHECK(session.caption() == "The last page");
    session.loop().draw();
    CHECK(session.progress_of("levels/crayons/1-one/2-second.txt").standing == Standing::skipped);
    CHECK(session.progress_of("levels/crayons/2-two/1-third.txt").big_stars == std::set{0});
    session.tap(Key::enter);
    CHECK(session.caption() == "Level map");
}

TEST_CASE("the mark at the ending is the one that was earned") {
    Session session;
    const auto mark = [&] { return std::string(ending_screen(session.context(), session.crayons())->caption()); };
    const auto add_win = [&](const char* file, const Win& win) {
        session.context().saves.add_win(session.context().shelf.key_of(session.folder / "levels/crayons" / file), win);
    };
    for (const char* file : {"1-one/1-first.txt", "1-one/2-second.txt"}) add_win(file, {});
    CHECK(mark() == "The last page");
    add_win("2-two/1-third.txt", {});
    CHECK(mark() == "Well done!");
    session.choose("Play");
    session.win();
    session.choose("Next level");
    session.win();
    CHECK(mark() == "Very good work!");
    add_win("2-two/1-third.txt", {.big_stars = {0}});
    CHECK(mark() == "Full marks!");
}

TEST_CASE("a level on the map is shut until the one before it is done") {
    Session session;
    session.choose("Level map");
    session.tap(Key::right);
    session.tap(Key::enter);
    REQUIRE(session.caption() == "Level map");
    session.tap(Key::left);
    session.tap(Key::enter);
    session.win();
    session.launch();
    session.choose("Level map");
    session.tap(Key::enter);
    CHECK(session.caption() == "Second");
}

TEST_CASE("editing a level makes its record stale and takes its medal") {
    Session session;
    session.play(stroll);
    session.win();
    const auto summary = [&] { return LevelEntry({}, session.level_file()).summary(); };
    const auto medal = [&] { return medal_on(session.progress_of("own.txt"), LevelEntry({}, session.level_file())); };
    CHECK(medal() == Medal::gold);
    spill(session.level_file(), "par: 9\n+.X\n###\n");
    CHECK(medal() == Medal::none);
    CHECK(standing_text(session.progress_of("own.txt"), summary()).ends_with("(before it changed)"));
}

TEST_CASE("my levels lists a broken file with its first error") {
    Session session;
    spill(session.folder / "data/levels/a.txt", "name: Fine\n+.X\n###\n");
    spill(session.folder / "data/levels/b.txt", "thme: red\n+.X\n###\n");
    session.choose("My levels");
    CHECK(session.menu().rows().at(2).help.find("did you mean 'theme'") != std::string::npos);
    session.choose("Fine");
    session.choose("Play");
    CHECK(session.playing().level().blueprint().name == "Fine");
}

TEST_CASE("a random level can be kept") {
    Session session;
    session.choose("Today's page");
    session.choose("Random level");
    session.choose("Ink moves");
    session.choose("Easy");
    REQUIRE(session.run_until([&] { return session.caption().starts_with("Landscape"); }));
    session.settle();
    session.tap(Key::escape);
    session.choose("Keep in My levels");
    const auto kept = Notebook(session.folder / "data/levels", Owner::my_levels).levels();
    REQUIRE(kept.size() == 1);
    CHECK_FALSE(kept[0].summary().error);
}

TEST_CASE("options and rebound keys are there after a restart and can be reset") {
    Session session;
    session.choose("Options");
    session.tap(Key::left);
    session.choose("Reduced motion");
    session.choose("Controls");
    session.choose("Keyboard");
    session.choose("Jump");
    session.choose("Add a key");
    session.tap(Key::z);
    session.choose("Remove W");
    session.launch();
    const Settings& settings = session.context().settings();
    CHECK(settings.music_percent == Settings{}.music_percent - 10);
    CHECK(settings.reduced_motion);
    CHECK(session.context().controls.bindings()[Action::jump].keys == std::vector{Key::space, Key::up, Key::z});

    session.choose("Options");
    session.choose("Controls");
    session.choose("Keyboard");
    session.choose("Reset all");
    CHECK(settings.bindings == Bindings{});
}

TEST_CASE("a pad can be rebound while its stick is being waggled") {
    Session session;
    VirtualPad pad;
    session.choose("Options");
    session.choose("Controls");
    session.choose("Gamepad");
    session.choose("Jump");
    session.choose("Add a button");
    for (const float tilt : {1.0F, -1.0F, 0.0F}) {
        pad.tilt(StickAxis::left_x, tilt);
        session.ticks(1);
    }
    pad.tap(Button::east);
    session.settle();
    CHECK(session.caption() == "Jump");
    CHECK(session.context().settings().bindings[Action::jump].buttons == std::vector{Button::south, Button::east});
}

TEST_CASE("the mouse chooses rows and moves sliders and goes back") {
    Session session;
    click_at(session, session.menu().box_of(6).centre());
    REQUIRE(session.caption() == "Options");
    const Boxf music = session.menu().box_of(0);
    click_at(session, {music.right - 264, music.centre().y});
    CHECK(session.context().settings().music_percent == 0);
    click_at(session, session.context().canvas.size() - Vec2f{50, 30});
    CHECK(session.caption().empty());
    click_at(session, {5, 5}, SDL_BUTTON_RIGHT);
    REQUIRE(session.loop().running());
    click_at(session, {5, 5}, SDL_BUTTON_RIGHT);
    CHECK_FALSE(session.loop().running());
}

TEST_CASE("a garbled save is reported to the player") {
    Session session;
    spill(session.folder / "data/progress.json", "{\"format\": 1, \"lev");
    session.launch();
    CHECK(session.run_until([&] { return !session.context().notices.showing().empty(); }));
}
