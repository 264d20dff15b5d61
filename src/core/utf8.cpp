#include "inkhop/core/utf8.hpp"

#include <utf8.h>

#include <iterator>

namespace inkhop {

std::optional<char32_t> take_utf8(std::string_view& text) {
    constexpr std::size_t longest_sequence = 4;
    const std::string_view front = text.substr(0, longest_sequence);
    if (utf8::find_invalid(front.begin(), front.end()) == front.begin()) {
        text.remove_prefix(1);
        return std::nullopt;
    }
    const char* next = text.data();
    const char32_t character = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return character;
}

void append_utf8(std::string& text, char32_t character) {
    utf8::unchecked::append(character, std::back_inserter(text));
}

std::u32string from_utf8(std::string_view text) {
    std::u32string result;
    while (!text.empty()) result += take_utf8(text).value_or(replacement_character);
    return result;
}

std::string to_utf8(std::u32string_view text) {
    std::string result;
    for (const char32_t character : text) append_utf8(result, character);
    return result;
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

std::string printable(std::string_view text) {
    constexpr char32_t control_pictures = 0x2400;
    std::string result;
    while (!text.empty()) {
        char32_t character = take_utf8(text).value_or(replacement_character);
        if (is_control(character)) character = character < 0x20 ? control_pictures + character : replacement_character;
        append_utf8(result, character);
    }
    return result;
}

}  // namespace inkhop
