#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "inkhop/formats/diagnostics.hpp"

// Reading what people type: spaces, letter case, quotes, numbers and slips. All text here is UTF-8.

namespace inkhop {

constexpr bool is_ascii_letter(char32_t c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// How many bytes the space, tab or no-break space at the front takes, or 0.
std::size_t space_at_front(std::string_view text);

// Those three are trimmed alike.
std::string_view trim_front(std::string_view text);
std::string_view trim_back(std::string_view text);
std::string_view trim(std::string_view text);

/// Takes the next run of non-spaces off the front. Empty at the end of the text.
std::string_view take_word(std::string_view& text);
/// Takes the leading ASCII letters, digits, underscores and hyphens.
std::string_view take_name(std::string_view& text);
/// Takes `prefix` off the front, with the spaces round it, if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix);

/// Without one pair of straight or curly quotes round the whole.
std::string_view unquoted(std::string_view text);
std::string lower_case(std::string_view text);
bool is_comment(std::string_view line);

/// Takes a decimal point or a decimal comma.
std::optional<double> parse_number(std::string_view text);

/// The name that `word` is probably a slip for.
std::optional<std::string_view> nearest_name(std::string_view word, std::span<const std::string_view> names);

/// Quoted, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// Part of a line, which knows its place. Its methods read it, and report there when they cannot.
struct Token {
    Line line;
    std::string_view text;  ///< lies within `line.text`

    Place place() const;
    Token with(std::string_view part) const { return {line, part}; }

    /// Its position among `names`, in any letter case. `what` reads as in "is not a theme".
    std::optional<std::size_t> one_of(std::span<const std::string_view> names, std::string_view what,
                                      Diagnostics& diagnostics) const;
    std::optional<double> number(std::string_view what, double least, double most, Diagnostics& diagnostics) const;
    std::optional<int> whole_number(std::string_view what, int least, int most, Diagnostics& diagnostics) const;
};

/// `key: value` or `key = value`.
struct Entry {
    std::string name;  ///< the key in lower case
    Token key;
    Token value;  ///< trimmed and unquoted
};

std::optional<Entry> split_entry(const Token& token);

/// Checks a `format` line against the newest version that this program reads.
bool check_format(const Token& value, int newest, Diagnostics& diagnostics);

}  // namespace inkhop
