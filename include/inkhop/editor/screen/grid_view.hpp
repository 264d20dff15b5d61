#pragma once

#include "inkhop/editor/model/parsed_level_file.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {

enum class Side : std::uint8_t { left, top, right, bottom };

inline constexpr std::array all_sides{Side::left, Side::top, Side::right, Side::bottom};

/// The level as the editor shows it: its picture, and which part of that is where on the screen.
class GridView {
public:
    GridView(const ParsedLevelFile::Ptr& parsed, std::optional<RuleSet> forced_rules);

    void set_area(const Boxf& area, Vec2f screen);
    /// Draws that version from now on.
    void show(const ParsedLevelFile::Ptr& parsed);

    void pan(Vec2f units);
    /// What is at `pivot` stays there.
    void zoom(float factor, Vec2f pivot);
    /// All of the level, or as much round the start as can be shown with tiles of that size.
    void fit(float least_tile_units = smallest_tile);
    /// Pans as little as will bring the cell in sight.
    void reveal(Cell cell);
    /// Keeps the tiles where they are on screen when cells are added to their left or above them.
    void shift_origin(Vec2i cells) { focus_ += cells.as<float>(); }

    const Boxf& area() const { return area_; }
    const Level& level() const { return level_; }
    float tile_size() const { return tile_size_; }
    Camera camera() const;
    /// It may lie outside the level.
    Cell cell_at(Vec2f point) const;
    Boxf box_of(const CellRange& cells) const;
    Boxf box_of(Cell cell) const { return box_of(CellRange{cell, cell}); }
    CellRange cells_in_sight() const;
    /// The tab that drags that side of the level.
    Boxf handle_box(Side side) const;

    /// Covers the whole canvas.
    void draw(Canvas& canvas) const { view_.draw_for_editor(canvas, camera(), level_); }

private:
    static constexpr float smallest_tile = 8;
    static constexpr float largest_tile = 96;

    Vec2f tile_extent() const;
    void keep_in_sight();

    std::optional<RuleSet> forced_rules_;
    ParsedLevelFile::Ptr shown_;
    Level level_;
    LevelView view_;
    Boxf area_;
    Vec2f screen_;
    Vec2f focus_;                   ///< in tiles: what is in the middle of the area
    float tile_size_ = tile_units;  ///< a tile's height on screen
};

}  // namespace inkhop
