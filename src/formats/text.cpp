#include "inkhop/formats/text.hpp"

#include <algorithm>

#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/diagnostics.hpp"

namespace inkhop {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t byte_order_mark = 0xFEFF;

/// Bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1. Its five holes keep their own numbers.
constexpr std::u32string_view windows_1252_extras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

constexpr auto is_line_end = [](char c) { return c == '\n' || c == '\r'; };

std::size_t line_end_size(std::string_view text) {
    return text.size() > 1 && text[0] == '\r' && text[1] == '\n' ? 2 : 1;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (static_cast<unsigned char>(bytes.front()) < 0x80) {
            bytes.remove_prefix(1);
        } else if (!take_utf8(bytes)) {
            return false;
        }
    }
    return true;
}

std::string from_windows_1252(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? windows_1252_extras[code - 0x80U] : code);
    }
    return text;
}

std::optional<std::string> to_windows_1252(std::string_view text) {
    std::string bytes;
    for (const char32_t character : from_utf8(text)) {
        const std::size_t extra = windows_1252_extras.find(character);
        if (extra == std::u32string_view::npos && character > 0xFF) return std::nullopt;
        bytes += static_cast<char>(extra == std::u32string_view::npos ? character : 0x80 + extra);
    }
    return bytes;
}

std::optional<std::string> from_utf16(std::string_view bytes, Encoding encoding) {
    if (bytes.size() % 2 != 0) return std::nullopt;
    const std::size_t high = encoding == Encoding::utf16_be ? 0 : 1;
    const auto take_unit = [&] {
        const auto unit = static_cast<char32_t>((bytes[high] & 0xFF) << 8 | (bytes[1 - high] & 0xFF));
        bytes.remove_prefix(2);
        return unit;
    };
    std::string text;
    while (!bytes.empty()) {
        char32_t character = take_unit();
        if ((character & 0xF800) == 0xD800) {
            const char32_t second = bytes.empty() ? 0 : take_unit();
            if (character >= 0xDC00 || (second & 0xFC00) != 0xDC00) return std::nullopt;
            character = 0x10000 + ((character & 0x3FF) << 10 | (second & 0x3FF));
        }
        append_utf8(text, character);
    }
    return text;
}

std::string to_utf16(std::string_view text, Encoding encoding) {
    std::string bytes;
    const auto append_unit = [&](char32_t unit) {
        const auto high = static_cast<char>(unit >> 8);
        const auto low = static_cast<char>(unit);
        bytes += encoding == Encoding::utf16_be ? std::string{high, low} : std::string{low, high};
    };
    append_unit(byte_order_mark);
    for (const char32_t character : from_utf8(text)) {
        if (character >= 0x10000) append_unit(0xD800 | (character - 0x10000) >> 10);
        append_unit(character >= 0x10000 ? 0xDC00 | (character & 0x3FF) : character);
    }
    return bytes;
}

std::optional<Text> decode_by_mark(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        const Encoding encoding = bytes.front() == '\xFF' ? Encoding::utf16_le : Encoding::utf16_be;
        std::optional<std::string> text = from_utf16(bytes.substr(2), encoding);
        return text ? std::optional(Text{std::move(*text), encoding, true}) : std::nullopt;
    }
    const bool marked = bytes.starts_with(utf8_mark);
    if (marked) bytes.remove_prefix(utf8_mark.size());
    if (is_utf8(bytes)) return Text{std::string(bytes), Encoding::utf8, marked};
    return Text{from_windows_1252(bytes), Encoding::windows_1252, marked};
}

}  // namespace

std::optional<Text> decode_text(std::string_view bytes, Diagnostics& diagnostics) {
    std::optional<Text> text = decode_by_mark(bytes);
    if (!text) {
        diagnostics.error({}, "this file begins as UTF-16 text but is damaged or cut off");
    } else if (text->utf8.find('\0') != std::string::npos) {
        diagnostics.error({}, "this is not a text file (it has zero bytes); save it as plain text in UTF-8");
        text.reset();
    }
    return text;
}

std::string encode_text(const Text& text) {
    if (text.encoding == Encoding::utf16_le || text.encoding == Encoding::utf16_be) {
        return to_utf16(text.utf8, text.encoding);
    }
    const std::string mark(text.byte_order_mark ? utf8_mark : "");
    return mark + (text.encoding == Encoding::utf8 ? text.utf8 : to_windows_1252(text.utf8).value_or(text.utf8));
}

std::optional<Line> LineReader::next() {
    if (rest_.empty()) return std::nullopt;
    const auto length = static_cast<std::size_t>(std::find_if(rest_.begin(), rest_.end(), is_line_end) - rest_.begin());
    const std::string_view tail = rest_.substr(length);
    const Line line{++number_, rest_.substr(0, length), tail.substr(0, line_end_size(tail))};
    rest_.remove_prefix(length + line.end.size());
    return line;
}

std::optional<Line> LineReader::next_filled() {
    for (; !rest_.empty() && is_line_end(rest_.front()); ++number_) rest_.remove_prefix(line_end_size(rest_));
    return next();
}

}  // namespace inkhop
