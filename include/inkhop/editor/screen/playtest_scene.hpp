#pragma once

#include <vector>

#include "inkhop/shell/level_presenter.hpp"
#include "inkhop/shell/scene.hpp"
#include "inkhop/shell/stranded_notice.hpp"

namespace inkhop {

/// A quick try of a level from the editor. It saves nothing, and closes on pause or soon after a win.
class PlaytestScene : public Scene {
public:
    /// Plays from the state that `level` is in. `trail` is filled with the hero's path, and must outlive this.
    /// `opening` is played first, and then the player takes over.
    PlaytestScene(Context& context, Level level, std::vector<Vec2f>& trail, std::vector<Input> opening = {});

    void enter() override;
    void handle(const Event& event) override { presenter_.handle(event); }
    Next update() override;
    void draw(Canvas& canvas, float alpha) const override;
    void draw_hints(Canvas& canvas) const override;
    std::string_view caption() const override { return level_.won() ? "Playtest won" : "Playtest"; }

private:
    void step(Input input);

    Context& context_;
    Level level_;
    LevelState first_state_;
    std::vector<Vec2f>& trail_;
    LevelPresenter presenter_;
    StrandedNotice stranded_;
    std::vector<Input> opening_;
    std::size_t opening_played_ = 0;
    bool waiting_ = true;  ///< for the first move
    int ticks_since_win_ = 0;
};

}  // namespace inkhop
