#pragma once

#include <optional>
#include <span>
#include <string>

#include "inkhop/formats/diagnostics.hpp"
#include "inkhop/formats/text.hpp"
#include "inkhop/formats/words.hpp"

namespace inkhop {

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
