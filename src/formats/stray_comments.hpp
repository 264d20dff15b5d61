#pragma once

#include "inkhop/formats/legend.hpp"
#include "inkhop/formats/level_layout.hpp"

namespace inkhop {

/// Finds comments that are written as other languages write them: after `#`, `;` or `/*`, or at the end of a line.
/// It never changes how a file that loads is read. Where the file would not load, the comment is its one error.
class StrayComments {
public:
    /// `defined` is the legend as far as the header has gone.
    explicit StrayComments(const Legend& defined) : defined_(defined) {}

    /// Whether the whole line looks like a comment.
    static bool fills(const Token& words);

    /// True if the line is a comment that cannot be a row, and should be left out.
    bool take_line(const Token& words, std::optional<char> separator);
    /// For a header line below `rows`. If they are only comments, they are reported and taken away.
    void take_rows_above_header(std::vector<Line>& rows);
    /// Cuts the comment off a value that is not free text. False if nothing is left. `words` is its whole line.
    bool take_from_value(Entry& entry, const Token& words);

    /// Looks at the title and the rows, then reports all that was found. With any error, that is one message.
    void finish(LevelLayout& layout, Diagnostics& diagnostics);

private:
    struct Slip {
        Place place;
        std::string reading;  ///< how it loads; empty if it does not
    };

    void look_at_title(LevelLayout& layout);
    void look_at_rows(LevelLayout& layout);

    const Legend& defined_;
    std::vector<Slip> slips_;
};

}  // namespace inkhop
