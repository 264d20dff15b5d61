#include "inkhop/formats/level_grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

/// How often a character is used, and its first two cells.
struct Use {
    int count = 0;
    Cell first;
    Cell second;
};

/// One pass over the grid, before anything is known of what its characters mean.
struct Census {
    int width = 0;
    std::vector<int> row_widths;
    std::map<char32_t, Use> uses;

    Use use_of(char32_t character) const { return uses.contains(character) ? uses.at(character) : Use{}; }
};

std::string quoted_character(char32_t character) {
    const std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    if (character == '\t') return "a tab";
    if (is_control(character)) return "the character " + code;
    return fmt::format("'{}'{}", to_utf8({&character, 1}), character < 0x80 ? "" : " (" + code + ")");
}

class GridReader {
public:
    GridReader(const LevelLayout& layout, const GridKeys& keys, Diagnostics& diagnostics)
        : layout_(layout), keys_(keys), diagnostics_(diagnostics) {}

    std::optional<GridReading> read(Blueprint& blueprint) {
        if (!take_census()) return std::nullopt;
        const std::optional<Dialect> chosen = choose_dialect();
        GridReading reading{chosen.value_or(likeliest_dialect()), keys_.legend};
        reading.legend.insert(legend_of(reading.dialect).begin(), legend_of(reading.dialect).end());
        report_strangers(reading.legend);
        chosen ? check_start(reading.legend) : report_no_dialect();
        warn_of_short_rows();
        if (reading.dialect == Dialect::monogame) warn_of_unmodelled();
        if (!fill(blueprint, reading.legend)) return std::nullopt;
        return reading;
    }

private:
    Place place(Cell cell) const { return place_of(layout_, cell.x, cell.y); }

    /// Calls `visit` with each run of one character in a row: its first cell, its length and the character.
    template <typename Visit>
    void visit_runs(int row, const Visit& visit) {
        split_row(layout_.rows[static_cast<std::size_t>(row)].text, layout_.separator, cells_);
        for (auto run = cells_.begin(); run != cells_.end();) {
            const auto end =
                std::find_if(run, cells_.end(), [&](const GridCell& c) { return c.character != run->character; });
            visit(Cell{static_cast<int>(run - cells_.begin()), row}, static_cast<int>(end - run), run->character);
            run = end;
        }
    }

    bool take_census() {
        for (int row = 0; row < std::ssize(layout_.rows); ++row) {
            visit_runs(row, [this](Cell cell, int length, char32_t character) {
                Use& use = census_.uses[character];
                if (use.count == 0) use.first = cell;
                if (use.count <= 1) use.second = cell.shifted(1 - use.count, 0);
                use.count += length;
            });
            const auto overfull =
                std::find_if(cells_.begin(), cells_.end(), [](const GridCell& c) { return c.overfull; });
            if (overfull != cells_.end()) {
                diagnostics_.error(place({static_cast<int>(overfull - cells_.begin()), row}),
                                   "a spreadsheet's cell holds one tile at most");
            }
            census_.row_widths.push_back(static_cast<int>(cells_.size()));
            census_.width = std::max(census_.width, census_.row_widths.back());
            if (census_.width > TileMap::max_width) {
                diagnostics_.error(place({TileMap::max_width, row}),
                                   fmt::format("this row is too long; the limit is {} x {} tiles", TileMap::max_width,
                                               TileMap::max_height));
                return false;
            }
            if (census_.uses.size() > keys_.legend.size() + TileMap::max_things) {
                diagnostics_.error(place({0, row}), "this is not a level: it has thousands of different characters");
                return false;
            }
        }
        return true;
    }

    /// Characters that the header defines take no part in choosing a dialect.
    int count(char32_t character) const {
        return keys_.legend.contains(character) ? 0 : census_.use_of(character).count;
    }

    int count_outside(Dialect dialect) const {
        int total = 0;
        for (const auto& [character, use] : census_.uses)
            total += legend_of(dialect).contains(character) ? 0 : count(character);
        return total;
    }

    std::optional<Dialect> choose_dialect() const {
        if (keys_.dialect) return keys_.dialect;
        const auto is_start = [](const auto& entry) { return tile_info(entry.second.symbol).tile == Tile::start; };
        if (std::any_of(keys_.legend.begin(), keys_.legend.end(), is_start)) return Dialect::inkhop;
        if (count('+') > 0 && count('1') == 0) return Dialect::inkhop;
        if (count('P') == 1 && count('G') == 0 && (count_outside(Dialect::monogame) == 0 || count('1') != 1)) {
            return Dialect::monogame;
        }
        if (count('1') > 0 && count('+') == 0) return Dialect::xna;
        return std::nullopt;
    }

    Dialect likeliest_dialect() const {
        return count_outside(Dialect::xna) < count_outside(Dialect::inkhop) ? Dialect::xna : Dialect::inkhop;
    }

    void report_no_dialect() {
        if (layout_.rows.empty()) {
            const int line = layout_.header.empty() ? 1 : layout_.header.back().key.line.number;
            diagnostics_.error({line, 1},
                               "there is no grid of tiles; the least is a start '+' above a row of ground '#'");
        } else if (count('+') > 0) {
            diagnostics_.error(
                std::max(place(census_.use_of('+').first), place(census_.use_of('1').first)),
                "both '+' and '1' could be the start; add 'dialect: inkhop' for '+' or 'dialect: xna' for '1'");
        } else {
            diagnostics_.error(place({0, 0}),
                               fmt::format("there is no start; put a '+' in the grid, or name your own character "
                                           "for it with a header line such as 'legend: {}=start'",
                                           count('P') > 0 ? 'P' : '@'));
        }
    }

    void check_start(const Legend& legend) {
        std::vector<Place> starts;
        std::optional<char32_t> start_character;
        for (const auto& [character, meaning] : legend) {
            if (tile_info(meaning.symbol).tile != Tile::start) continue;
            const Use use = census_.use_of(character);
            if (use.count > 0) starts.push_back(place(use.first));
            if (use.count > 1) starts.push_back(place(use.second));
            if (!start_character || keys_.legend.contains(character)) start_character = character;
        }
        std::sort(starts.begin(), starts.end());
        if (starts.size() > 1) {
            diagnostics_.error(starts[1],
                               fmt::format("a level has exactly one start, and there is one at line {}, column {}",
                                           starts[0].line, starts[0].column));
        } else if (starts.empty() && start_character) {
            diagnostics_.error(place({0, 0}), fmt::format("there is no start; put a {} in the grid",
                                                          quoted_character(*start_character)));
        } else if (starts.empty()) {
            diagnostics_.error(place({0, 0}), "there is no start; give it a character with 'legend: @=start'");
        }
    }

    static std::string hint_for(char32_t character, const Legend& legend) {
        if (character == '\t') return "use dots or spaces";
        if (is_control(character)) return "delete it";
        const char32_t other =
            is_ascii_letter(character) ? character ^ 0x20U : (character == U'–' || character == '_' ? '-' : 0);
        if (legend.contains(other)) {
            return fmt::format("did you mean {} ({})?", quoted_character(other),
                               tile_info(legend.at(other).symbol).name);
        }
        if (character == U'…') return "did an editor turn three dots into one character?";
        return fmt::format("a header line such as 'legend: {}=star' would give it a meaning", to_utf8({&character, 1}));
    }

    void report_strangers(const Legend& legend) {
        for (const auto& [character, use] : census_.uses) {
            if (legend.contains(character) || diagnostics_.overflowing()) continue;
            diagnostics_.add(
                Severity::error, place(use.first),
                fmt::format("{} is not a tile; {}", quoted_character(character), hint_for(character, legend)),
                use.count);
        }
    }

    void warn_of_short_rows() {
        if (census_.use_of('.').count <= census_.use_of(' ').count) return;
        for (int row = 0; row < std::ssize(census_.row_widths); ++row) {
            const int width = census_.row_widths[static_cast<std::size_t>(row)];
            if (width == census_.width) continue;
            diagnostics_.warning(
                place({width, row}),
                fmt::format("this row is shorter than the longest ({} tiles), and is padded with empty cells",
                            census_.width));
        }
    }

    void warn_of_unmodelled() {
        std::vector<Place> places;
        for (const char32_t character : {U';', U'4'}) {
            if (count(character) > 0) places.push_back(place(census_.use_of(character).first));
        }
        if (places.empty()) return;
        diagnostics_.warning(
            *std::min_element(places.begin(), places.end()),
            "breaking and the power-up are not modelled: ';' is a plain platform and '4' a gem worth 100");
    }

    bool fill(Blueprint& blueprint, const Legend& legend) {
        TileMap& map = blueprint.map;
        map = TileMap(std::max(census_.width, 1), std::max(static_cast<int>(layout_.rows.size()), 1));
        int things = 0;
        for (int row = 0; row < std::ssize(layout_.rows); ++row) {
            visit_runs(row, [&](Cell first, int length, char32_t character) {
                const auto found = legend.find(character);
                if (found == legend.end()) return;
                const Meaning& meaning = found->second;
                for (const Cell cell : CellRange{first, first.shifted(length - 1, 0)}) {
                    map.set(cell, meaning.symbol);
                    if (meaning.pace) blueprint.paces[map.index_of(cell)] = *meaning.pace;
                    if (tile_info(meaning.symbol).role == Role::terrain || ++things != TileMap::max_things + 1)
                        continue;
                    diagnostics_.error(
                        place(cell),
                        fmt::format("there are too many things (cells that are not terrain); the limit is {}",
                                    TileMap::max_things));
                }
            });
            if (things > TileMap::max_things) return false;
        }
        return true;
    }

    const LevelLayout& layout_;
    const GridKeys& keys_;
    Diagnostics& diagnostics_;
    Census census_;
    std::vector<GridCell> cells_;  ///< of the row last visited
};

}  // namespace

std::optional<GridReading> read_grid(const LevelLayout& layout, const GridKeys& keys, Blueprint& blueprint,
                                     Diagnostics& diagnostics) {
    return GridReader(layout, keys, diagnostics).read(blueprint);
}

}  // namespace inkhop
