#include "named_start.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "first_release.hpp"
#include "inkhop/core/utf8.hpp"

namespace inkhop {

std::optional<Cell> parse_column_and_row(std::string_view text) {
    const auto index_in = [](std::string_view digits) {
        constexpr std::size_t most_digits = 9;
        const bool plain = digits.size() <= most_digits && digits.find_first_not_of("0123456789") == digits.npos;
        return static_cast<int>(plain ? parse_number(digits).value_or(0) : 0) - 1;
    };
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const Cell cell{index_in(trim(text.substr(0, comma))), index_in(trim(text.substr(comma + 1)))};
    return cell.x >= 0 && cell.y >= 0 ? std::optional(cell) : std::nullopt;
}

bool is_row_spelling_start(const Entry& entry, const Legend& defined) {
    if (entry.name != "start") return false;
    const std::u32string characters = from_utf8(trim_back(entry.key.line.text));
    return std::all_of(characters.begin(), characters.end(),
                       [&](char32_t character) { return defined.contains(character) || is_first_tile(character); });
}

std::optional<Cell> place_named_start(const Token& value, const GridCensus& census, Blueprint& blueprint,
                                      Diagnostics& diagnostics) {
    const auto refuse = [&](const std::string& reason) {
        diagnostics.error(value.place(), reason);
        return std::nullopt;
    };
    TileMap& map = blueprint.map;
    const std::optional<Cell> named = parse_column_and_row(value.text);
    if (!named) {
        return refuse(
            fmt::format("start must be a column and a row, from 1, such as 3,12, not {}", in_quotes(value.text)));
    }
    if (!map.contains(*named)) {
        return refuse(fmt::format("the start is outside the grid, which is {} x {} tiles", map.width(), map.height()));
    }
    for (const Cell cell : map.cells()) {
        if (map.tile(cell) != Tile::start) continue;
        return refuse("a level has exactly one start, and there is one at " + in_words(census.place(cell)));
    }
    if (map.tile(*named) != Tile::empty && map.tile(*named) != Tile::scenery) {
        diagnostics.warning(value.place(), fmt::format("the start takes the place of the '{}' at {}",
                                                       map.info(*named).name, in_words(census.place(*named))));
    }
    map.set(*named, tile_info(Tile::start).symbol);
    blueprint.settings.erase(map.index_of(*named));
    return named;
}

}  // namespace inkhop
