#pragma once

#include "inkhop/view/interface/page.hpp"

namespace inkhop {

/// How the page and the two cards of the results share the screen.
struct ResultsLayout {
    PageLayout page;
    Boxf summary;
    Boxf menu;
    Vec2f way_out;  ///< the cards slide in from this far off
};

/// The cards go beside the page or below it, whichever leaves the drawing larger. The menu scrolls if it must.
ResultsLayout lay_out_results(const Level& level, Vec2f screen, float summary_height, std::size_t rows);

}  // namespace inkhop
