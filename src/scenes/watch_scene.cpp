#include "inkhop/scenes/watch_scene.hpp"

#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr int route_lingers_ticks = 50;

}  // namespace

WatchScene::WatchScene(Context& context, const Level& level, std::vector<Input> inputs, Watching watching)
    : context_(context),
      start_(level),
      level_(level),
      inputs_(std::move(inputs)),
      watching_(watching),
      presenter_(context, level),
      waiting_hero_(level) {
    if (watching == Watching::route) presenter_.view().set_hero_opacity(0.6F);
}

std::string_view WatchScene::caption() const {
    if (watching_ == Watching::route) return "This way";
    if (watching_ == Watching::dead_end) return finished() ? "A dead end" : "The way into a dead end";
    return finished() ? "End of the replay" : "Replay";
}

void WatchScene::handle(const Event& event) {
    presenter_.handle(event);
    const auto* click = std::get_if<MouseButtonEvent>(&event);
    if (click == nullptr || !click->down) return;
    is_click_to_go_back(*click, context_, "Back") ? void(closing_ = true) : accept();
}

void WatchScene::accept() {
    if (watching_ == Watching::route) {
        closing_ = true;
    } else if (finished()) {
        level_ = start_;
        played_ = 0;
    } else {
        paused_ = !paused_;
    }
}

Next WatchScene::update() {
    if (context_.controls.take_shortcut(Action::leave)) closing_ = true;
    if (context_.controls.take_shortcut(Action::pause)) {
        context_.controls.forget_presses();  // Start accepts as well, and must not count twice
        accept();
    }
    while (const std::optional<MenuCommand> command = context_.controls.take_menu_command()) {
        if (*command == MenuCommand::accept) accept();
        if (*command == MenuCommand::back) closing_ = true;
    }
    if (watching_ == Watching::route && finished() && ++ticks_since_end_ > route_lingers_ticks) closing_ = true;
    if (closing_) return Next::back();
    if (paused_ || !presenter_.debugger().take_turn()) return {};
    finished() ? presenter_.idle(level_) : presenter_.advance(level_, level_.step(inputs_[played_++]));
    return {};
}

void WatchScene::draw(Canvas& canvas, float alpha) const {
    alpha = paused_ ? 1 : presenter_.debugger().shown_alpha(alpha);
    presenter_.draw_world(canvas, level_, alpha);
    if (watching_ == Watching::route) waiting_hero_.draw(canvas, presenter_.camera(canvas, level_, alpha), start_, 1);
    presenter_.draw_front(canvas, level_, alpha);
    draw_slip(canvas, caption(), {canvas.size().x / 2, 10});
}

void WatchScene::draw_hints(Canvas& canvas) const {
    presenter_.debugger().draw_hint(canvas);
    const std::string_view pause_label = finished() ? "Again" : (paused_ ? "Go on" : "Pause");
    draw_menu_prompts(canvas, context_.controls, watching_ == Watching::route ? "" : pause_label, "Back");
}

}  // namespace inkhop
