// The level map: an open notebook with a few levels' pages stuck into it.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>

#include "inkhop/view/interface/open_book.hpp"

namespace inkhop {

inline constexpr std::size_t most_levels_on_a_spread = 7;

/// Where things lie on a spread, in screen units. Its places run in rows: the heading first, and then the levels.
class SpreadLayout {
public:
    SpreadLayout(Vec2f screen, std::size_t levels);

    const OpenBook& book() const { return book_; }
    std::size_t columns() const { return columns_; }

    Boxf heading() const { return place(0); }
    Boxf slot(std::size_t level) const { return place(level + 1); }
    /// The most that a level's picture may take.
    Boxf picture_room(std::size_t level) const;
    Boxf totals() const;
    Boxf details() const;
    /// The tabs down the right edge, of which there is room for `most_tabs`.
    Boxf tab(std::size_t index) const;
    static constexpr std::size_t most_tabs = 9;

private:
    Boxf place(std::size_t index) const;
    /// What can be written on, of the left page (0) or the right.
    Boxf writing_room(std::size_t page) const;

    OpenBook book_;
    std::size_t columns_;
    std::size_t rows_;
};

enum class SlotState : std::uint8_t { locked, broken, open, won };

/// What the map shows of one level.
struct MapSlot {
    std::string name;
    int number = 1;  ///< within its chapter
    SlotState state = SlotState::open;
    int big_stars = 0;
    std::set<int> big_stars_won{};
    std::string stars_needed{};  ///< such as "5/12", if it waits for big stars
    bool is_back_page = false;
    std::optional<ArtFrame> medal{};
    std::string time{};
    bool time_is_stale = false;
};

struct SpreadHeading {
    std::string above;  ///< such as "Chapter 2"
    std::string name;
    std::string below;
    Colour crayon;
    std::string book{};  ///< the notebook that it is a chapter of
};

struct MapTotal {
    Art icon;
    std::string count;
    std::string_view label;
};

inline constexpr BookRuling map_ruling{58, 29};

void draw_map_tab(Canvas& canvas, const Boxf& box, std::size_t number, Colour crayon, bool current);
void draw_spread_heading(Canvas& canvas, const Boxf& box, const SpreadHeading& heading);
/// Where a sketch of that many pixels lies, or with none a blank page.
Boxf sketch_box(const Canvas& canvas, const Boxf& room, const Texture* sketch);
/// `sketch` is null until it has been drawn.
void draw_map_slot(Canvas& canvas, const SpreadLayout& layout, std::size_t level, const MapSlot& slot,
                   const Texture* sketch, bool selected);
void draw_map_totals(Canvas& canvas, const Boxf& box, std::span<const MapTotal> totals);

}  // namespace inkhop
