#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace inkhop {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Takes one character off the front of `text`, which must not be empty. A bad byte is taken alone and gives nothing.
std::optional<char32_t> take_utf8(std::string_view& text);

void append_utf8(std::string& text, char32_t character);

/// Bad bytes become the replacement character.
std::u32string from_utf8(std::string_view text);
std::string to_utf8(std::u32string_view text);

/// True for what a terminal would obey instead of showing: C0 and C1 controls, and changes of writing direction.
bool is_control(char32_t character);

/// `text` made safe to print: each control character or bad byte becomes one visible character.
std::string printable(std::string_view text);

}  // namespace inkhop
