#pragma once

#include <optional>
#include <string>
#include <string_view>

// Reading what people type: spaces, letter case, quotes and numbers. All text here is UTF-8.

namespace inkhop {

constexpr bool is_ascii_letter(char32_t c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Any byte of a character beyond ASCII counts.
constexpr bool is_letter_byte(char byte) {
    return is_ascii_letter(static_cast<unsigned char>(byte)) || (byte & 0x80) != 0;
}

constexpr char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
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

/// Quoted, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace inkhop
