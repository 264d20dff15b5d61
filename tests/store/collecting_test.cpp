#include "fixtures.hpp"
#include "inkhop/sim/tuning.hpp"
#include "inkhop/store/course.hpp"
#include "inkhop/store/journal.hpp"
#include "inkhop/store/save_text.hpp"
#include "inkhop/store/secrets.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// Two chapters, of which the first has a back page. Each level has a big star behind a flap.
struct TwoChapters {
    TwoChapters() {
        std::string gap;
        for (const char* name : {"1-a/1-one.txt", "1-a/2-two.txt", "1-a/3-back.txt", "2-b/1-last.txt"}) {
            gap += '.';
            spill(dir / "game/story" / name, "par: 9\n+%S%" + gap + "X\n#####" + std::string(gap.size(), '#') + '\n');
        }
        spill(dir / "game/story/1-a/notebook.ini", "back_page: 2\n");
        book = Notebook::read(dir / "game/story", Owner::game);
    }

    const LevelEntry& level(std::size_t index) const { return book->levels()[index]; }

    void win(std::size_t index) {
        Level played = read_level(slurp(level(index).path())).level.value();
        std::vector<Input> inputs = inputs_of("999 right");
        inputs.resize(static_cast<std::size_t>(play_through(played, inputs)));
        progress.levels[level(index).key()].add(win_of(played, inputs, Aid::none));
    }

    TempDir dir;
    Notebook::Ptr book;
    Progress progress;
};

CourseRecord run_of(const Course& course, int ticks_a_level) {
    CourseRecord run{.physics = tuning::physics_version};
    for (const std::uint64_t hash : course.level_hashes())
        run.splits.push_back({hash, ticks_a_level * (static_cast<int>(run.splits.size()) + 1)});
    return run;
}

}  // namespace

TEST_CASE("a back page opens with its own chapter's big stars and nothing waits for it") {
    TwoChapters story;
    story.win(0);
    story.progress.levels[story.level(1).key()].add({});
    CHECK(locks_of(*story.book, story.progress) ==
          std::vector{Lock::open, Lock::open, Lock::back_page_stars, Lock::open});
    CHECK(playable_after(*story.book, story.level(1).key()) == &story.level(3));
    story.win(3);
    CHECK(locks_of(*story.book, story.progress)[2] == Lock::back_page_stars);
    CHECK(totals_of(*story.book, story.progress).levels.won == 3);
    CHECK(totals_of(*story.book, story.progress).levels.possible == 3);
    story.win(1);
    CHECK(locks_of(*story.book, story.progress)[2] == Lock::open);
    CHECK(level_to_continue(*story.book, story.progress) == &story.level(2));
    story.progress.levels.erase(story.level(3).key());
    CHECK(level_to_continue(*story.book, story.progress) == &story.level(3));
}

TEST_CASE("loose levels may have a back page but one level alone may not") {
    const TempDir dir;
    spill(dir / "notebook.ini", "back_page: 1\n");
    spill(dir / "1.txt", "+SX\n###\n");
    CHECK(mentions(Notebook(dir.path(), Owner::other).faults().at(0), "'back_page' needs another level"));
    CHECK(locks_of(Notebook(dir.path(), Owner::other), {}) == std::vector{Lock::open});
    spill(dir / "2.txt", "+.X\n###\n");
    CHECK(locks_of(Notebook(dir.path(), Owner::other), {}) == std::vector{Lock::open, Lock::back_page_stars});
    spill(dir / "notebook.ini", "back_page: many\n");
    CHECK(mentions(Notebook(dir.path(), Owner::other).faults().at(0), "line 1"));
}

TEST_CASE("only the flaps that he gets behind are found") {
    const Level level = level_of({"%%......", "########", "+%s%.%.X", "########"});
    CHECK(count_flaps(level) == 3);
    CHECK(flaps_found(level, inputs_of("999 right")) == std::set{1, 2});
    CHECK(flaps_found(level, inputs_of("99")).empty());
}

TEST_CASE("the journal and the inks are worked out from progress") {
    TwoChapters story;
    CHECK(journal_of(*story.book, story.progress).chapters[0].back_page == BackPageState::shut);
    for (const std::size_t index : {0, 1}) story.win(index);
    story.progress.levels[story.level(0).key()].effort = {.deaths = 4, .ticks = 600};
    const Journal journal = journal_of(*story.book, story.progress);
    CHECK(journal.effort == Effort{4, 600 + story.progress.of(story.level(1).key()).records.at(0).ticks});
    CHECK(journal.totals.medals.won == 6);
    CHECK(journal.totals.medals.possible == 12);
    CHECK(journal.chapters[0].flaps.won == 2);
    CHECK(journal.chapters[0].flaps.possible == 3);
    CHECK(journal.chapters[0].back_page == BackPageState::open);
    CHECK(journal.chapters[1].back_page == BackPageState::none);

    const Shelf shelf(story.dir / "game", story.dir / "data");
    CHECK_FALSE(collection_of(shelf, story.progress).unlocks(ink_info(Ink::teal)));
    story.win(2);
    // Neither a copy that was given nor a level of one's own adds anything.
    spill(story.dir / "data/notebooks/copy/a.txt", slurp(story.level(0).path()));
    spill(story.dir / "data/levels/mine.txt", "+SX\n###\n");
    for (const char* file : {"data/notebooks/copy/a.txt", "data/levels/mine.txt"})
        story.progress.levels[file_key(story.dir / file)].add({.big_stars = {0}});
    const Collection collection = collection_of(shelf, story.progress);
    CHECK(collection[Collectable::big_stars] == 3);
    CHECK(collection[Collectable::gold_medals] == 3);
    CHECK(collection.unlocks(ink_info(Ink::teal)));
    CHECK(collection.unlocks(ink_info(Ink::crimson)));
    CHECK_FALSE(collection.unlocks(ink_info(Ink::emerald)));
}

TEST_CASE("a course keeps its best run, which follows a rename and goes stale with an edit") {
    TwoChapters story;
    const std::vector<Course> courses = courses_of(story.book);
    REQUIRE(courses.size() == 3);
    CHECK(courses[0].levels == std::vector{&story.level(0), &story.level(1), &story.level(3)});
    const Course& chapter = courses[1];
    CHECK(chapter.first_shut(locks_of(*story.book, story.progress)) == &story.level(1));
    for (const int ticks : {50, 40, 45}) story.progress.add_course_run(chapter.key, run_of(chapter, ticks));
    CHECK(chapter.record(story.progress)->ticks() == 80);
    CHECK(courses[0].record(story.progress) == nullptr);
    CHECK(courses_of(Notebook::read(story.book->folder(), Owner::other))[1].record(story.progress)->ticks() == 80);

    spill(story.level(1).path(), "+.X\n###\n");
    story.level(1).forget_summary();
    CHECK(chapter.record(story.progress)->is_stale(chapter.level_hashes()));
    story.progress.add_course_run(chapter.key, run_of(chapter, 99));
    CHECK(chapter.record(story.progress)->ticks() == 198);
}

TEST_CASE("flaps, effort, timed runs and the ink are saved") {
    TwoChapters story;
    story.win(0);
    story.progress.levels[story.level(0).key()].effort = {.deaths = 4, .ticks = 600};
    story.progress.add_course_run({"game:story/a"}, run_of(courses_of(story.book)[1], 40));
    CHECK(std::get<Progress>(read_progress(write_progress(story.progress))) == story.progress);
    const Settings settings{.ink = Ink::rose, .random_level = {5, false}};
    CHECK(std::get<Settings>(read_settings(write_settings(settings))) == settings);
    CHECK(std::get<Settings>(read_settings(R"({"version": 1, "ink": "tartan"})")) == Settings{});
    CHECK(std::holds_alternative<SaveFault>(read_progress(
        R"({"version": 2, "levels": {}, "last_played": null, "courses": {"a": {"physics": 1, "splits": []}}})")));
}
