// A level shown whole, as a page that lies on a desk.
#pragma once

#include <optional>
#include <string>

#include "inkhop/view/world/level_view.hpp"

namespace inkhop {

/// What is written above the drawing.
struct PageHeading {
    std::string title;
    std::string byline{};
    std::string note{};  ///< at the right
    std::optional<Art> medal{};
};

/// Where a page lies, in screen units.
struct PageLayout {
    Camera camera;
    Boxf picture;  ///< the level, and some sky over a low one
    Boxf paper;
    bool is_dark = false;  ///< so what is drawn on it must be pale
};

/// A level larger than this, in tiles, would be a smear. Its page is that much of it round the hero.
inline constexpr Vec2f largest_page_tiles{480, 270};

/// In the middle of `room`, as large as fits.
PageLayout lay_out_page(const Level& level, const Boxf& room, Vec2f screen);
/// With the desk to itself, but for a row of prompts below.
PageLayout lay_out_page(const Level& level, Vec2f screen);
/// That share of the way from one place to another.
PageLayout lay_out_page_between(const Level& level, const PageLayout& from, const PageLayout& to, float share);

/// A camera on its way down to a page.
struct Swoop {
    Camera close;
    float share = 0;  ///< 0 on the whole page, and 1 at `close`

    /// It sets off and arrives gently, and zooms at an even rate about one still point.
    Camera camera(const Camera& whole) const;
};

/// Covers the whole canvas. At the end of a swoop it is exactly what `view` draws in play.
void draw_page(Canvas& canvas, const LevelView& view, const Level& level, const PageLayout& page,
               const PageHeading& heading, const Swoop& swoop = {}, float alpha = 1);

/// The hero and the gate are too small to see on a page, so each gets a pin. They fade during a swoop.
void draw_page_pins(Canvas& canvas, const Level& level, const PageLayout& page, const Swoop& swoop = {});

/// Covers the whole canvas, with a corner of its boards at `origin`.
void draw_desk(Canvas& canvas, Vec2f origin = {}, float scale = 1);

/// Whether the level's top row has no ground, so that sky may be drawn above it.
bool is_open_to_the_sky(const TileMap& map);

}  // namespace inkhop
