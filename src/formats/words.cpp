#include "inkhop/formats/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string_view take_front(std::string_view& text, std::size_t length) {
    const std::string_view front = text.substr(0, length);
    text.remove_prefix(front.size());
    return front;
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

/// "1,200" is twelve hundred to some and one and a fifth to others.
bool has_doubtful_comma(std::string_view text) {
    const std::size_t comma = text.find(',');
    return comma != std::string_view::npos && comma > 0 && comma + 4 == text.size() && text.front() != '0';
}

}  // namespace

std::size_t space_at_front(std::string_view text) {
    if (text.starts_with(' ') || text.starts_with('\t')) return 1;
    return text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

std::string_view trim_front(std::string_view text) {
    while (const std::size_t length = space_at_front(text)) text.remove_prefix(length);
    return text;
}

std::string_view trim_back(std::string_view text) {
    while (text.ends_with(' ') || text.ends_with('\t') || text.ends_with(no_break_space)) {
        text.remove_suffix(text.ends_with(no_break_space) ? no_break_space.size() : 1);
    }
    return text;
}

std::string_view trim(std::string_view text) {
    return trim_back(trim_front(text));
}

std::string_view take_word(std::string_view& text) {
    text = trim_front(text);
    std::size_t length = 0;
    while (length < text.size() && space_at_front(text.substr(length)) == 0) ++length;
    return take_front(text, length);
}

std::string_view take_name(std::string_view& text) {
    const auto end = std::find_if_not(text.begin(), text.end(), [](char c) {
        return is_ascii_letter(c) || (c >= '0' && c <= '9') || c == '_' || c == '-';
    });
    return take_front(text, static_cast<std::size_t>(end - text.begin()));
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    const std::string_view rest = trim_front(text);
    if (!rest.starts_with(prefix)) return false;
    text = trim_front(rest.substr(prefix.size()));
    return true;
}

std::string_view unquoted(std::string_view text) {
    using Pair = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] :
         {Pair{"\"", "\""}, Pair{"'", "'"}, Pair{"“", "”"}, Pair{"‘", "’"}, Pair{"„", "“"}}) {
        if (text.size() < open.size() + close.size() || !text.starts_with(open) || !text.ends_with(close)) continue;
        const std::string_view inside = text.substr(open.size(), text.size() - open.size() - close.size());
        // In "Up" and "Down" the outer marks are no pair; an apostrophe is no closing mark.
        if (close == "'" || close == "’" || inside.find(close) == std::string_view::npos) return inside;
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = lower_letter(c);
    return result;
}

bool is_comment(std::string_view line) {
    return trim_front(line).starts_with("//");
}

std::optional<double> parse_number(std::string_view text) {
    int whole = 0;  // the usual case, on millions of lines of a replay
    const std::from_chars_result quick = std::from_chars(text.data(), text.data() + text.size(), whole);
    if (quick.ec == std::errc() && quick.ptr == text.data() + text.size()) return whole;

    std::string digits(text.starts_with('+') ? text.substr(1) : text);
    std::replace(digits.begin(), digits.end(), ',', '.');
    double value = 0;
    const char* const end = digits.data() + digits.size();
    const std::from_chars_result read = std::from_chars(digits.data(), end, value);
    if (read.ec != std::errc() || read.ptr != end || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<std::string_view> nearest_name(std::string_view word, std::span<const std::string_view> names) {
    constexpr std::size_t longest_name = 24;
    if (word.size() > longest_name) return std::nullopt;
    const std::string lowered = lower_case(word);
    std::optional<std::string_view> nearest;
    std::size_t least = lowered.size() >= 5 ? 3 : 2;
    for (const std::string_view name : names) {
        const std::size_t distance = edit_distance(lowered, name);
        if (distance >= least) continue;
        nearest = name;
        least = distance;
    }
    return nearest;
}

std::string in_quotes(std::string_view text) {
    constexpr int longest = 40;
    std::string_view rest = text;
    for (int count = 0; count < longest && !rest.empty(); ++count) take_utf8(rest);
    return fmt::format("'{}{}'", text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "...");
}

Place Token::place() const {
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    return {line.number, static_cast<int>(std::count_if(line.text.data(), text.data(), starts_character)) + 1};
}

std::optional<std::size_t> Token::one_of(std::span<const std::string_view> names, std::string_view what,
                                         Diagnostics& diagnostics) const {
    const auto found = std::find_if(names.begin(), names.end(), [this](std::string_view name) {
        return std::equal(name.begin(), name.end(), text.begin(), text.end(),
                          [](char a, char b) { return a == lower_letter(b); });
    });
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    const std::optional<std::string_view> nearest = nearest_name(text, names);
    const std::string hint =
        nearest ? fmt::format("did you mean '{}'?", *nearest) : fmt::format("use one of: {}", fmt::join(names, ", "));
    diagnostics.error(place(), fmt::format("{} is not {}; {}", in_quotes(text), what, hint));
    return std::nullopt;
}

std::optional<double> Token::number(std::string_view what, double least, double most, Diagnostics& diagnostics) const {
    const std::optional<double> value = parse_number(text);
    if (value && has_doubtful_comma(text) && *value * 1000 <= most && *value >= least) {
        diagnostics.error(place(), fmt::format("{} could be {:g} or {:g}; write one of those", in_quotes(text), *value,
                                               *value * 1000));
        return std::nullopt;
    }
    if (value && *value >= least && *value <= most) return value;
    diagnostics.error(place(),
                      fmt::format("{} must be a number from {:g} to {:g}, not {}", what, least, most, in_quotes(text)));
    return std::nullopt;
}

std::optional<int> Token::whole_number(std::string_view what, int least, int most, Diagnostics& diagnostics) const {
    const std::optional<double> value = has_doubtful_comma(text) ? std::nullopt : parse_number(text);
    if (value && *value >= least && *value <= most && *value == std::floor(*value)) return static_cast<int>(*value);
    diagnostics.error(
        place(), fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most, in_quotes(text)));
    return std::nullopt;
}

std::optional<Entry> split_entry(const Token& token) {
    std::string_view rest = trim_front(token.text);
    if (rest.empty() || !is_ascii_letter(rest.front())) return std::nullopt;
    const std::string_view key = take_name(rest);
    if (!take_prefix(rest, ":") && !take_prefix(rest, "=")) return std::nullopt;
    return Entry{lower_case(key), token.with(key), token.with(unquoted(trim_back(rest)))};
}

bool check_format(const Token& value, int newest, Diagnostics& diagnostics) {
    if (parse_number(value.text).value_or(0) < newest + 1) {
        value.whole_number("format", 1, newest, diagnostics);
        return true;
    }
    diagnostics.error(value.place(),
                      fmt::format("format {} comes from a newer version of Inkhop; this one reads up to format {}",
                                  in_quotes(value.text), newest));
    return false;
}

}  // namespace inkhop
