#include <bit>
#include <set>

#include "inkhop/core/hash.hpp"
#include "inkhop/sim/hashes.hpp"
#include "reading.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace inkhop::test {
namespace {

std::uint64_t hash_of(std::string_view text) {
    return level_hash(blueprint_of(text));
}

std::string little_endian(std::uint32_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8), static_cast<char>(number >> 16),
            static_cast<char>(number >> 24)};
}

}  // namespace

TEST_CASE("the level hash follows the recipe in the manual") {
    std::string bytes = "modern";
    for (const float value : {14000.0F, 0.58F, 0.65F, 320.0F, 4000.0F, 0.35F, 0.14F, 3500.0F, 800.0F, 6.0F, 7.0F}) {
        bytes += little_endian(std::bit_cast<std::uint32_t>(value));
    }
    bytes += little_endian(0) + little_endian(4) + little_endian(2);
    bytes += "+.e" + little_endian(72) + little_endian(0) + little_endian(0) + "X" + "##-#";
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    CHECK(hash_of("+:eX\nggB#") == hash);
    CHECK(to_hex(hash) == "6cabea4bd6977c89");
}

TEST_CASE("the level hash ignores what does not affect play") {
    const std::uint64_t plain = hash_of("+..sX\n##--#");
    CHECK(hash_of("// a\nname: b\nauthor: c\ntheme: red\npar: 9\nsign: d\n+:?sX\nbgRY#") == plain);
    CHECK(hash_of("gravity: 3500\nlegend: w=solid @=start\n@..sX\nww--w") == plain);
    CHECK(hash_of("rules: modern\n1..GX\n##~-#") == plain);
    CHECK(hash_of("legend: a=lift(speed=96)\n+aX") == hash_of("+mX"));
}

TEST_CASE("the level hash changes with anything that affects play") {
    const std::vector<std::string> texts = {"+m.X\n####",
                                            "+.mX\n####",
                                            "+M.X\n####",
                                            "+m.X\n###i",
                                            "+m.X####",
                                            "+m.X\n####\n....",
                                            "rules: arcade\n+m.X\n####",
                                            "gravity: 3501\n+m.X\n####",
                                            "time: 60\n+m.X\n####",
                                            "legend: m=lift(speed=97)\n+m.X\n####",
                                            "legend: m=lift(period=97)\n+m.X\n####",
                                            "legend: m=lift(phase=97)\n+m.X\n####"};
    std::set<std::uint64_t> hashes;
    for (const std::string& text : texts) hashes.insert(hash_of(text));
    CHECK(hashes.size() == texts.size());
}

// These files stand for all that people have saved in format 1. Never change them or these hashes.
TEST_CASE("the frozen samples of format 1 load and play as they always did") {
    const std::filesystem::path folder = source_dir() / "tests/data/formats";
    Level level = read_level(slurp(folder / "format-1.txt")).level.value();
    const Replay replay = read_replay(slurp(folder / "format-1.replay")).replay.value();
    CHECK(fits(replay, level));
    CHECK(to_hex(level.stage().hash()) == "96abf86f5747098a");
    play_through(level, replay.inputs);
    CHECK(level.won());
    CHECK(to_hex(level.state().hash()) == "cc7473a3c9abdf63");
    CHECK(level_hash(blueprint_of(write_level(level.blueprint()))) == level.stage().hash());
}

}  // namespace inkhop::test
