#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/store/save_text.hpp"
#include "inkhop/store/saves.hpp"
#include "inkhop/store/shelf.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace inkhop::test {
namespace {

std::string first_release_file(const std::string& name) {
    return slurp(source_dir() / "tests/data/release-1/data" / name);
}

TEST_CASE("every run in a data folder of the first release still plays out on its campaign level") {
    const Progress progress = std::get<Progress>(read_progress(first_release_file("progress.json")));
    const Notebook crayons(source_dir() / "levels/crayons", Owner::game);
    int records = 0;
    for (const auto& [key, saved] : progress.levels) {
        if (!key.text.starts_with("campaign:")) continue;
        CAPTURE(key.text);
        const LevelEntry* entry = crayons.find(key);
        REQUIRE(entry != nullptr);
        const Level level = read_level(slurp(entry->path())).level.value();
        if (const std::optional<Replay> best = saved.best_run(level)) {
            Level played = level;
            CHECK(play_through(played, best->inputs) == saved.current_record(level.stage().hash())->ticks);
            CHECK(played.won());
            ++records;
        }
        if (saved.resume) CHECK(saved.resume->run.replay_for(level));
    }
    CHECK(records > 0);
    CHECK(std::get<Progress>(read_progress(write_progress(progress))) == progress);
}

TEST_CASE("all the progress of the first release shows on the shelf and outlasts the next save") {
    const TempDir data;
    spill(data / "progress.json", first_release_file("progress.json"));
    const Progress released = Saves(data.path()).progress();
    Saves(data.path()).skip({"another"});
    const Progress saved = Saves(data.path()).progress();
    const Notebook::Ptr crayons = Shelf(source_dir() / "levels", data.path()).current(saved);
    REQUIRE(crayons->levels().size() == released.levels.size());
    for (const LevelEntry& level : crayons->levels())
        CHECK(progress_on(saved, level) == released.levels.at(level.key()));
    CHECK(totals_of(*crayons, saved).big_stars.won == 90);
    CHECK(level_to_continue(*crayons, saved)->key() == released.last_played);
}

TEST_CASE("progress that the first release kept by a file's path is found there and wherever the level goes") {
    const TempDir dir;
    const std::filesystem::path shipped = source_dir() / "levels/crayons/1-meadow/5-leapfrog.txt";
    const Progress released = std::get<Progress>(read_progress(first_release_file("progress.json")));
    LevelProgress kept = released.of({"campaign:leapfrog"});
    kept.resume = ResumePoint{kept.records.at(0), Aid::assisted};
    for (const char* name : {"here.txt", "moved.txt"}) spill(dir / name, slurp(shipped));
    std::string text = write_progress({{{file_key(dir / "here.txt"), kept}}});
    text.replace(text.rfind("\"version\": 2"), 12, "\"version\": 1");
    const Progress progress = std::get<Progress>(read_progress(text));
    const Notebook notebook(dir.path(), Owner::other);
    REQUIRE(notebook.levels().size() == 2);
    for (const LevelEntry& level : notebook.levels()) CHECK(progress_on(progress, level) == kept);
}

TEST_CASE("settings of the first release open whole") {
    const Settings settings = std::get<Settings>(read_settings(first_release_file("settings.json")));
    CHECK(settings != Settings{});
    CHECK(std::get<Settings>(read_settings(write_settings(settings))) == settings);
}

TEST_CASE("settings of the first release gain the ink defaults that are free") {
    const Settings settings = std::get<Settings>(read_settings(first_release_file("settings.json")));
    CHECK(settings.bindings[Action::jump] == Binding{{Key::x, Key::z}, {Button::east}});
    CHECK(settings.bindings[Action::ink] == Binding{{Key::j}, {Button::west, Button::right_trigger}});
}

}  // namespace
}  // namespace inkhop::test
