#include "inkhop/core/utf8.hpp"

#include <array>

namespace inkhop {
namespace {

/// The first character that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> first_of_length = {0, 0x80, 0x800, 0x10000};

std::size_t sequence_length(unsigned char lead) {
    if (lead < 0x80) return 1;
    if (lead < 0xC0 || lead >= 0xF8) return 0;
    return lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
}

std::optional<char32_t> decode_sequence(std::string_view bytes) {
    char32_t value = static_cast<unsigned char>(bytes[0]);
    if (bytes.size() > 1) value &= 0x7FU >> bytes.size();
    for (const char byte : bytes.substr(1)) {
        if ((byte & 0xC0) != 0x80) return std::nullopt;
        value = value << 6 | static_cast<char32_t>(byte & 0x3F);
    }
    const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < first_of_length[bytes.size() - 1] || value > 0x10FFFF || surrogate) return std::nullopt;
    return value;
}

}  // namespace

std::optional<char32_t> take_utf8(std::string_view& text) {
    const std::size_t length = sequence_length(static_cast<unsigned char>(text.front()));
    const auto character = length > 0 && length <= text.size() ? decode_sequence(text.substr(0, length)) : std::nullopt;
    text.remove_prefix(character ? length : 1);
    return character;
}

void append_utf8(std::string& text, char32_t character) {
    int tail = 3;
    while (character < first_of_length[tail]) --tail;
    const unsigned lead = tail == 0 ? 0 : 0xFF80U >> tail;
    text += static_cast<char>(lead | character >> 6 * tail);
    while (tail-- > 0) text += static_cast<char>(0x80 | (character >> 6 * tail & 0x3F));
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
