#pragma once

#include <vector>

#include "inkhop/core/bindings.hpp"
#include "inkhop/core/input.hpp"
#include "inkhop/platform/input/input_source.hpp"
#include "inkhop/platform/input/restart_button.hpp"

namespace inkhop {

/// Whether the hero holds a ladder or could grab one.
enum class Ladder : std::uint8_t { out_of_reach, in_reach };

/// The part of Controls that turns presses, which come at any time, into one Input a tick.
class PlayInput {
public:
    /// Ends what is held, since it was pressed under the old bindings.
    void set_bindings(const Bindings& bindings);
    const Bindings& bindings() const { return bindings_; }
    bool does(const InputSource& source, Action action) const;
    /// Whether it jumps or inks.
    bool is_move(const InputSource& source) const;

    /// For a source that is already down, this only changes its tilt.
    void press(const InputSource& source, int tilt = Input::full_tilt);
    void release(const InputSource& source);
    void release_pad(PadId pad);
    void release_all();
    /// Keeps the directions that are still held, and sets aside the moves that a level has had and are still held.
    void forget_presses();
    /// Brings back what was set aside, if no tick has been taken since.
    void pick_up_moves();
    void advance(Seconds elapsed) { restart_.advance(elapsed); }

    Input take(Ladder ladder);
    bool is_held(Action action) const;
    std::optional<float> restart_progress() const { return restart_.progress(); }

private:
    struct Press {
        InputSource source;
        int tilt = 0;
        bool taken = false;     ///< a tick has had it
        bool released = false;  ///< before any tick had it
        bool climbs = false;    ///< it has served as up at a ladder, and will not jump
        bool set_aside = false;
    };

    bool does(const Press& press, Action action) const;
    int latest_tilt(Action negative, Action positive) const;
    bool needs_gap(Action action, bool was_down) const;

    Bindings bindings_;
    std::vector<Press> presses_;  ///< oldest first
    RestartButton restart_;
    Input last_;
};

}  // namespace inkhop
