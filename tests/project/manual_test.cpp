#include <fmt/core.h>

#include <sstream>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

namespace inkhop::test {
namespace {

using Row = std::vector<std::string>;

std::string page(const std::string& name) {
    return slurp(source_dir() / "docs" / name);
}

/// Every stretch of `text` that stands between `open` and `close`.
std::vector<std::string> all_between(const std::string& text, const std::string& open, const std::string& close) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(open); at != std::string::npos;) {
        const std::size_t end = text.find(close, at + open.size());
        found.push_back(text.substr(at + open.size(), end - at - open.size()));
        at = end == std::string::npos ? end : text.find(open, end + close.size());
    }
    return found;
}

Row cells_of(const std::string& line) {
    Row cells;
    for (std::size_t at = 1; at < line.size();) {
        const std::size_t end = std::min(line.find(" |", at), line.size());
        cells.emplace_back(trim(std::string_view(line).substr(at, end - at)));
        at = end + 2;
    }
    return cells;
}

/// The rows of every table whose heading starts with those cells.
std::vector<Row> rows_under(const std::string& text, const std::string& heading) {
    std::vector<Row> rows;
    for (const std::string& table : all_between(text, "\n" + heading, "\n\n")) {
        std::istringstream lines(table);
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("| ")) rows.push_back(cells_of(line));
        }
    }
    return rows;
}

}  // namespace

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

}  // namespace inkhop::test
