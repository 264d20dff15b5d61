#include "inkhop/formats/token.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "inkhop/formats/spelling.hpp"

namespace inkhop {
namespace {

/// "1,200" is twelve hundred to some and one and a fifth to others.
bool has_doubtful_comma(std::string_view text) {
    const std::size_t comma = text.find(',');
    return comma != std::string_view::npos && comma > 0 && comma + 4 == text.size() && text.front() != '0';
}

}  // namespace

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
