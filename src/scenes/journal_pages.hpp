#pragma once

#include "inkhop/store/journal.hpp"
#include "inkhop/view/drawing/canvas.hpp"

// The pictures of the journal's two pages. `page` is where a page lies on the screen.

namespace inkhop {

inline constexpr Vec2f journal_page_size = {540, 630};
inline constexpr std::size_t journal_chapters_shown = 5;
inline constexpr std::size_t inks_in_a_row = 3;

/// A notebook's totals, and the secrets of its chapters from that one on.
void draw_totals_page(Canvas& canvas, const Boxf& page, std::string_view name, const Journal& journal,
                      std::size_t first_chapter);
/// Where the button of that place, out of `count`, lies at the foot of the totals.
Boxf journal_button_box(const Boxf& page, std::size_t place, std::size_t count);

/// `pointed` is the ink under the cursor, if one is.
void draw_inks_page(Canvas& canvas, const Boxf& page, const Collection& collection, Ink worn,
                    std::optional<Ink> pointed);
Boxf ink_box(const Boxf& page, Ink ink);

/// The cover under the pages, and the wire down that line.
void draw_journal_cover(Canvas& canvas, const Boxf& pages);
void draw_journal_wire(Canvas& canvas, float x, const Boxf& page);

}  // namespace inkhop
