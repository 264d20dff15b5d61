#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "inkhop/sim/grid.hpp"

namespace inkhop {

/// An empty cell, whether the file has a dot there, a space or nothing.
inline constexpr char32_t blank = ' ';

/// How many cells to add on each side. Negative numbers take away.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    friend bool operator==(Margins, Margins) = default;
};

/// A rectangle of characters as a level's file spells them: a whole grid, or a piece of one. All round it is blank.
/// Copies share the rows that neither has changed, so copying and comparing a large one costs little.
class Patch {
public:
    Patch() = default;
    explicit Patch(Vec2i size);

    Vec2i size() const { return size_; }
    CellRange cells() const { return {{0, 0}, {size_.x - 1, size_.y - 1}}; }

    char32_t at(Cell cell) const {
        return cells().contains(cell) ? row(cell.y)[static_cast<std::size_t>(cell.x)] : blank;
    }
    /// Does nothing outside the patch.
    void set(Cell cell, char32_t character);
    std::u32string_view row(int y) const { return *rows_[static_cast<std::size_t>(y)]; }
    bool has_row_of(const Patch& other, int y) const {
        return row(y).data() == other.row(y).data() || row(y) == other.row(y);
    }

    /// `range` may reach outside the patch.
    Patch piece(const CellRange& range) const;

    void fill(const CellRange& range, char32_t character);
    void draw_line(Cell from, Cell to, char32_t character);
    /// Replaces the cells that are joined to `seed` by their sides and have its character, and returns them.
    std::vector<Cell> flood(Cell seed, char32_t character);
    /// The blanks of `piece` let what is under them show through.
    void stamp(const Patch& piece, Cell corner);

    bool operator==(const Patch& other) const;

private:
    Vec2i size_;
    std::vector<std::shared_ptr<std::u32string>> rows_;
};

/// Whether going over every cell of a level of that size takes too much of a frame to do as the mouse moves.
constexpr bool is_large_level(Vec2i size) {
    return size.x * size.y > 10'000;
}

/// A straight line with both its ends and no gaps.
std::vector<Cell> cells_along(Cell from, Cell to);
/// The rectangle with these opposite corners.
CellRange range_between(Cell one, Cell other);
CellRange shifted(const CellRange& range, Vec2i by);
Vec2i size_of(const CellRange& range);
/// The cell of `range` that is nearest to `cell`.
Cell clamped_to(const CellRange& range, Cell cell);

/// Plain level text, with dots for blanks.
std::string patch_to_text(const Patch& patch);
/// Takes rows from a text editor or a spreadsheet, and leaves out any header and comments. Nothing if there are no
/// rows, or more than a level can hold.
std::optional<Patch> patch_from_text(std::string_view text);

}  // namespace inkhop
