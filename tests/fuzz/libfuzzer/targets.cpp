#include "fuzz/targets.hpp"

#include <algorithm>
#include <stdexcept>

#include "inkhop/core/random.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/challenge_text.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/formats/notebook_text.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/store/save_text.hpp"

namespace inkhop::test {
namespace {

void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error(what);
}

void check_report(const Diagnostics& diagnostics, std::string_view text) {
    const std::u32string report = from_utf8(describe(diagnostics, "file", text));
    promise(std::none_of(report.begin(), report.end(), [](char32_t c) { return c != '\n' && is_control(c); }),
            "no control character reaches the terminal");
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        promise(diagnostic.place.line >= 1 && diagnostic.place.column >= 1, "places count from 1");
    }
}

Input any_input(Random& random) {
    Input input;
    input.tilt = static_cast<std::int8_t>(random.chance(80) ? random.between(-1, 1) * 100 : random.between(-100, 100));
    if (random.chance(40)) input.vertical = static_cast<Vertical>(random.between(-1, 1));
    input.jump = random.chance(50);
    input.ink = random.chance(35);
    input.retry = random.chance(2);
    input.restart = random.chance(1);
    return input;
}

}  // namespace

void fuzz_level(std::string_view bytes) {
    const LevelReading reading = read_level(bytes);
    check_report(reading.diagnostics, reading.text->utf8);
    promise(reading.level.has_value() == reading.diagnostics.ok(), "there is a level exactly when there is no error");
    if (!reading.level) return;
    promise(encode_text(*reading.text) == bytes, "decoding loses nothing");
    const LevelReading again = read_level(write_level(reading.level->blueprint()));
    promise(again.level && again.level->stage().hash() == reading.level->stage().hash(), "a written level reads back");
}

void fuzz_replay(std::string_view bytes) {
    const ReplayReading reading = read_replay(bytes);
    check_report(reading.diagnostics, reading.text);
    promise(reading.replay.has_value() == reading.diagnostics.ok(), "there is a replay exactly when there is no error");
    constexpr std::size_t quick_to_rewrite = 20'000;
    if (!reading.replay || reading.replay->inputs.size() > quick_to_rewrite) return;
    promise(read_replay(write_replay(*reading.replay)).replay == reading.replay, "a written replay reads back");
}

void fuzz_save(std::string_view bytes) {
    const SaveReading<Settings> settings = read_settings(bytes);
    if (const auto* value = std::get_if<Settings>(&settings)) {
        promise(read_settings(write_settings(*value)) == settings, "written settings read back");
    }
    const SaveReading<Progress> progress = read_progress(bytes);
    if (const auto* value = std::get_if<Progress>(&progress)) {
        promise(read_progress(write_progress(*value)) == progress, "written progress reads back");
    }
}

void fuzz_notebook(std::string_view bytes) {
    const NotebookInfoReading reading = read_notebook_info(bytes);
    check_report(reading.diagnostics, reading.text);
    const std::optional<std::string> renamed = with_notebook_value(bytes, "name", "Other");
    if (!renamed || !reading.diagnostics.ok() || renamed->size() > max_notebook_file_bytes) return;
    NotebookInfo expected = reading.info;
    expected.name = "Other";
    promise(read_notebook_info(*renamed).info == expected, "setting one key changes no other");
}

void fuzz_challenge(std::string_view bytes) {
    const LevelReading reading = read_level(without_code_fence(bytes));
    if (!reading.level) return;
    const ChallengeReading challenge = read_challenge(reading.text->utf8, *reading.level);
    check_report(challenge.diagnostics, reading.text->utf8);
    if (!challenge.run) return;
    promise(challenge.diagnostics.ok(), "there is no run where there is an error");
    const std::string text = write_challenge(reading.level->blueprint(), *challenge.run);
    const std::optional<Level> again = read_level(text).level;
    promise(again && read_challenge(text, *again).run == challenge.run, "a written challenge reads back");
}

void fuzz_play(std::string_view bytes) {
    std::optional<Level> level = read_level(bytes).level;
    if (!level) return;
    Hasher seed;
    seed.add(bytes);
    Random random(seed.value());
    for (int press = 0; press < 40; ++press) {
        const Input input = any_input(random);
        Level copy = *level;
        for (int ticks = random.between(1, 24); ticks > 0; --ticks) {
            level->step(input);
            copy.step(input);
            promise(level->rules().is_classic() || !level->terrain().overlaps_solid(level->hero_box()),
                    "the hero is never inside a solid");
        }
        promise(copy.state() == level->state(), "a copy stays equal");
    }
}

}  // namespace inkhop::test
