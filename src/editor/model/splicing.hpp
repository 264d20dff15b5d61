#pragma once

#include "inkhop/editor/model/rewrite.hpp"

// The two halves of a rewrite. Both give UTF-8, and neither checks how it will be read.

namespace inkhop {

/// How firmly blanks are written. A space or a short row is lighter, but may let the grid shrink or read as a title.
enum class Padding : std::uint8_t { as_the_file_does, dots_where_changed, dots_at_edges };

/// The text with its grid replaced. The old top left cell is at `origin` in the new grid.
std::string splice_grid(const ParsedLevelFile& old, const Patch& grid, Vec2i origin, Padding padding);

/// The text with blank cells put in at `band`, or with its cells taken out.
std::string splice_band_in(const ParsedLevelFile& old, Band band);
std::string splice_band_out(const ParsedLevelFile& old, Band band);

/// With no line end.
std::string header_line(std::string_view key, std::string_view value, std::optional<char> separator);
std::string splice_header(const ParsedLevelFile& old, std::string_view key, std::span<const std::string> values);

/// The line end that the text begins with.
inline std::string_view line_end_of(std::string_view text) {
    const std::optional<Line> first = LineReader(text).next();
    return first && !first->end.empty() ? first->end : "\n";
}

/// Builds a new text from an old one, from front to back.
class Splicer {
public:
    explicit Splicer(std::string_view old) : old_(old) { result_.reserve(old.size()); }

    /// `part` lies within the old text, after all parts so far.
    void replace(std::string_view part, std::string_view replacement) {
        const auto start = static_cast<std::size_t>(part.data() - old_.data());
        result_.append(old_.substr(done_, start - done_)).append(replacement);
        done_ = start + part.size();
    }
    void remove(const Line& line) { replace({line.text.data(), line.text.size() + line.end.size()}, ""); }
    void insert_before(const Line& line, std::string_view text) { replace(line.text.substr(0, 0), text); }
    /// Adds a line. If `line` ends the text with no line end, then so does the new one.
    void insert_after(const Line& line, std::string_view text) {
        const std::string end(line.end.empty() ? line_end_of(old_) : line.end);
        replace(line.text.substr(line.text.size()), end + std::string(text));
    }
    std::string finish() { return std::move(result_.append(old_.substr(done_))); }

private:
    std::string_view old_;
    std::size_t done_ = 0;
    std::string result_;
};

}  // namespace inkhop
