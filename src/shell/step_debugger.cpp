#include "inkhop/shell/step_debugger.hpp"

#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/overlays.hpp"

namespace inkhop {

void StepDebugger::handle(const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || !key->down) return;
    if (key->key == Key::f3 && !key->repeat) state_ = state_ == State::off ? State::running : State::off;
    if (state_ == State::off) return;
    if (key->key == Key::f4 && !key->repeat) state_ = state_ == State::running ? State::frozen : State::running;
    if (key->key == Key::f5) state_ = State::stepping;
}

bool StepDebugger::take_turn() {
    if (state_ == State::frozen) return false;
    if (state_ == State::stepping) state_ = State::frozen;
    return true;
}

void StepDebugger::draw(Canvas& canvas, const Camera& camera, const Level& level, Seconds frame_cost) const {
    if (state_ == State::off) return;
    draw_debug(canvas, camera, level, frame_cost);
}

void StepDebugger::draw_hint(Canvas& canvas) const {
    if (state_ == State::off) return;
    constexpr Vec2f clear_of_the_prompts{170, Canvas::height - 56};
    draw_slip(canvas, state_ == State::running ? "F4 freezes, F5 steps" : "Frozen: F4 goes on, F5 steps",
              clear_of_the_prompts);
}

}  // namespace inkhop
