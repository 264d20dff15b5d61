#pragma once

#include "inkhop/store/inks.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/store/shelf.hpp"

// What the journal says. All of it is worked out from the progress and the levels as they are now.

namespace inkhop {

enum class BackPageState : std::uint8_t { none, shut, open, finished };

struct JournalChapter {
    std::string name;
    Total big_stars;
    Total flaps;
    BackPageState back_page = BackPageState::none;
    int back_page_stars = 0;  ///< the big stars of the chapter that open it
};

struct Journal {
    NotebookTotals totals;
    Total stars;
    Effort effort;
    int record_ticks = 0;  ///< the sum of the records
    std::vector<JournalChapter> chapters;
};

Journal journal_of(const Notebook& notebook, const Progress& progress);

/// From every notebook on the shelf but the player's own, where anything could be put. Copies of a level count once.
Collection collection_of(const Shelf& shelf, const Progress& progress);

}  // namespace inkhop
