#pragma once

#include <optional>
#include <vector>

#include "inkhop/editor/model/palette.hpp"
#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/editor/screen/look_picker.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// The tiles to paint with, each over its character. Beside the level they stand under headings, above the name and
/// use of one, or the looks and colours of one that takes them; below it there is room for the tiles alone.
class PalettePanel {
public:
    static constexpr float width = 254;

    void set_area(const Boxf& area, Arrangement arrangement);
    void show(const ParsedLevelFile& parsed);
    void scroll(int rows);
    /// Scrolls until that tile is in sight.
    void reveal(char32_t character);

    const Swatch* swatch_at(Vec2f point) const;
    /// Empty if it is not in sight.
    Boxf box_of(char32_t character) const;
    /// That many places on in the palette, going round at its ends.
    char32_t neighbour_of(char32_t character, int places) const;

    struct Sample {
        const SettingInfo* setting;
        int value;
    };
    std::optional<Sample> sample_at(Vec2f point) const;
    /// Of `look` or `colour`.
    LookPicker picker(Setting setting) const;

    /// `paint` is what the chosen tile puts down.
    void draw(Canvas& canvas, char32_t chosen, const Meaning& paint, Vec2f pointer) const;

private:
    struct Heading {
        TileKind kind;
        float top;
    };

    void arrange();
    Boxf list_area() const;
    float farthest_scroll() const;
    Boxf box_at(std::size_t index) const { return boxes_[index].moved(list_area().corner() - Vec2f{0, scrolled_}); }
    std::size_t index_of(char32_t character) const;
    void draw_samples(Canvas& canvas, const Meaning& paint, Vec2f pointer) const;
    void draw_description(Canvas& canvas, const Swatch& swatch) const;

    Boxf area_;
    Arrangement arrangement_ = Arrangement::side_by_side;
    std::vector<Swatch> swatches_;
    std::vector<Boxf> boxes_;  ///< of each swatch, from the top of the list
    std::vector<Heading> headings_;
    Theme theme_ = Theme::green;
    float scrolled_ = 0;
};

}  // namespace inkhop
