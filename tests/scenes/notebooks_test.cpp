#include <algorithm>

#include "inkhop/platform/input/clipboard.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/store/read_file.hpp"
#include "support/catch.hpp"
#include "support/messages.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

void open_folder(Session& session, const char* folder) {
    session.open(map_screen(session.context(), session.context().shelf.notebook_at(session.folder / folder)));
}

void press_with_ctrl(Session& session, Key key, SDL_Keycode letter) {
    push_key(key, true, KMOD_LCTRL, letter);
    push_key(key, false, KMOD_NONE, letter);
    session.settle();
}

void type_answer(Session& session, const char* text) {
    push_text(text);
    // Each of these would work a menu.
    for (const Key key : {Key::space, Key::s}) session.tap(key);
    session.tap(Key::enter);
}

bool notice_mentions(Session& session, std::string_view words) {
    return session.run_until([&] { return session.context().notices.showing().find(words) != std::string_view::npos; });
}

bool shows_magenta(Session& session) {
    Image picture = session.picture();
    return std::any_of(picture.pixels().begin(), picture.pixels().end(),
                       [](Colour c) { return c.r > 220 && c.g < 70 && c.b > 220; });
}

}  // namespace

TEST_CASE("a new player is given the story, and one with a first-release save goes on and is told of it") {
    Session session;
    const bool returning = GENERATE(false, true);
    spill(session.folder / "levels/story/1-start/1-once.txt", "+.......X\n#########\n");
    if (returning) {
        spill(session.folder / "data/progress.json",
              R"({"version": 1, "last_played": "campaign:first", "levels": {"campaign:first": {"big_stars": [],
                  "most_stars": 1, "records": [], "resume": null, "standing": "finished"}}})");
    }
    session.launch();
    session.select("Notebooks");
    CHECK(std::get<Remark>(session.menu().rows()[session.menu().selected()].control).text == (returning ? "new!" : ""));
    session.choose(returning ? "Continue" : "Play");
    CHECK(session.caption() == (returning ? "Second" : "Once"));
}

TEST_CASE("a friend's notebook names its broken level and plays the rest to an ending") {
    Session session;
    spill(session.folder / "gift/1-a.txt", "+.X\n###\n");
    spill(session.folder / "gift/2-b.txt", "thme: red\n+.X\n###\n");
    spill(session.folder / "gift/3-c.txt", "+..X\n####\n");
    open_folder(session, "gift");
    session.tap(Key::enter);
    session.win();
    session.choose("Next level");
    REQUIRE(session.caption() == "C");
    CHECK(notice_mentions(session, "2-b.txt, line 1"));
    session.win();
    session.choose("The last page");
    CHECK(session.caption() == "Full marks!");
    CHECK_FALSE(session.context().saves.progress().last_played);
}

TEST_CASE("the next level waits for the stars that its chapter needs") {
    Session session;
    spill(session.folder / "gift/1-a/a.txt", "+.X\n###\n");
    spill(session.folder / "gift/2-deep/b.txt", "+..X\n####\n");
    spill(session.folder / "gift/2-deep/notebook.ini", "needs_stars: 2\n");
    open_folder(session, "gift");
    session.tap(Key::enter);
    session.win();
    session.choose("Next level");
    CHECK(session.caption() == "Finished");
    CHECK(notice_mentions(session, "Deep opens with 2 big stars, and you have 0"));
}

TEST_CASE("a notebook's own art is used only in it and what is broken is named") {
    Session session;
    spill(session.folder / "gift/a.txt", "+..s..X\n#######\n");
    spill(session.folder / "gift/art/things/star.svg",
          R"(<svg viewBox="-15 -15 30 30"><rect x="-15" y="-15" width="30" height="30" fill="#ff00ff"/></svg>)");
    spill(session.folder / "gift/art/things/exit_0.svg", "<svg");
    spill(session.folder / "gift/art/things/sign.svg", R"(<svg viewBox="0 0 9000 9000"></svg>)");
    spill(session.folder / "gift/sound/effects/jump.ogg", "RIFF");
    open_folder(session, "gift");
    std::string notices;
    for (; !session.context().notices.showing().empty(); session.settle())
        notices += session.context().notices.showing();
    for (const char* named :
         {"art/things/exit_0.svg: not an SVG", "art/things/sign.svg: it must be", "sound/effects/jump.ogg"})
        CHECK(mentions(with_slashes(notices), named));
    session.tap(Key::enter);
    CHECK(shows_magenta(session));
    session.play("+..s..X\n#######\n");
    CHECK_FALSE(shows_magenta(session));
}

TEST_CASE("a dropped folder joins the shelf and a cut-off zip changes nothing") {
    Session session;
    spill(session.folder / "cut.zip", "PK\3\4");
    CHECK(open_dropped(session.context(), session.folder / "cut.zip").stays());
    CHECK(notice_mentions(session, "cut.zip: it is not a zip, or it was cut short"));
    CHECK(is_missing(session.folder / "data/notebooks"));

    spill(session.folder / "gift/a.txt", "+.X\n###\n");
    for (int drops = 0; drops < 2; ++drops)
        CHECK(open_dropped(session.context(), session.folder / "gift").opening.at(0)->caption() == "Level map");
    session.choose("Notebooks");
    for (int steps = 0; steps < 2; ++steps) session.tap(Key::right);
    session.tap(Key::enter);
    REQUIRE(session.caption() == "Gift");
    session.choose("Delete");
    session.loop().draw();
    CHECK(session.context().shelf.all().size() == 2);
    press_with_ctrl(session, Key::z, SDLK_z);
    CHECK(session.context().shelf.all().size() == 3);
}

TEST_CASE("a record outlasts a rename and a move into a new notebook") {
    Session session;
    spill(session.folder / "data/levels/a.txt", "+..X\n####\n");
    session.choose("My levels");
    session.choose("A");
    session.choose("Play");
    session.win();
    session.choose("Leave the level");
    session.choose("Make a new notebook");
    type_answer(session, "Caves");
    REQUIRE(session.caption() == "Caves");
    session.tap(Key::escape);
    session.choose("A");
    session.choose("Rename");
    type_answer(session, "Way In");
    session.choose("Way In");
    session.choose("Make my best the author's run");
    session.choose("Way In");
    session.choose("Move to another notebook");
    session.choose("Caves");

    session.launch();
    const Notebook caves(session.folder / "data/levels/caves", Owner::player);
    CHECK(caves.levels().at(0).path().filename() == "1-way-in.txt");
    const LevelProgress kept = progress_on(session.context().saves.progress(), caves.levels()[0]);
    CHECK(kept.records.at(0).replay_text == slurp(caves.levels()[0].replay_path().value()));
}

TEST_CASE("a run is resumed from its flag in a copy of the level") {
    Session session;
    const char* const text = "######\n+.F.#X\n######\n";
    session.play(text);
    session.hold(Key::right, 90);
    session.tap(Key::escape);
    spill(session.folder / "elsewhere/copy.txt", text);
    session.open(std::move(play_file(session.context(), session.folder / "elsewhere/copy.txt").opening.at(0)));
    CHECK(session.playing().level().state().tick >= 90);
}

TEST_CASE("the author's replay can be raced from a level's card") {
    Session session;
    session.choose("Play");
    session.win();
    session.choose("Leave the level");
    session.tap(Key::left);
    session.tap(Key::enter);
    session.choose("Race the author");
    const Rival& rival = session.playing().rival().value();
    CHECK(race_result(rival, rival.winning_ticks.value() - 30) == "You beat the author by 0:00.50");
    CHECK(race_result(rival, *rival.winning_ticks + 60) == "0:01.00 behind the author");
}

TEST_CASE("a challenge is raced from the clipboard and from its file") {
    Session session;
    session.play(stroll);
    const PlayScene& play = session.playing();
    session.win();
    const int ticks = play.level().state().tick;
    session.choose("Copy challenge");
    session.choose("Save challenge");
    const std::string copied = clipboard_text();
    const std::filesystem::path saved = session.folder / "data/shared/own-challenge.txt";
    CHECK(slurp(saved) == copied);

    session.open(std::move(play_file(session.context(), saved).opening.at(0)));
    CHECK(session.playing().rival().value().winning_ticks == ticks);
    session.open(title_screen(session.context()));
    press_with_ctrl(session, Key::v, SDLK_v);
    CHECK(session.caption() == "Own against the challenger");
    CHECK(session.playing().rival().value().winning_ticks == ticks);
}

TEST_CASE("a paste that is no level or no whole challenge gets one message and changes nothing") {
    for (const char* text : {"Dear Sam, here it is!", "+....X\n######\n// inkhop-run: 3 right"}) {
        Session session;
        set_clipboard_text(text);
        press_with_ctrl(session, Key::v, SDLK_v);
        CHECK(session.caption().empty());
        CHECK(notice_mentions(session, "pasted"));
        CHECK(session.context().saves.progress() == Progress{});
    }
}
