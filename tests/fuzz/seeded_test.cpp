#include "fuzz/targets.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/core/utf8.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

using Target = void (*)(std::string_view);

std::string mutated(std::string bytes, Random& random) {
    for (int edits = random.between(1, 4); edits > 0 && !bytes.empty(); --edits) {
        const auto anywhere = [&] {
            return static_cast<std::size_t>(random.between(0, static_cast<int>(bytes.size()) - 1));
        };
        const std::size_t at = anywhere();
        const std::size_t from = anywhere();
        switch (random.between(0, 4)) {
            case 0: bytes[at] = static_cast<char>(random.between(0, 255)); break;
            case 1: bytes.erase(at, from % 12); break;
            case 2: bytes.insert(at, bytes.substr(from, at % 24)); break;
            default: bytes[at] = bytes[from];
        }
    }
    return bytes;
}

void try_mutations(Target target, const std::filesystem::path& folder, std::string_view extension, int count) {
    const auto samples = files_below(source_dir() / folder, extension);
    REQUIRE_FALSE(samples.empty());
    Random random(1);
    for (; count > 0; --count) {
        const std::string bytes = mutated(slurp(random.pick(samples)), random);
        INFO(printable(bytes));
        REQUIRE_NOTHROW(target(bytes));
    }
}

}  // namespace

TEST_CASE("mangled levels are read or refused") {
    try_mutations(fuzz_level, "levels/examples", ".txt", 600);
}

TEST_CASE("mangled levels that load can be played") {
    try_mutations(fuzz_play, "levels/examples", ".txt", 300);
}

TEST_CASE("mangled replays are read or refused") {
    try_mutations(fuzz_replay, "levels/examples", ".replay", 600);
}

TEST_CASE("mangled saves are read or refused") {
    try_mutations(fuzz_save, "tests/data/saves", ".json", 600);
}

TEST_CASE("mangled Tiled maps and sheets are imported or refused") {
    try_mutations(fuzz_map, "tests/data/tiled", ".tmx", 400);
    try_mutations(fuzz_map, "tests/data/tiled", ".tmj", 400);
    try_mutations(fuzz_sheet, "tests/data/tiled", ".csv", 200);
    try_mutations(fuzz_choices, "tests/data/tiled", ".list", 200);
}

TEST_CASE("mangled notebook files are read or refused") {
    try_mutations(fuzz_notebook, "tests/data/notebook", ".ini", 2000);
}

TEST_CASE("mangled challenges are raced or refused") {
    try_mutations(fuzz_challenge, "tests/data/challenge", ".txt", 2000);
}
