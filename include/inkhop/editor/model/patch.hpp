#pragma once

#include <optional>
#include <string>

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
class Patch {
public:
    Patch() = default;
    explicit Patch(Vec2i size) : size_(size), characters_(static_cast<std::size_t>(size.x * size.y), blank) {}

    Vec2i size() const { return size_; }
    CellRange cells() const { return {{0, 0}, {size_.x - 1, size_.y - 1}}; }

    char32_t at(Cell cell) const { return cells().contains(cell) ? characters_[index_of(cell)] : blank; }
    /// Does nothing outside the patch.
    void set(Cell cell, char32_t character) {
        if (cells().contains(cell)) characters_[index_of(cell)] = character;
    }
    std::u32string_view row(int y) const {
        return std::u32string_view(characters_).substr(index_of({0, y}), static_cast<std::size_t>(size_.x));
    }

    /// `range` may reach outside the patch.
    Patch piece(const CellRange& range) const;

    void fill(const CellRange& range, char32_t character);
    /// Both ends included, with no gaps.
    void draw_line(Cell from, Cell to, char32_t character);
    /// Replaces the cells that are joined to `seed` by their sides and have its character.
    void flood(Cell seed, char32_t character);
    /// The blanks of `piece` let what is under them show through.
    void stamp(const Patch& piece, Cell corner);

    friend bool operator==(const Patch&, const Patch&) = default;

private:
    std::size_t index_of(Cell cell) const { return cell.y * size_.x + cell.x; }

    Vec2i size_;
    std::u32string characters_;
};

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
