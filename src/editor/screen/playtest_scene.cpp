#include "inkhop/editor/screen/playtest_scene.hpp"

#include "inkhop/platform/input/labels.hpp"
#include "inkhop/shell/live_input.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr int playtest_celebration_ticks = 50;
constexpr std::size_t longest_trail = std::size_t{600} * ticks_per_second;

}  // namespace

PlaytestScene::PlaytestScene(Context& context, Level level, std::vector<Vec2f>& trail)
    : context_(context),
      level_(std::move(level)),
      first_state_(level_.state()),
      trail_(trail),
      presenter_(context, level_) {
    trail_.assign(1, hero_feet(level_));
    trail_.reserve(longest_trail);
}

void PlaytestScene::enter() {
    presenter_.play_music(level_);
}

Next PlaytestScene::update() {
    Controls& controls = context_.controls;
    const bool leaving =
        controls.take_press(Action::pause) || controls.take_press(Action::leave) || controls.take_interruption();
    if (leaving || (level_.won() && ++ticks_since_win_ > playtest_celebration_ticks))
        return Next::back(Transition::cut);
    if (!presenter_.debugger().take_turn()) return {};

    const Input input = take_live_input(context_, level_);
    const Events events = level_.step(input);
    if (input.restart) {
        level_.restore(first_state_);
        trail_.clear();
        ticks_since_win_ = 0;
    }
    if (trail_.size() < longest_trail && (trail_.empty() || trail_.back() != hero_feet(level_)))
        trail_.push_back(hero_feet(level_));
    presenter_.advance(level_, events);
    return {};
}

void PlaytestScene::draw(Canvas& canvas, float alpha) const {
    alpha = presenter_.debugger().shown_alpha(alpha);
    presenter_.draw_world(canvas, level_, alpha);
    presenter_.draw_front(canvas, level_, alpha);
    draw_prompts(canvas, std::array{Prompt{prompt_label(context_.controls, Action::pause), "Back to the editor"}});
}

}  // namespace inkhop
