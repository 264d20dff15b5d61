#include "inkhop/formats/level_layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_header.hpp"

namespace inkhop {
namespace {

constexpr std::string_view sheet_separators = "\t,;";
/// More than a header can use: one line for each thing, and some over.
constexpr std::size_t most_header_lines = TileMap::max_things + 1000;

bool is_blank(std::string_view line) {
    return trim(line).empty();
}

/// What a spreadsheet writes for an empty row.
bool is_empty_sheet_row(std::string_view line) {
    line = trim(line);
    return !line.empty() && (line[0] == ',' || line[0] == ';') &&
           line.find_first_not_of(line[0]) == std::string_view::npos;
}

bool is_header_key(std::string_view name) {
    return std::find(header_keys().begin(), header_keys().end(), name) != header_keys().end();
}

/// A spreadsheet pads a line of text with separators, and quotes it if it holds one.
std::string_view without_sheet_padding(std::string_view line, std::optional<char> separator) {
    line = trim_back(line);
    if (!separator) return line;
    while (line.ends_with(*separator)) line = trim_back(line.substr(0, line.size() - 1));
    return unquoted(line);
}

/// The separator with which most rows are cells of at most one character.
std::optional<char> find_separator(std::string_view text) {
    std::vector<GridCell> cells;
    for (const char separator : sheet_separators) {
        if (text.find(separator) == std::string_view::npos) continue;
        int lead = 0;
        LineReader reader(text);
        for (auto line = reader.next(); line && std::abs(lead) < TileMap::max_height; line = reader.next()) {
            const Token words{*line, without_sheet_padding(line->text, separator)};
            if (words.text.empty() || is_comment(words.text)) continue;
            if (const auto entry = split_entry(words); entry && is_header_key(entry->name)) continue;
            split_row(line->text, separator, cells);
            const bool fits =
                std::none_of(cells.begin(), cells.end(), [](const GridCell& cell) { return cell.overfull; });
            if (!fits || trim(line->text).find(separator) != std::string_view::npos || cells.size() > 1)
                lead += fits ? 1 : -1;
        }
        if (lead > 0) return separator;
    }
    return std::nullopt;
}

class LayoutFinder {
public:
    LayoutFinder(std::string_view text, Diagnostics& diagnostics) : reader_(text), diagnostics_(diagnostics) {
        layout_.separator = find_separator(text);
    }

    std::optional<LevelLayout> find() {
        while (const std::optional<Line> line = reader_.next()) {
            if (!take(*line) || diagnostics_.overflowing()) return std::nullopt;
        }
        while (!layout_.rows.empty() && holds_nothing(layout_.rows.back())) layout_.rows.pop_back();
        return std::move(layout_);
    }

private:
    bool holds_nothing(const Line& line) const {
        return is_blank(line.text) || (layout_.separator && is_empty_sheet_row(line.text));
    }

    Token words_of(const Line& line) const { return {line, without_sheet_padding(line.text, layout_.separator)}; }

    /// False if the line goes past a limit.
    bool take(const Line& line) {
        if (holds_nothing(line)) {
            // Blank lines count only once a row follows them.
            if (!layout_.rows.empty() && layout_.rows.size() < TileMap::max_height) layout_.rows.push_back(line);
            return true;
        }
        const Token words = words_of(line);
        if (is_comment(words.text)) return true;
        if (take_header_line(words))
            return check_limit(layout_.header.size() <= most_header_lines, line, "the header is too long");
        if (layout_.rows.empty() && take_title(words)) return true;
        layout_.rows.push_back(line);
        return check_limit(layout_.rows.size() <= TileMap::max_height, line, "the grid has too many rows");
    }

    bool check_limit(bool within, const Line& line, std::string_view fault) {
        if (within) return true;
        diagnostics_.error({line.number, 1}, fmt::format("{}; the limits are {} x {} tiles and {} things", fault,
                                                         TileMap::max_width, TileMap::max_height, TileMap::max_things));
        return false;
    }

    bool take_header_line(const Token& words) {
        std::optional<Entry> entry = split_entry(words);
        if (!entry) return layout_.rows.empty() && report_missing_colon(words);
        if (!is_header_key(entry->name)) return layout_.rows.empty() && report_unknown_key(*entry);
        if (!layout_.rows.empty()) {
            diagnostics_.error(entry->key.place(),
                               fmt::format("'{}' is a header line, and must come above the grid", entry->name));
        }
        // In a spreadsheet the value may stand in the cell after its key.
        if (layout_.separator && entry->value.text.starts_with(*layout_.separator)) {
            entry->value.text = unquoted(trim(entry->value.text.substr(1)));
        }
        if (entry->name == "legend") {
            Diagnostics reported_later;
            read_legend(entry->value, legend_, reported_later);
        }
        layout_.header.push_back(std::move(*entry));
        return true;
    }

    bool report_missing_colon(const Token& words) {
        std::string_view rest = words.text;
        const std::string_view key = take_word(rest);
        if (!is_header_key(key) || is_blank(rest)) return false;
        diagnostics_.error(words.with(rest).place(),
                           fmt::format("a header line needs a colon after its key: '{}:'", key));
        return true;
    }

    /// A row such as `gg::gg` looks like a key and a value too, but is all tiles.
    bool report_unknown_key(const Entry& entry) {
        const bool near_miss = nearest_name(entry.name, header_keys()) && !is_all_tiles(trim(entry.key.line.text));
        if (is_all_tiles(entry.key.text) && !near_miss) return false;
        entry.key.one_of(header_keys(), "a header key", diagnostics_);
        return true;
    }

    bool is_all_tiles(std::string_view text) const {
        while (!text.empty()) {
            const char32_t character = take_utf8(text).value_or(replacement_character);
            const auto knows = [character](const Legend& legend) { return legend.contains(character); };
            if (!knows(legend_) && !knows(legend_of(Dialect::inkhop)) && !knows(legend_of(Dialect::monogame)))
                return false;
        }
        return true;
    }

    bool reads_as_words(std::string_view text) const {
        constexpr std::size_t longest_title = 200;
        if (text.size() > longest_title || text != trim_front(text)) return false;
        const auto is_letter = [](char c) { return is_ascii_letter(static_cast<unsigned char>(c)) || (c & 0x80) != 0; };
        const auto letters = static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_letter));
        if (!is_all_tiles(text)) return letters * 2 >= text.size();
        // Spelled in tiles: no word has three of a letter or a sign in a row, or opens with a sign.
        for (std::size_t i = 2; i < text.size(); ++i) {
            if (text[i] == text[i - 1] && text[i] == text[i - 2]) return false;
        }
        const auto spaces = static_cast<std::size_t>(std::count(text.begin(), text.end(), ' '));
        return is_letter(text[0]) &&
               (letters + spaces == text.size() || (letters >= 4 && letters + spaces + 1 == text.size()));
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
        const auto entry = split_entry(words_of(*next));
        return first.size() == second.size() && !(entry && is_header_key(entry->name));
    }

    bool take_title(const Token& words) {
        if (layout_.title || !reads_as_words(words.text) || matches_next_row(words.line)) return false;
        if (layout_.separator && (words.text.size() == 1 || words.text[1] == *layout_.separator)) return false;
        layout_.title = words.with(unquoted(words.text));
        if (is_all_tiles(words.text)) {
            diagnostics_.warning(
                words.place(),
                fmt::format(
                    "{0} is read as a title; write 'name: {1}' if it is one, or pad it with dots if it is a row",
                    in_quotes(words.text), words.text));
        }
        return true;
    }

    LineReader reader_;
    Diagnostics& diagnostics_;
    LevelLayout layout_;
    Legend legend_;  ///< as far as the header has gone
};

}  // namespace

std::optional<LevelLayout> find_layout(std::string_view text, Diagnostics& diagnostics) {
    return LayoutFinder(text, diagnostics).find();
}

}  // namespace inkhop
