#include "inkhop/formats/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <locale>
#include <sstream>
#include <utility>

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

std::string_view take_front(std::string_view& text, std::size_t length) {
    const std::string_view front = text.substr(0, length);
    text.remove_prefix(front.size());
    return front;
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
    // Before version 20, libc++ has no std::from_chars for a double. Streams also take a second sign, hex and "inf".
    if (digits.starts_with('+') || digits.find_first_not_of("0123456789.eE+-") != std::string::npos)
        return std::nullopt;
    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double value = 0;
    stream >> value;
    const bool vanished = value == 0 && digits.find_first_of("123456789") < digits.find_first_of("eE");
    return stream.fail() || !stream.eof() || vanished ? std::nullopt : std::optional(value);
}

std::string in_quotes(std::string_view text) {
    constexpr int longest = 40;
    std::string_view rest = text;
    for (int count = 0; count < longest && !rest.empty(); ++count) take_utf8(rest);
    return fmt::format("'{}{}'", text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "...");
}

}  // namespace inkhop
