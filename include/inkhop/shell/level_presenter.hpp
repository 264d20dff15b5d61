#pragma once

#include <string>

#include "inkhop/shell/context.hpp"
#include "inkhop/shell/level_music.hpp"
#include "inkhop/shell/step_debugger.hpp"
#include "inkhop/view/world/cues.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {

/// What is seen, heard and felt of a level, whoever is playing it.
class LevelPresenter {
public:
    LevelPresenter(Context& context, const Level& level)
        : context_(context), view_(level, context.motion()), music_(level.stage()) {}

    void play_music(const Level& level);
    /// Gives the debugger its keys.
    void handle(const Event& event);
    /// After each step of the level.
    void advance(const Level& level, const Events& events);
    /// On a tick without a step: the picture lives on, in silence.
    void idle(const Level& level);

    void draw_world(Canvas& canvas, const Level& level, float alpha) const;
    /// Signs, the HUD, the marker and the overlay: what goes on top of ghosts.
    void draw_front(Canvas& canvas, const Level& level, float alpha) const;
    /// While the restart button is held. For a level that the player is playing.
    void draw_restart_hold(Canvas& canvas, const Level& level, float alpha) const;
    Camera camera(const Canvas& canvas, const Level& level, float alpha) const;
    StepDebugger& debugger() { return debugger_; }
    const StepDebugger& debugger() const { return debugger_; }
    LevelView& view() { return view_; }

private:
    void animate(const Level& level, const Events& events);
    Boxf hero_on_screen(const Canvas& canvas, const Level& level, float alpha) const;

    Context& context_;
    LevelView view_;
    Cues cues_;
    LevelMusic music_;
    std::string sign_text_;
    StepDebugger debugger_;
};

}  // namespace inkhop
