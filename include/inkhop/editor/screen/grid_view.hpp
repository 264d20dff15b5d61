#pragma once

#include <future>
#include <memory>

#include "inkhop/editor/screen/level_picture.hpp"

namespace inkhop {

enum class Side : std::uint8_t { left, top, right, bottom };

inline constexpr std::array all_sides{Side::left, Side::top, Side::right, Side::bottom};

/// The level as the editor shows it: its picture, and which part of that is where on the screen.
///
/// Making the picture of a large level takes longer than a frame, so that is done on another thread. Until it is
/// ready the last one is drawn, with the cells that have changed since laid over it.
class GridView {
public:
    /// Which part of the level is in sight.
    struct Viewpoint {
        Vec2f focus;
        float tile_size;
    };

    GridView(const ParsedLevelFile::Ptr& parsed, std::optional<RuleSet> forced_rules);

    void set_area(const Boxf& area, Vec2f screen);
    /// Draws that version from now on.
    void show(const ParsedLevelFile::Ptr& parsed);

    /// Takes a picture that is ready, without waiting. True if there was one.
    bool catch_up();
    bool is_behind() const { return picture_->parsed != shown_; }

    /// Shows things where the timetable has them on that tick.
    void set_tick(int tick);
    int tick() const { return level().state().patrol_tick; }
    /// By then all on the timetable has come round at least once. 0 if nothing is on it.
    int last_tick() const { return picture_->longest_period_ticks; }

    Viewpoint viewpoint() const { return {focus_, tile_size_}; }
    void return_to(Viewpoint viewpoint);
    /// Puts that place, in tiles, in the middle.
    void look_at(Vec2f place) { return_to({place, tile_size_}); }
    void pan(Vec2f units);
    /// What is at `pivot` stays there.
    void zoom(float factor, Vec2f pivot);
    /// All of the level, or as much round the start as can be shown with tiles of that size.
    void fit(float least_tile_units = 0);
    /// Pans as little as will bring the cell in sight.
    void reveal(Cell cell);
    /// Keeps the tiles where they are on screen when cells are added to their left or above them.
    void shift_origin(Vec2i cells) { focus_ += cells.as<float>(); }

    const Boxf& area() const { return area_; }
    Vec2i size() const { return shown_->grid().size(); }
    const LevelPicture& picture() const { return *picture_; }
    const Level& level() const { return picture_->level; }
    /// False when the tiles are so small that the level is drawn as dots.
    bool shows_tiles() const { return tile_size_ >= smallest_tile; }
    float tile_size() const { return tile_size_; }
    Camera camera() const;
    /// It may lie outside the level.
    Cell cell_at(Vec2f point) const;
    /// The cell that holds the lift or enemy that is drawn in this one, or else this one.
    Cell home_of(Cell cell) const;
    Boxf box_of(const CellRange& cells) const;
    Boxf box_of(Cell cell) const { return box_of(CellRange{cell, cell}); }
    CellRange cells_in_sight() const;
    /// The tab that drags that side of the level.
    Boxf handle_box(Side side) const;

    /// Covers the whole canvas. `latest` may have cells that the version on show has not yet.
    void draw(Canvas& canvas, const Patch& latest) const;

private:
    static constexpr float smallest_tile = 8;
    static constexpr float largest_tile = 96;

    Vec2f tile_extent() const;
    Vec2f fitting_tile_sizes() const;
    void keep_in_sight();
    void take(std::unique_ptr<LevelPicture> picture);
    void draw_wet_paint(Canvas& canvas, const Patch& latest) const;

    std::optional<RuleSet> forced_rules_;
    ParsedLevelFile::Ptr shown_;
    std::unique_ptr<LevelPicture> picture_;
    std::unique_ptr<LevelPicture> retired_;  ///< for the other thread to free
    std::future<std::unique_ptr<LevelPicture>> coming_;
    mutable std::optional<Overview> dots_;  ///< as last drawn
    Boxf area_;
    Vec2f screen_;
    Vec2f focus_;                   ///< in tiles: what is in the middle of the area
    float tile_size_ = tile_units;  ///< a tile's height on screen
};

}  // namespace inkhop
