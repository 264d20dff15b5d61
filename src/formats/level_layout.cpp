#include "inkhop/formats/level_layout.hpp"

#include <fmt/format.h>

#include "first_release.hpp"
#include "inkhop/formats/level_header.hpp"
#include "inkhop/formats/spelling.hpp"
#include "named_start.hpp"
#include "spreadsheet.hpp"
#include "stray_comments.hpp"
#include "title.hpp"

namespace inkhop {
namespace {

/// More than a header can use: one line for each thing, and some over.
constexpr std::size_t most_header_lines = TileMap::max_things + 1000;

class LayoutFinder {
public:
    LayoutFinder(std::string_view text, std::optional<char> separator, Diagnostics& diagnostics)
        : reader_(text), diagnostics_(diagnostics) {
        layout_.separator = separator;
    }

    std::optional<LevelLayout> find() {
        while (const std::optional<Line> line = next_line()) {
            take(*line);
            if (!check_limits(*line) || diagnostics_.overflowing()) return std::nullopt;
        }
        while (!layout_.rows.empty() && words_of(layout_.rows.back()).text.empty()) layout_.rows.pop_back();
        comments_.finish(layout_, diagnostics_);
        return std::move(layout_);
    }

private:
    /// A blank line can be a row only below the first one, and while there is room.
    bool blanks_count() const { return !layout_.rows.empty() && layout_.rows.size() < TileMap::max_height; }
    std::optional<Line> next_line() { return blanks_count() ? reader_.next() : reader_.next_filled(); }
    Token words_of(const Line& line) const { return {line, without_sheet_padding(line.text, layout_.separator)}; }

    void take(const Line& line) {
        const Token words = words_of(line);
        if (words.text.empty()) {
            if (blanks_count()) layout_.rows.push_back(line);
        } else if (is_header_line(words) && !is_row_spelling_start(*split_entry(words), legend_)) {
            take_entry(*split_entry(words), words);
        } else if (!is_comment(words.text) && !(layout_.rows.empty() && take_words(words))) {
            if (!comments_.take_line(words, layout_.separator)) layout_.rows.push_back(line);
        }
    }

    bool check_limits(const Line& line) {
        const bool too_tall = layout_.rows.size() > TileMap::max_height;
        if (!too_tall && layout_.header.size() <= most_header_lines) return true;
        diagnostics_.error({line.number, 1},
                           fmt::format("{}; the limits are {} x {} tiles and {} things",
                                       too_tall ? "the grid has too many rows" : "the header is too long",
                                       TileMap::max_width, TileMap::max_height, TileMap::max_things));
        return false;
    }

    void take_entry(Entry entry, const Token& words) {
        comments_.take_rows_above_header(layout_.rows);
        if (!layout_.rows.empty()) {
            diagnostics_.error(entry.key.place(),
                               fmt::format("'{}' is a header line, and must come above the grid", entry.name));
        }
        // In a spreadsheet the value may stand in the cell after its key.
        if (layout_.separator && entry.value.text.starts_with(*layout_.separator)) {
            entry.value.text = unquoted(trim(entry.value.text.substr(1)));
        }
        if (!comments_.take_from_value(entry, words)) return;
        if (entry.name == "legend") read_legend(entry.value, legend_, reported_later_);
        layout_.header.push_back(std::move(entry));
    }

    /// For a line above the grid. False if it is the first row.
    bool take_words(const Token& words) {
        const std::optional<Entry> entry = split_entry(words);
        return (entry ? report_unknown_key(*entry) : report_missing_colon(words)) || take_title(words);
    }

    /// A row such as `gg::gg` looks like a key and a value too, but is all tiles.
    bool report_unknown_key(const Entry& entry) {
        const std::string_view line = trim(entry.key.line.text);
        const bool near_miss = nearest_name(entry.name, first_header_keys) && !is_all_tiles(line, legend_);
        const bool newer_tiles = is_all_tiles_today(line, legend_) && line.find(": ") == std::string_view::npos;
        if ((is_all_tiles(entry.key.text, legend_) || newer_tiles) && !near_miss) return false;
        entry.key.one_of(header_keys(), "a header key", diagnostics_);
        return true;
    }

    /// "Gravity 900" lacks a colon, and "Gravity Falls" at the top is a title.
    bool report_missing_colon(const Token& words) {
        std::string_view rest = words.text;
        const std::string_view key = take_word(rest);
        if (rest.empty() || !is_header_key(lower_case(key))) return false;
        if (!is_header_key(key) && layout_.header.empty() && !parse_number(trim(rest))) return false;
        // A title that begins with a newer key has always been a title.
        const bool is_error = is_first_header_key(lower_case(key));
        diagnostics_.add(is_error ? Severity::error : Severity::warning, words.with(rest).place(),
                         fmt::format("a header line needs a colon after its key: '{}:'", key));
        return is_error;
    }

    /// Whether the next line that is not a comment is a row as wide as this one.
    bool matches_next_row(const Line& line) const {
        LineReader ahead = reader_;
        std::optional<Line> next = ahead.next();
        while (next && is_comment(next->text)) next = ahead.next();
        if (!next) return true;
        std::vector<GridCell> first;
        std::vector<GridCell> second;
        split_row(line.text, layout_.separator, first);
        split_row(next->text, layout_.separator, second);
        return first.size() == second.size() && !is_header_line(words_of(*next));
    }

    bool take_title(const Token& words) {
        const std::string_view text = trim_front(words.text);
        const bool is_cells = layout_.separator && (text.size() <= 1 || text[1] == *layout_.separator);
        if (is_cells || !reads_as_words(text, legend_)) return false;
        const bool all_tiles = is_all_tiles(text, legend_);
        if (layout_.title || text != words.text || matches_next_row(words.line)) {
            if (!all_tiles && !is_row_of_newer_tiles(text, legend_) && !StrayComments::fills(words)) {
                diagnostics_.warning(words.place(),
                                     "this line is read as a row of tiles; a title is written after "
                                     "'name:', and a comment after //");
            }
            return false;
        }
        layout_.title = words.with(unquoted(text));
        if (all_tiles || is_row_of_newer_tiles(text, legend_)) {
            diagnostics_.warning(
                words.place(),
                fmt::format("{} is read as a title; write 'name: {}' if it is one, or pad it with dots if it is a row",
                            in_quotes(text), text));
        }
        return true;
    }

    LineReader reader_;
    Diagnostics& diagnostics_;
    LevelLayout layout_;
    Legend legend_;               ///< as far as the header has gone
    Diagnostics reported_later_;  ///< the legend's faults
    StrayComments comments_{legend_};
};

}  // namespace

std::optional<LevelLayout> find_layout(std::string_view text, Diagnostics& diagnostics) {
    const Diagnostics earlier = diagnostics;
    std::optional<LevelLayout> layout = LayoutFinder(text, find_separator(text), diagnostics).find();
    if (!layout || !was_typed_after_all(*layout)) return layout;
    diagnostics = earlier;
    return LayoutFinder(text, std::nullopt, diagnostics).find();
}

}  // namespace inkhop
