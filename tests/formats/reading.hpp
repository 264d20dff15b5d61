#pragma once

#include <string>
#include <string_view>

#include "support/levels.hpp"

namespace inkhop::test {

/// Each diagnostic as `line:column: severity: message`, on a line of its own.
inline std::string listing(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        text += std::to_string(diagnostic.place.line) + ":" + std::to_string(diagnostic.place.column) + ": " +
                std::string(severity_name(diagnostic.severity)) + ": " + diagnostic.summary() + "\n";
    }
    return text;
}

inline std::string faults_of(std::string_view level_text) {
    return listing(read_level(level_text).diagnostics);
}

/// Whether a line of `report` begins with `opening` and goes on to mention `words`.
inline bool reports(const std::string& report, const std::string& opening, const std::string& words) {
    const std::string lines = "\n" + report;
    for (auto at = lines.find("\n" + opening); at != std::string::npos; at = lines.find("\n" + opening, at + 1)) {
        if (lines.find(words, at) < lines.find('\n', at + 1)) return true;
    }
    return false;
}

/// Throws if the text has errors.
inline Blueprint blueprint_of(std::string_view text) {
    const LevelReading reading = read_level(text);
    if (!reading.level) throw std::runtime_error(listing(reading.diagnostics));
    return reading.level->blueprint();
}

/// The map in the tile table's symbols, with a slash after each row.
inline std::string symbols_of(std::string_view text) {
    const TileMap map = blueprint_of(text).map;
    std::string symbols;
    for (const Cell cell : map.cells()) {
        symbols += map.symbol(cell);
        if (cell.x == map.width() - 1) symbols += '/';
    }
    return symbols;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string repeated(std::string_view piece, int times) {
    std::string text;
    for (int count = 0; count < times; ++count) text += piece;
    return text;
}

/// ASCII or Latin-1 text as UTF-16, with its byte order mark.
inline std::string widened(std::string_view text, Encoding encoding) {
    const bool little = encoding == Encoding::utf16_le;
    std::string bytes = little ? "\xFF\xFE" : "\xFE\xFF";
    for (const char c : text) bytes += little ? std::string{c, '\0'} : std::string{'\0', c};
    return bytes;
}

}  // namespace inkhop::test
