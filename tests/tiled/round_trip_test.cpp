#include <set>

#include "inkhop/core/random.hpp"
#include "inkhop/tiled/export.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "tiled/maps.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::string random_words(Random& random) {
    constexpr auto pieces = std::to_array<std::string_view>(
        {"Go", " ", "é", "<b>", "&amp;", "\"", "'", "{jump}", "\t", ": ", "日本", "]]>", ",", "\\"});
    std::string text;
    for (int count = random.between(0, 5); count > 0; --count) text += random.pick(pieces);
    return text;
}

/// A legend's entry for that tile, with settings that may or may not go together.
std::string random_meaning(const TileInfo& info, Random& random) {
    std::string list;
    for (const SettingInfo& setting : setting_table) {
        if (!info.settings.has(setting.setting) || random.chance(50)) continue;
        const int value = random.between(setting.least, setting.most);
        list += setting.words.empty()
                    ? fmt::format("{}={} ", setting.name, value)
                    : fmt::format("{}={} ", setting.name, setting.words[static_cast<std::size_t>(value)]);
    }
    return list.empty() ? std::string(info.name) : fmt::format("{}({})", info.name, list);
}

std::string random_header(Random& random) {
    std::string text = "name: " + random_words(random);
    text += "\nauthor: " + random_words(random);
    text += fmt::format("\ntheme: {}", random.pick(theme_names));
    text += fmt::format("\nrules: {}\nabilities:", random.pick(rule_set_names));
    for (const std::string_view ability : ability_names) text += random.chance(50) ? fmt::format(" {}", ability) : "";
    for (const char* key : {"par", "time"})
        text += random.chance(50) ? fmt::format("\n{}: {}", key, random.uniform(1, 3600)) : "";
    for (const Tunable& tunable : tunables) {
        const float value = random.uniform(static_cast<float>(tunable.least * 1.01), static_cast<float>(tunable.most));
        if (random.chance(30))
            text += fmt::format("\n{}: {}", tunable.name, tunable.is_whole() ? static_cast<int>(value) : value);
    }
    for (int signs = random.between(0, 4); signs > 0; --signs) text += "\nsign: " + random_words(random);
    return text + '\n';
}

Level random_level(Random& random) {
    std::string text = random_header(random) + "legend: .=empty\n";
    std::string alphabet = "....?";
    for (char character = 'A'; character <= 'Z'; ++character) {
        const TileInfo info = random.pick(tile_table);
        const std::string line = fmt::format("legend: {}={}\n", character, random_meaning(info, random));
        if (info.tile == Tile::start || !read_level(line + "+").level) continue;
        text += line;
        alphabet += character;
    }
    const int width = random.between(1, 14);
    const int height = random.between(1, 9);
    const int start = random.between(0, width * height - 1);
    for (int index = 0; index < width * height; ++index) {
        text += index % width == 0 ? "." : "";
        text += index == start ? '+' : random.pick(alphabet);
        text += index % width == width - 1 ? "\n" : "";
    }
    INFO(text);
    const LevelReading reading = read_level(text);
    REQUIRE(reading.level);
    return *reading.level;
}

void check_round_trip(const Level& level) {
    const ImportedLevel back =
        imported(export_map(level.blueprint(), "a&b.tsx", "a.png"), {}, {{"a&b.tsx", export_tileset("a.png")}});
    CHECK(back.warnings.empty());
    CHECK(read_level(back.text).level.value().stage().hash() == level.stage().hash());

    // What the hash leaves out comes back too, but for what says nothing.
    Blueprint expected = level.blueprint();
    while (!expected.sign_texts.empty() && expected.sign_texts.back().empty()) expected.sign_texts.pop_back();
    for (const Cell cell : expected.map.cells()) {
        if (expected.settings_at(cell) == expected.map.info(cell).usual)
            expected.settings.erase(expected.map.index_of(cell));
    }
    CHECK(back.text == write_level(expected));
}

}  // namespace

TEST_CASE("random levels come back from a map as they were") {
    std::set<char> seen;
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Level level = random_level(random);
        check_round_trip(level);
        for (const Cell cell : level.blueprint().map.cells()) seen.insert(level.blueprint().map.symbol(cell));
    }
    CHECK(seen.size() == tile_table.size());
}

TEST_CASE("the game's levels and those of the kit come back from a map as they were") {
    for (const char* folder : {"levels", "tests/data/conformance"}) {
        int levels = 0;
        for (const std::filesystem::path& path : files_below(source_dir() / folder, ".txt")) {
            CAPTURE(path);
            const LevelReading reading = read_level(slurp(path));
            if (reading.level) check_round_trip(*reading.level), ++levels;
        }
        CHECK(levels > 0);
    }
    for (const char* kit : {"..G.~~.\n1..A..X\n#######\n", "rules: xna3\n.1234,.\nP..;B.X\n#######\n"}) {
        check_round_trip(read_level(kit).level.value());
    }
}
