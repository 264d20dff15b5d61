// The notebook lying open on the desk, which the map and the journal are written in.
#pragma once

#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// Where it lies, in screen units. A narrow window gets a single page, with the wire at its left.
struct OpenBook {
    /// It leaves `beside` free at its right.
    OpenBook(Vec2f screen, float widest, float beside);

    Boxf pages;
    bool has_two_pages;
};

/// The lines on a page, in screen units.
struct BookRuling {
    float first;  ///< below the top of the page
    float gap;
};

/// Covers the whole canvas. What is drawn between this and the pages sticks out from under them.
void draw_book_cover(Canvas& canvas, const OpenBook& book);
void draw_book_pages(Canvas& canvas, const OpenBook& book, BookRuling ruling);

}  // namespace inkhop
