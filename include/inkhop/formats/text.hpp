#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace inkhop {

class Diagnostics;

enum class Encoding : std::uint8_t { utf8, utf16_le, utf16_be, windows_1252 };

/// A text file, as UTF-8 with its line ends untouched, and how to write it back.
struct Text {
    std::string utf8;
    Encoding encoding = Encoding::utf8;
    bool byte_order_mark = false;

    friend bool operator==(const Text&, const Text&) = default;
};

/// Nothing, and an error, if the bytes are not text.
std::optional<Text> decode_text(std::string_view bytes, Diagnostics& diagnostics);

/// Gives back the bytes that `text` was decoded from. If an edit has added what Windows-1252 cannot hold, the
/// whole is written as UTF-8.
std::string encode_text(const Text& text);

struct Line {
    int number = 0;         ///< from 1
    std::string_view text;  ///< without its end
    std::string_view end;   ///< LF, CRLF, CR, or empty on a last line
};

/// Cuts text into lines without copying it.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) {}
    std::optional<Line> next();
    /// Passes over lines with no characters at all.
    std::optional<Line> next_filled();

private:
    std::string_view rest_;
    int number_ = 0;
};

}  // namespace inkhop
