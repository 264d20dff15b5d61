#include "dialect_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "first_release.hpp"

namespace inkhop {
namespace {

int count_outside(const GridCensus& census, Dialect dialect) {
    int total = 0;
    for (const auto& [character, use] : census.uses) {
        const bool known =
            dialect == Dialect::inkhop ? is_first_tile(character) : legend_of(dialect).contains(character);
        if (!known) total += census.count(character);
    }
    return total;
}

bool looks_like_monogame(const GridCensus& census) {
    return census.count('P') == 1 && census.count('G') == 0 &&
           (count_outside(census, Dialect::monogame) == 0 || census.count('1') != 1);
}

void report_no_dialect(const GridCensus& census, Diagnostics& diagnostics) {
    const LevelLayout& layout = census.layout;
    if (layout.rows.empty()) {
        const int line = layout.header.empty() ? 1 : layout.header.back().key.line.number;
        diagnostics.error({line, 1}, "there is no grid of tiles; the least is a start '+' above a row of ground '#'");
    } else if (census.count('+') > 0) {
        diagnostics.error(
            std::max(census.first_place('+'), census.first_place('1')),
            "both '+' and '1' could be the start; add 'dialect: inkhop' for '+' or 'dialect: xna' for '1'");
    } else {
        diagnostics.error(census.place({0, 0}),
                          fmt::format("there is no start; put a '+' in the grid, or name your own character "
                                      "for it with a header line such as 'legend: {}=start'",
                                      census.count('P') > 0 ? 'P' : '@'));
    }
}

}  // namespace

std::optional<Dialect> choose_dialect(const GridCensus& census, Diagnostics& diagnostics) {
    const auto is_start = [](const auto& entry) { return tile_info(entry.second.symbol).tile == Tile::start; };
    if (std::any_of(census.defined.begin(), census.defined.end(), is_start)) return Dialect::inkhop;
    if (census.count('+') > 0 && census.count('1') == 0) return Dialect::inkhop;
    if (looks_like_monogame(census)) return Dialect::monogame;
    if (census.count('1') > 0 && census.count('+') == 0) return Dialect::xna;
    report_no_dialect(census, diagnostics);
    return std::nullopt;
}

Dialect likeliest_dialect(const GridCensus& census) {
    return count_outside(census, Dialect::xna) < count_outside(census, Dialect::inkhop) ? Dialect::xna
                                                                                        : Dialect::inkhop;
}

}  // namespace inkhop
