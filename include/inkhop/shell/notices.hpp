#pragma once

#include <deque>
#include <string>

#include "inkhop/platform/clock.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// Sentences for the player, shown one after another over whatever screen is up.
class Notices {
public:
    /// One that is already waiting is not added again.
    void post(std::string sentence);
    void advance(Seconds elapsed);
    void draw(Canvas& canvas) const;

    /// Empty when there is none.
    std::string_view showing() const { return waiting_.empty() ? std::string_view() : waiting_.front(); }

private:
    Seconds time_to_read() const;

    std::deque<std::string> waiting_;
    Seconds shown_for_{};
};

}  // namespace inkhop
