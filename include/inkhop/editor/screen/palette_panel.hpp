#pragma once

#include "inkhop/editor/model/palette.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// The tiles to paint with, each over its character, and below them the name and use of one.
class PalettePanel {
public:
    static constexpr float width = 254;

    void set_area(const Boxf& area) { area_ = area; }
    void show(const ParsedLevelFile& parsed);
    void scroll(int rows);
    /// Scrolls until that tile is in sight.
    void reveal(char32_t character);

    std::optional<char32_t> character_at(Vec2f point) const;
    /// Empty if it is not in sight.
    Boxf box_of(char32_t character) const;
    /// That many places on in the palette, going round at its ends.
    char32_t neighbour_of(char32_t character, int places) const;

    void draw(Canvas& canvas, char32_t chosen, Vec2f pointer) const;

private:
    int index_of(char32_t character) const;
    int place_of(int index) const;
    int last_first_row() const;
    void draw_swatch(Canvas& canvas, const Swatch& swatch, const Boxf& box) const;
    void draw_description(Canvas& canvas, const Swatch& swatch) const;

    Boxf area_;
    std::vector<Swatch> swatches_;
    int plain_count_ = 0;  ///< how many come before those in a colour of their own
    Theme theme_ = Theme::green;
    int first_row_ = 0;
};

}  // namespace inkhop
