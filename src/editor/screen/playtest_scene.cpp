#include "inkhop/editor/screen/playtest_scene.hpp"

#include "inkhop/platform/input/labels.hpp"
#include "inkhop/shell/first_move.hpp"
#include "inkhop/shell/live_input.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr int playtest_celebration_ticks = 50;
constexpr std::size_t longest_trail = std::size_t{600} * ticks_per_second;

}  // namespace

PlaytestScene::PlaytestScene(Context& context, Level level, std::vector<Vec2f>& trail, std::vector<Input> opening)
    : context_(context),
      level_(std::move(level)),
      first_state_(level_.state()),
      trail_(trail),
      presenter_(context, level_),
      opening_(std::move(opening)) {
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
    // A player who is still hopping would work the editor with the jump button.
    const bool over = level_.won() && ++ticks_since_win_ > playtest_celebration_ticks && controls.moves_are_at_rest();
    if (leaving || over) return Next::back(Transition::cut);
    if (!presenter_.debugger().take_turn()) return {};

    const Input input = take_live_input(context_, level_);
    if (opening_played_ < opening_.size()) {
        step(opening_[opening_played_++]);
        return {};
    }
    if (waiting_ && !is_first_move(input, level_) && !presenter_.debugger().is_frozen()) {
        presenter_.idle(level_);
        return {};
    }
    if (const std::optional<Input> lead_in = lead_in_to(input, level_); waiting_ && lead_in) step(*lead_in);
    step(input);
    return {};
}

void PlaytestScene::step(Input input) {
    waiting_ = input.restart;
    const Events events = level_.step(input);
    if (input.restart) {
        level_.restore(first_state_);
        trail_.clear();
        ticks_since_win_ = 0;
    }
    if (trail_.size() < longest_trail && (trail_.empty() || trail_.back() != hero_feet(level_)))
        trail_.push_back(hero_feet(level_));
    presenter_.advance(level_, events, input.vertical);
    if (opening_played_ == opening_.size()) stranded_.follow(level_, events, context_.controls);
}

void PlaytestScene::draw(Canvas& canvas, float alpha) const {
    alpha = presenter_.debugger().shown_alpha(alpha);
    presenter_.draw_world(canvas, level_, alpha);
    presenter_.draw_front(canvas, level_, alpha);
    stranded_.draw(canvas);
    if (opening_played_ < opening_.size()) draw_slip(canvas, "The way into a dead end", {canvas.size().x / 2, 10});
    presenter_.draw_restart_hold(canvas, level_, alpha);
}

void PlaytestScene::draw_hints(Canvas& canvas) const {
    const Controls& controls = context_.controls;
    presenter_.debugger().draw_hint(canvas);
    const Prompt back{prompt_label(controls, Action::pause), "Back to the editor"};
    if (waiting_)
        return draw_prompts(canvas, std::array{Prompt{prompt_label(controls, Action::right), "Move to start"}, back});
    draw_prompts(canvas, std::array{Prompt{prompt_label(controls, Action::retry), "Retry"},
                                    Prompt{prompt_label(controls, Action::restart), "Start again"}, back});
}

}  // namespace inkhop
