#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/campaign.hpp"
#include "inkhop/store/save_text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace inkhop::test {
namespace {

std::string first_release_file(const std::string& name) {
    return slurp(source_dir() / "tests/data/release-1/data" / name);
}

TEST_CASE("every run in a data folder of the first release still plays out on its campaign level") {
    const Progress progress = std::get<Progress>(read_progress(first_release_file("progress.json")));
    const Campaign campaign(source_dir() / "levels/crayons");
    int records = 0;
    for (const auto& [key, saved] : progress.levels) {
        if (!key.text.starts_with("campaign:")) continue;
        CAPTURE(key.text);
        const LevelEntry* entry = campaign.find(key);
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
