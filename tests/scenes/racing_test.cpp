#include "inkhop/platform/input/clipboard.hpp"
#include "inkhop/scenes/timed_run.hpp"
#include "inkhop/store/journal.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// Holds right from the list of timed runs to the splits, and returns the captions on the way.
std::vector<std::string> run_to_the_splits(Session& session) {
    std::vector<std::string> seen;
    push_key(Key::right, true);
    REQUIRE(session.run_until([&] {
        if (seen.empty() || seen.back() != session.caption()) seen.push_back(session.caption());
        return session.caption() == "Splits";
    }));
    push_key(Key::right, false);
    session.ticks(90);
    session.loop().draw();
    return seen;
}

void open_timed_runs(Session& session) {
    for (const LevelEntry& level : session.crayons()->levels()) session.context().saves.skip(level.key());
    session.choose("Journal");
    session.tap(Key::enter);
    REQUIRE(session.caption() == "Timed runs");
}

const CourseRecord* whole_notebook_record(Session& session) {
    return courses_of(session.crayons()).front().record(session.context().saves.progress());
}

}  // namespace

TEST_CASE("a back page is announced, passed over by Next level, and gives an ink to choose in the journal") {
    Session session;
    spill(session.folder / "levels/crayons/1-one/1-first.txt", "+.S...X\n#######\n");
    spill(session.folder / "levels/crayons/1-one/notebook.ini", "back_page: 1\n");
    session.launch();
    const auto choose_teal = [&] {
        session.open(journal_screen(session.context(), session.crayons()));
        for (const Key key : {Key::down, Key::down, Key::right, Key::enter}) session.tap(key);
        session.loop().draw();
    };
    choose_teal();
    CHECK(session.context().settings().ink == Ink::blue);

    session.launch();
    session.choose("Play");
    session.win();
    CHECK(session.context().notices.showing() == "A back page has opened on the map: Second.");
    session.choose("Next level");
    CHECK(session.caption() == "Third");

    session.launch();
    session.open(std::move(play_file(session.context(), session.crayons()->levels()[1].path()).opening.at(0)));
    session.win();
    CHECK(session.context().notices.showing() == "A new ink: teal! Choose it in the journal.");
    CHECK(session.menu().rows().front().label == "Play again");
    choose_teal();
    session.launch();
    CHECK(session.context().settings().ink == Ink::teal);
}

TEST_CASE("the gold ghost is raced from a level's card") {
    Session session;
    spill(session.folder / "levels/crayons/1-one/1-first.fast.replay", "200 right\n");
    session.open(level_card(session.context(), session.crayons(), session.crayons()->levels()[0], CardUse::playing));
    session.choose("Race the gold ghost");
    CHECK(session.caption() == "First against the gold ghost");
    session.win();
    const LevelEntry& first = session.crayons()->levels()[0];
    CHECK(first.medal_times()->gold < first.summary().par_ticks);
    CHECK(medal_on(progress_on(session.context().saves.progress(), first), first) == Medal::gold);
}

TEST_CASE("the gold ghost is raced from the results, with no second reveal") {
    Session session;
    spill(session.folder / "levels/crayons/1-one/1-first.fast.replay", "200 right\n");
    session.choose("Play");
    session.win();
    session.choose("Race the gold ghost");
    CHECK(session.caption() == "First against the gold ghost");
    CHECK_FALSE(session.playing().reveal().is_showing());
}

TEST_CASE("a timed run goes from level to level with no cards and keeps the better time") {
    Session session;
    open_timed_runs(session);
    session.choose("The whole notebook");
    CHECK_FALSE(session.playing().reveal().is_showing());
    CHECK(run_to_the_splits(session) == std::vector<std::string>{"First", "Second", "Third", "Splits"});
    int sum = 0;
    for (const LevelEntry& level : session.crayons()->levels())
        sum += session.context().saves.progress().of(level.key()).records.at(0).ticks;
    REQUIRE(whole_notebook_record(session) != nullptr);
    CHECK(whole_notebook_record(session)->ticks() == sum);

    session.choose("Run again");
    session.set_going();
    session.ticks(60);
    session.loop().draw();
    run_to_the_splits(session);
    session.choose("Leave");
    CHECK(session.caption() == "Timed runs");
    session.launch();
    CHECK(whole_notebook_record(session)->ticks() == sum);
}

TEST_CASE("starting a level again takes neither time nor an assist off a timed run") {
    Session session;
    const bool assisted = GENERATE(false, true);
    open_timed_runs(session);
    session.choose("The whole notebook");
    session.change_settings([&](Settings& settings) { settings.assists.no_harm = assisted; });
    session.set_going();
    session.ticks(100);
    session.change_settings([](Settings& settings) { settings.assists.no_harm = false; });
    session.tap(Key::escape);
    for (const MenuRow& row : session.menu().rows()) CHECK(row.label != "Skip this level");
    session.choose("Start again");
    run_to_the_splits(session);
    REQUIRE((whole_notebook_record(session) == nullptr) == assisted);
    const int level_ticks = session.progress_of("levels/crayons/1-one/1-first.txt").records.at(0).ticks;
    if (!assisted) CHECK(whole_notebook_record(session)->splits[0].ticks >= level_ticks + 100);
}

TEST_CASE("a chapter cannot be timed before its last level is reached") {
    Session session;
    session.open(courses_screen(session.context(), session.crayons()));
    session.choose("One");
    CHECK(session.caption() == "Timed runs");
}

TEST_CASE("a gap is written as short as it can be") {
    CHECK(gap_text(-24) == "-0.40");
    CHECK(gap_text(12 * 60) == "+12.00");
    CHECK(gap_text(61 * 60) == "+1:01.00");
}

TEST_CASE("splats and time are counted once, also when a run is taken up again") {
    Session session;
    session.play(stroll);
    session.hold(Key::right, 70);
    session.tap(Key::r);
    session.tap(Key::escape);
    session.choose("Leave the level");
    session.launch();
    session.play(stroll);
    session.win();
    const LevelProgress& progress = session.progress_of("own.txt");
    CHECK(progress.effort == Effort{.deaths = 1, .ticks = progress.records.at(0).ticks});
}

TEST_CASE("today's page waits for its level, and has its own record and a challenge") {
    Session session;
    session.open(daily_page_screen(session.context(), parse_date("2026-12-21").value()));
    session.choose("Race the gold ghost");
    REQUIRE(session.run_until([&] { return session.caption() == "21 December 2026 against the gold ghost"; }));
    session.settle();
    CHECK(session.playing().key() == daily_page_key());
    Level level = session.playing().level();
    const std::vector<Input> route = session.playing().rival()->inputs;
    play_through(level, route);
    CHECK(session.playing().medal_times()->earned_by(level.state().tick) == Medal::gold);
    session.context().saves.add_win(daily_page_key(), win_of(level, route, Aid::none));
    session.tap(Key::escape);
    session.choose("Leave the level");
    session.loop().draw();
    session.choose("Copy challenge");
    CHECK(clipboard_text().starts_with("name: 21 December 2026"));
}
