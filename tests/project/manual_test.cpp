#include <fmt/format.h>

#include <sstream>

#include "project/manual.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

namespace inkhop::test {
namespace {

TEST_CASE("the manual lists the tiles of the tile table with their characters") {
    std::vector<std::string> expected;
    for (const TileInfo& info : tile_table) {
        const std::string character = fmt::format("`{}{}`", info.symbol == '|' ? "\\" : "", info.symbol);
        expected.push_back(fmt::format("{} `{}`", info.role == Role::kit ? "" : character, info.name));
    }
    std::vector<std::string> listed;
    for (const Row& row : rows_under(page("tiles.md"), "| Picture | Character |"))
        listed.push_back(row.at(1) + " " + row.at(2));
    CHECK(listed == expected);
}

TEST_CASE("every tile but the empty one has a picture in the manual") {
    const std::vector<std::string> pictures = all_between(page("tiles.md"), "src=\"", "\"");
    CHECK(pictures.size() == tile_table.size() - 1);
    for (const std::string& picture : pictures) {
        CAPTURE(picture);
        CHECK(std::filesystem::exists(source_dir() / "docs" / picture));
    }
}

TEST_CASE("the manual lists the header keys") {
    std::vector<std::string> listed;
    for (const Row& row : rows_under(page("formats.md"), "| Key | Value |")) {
        for (const std::string& key : all_between(row.at(0), "`", "`")) listed.push_back(key);
    }
    CHECK(listed == std::vector<std::string>(header_keys().begin(), header_keys().end()));
}

TEST_CASE("the manual gives the range and the usual values of each override") {
    std::vector<Row> expected;
    for (const Tunable& tunable : tunables) {
        Row& row = expected.emplace_back(
            Row{fmt::format("`{}`", tunable.name), fmt::format("{:g} to {:g}", tunable.least, tunable.most)});
        for (const RuleSet set : {RuleSet::modern, RuleSet::arcade, RuleSet::xna3, RuleSet::xna}) {
            const bool unused = tunable.curve_only && rules_of(set).handling != Handling::curve;
            row.push_back(unused ? "" : fmt::format("{:g}", tunable.get(rules_of(set))));
        }
    }
    std::vector<Row> listed = rows_under(page("physics.md"), "| Key | Range |");
    for (Row& row : listed) row.pop_back();
    CHECK(listed == expected);
}

TEST_CASE("the replay in the manual wins the level in the manual") {
    const std::string text = page("formats.md");
    LevelReading reading = read_level(all_between(text, "```level\n", "```").at(0));
    const Replay replay = read_replay(all_between(text, "```replay\n", "```").at(0)).replay.value();
    REQUIRE(reading.diagnostics.all().empty());
    CHECK(fits(replay, *reading.level));
    play_through(*reading.level, replay.inputs);
    CHECK(reading.level->won());
}

TEST_CASE("the manual lists the settings of tiles with their ranges") {
    const std::vector<Row> rows = rows_under(page("tiles.md"), "| Setting | Range |");
    REQUIRE(rows.size() == setting_table.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const SettingInfo& info = setting_table[row];
        CHECK(rows[row].at(0) == fmt::format("`{}`", info.name));
        const std::vector<std::string> words = all_between(rows[row].at(1), "`", "`");
        CHECK(words == std::vector<std::string>(info.words.begin(), info.words.end()));
        if (words.empty()) CHECK(rows[row].at(1).starts_with(fmt::format("{} to {}", info.least, info.most)));
    }
}

}  // namespace
}  // namespace inkhop::test
