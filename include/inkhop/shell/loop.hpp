#pragma once

#include <memory>
#include <vector>

#include "inkhop/core/frame_pacer.hpp"
#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"
#include "inkhop/shell/stale_repeats.hpp"

namespace inkhop {

/// The fixed-timestep loop, and the stack of scenes that it drives.
class Loop {
public:
    /// Opens a file that was dropped on the window.
    using DropHandler = Next (*)(Context&, const std::filesystem::path&);

    Loop(Context& context, std::unique_ptr<Scene> first, DropHandler open_dropped);

    /// Frames on the real clock, sleeping between them, until the last scene closes.
    void run();
    /// What `run` begins with: has art made on other threads from now on, and waits for the first screen's.
    void load_first_screen();

    // A frame is these two. Neither waits, so a test can bring its own clock.
    /// Takes the waiting events and runs the ticks that are due.
    void advance(Seconds now);
    void draw();

    bool running() const { return !scenes_.empty(); }
    const Scene& top() const { return *scenes_.back(); }
    bool is_wiping() const { return wipe_ticks_.has_value(); }
    /// Nothing will change until there is an event, or the window cannot be seen.
    bool can_rest() const;

private:
    void rest();
    void take_events();
    void dispatch(const Event& event);
    void take_drop(const std::filesystem::path& path);
    bool take_window_key(const KeyEvent& key);
    void ask_to_quit();
    void tick();
    void begin(Next next);
    void switch_scenes(Next next);
    void show_caption();
    void advance_wipe();
    void draw_scenes();

    Context& context_;
    DropHandler open_dropped_;
    std::vector<std::unique_ptr<Scene>> scenes_;
    StaleRepeats stale_repeats_;
    FramePacer pacer_;
    float alpha_ = 1;
    std::optional<Seconds> last_advance_;
    std::optional<int> wipe_ticks_;
    Next after_wipe_;                ///< waits until the wipe covers the screen
    std::optional<int> held_ticks_;  ///< while the wipe is held shut for the new scene's art
    std::string caption_;
    bool drawn_at_rest_ = false;  ///< and nothing has happened since
};

}  // namespace inkhop
