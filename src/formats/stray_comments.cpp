#include "stray_comments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "first_release.hpp"
#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

constexpr std::string_view how_to_comment = "a comment is a line of its own that starts with //";
/// Only this much of the end of a line is searched, so that the longest rows cost no more than short ones.
constexpr std::size_t longest_comment_bytes = 300;

bool has_part(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// What follows the mark that opens a comment. Nothing if the text does not begin with one.
std::optional<std::string_view> after_mark(std::string_view text) {
    if (text.starts_with("//") || text.starts_with("/*")) return text.substr(2);
    if (!text.starts_with('#') && !text.starts_with(';')) return std::nullopt;
    constexpr std::size_t longest_mark = 3;
    return text.substr(std::min({text.find_first_not_of(text.front()), text.size(), longest_mark}));
}

/// Rows repeat their letters, and words seldom do.
bool has_word(std::string_view text) {
    const auto differ = [](char a, char b) { return a != b && is_letter_byte(a) && is_letter_byte(b); };
    return std::adjacent_find(text.begin(), text.end(), differ) != text.end();
}

/// Whether the text is a mark and then words, with none of what fills a row.
bool is_remark(std::string_view text) {
    const std::optional<std::string_view> rest = after_mark(text);
    if (!rest || rest->size() > longest_comment_bytes || !has_word(*rest)) return false;
    std::string_view words = trim(*rest);
    if (words.ends_with("...")) words.remove_suffix(3);
    if (has_part(words, "#") || has_part(words, "+") || has_part(words, "..") || has_part(*rest, "   ")) return false;
    if (space_at_front(*rest) > 0 || text.starts_with('/')) return true;
    // "#todo" is a comment, and "#ggxg" a row with a slip in it.
    std::set<char> strange;
    for (const char byte : words) {
        if (!is_first_tile(byte & 0xFF)) strange.insert(byte);
    }
    return is_ascii_letter(words.front() & 0xFF) && strange.size() >= 2 && !has_part(words, ".");
}

/// From the first mark that begins the text or follows a space, and that `accept` takes, to the end.
template <typename Accept>
std::optional<std::string_view> comment_in(std::string_view text, const Accept& accept) {
    const std::size_t from = text.size() - std::min(text.size(), longest_comment_bytes);
    for (std::size_t at = from; at < text.size(); ++at) {
        const std::string_view tail = text.substr(at);
        const bool stands_apart = at == 0 || text[at - 1] == ' ' || text[at - 1] == '\t' || tail.starts_with("// ");
        if (stands_apart && after_mark(tail) && accept(tail)) return tail;
    }
    return std::nullopt;
}

std::string_view text_before(std::string_view text, std::string_view tail) {
    return trim_back(text.substr(0, static_cast<std::size_t>(tail.data() - text.data())));
}

bool is_spelled_in_tiles(std::string_view text, const Legend& defined) {
    const std::u32string characters = from_utf8(text);
    const auto fits = [&](Dialect dialect) {
        return std::all_of(characters.begin(), characters.end(), [&](char32_t character) {
            return character == U'\u00A0' || defined.contains(character) || legend_of(dialect).contains(character);
        });
    };
    return fits(Dialect::inkhop) || fits(Dialect::monogame) || fits(Dialect::xna);
}

/// Tiles that are next to each other by chance are seldom three letters with a vowel and no gap.
bool reads_as_prose(std::string_view text) {
    return std::count_if(text.begin(), text.end(), [](char byte) { return is_ascii_letter(byte & 0xFF); }) >= 3 &&
           text.find_first_of("aeiou") != std::string_view::npos && !has_part(text, "  ");
}

}  // namespace

bool StrayComments::fills(const Token& words) {
    return is_remark(trim(words.text));
}

bool StrayComments::take_line(const Token& words, std::optional<char> separator) {
    const std::string_view text = trim(words.text);
    if (!is_remark(text)) return false;
    const bool can_be_row = separator ? has_part(text, {&*separator, 1}) : is_spelled_in_tiles(text, defined_);
    if (!can_be_row) slips_.push_back({words.with(text).place(), ""});
    return !can_be_row;
}

void StrayComments::take_rows_above_header(std::vector<Line>& rows) {
    const auto is_no_row = [](const Line& row) { return trim(row.text).empty() || is_remark(trim(row.text)); };
    if (!std::all_of(rows.begin(), rows.end(), is_no_row)) return;
    for (const Line& row : rows) {
        if (!trim(row.text).empty()) slips_.push_back({Token{row, trim(row.text)}.place(), ""});
    }
    rows.clear();
}

bool StrayComments::take_from_value(Entry& entry, const Token& words) {
    const std::string_view value = entry.value.text;
    if (entry.name == "name" || entry.name == "author" || entry.name == "sign") {
        const std::string_view line = trim_back(words.text);
        const bool is_quoted = value.data() + value.size() != line.data() + line.size();
        // A sign may well speak of '#', and a semicolon is only punctuation.
        const auto comment = comment_in(value, [&](std::string_view tail) {
            const bool is_mark = tail.starts_with("// ") || (tail.starts_with("# ") && entry.name != "sign");
            return is_mark && tail.size() < value.size() && has_word(tail);
        });
        if (comment && !is_quoted) {
            slips_.push_back({entry.value.with(*comment).place(),
                              fmt::format("part of the {} (put quotes round the whole if that is meant)", entry.name)});
        }
        return true;
    }
    // A legend can give a meaning to the marks themselves, and may have semicolons between its entries.
    const auto comment = comment_in(value, [&](std::string_view tail) {
        if (tail.size() == value.size() && space_at_front(*after_mark(tail)) == 0) return false;  // as in #ff0000
        return entry.name != "legend" || !has_part(tail, "=") || tail.starts_with("// ");
    });
    if (!comment) return true;
    if (entry.name == "legend") {
        Legend unused;
        Diagnostics faults;
        read_legend(entry.value, unused, faults);
        if (faults.ok()) return true;
    }
    slips_.push_back({entry.value.with(*comment).place(), ""});
    entry.value.text = unquoted(text_before(value, *comment));
    return !entry.value.text.empty();
}

void StrayComments::look_at_title(LevelLayout& layout) {
    if (!layout.title) return;
    const Token title = *layout.title;
    const std::optional<std::string_view> comment = comment_in(title.text, is_remark);
    if (!comment) return;
    const bool is_whole = comment->size() == title.text.size();
    const auto is_name = [](const Entry& entry) { return entry.name == "name"; };
    if (is_whole && std::any_of(layout.header.begin(), layout.header.end(), is_name)) {
        slips_.push_back({title.place(), ""});
        layout.title.reset();
    } else {
        slips_.push_back({title.with(*comment).place(), is_whole ? "the level's name" : "part of the level's name"});
    }
}

void StrayComments::look_at_rows(LevelLayout& layout) {
    if (layout.separator) return;
    const bool is_dotted =
        std::any_of(layout.rows.begin(), layout.rows.end(), [](const Line& row) { return has_part(row.text, ".."); });
    for (int row = 0; row < std::ssize(layout.rows); ++row) {
        const Line& line = layout.rows[static_cast<std::size_t>(row)];
        const std::string_view text = trim_back(line.text);
        const std::optional<std::string_view> comment = comment_in(text, is_remark);
        if (!comment) continue;
        const std::string_view tiles = text_before(text, *comment);
        const bool loads = is_spelled_in_tiles(*comment, defined_);
        // Among spaces, a wall and a few things may be just that.
        const bool is_out_of_place = is_dotted || comment->starts_with('/') || (row == 0 && tiles.empty());
        if (loads && !(is_out_of_place && reads_as_prose(*comment))) continue;
        slips_.push_back({Token{line, *comment}.place(), loads ? "tiles" : ""});
        layout.row_comments[row] = {static_cast<int>(from_utf8(tiles).size()),
                                    loads ? Severity::warning : Severity::error};
    }
}

void StrayComments::finish(LevelLayout& layout, Diagnostics& diagnostics) {
    look_at_title(layout);
    look_at_rows(layout);
    std::sort(slips_.begin(), slips_.end(), [](const Slip& a, const Slip& b) { return a.place < b.place; });
    const auto error =
        std::find_if(slips_.begin(), slips_.end(), [](const Slip& slip) { return slip.reading.empty(); });
    if (error != slips_.end()) {
        diagnostics.add(Severity::error, error->place, how_to_comment, static_cast<int>(slips_.size()));
        return;
    }
    for (const Slip& slip : slips_) {
        diagnostics.warning(slip.place, fmt::format("this is read as {}; {}", slip.reading, how_to_comment));
    }
}

}  // namespace inkhop
