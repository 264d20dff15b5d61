#include <algorithm>

#include "inkhop/core/utf8.hpp"
#include "model/splicing.hpp"

namespace inkhop {
namespace {

/// A row as the text of each of its cells, with the trailing blanks that reading drops.
std::vector<std::string> written_cells(std::string_view row, std::optional<char> separator) {
    std::vector<GridCell> read;
    split_row(row, separator, read);
    std::vector<std::string> cells;
    cells.reserve(read.size());
    for (const GridCell& cell : read) cells.emplace_back(cell.text);
    if (!read.empty())
        row.remove_prefix(static_cast<std::size_t>(read.back().text.data() - row.data()) + read.back().text.size());
    if (separator && read.empty()) cells.emplace_back();
    while (!row.empty()) {
        const char32_t character = take_utf8(row).value_or(replacement_character);
        const bool separates = separator && character == static_cast<char32_t>(*separator);
        if (separates || !separator) cells.emplace_back();
        if (!separates) append_utf8(cells.back(), character);
    }
    return cells;
}

std::string joined_cells(const std::vector<std::string>& cells, std::optional<char> separator) {
    std::string text;
    for (const std::string& cell : cells) {
        if (separator && &cell != cells.data()) text += *separator;
        text += cell;
    }
    return text;
}

/// A blank as the file writes it.
std::string filler_of(const ParsedLevelFile& parsed) {
    return parsed.is_dotted() ? "." : parsed.layout().separator ? "" : " ";
}

/// Rows that end before `column` stay as they are.
std::string splice_columns(const ParsedLevelFile& old, int column, int removed, int added) {
    Splicer splicer(old.text().utf8);
    for (const Line& row : old.layout().rows) {
        std::vector<std::string> cells = written_cells(row.text, old.layout().separator);
        if (std::ssize(cells) <= column) continue;
        cells.erase(cells.begin() + column,
                    cells.begin() + std::min<std::ptrdiff_t>(column + removed, std::ssize(cells)));
        cells.insert(cells.begin() + column, static_cast<std::size_t>(added), filler_of(old));
        splicer.replace(row.text, joined_cells(cells, old.layout().separator));
    }
    return splicer.finish();
}

class RowWriter {
public:
    RowWriter(const ParsedLevelFile& old, const Patch& grid, Vec2i origin, Padding padding)
        : old_(old),
          grid_(grid),
          origin_(origin),
          padding_(padding),
          separator_(old.layout().separator),
          filler_(filler_of(old)) {}

    /// Row `y` of the new grid, from the text of the old row that it was, if any.
    std::string write(int y, std::string_view old_text) const {
        const int old_y = y - origin_.y;
        const bool same_columns = origin_.x == 0 && grid_.size().x == old_.grid().size().x;
        if (same_columns && !old_text.empty() && padding_ != Padding::dots_at_edges &&
            grid_.row(y) == old_.grid().row(old_y)) {
            return std::string(old_text);
        }
        std::vector<std::string> cells = written_cells(old_text, separator_);
        if (!same_columns) fit_columns(cells);
        if (!old_.grid().cells().contains({0, old_y}) && (old_.is_dotted() || separator_)) pad(cells, grid_.size().x);
        for (int x = 0; x < grid_.size().x; ++x) {
            if (grid_.at({x, y}) != old_.grid().at({x - origin_.x, old_y})) put(cells, x, grid_.at({x, y}));
        }
        if (padding_ == Padding::dots_at_edges) pin_edges(cells, y);
        return joined_cells(cells, separator_);
    }

private:
    std::string spelling(char32_t character) const {
        if (character == blank) return padding_ != Padding::as_the_file_does && old_.dot_is_blank() ? "." : filler_;
        const std::string text = to_utf8({&character, 1});
        return separator_ && character == static_cast<char32_t>(*separator_) ? '"' + text + '"' : text;
    }

    /// Trailing white space that comes to lie before a tile is a cell from then on, and a tab cannot be one.
    void pad(std::vector<std::string>& cells, int width) const {
        for (std::size_t x = cells.size(); x > 0 && trim(cells[x - 1]).empty(); --x) {
            if (cells[x - 1] == "\t" && x <= static_cast<std::size_t>(width)) cells[x - 1] = filler_;
        }
        if (std::ssize(cells) < width) cells.resize(static_cast<std::size_t>(width), filler_);
    }

    void put(std::vector<std::string>& cells, int x, char32_t character) const {
        pad(cells, x + 1);
        cells[static_cast<std::size_t>(x)] = spelling(character);
    }

    void fit_columns(std::vector<std::string>& cells) const {
        const int old_width = old_.grid().size().x;
        std::vector<std::string> overhang;
        if (std::ssize(cells) > old_width) overhang.assign(cells.begin() + old_width, cells.end());
        const bool was_full = std::ssize(cells) >= old_width;
        if (was_full) cells.resize(static_cast<std::size_t>(old_width));

        if (origin_.x > 0) cells.insert(cells.begin(), static_cast<std::size_t>(origin_.x), filler_);
        if (origin_.x < 0)
            cells.erase(cells.begin(), cells.begin() + std::min<std::ptrdiff_t>(-origin_.x, std::ssize(cells)));
        if (std::ssize(cells) > grid_.size().x) cells.resize(static_cast<std::size_t>(grid_.size().x));
        if (was_full && (old_.is_dotted() || separator_)) pad(cells, grid_.size().x);
        cells.insert(cells.end(), overhang.begin(), overhang.end());
    }

    /// The first two rows of one width cannot be taken for a title, and the last row holds the bottom edge.
    void pin_edges(std::vector<std::string>& cells, int y) const {
        const Cell last{grid_.size().x - 1, y};
        if ((y < 2 || y == grid_.size().y - 1) && grid_.at(last) == blank) put(cells, last.x, blank);
    }

    const ParsedLevelFile& old_;
    const Patch& grid_;
    Vec2i origin_;
    Padding padding_;
    std::optional<char> separator_;
    std::string filler_;
};

std::string with_first_rows(const ParsedLevelFile& old, const RowWriter& writer, int height) {
    std::string text = old.text().utf8;
    const std::string end(line_end_of(text));
    if (!text.empty() && !text.ends_with('\n') && !text.ends_with('\r')) text += end;
    for (int y = 0; y < height; ++y) text += writer.write(y, "") + end;
    return text;
}

}  // namespace

std::string splice_band_in(const ParsedLevelFile& old, Band band) {
    const std::vector<Line>& rows = old.layout().rows;
    if (band.axis == Axis::x || rows.empty()) return splice_columns(old, band.first, 0, band.count);
    const bool padded = old.is_dotted() || old.layout().separator;
    const std::vector<std::string> cells(padded ? static_cast<std::size_t>(old.grid().size().x) : 0, filler_of(old));
    const std::string line = joined_cells(cells, old.layout().separator).append(line_end_of(old.text().utf8));
    Splicer splicer(old.text().utf8);
    for (int added = 0; added < band.count; ++added)
        splicer.insert_before(rows[static_cast<std::size_t>(band.first)], line);
    return splicer.finish();
}

std::string splice_band_out(const ParsedLevelFile& old, Band band) {
    if (band.axis == Axis::x) return splice_columns(old, band.first, band.count, 0);
    Splicer splicer(old.text().utf8);
    for (int y = band.first; y < band.first + band.count; ++y)
        splicer.remove(old.layout().rows[static_cast<std::size_t>(y)]);
    return splicer.finish();
}

std::string splice_grid(const ParsedLevelFile& old, const Patch& grid, Vec2i origin, Padding padding) {
    const RowWriter writer(old, grid, origin, padding);
    const std::vector<Line>& rows = old.layout().rows;
    if (rows.empty()) return with_first_rows(old, writer, grid.size().y);

    Splicer splicer(old.text().utf8);
    const std::string end(line_end_of(old.text().utf8));
    for (int y = 0; y < origin.y; ++y) splicer.insert_before(rows.front(), writer.write(y, "") + end);
    int y = origin.y;
    for (const Line& row : rows) {
        y >= 0 && y < grid.size().y ? splicer.replace(row.text, writer.write(y, row.text)) : splicer.remove(row);
        ++y;
    }
    for (; y < grid.size().y; ++y) splicer.insert_after(rows.back(), writer.write(y, ""));
    return splicer.finish();
}

}  // namespace inkhop
