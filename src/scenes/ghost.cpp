#include "inkhop/scenes/ghost.hpp"

#include <algorithm>

namespace inkhop {

Ghost::Ghost(Level level, std::vector<Input> inputs)
    : level_(std::move(level)), inputs_(std::move(inputs)), view_(level_) {
    level_.restart();
}

void Ghost::keep_up_with(int tick, Motion motion) {
    tick = std::min(tick, static_cast<int>(inputs_.size()));
    if (tick < tick_) {
        level_.restart();
        tick_ = 0;
    }
    Events events;
    while (tick_ < tick) events = level_.step(inputs_[static_cast<std::size_t>(tick_++)]);
    view_.advance(level_, events, motion);
}

void Ghost::draw(Canvas& canvas, const Camera& camera, float alpha) const {
    view_.draw(canvas, camera, level_, alpha, HeroView::ghost_opacity);
}

}  // namespace inkhop
