#pragma once

#include "inkhop/store/journal.hpp"
#include "inkhop/view/interface/open_book.hpp"

// The pictures of the journal's two pages. `page` is where a page lies on the screen.

namespace inkhop {

inline constexpr BookRuling journal_ruling{92, 38};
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

}  // namespace inkhop
