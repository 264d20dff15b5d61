#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/formats/replay_text.hpp"

namespace inkhop::test {

/// A level from its lines of text, header included. Throws if it has errors.
inline Level level_of(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    const LevelReading reading = read_level(text);
    if (!reading.level) throw std::runtime_error(describe(reading.diagnostics, "level", text));
    return *reading.level;
}

/// Inputs from replay text, with a slash for each new line: "10 / 30 right / 14 right jump".
inline std::vector<Input> inputs_of(std::string text) {
    for (char& c : text) c = c == '/' ? '\n' : c;
    const ReplayReading reading = read_replay(text);
    if (!reading.replay) throw std::runtime_error(describe(reading.diagnostics, "replay", text));
    return reading.replay->inputs;
}

/// Steps through those inputs, or to the win.
inline void play(Level& level, const std::string& text) {
    play_through(level, inputs_of(text));
}

}  // namespace inkhop::test
