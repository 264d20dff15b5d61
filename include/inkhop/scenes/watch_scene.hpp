#pragma once

#include <vector>

#include "inkhop/shell/level_presenter.hpp"
#include "inkhop/shell/scene.hpp"

namespace inkhop {

enum class Watching : std::uint8_t {
    replay,    ///< a recorded run, which stays on screen at its end
    route,     ///< the solver's way through, shown by a ghost while the hero waits where he stands
    dead_end,  ///< the solver's way into one, which stays on screen at its end
};

/// Inputs being played back.
class WatchScene : public Scene {
public:
    /// Plays from the state that `level` is in.
    WatchScene(Context& context, const Level& level, std::vector<Input> inputs, Watching watching);

    void enter() override { presenter_.play_music(level_); }
    void handle(const Event& event) override;
    Next update() override;
    void draw(Canvas& canvas, float alpha) const override;
    void draw_hints(Canvas& canvas) const override;
    bool is_still() const override { return paused_; }
    bool keeps_screen_awake() const override { return !paused_ && !finished(); }
    std::string_view caption() const override;

private:
    bool finished() const { return played_ == inputs_.size() || level_.won(); }
    void accept();

    Context& context_;
    Level start_;
    Level level_;
    std::vector<Input> inputs_;
    Watching watching_;
    LevelPresenter presenter_;
    HeroView waiting_hero_;
    std::size_t played_ = 0;
    int ticks_since_end_ = 0;
    bool paused_ = false;
    bool closing_ = false;
};

}  // namespace inkhop
