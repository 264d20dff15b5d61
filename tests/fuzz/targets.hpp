#pragma once

#include <string_view>

// Each takes any bytes at all, and throws if a promise is broken. libFuzzer and the seeded pass both call them.

namespace inkhop::test {

void fuzz_level(std::string_view bytes);
void fuzz_replay(std::string_view bytes);
void fuzz_save(std::string_view bytes);
void fuzz_notebook(std::string_view bytes);
void fuzz_challenge(std::string_view bytes);
/// Reads a level, then plays it with input seeded by its bytes.
void fuzz_play(std::string_view bytes);

/// A Tiled map. What follows a form feed is every tileset and template that it names.
void fuzz_map(std::string_view bytes);
void fuzz_sheet(std::string_view bytes);
/// The value of `--tiles`.
void fuzz_choices(std::string_view bytes);

}  // namespace inkhop::test
