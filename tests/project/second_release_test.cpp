#include "inkhop/formats/challenge_text.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/course.hpp"
#include "inkhop/store/journal.hpp"
#include "inkhop/store/packed_notebook.hpp"
#include "inkhop/store/saves.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace inkhop::test {
namespace {

std::filesystem::path second_release() {
    return source_dir() / "tests/data/release-2";
}

/// A copy of its data folder, which this version has since written to.
struct SecondReleaseData {
    SecondReleaseData() {
        std::filesystem::copy(second_release() / "data", folder.path());
        Saves saves(folder.path());
        saves.skip({"another"});
        Settings settings = saves.settings();
        settings.timer = false;
        saves.set_settings(settings);
    }

    TempDir folder;
};

TEST_CASE_METHOD(SecondReleaseData, "the story as it was finished in the second release is still finished") {
    const Progress progress = Saves(folder.path()).progress();
    const auto story = std::make_shared<const Notebook>(source_dir() / "levels/story", Owner::game);
    for (const LevelEntry& entry : story->levels()) {
        CAPTURE(entry.key().text);
        Level level = read_level(slurp(entry.path())).level.value();
        play_through(level, progress_on(progress, entry).best_run(level).value().inputs);
        CHECK(level.won());
    }
    const Journal journal = journal_of(*story, progress);
    CHECK(journal.totals.big_stars.won == 105);
    CHECK(journal.effort == Effort{.deaths = 3, .ticks = 140'034});
    CHECK(journal.chapters.at(0).flaps.won == 8);

    const Course chapter = courses_of(story).at(1);
    REQUIRE(chapter.record(progress) != nullptr);
    CHECK_FALSE(chapter.record(progress)->is_stale(chapter.level_hashes()));
}

TEST_CASE_METHOD(SecondReleaseData, "settings of the second release open whole") {
    Settings expected{.music_percent = 40, .timer = false, .ink = Ink::violet};
    expected.random_level = {.difficulty = 4, .ink_moves = false};
    REQUIRE(expected.bindings.remove(Action::jump, Key::up));
    CHECK(Saves(folder.path()).settings() == expected);
}

TEST_CASE("a notebook's zip from the second release opens whole") {
    const TempDir shelf;
    const Notebook caves(shelve(read_notebook_zip(second_release() / "caves.zip"), shelf.path()), Owner::other);
    CHECK(caves.faults().empty());
    CHECK(caves.info() == NotebookInfo{"Caves", "The Inkhop authors", "A sample of each key"});
    CHECK(caves.levels().size() == 3);
    REQUIRE(caves.chapters().size() == 2);
    CHECK(caves.chapters()[1].name == "The Deep");
    CHECK(caves.chapters()[1].needs_stars == 1);
    CHECK(caves.chapters()[1].back_page_stars == 1);
}

TEST_CASE("a challenge from the second release can still be raced") {
    const std::string text = slurp(second_release() / "joined-up-challenge.txt");
    CHECK(read_challenge(text, read_level(text).level.value()).run);
}

}  // namespace
}  // namespace inkhop::test
