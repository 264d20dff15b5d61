#include "inkhop/store/save_text.hpp"

#include "fixtures.hpp"
#include "inkhop/core/random.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::string frozen_save(const char* name) {
    return slurp(source_dir() / "tests/data/saves" / name);
}

/// Differs from the defaults in every setting.
Settings frozen_settings() {
    Settings settings{{}, 0.25F, false, 10, 20, true, false, false, false, true, {60, true, true}};
    settings.bindings[Action::jump] = {{Key::z, static_cast<Key>(100)}, {Button::east}};
    return settings;
}

Progress frozen_progress() {
    const SavedRun old{300, 0x00000000000000ff, 1, "300 right\n"};
    const SavedRun best{212, 0x9f2c41d07be3a655, 1, "12\n200 right\n"};
    Progress progress{.last_played = LevelKey{"file:/levels/пещера.txt"}};
    progress.levels[{"campaign:first-steps"}] = {Standing::finished, 9, {0, 2}, {old, best}};
    progress.levels[{"file:/levels/пещера.txt"}] = {Standing::skipped, 0, {}, {}, ResumePoint{old, Aid::assisted}};
    return progress;
}

template <typename Value>
bool is_damaged(const SaveReading<Value>& reading) {
    return reading == SaveReading<Value>(SaveFault::damaged);
}

}  // namespace

TEST_CASE("saves of version 1 are still read") {
    CHECK(std::get<Settings>(read_settings(frozen_save("settings-1.json"))) == frozen_settings());
    CHECK(std::get<Progress>(read_progress(frozen_save("progress-1.json"))) == frozen_progress());
}

TEST_CASE("progress of version 2 also says which version of a level was finished") {
    Progress expected = frozen_progress();
    expected.levels[{"campaign:first-steps"}].level_hash = 0x9f2c41d07be3a655;
    CHECK(std::get<Progress>(read_progress(frozen_save("progress-2.json"))) == expected);
    CHECK(std::get<Progress>(read_progress(write_progress(expected))) == expected);
}

TEST_CASE("settings and progress read back as they were written") {
    CHECK(std::get<Settings>(read_settings(write_settings(frozen_settings()))) == frozen_settings());
    CHECK(std::get<Progress>(read_progress(write_progress(frozen_progress()))) == frozen_progress());
    CHECK(std::get<Progress>(read_progress(write_progress({}))) == Progress{});
}

TEST_CASE("settings left out have their defaults and wild numbers are brought into range") {
    Settings expected;
    expected.music_percent = 100;
    expected.dead_zone = smallest_dead_zone;
    expected.assists.speed_percent = 50;
    const auto reading = read_settings(R"({"version": 1, "music_volume": 1e300, "dead_zone": -4, "game_speed": 0})");
    CHECK(std::get<Settings>(reading) == expected);
}

TEST_CASE("a save cut off anywhere is damaged") {
    const std::string whole = write_progress(frozen_progress());
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        REQUIRE(is_damaged(read_progress(whole.substr(0, size))));
    }
}

TEST_CASE("JSON of the wrong shape is damaged") {
    for (const char* text : {"[]", "7", "{}", R"({"version": "1"})", R"({"version": 0})",
                             R"({"version": 1, "vsync": 3, "levels": [], "last_played": null})"}) {
        CHECK(is_damaged(read_settings(text)));
        CHECK(is_damaged(read_progress(text)));
    }
    CHECK(is_damaged(read_progress(std::string(1'000'000, '['))));
}

TEST_CASE("a garbled save is damaged or else reads as something that can be written again") {
    Random random(6);
    const std::string whole = write_progress(frozen_progress());
    for (int round = 0; round < 2000; ++round) {
        std::string garbled = whole;
        const auto place = static_cast<std::size_t>(random.between(0, static_cast<int>(whole.size()) - 1));
        garbled[place] = static_cast<char>(random.between(0, 255));
        const SaveReading<Progress> reading = read_progress(garbled);
        if (const Progress* progress = std::get_if<Progress>(&reading)) {
            REQUIRE(read_progress(write_progress(*progress)) == reading);
        }
    }
}

TEST_CASE("an action that the settings lack gets only the defaults that nothing else uses") {
    const Settings settings = std::get<Settings>(read_settings(
        R"({"version": 1, "bindings": {"restart": {"keys": ["j", "x"], "buttons": ["right_trigger"]}}})"));
    CHECK(settings.bindings[Action::ink] == Binding{{}, {Button::west}});
    CHECK(settings.bindings[Action::jump] == Bindings{}[Action::jump]);
    CHECK(std::get<Settings>(read_settings(write_settings(settings))) == settings);
}

TEST_CASE("retry has no binding of its own in the settings") {
    CHECK(write_settings({}).find("retry") == std::string::npos);
    CHECK(std::get<Settings>(
              read_settings(R"({"version": 1, "bindings": {"retry": {"keys": ["t"], "buttons": []}}})")) == Settings{});
}
