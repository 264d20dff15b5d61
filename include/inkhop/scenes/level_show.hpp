#pragma once

#include <string>

#include "inkhop/scenes/context.hpp"
#include "inkhop/view/cues.hpp"
#include "inkhop/view/level_view.hpp"

namespace inkhop {

/// A sign's text, with `{jump}` and the like turned into the player's own keys or buttons.
void fill_in_buttons(std::string_view text, const Controls& controls, std::string& result);

/// The live input for the next tick of that level, with the assists that alter play.
Input take_live_input(Context& context, const Level& level);

/// What is seen, heard and felt of a level, whoever is playing it, and the F3 overlay with its freeze and step keys.
class LevelShow {
public:
    LevelShow(Context& context, const Level& level) : context_(context), view_(level, context.motion()) {}

    void play_music(const Level& level);
    void handle(const Event& event);
    /// False while the overlay holds the game frozen. Ask once a tick.
    bool take_turn();
    /// After each step of the level.
    void advance(const Level& level, const Events& events);
    /// On a tick without a step: the picture lives on, in silence.
    void idle(const Level& level);

    void draw_world(Canvas& canvas, const Level& level, float alpha) const;
    /// Signs, the HUD and the overlay: what goes on top of ghosts.
    void draw_front(Canvas& canvas, const Level& level, float alpha) const;
    Camera camera(const Canvas& canvas, const Level& level, float alpha) const;
    /// A frozen game shows its last tick exactly.
    float shown_alpha(float alpha) const { return is_frozen() ? 1 : alpha; }
    bool is_frozen() const { return debug_ == Debug::frozen || debug_ == Debug::stepping; }

    LevelView& view() { return view_; }

private:
    enum class Debug : std::uint8_t { off, running, frozen, stepping };

    void animate(const Level& level, const Events& events);

    Context& context_;
    LevelView view_;
    Cues cues_;
    std::string sign_text_;
    Debug debug_ = Debug::off;
};

}  // namespace inkhop
