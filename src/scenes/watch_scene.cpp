#include "inkhop/scenes/watch_scene.hpp"

#include "inkhop/scenes/menu_scene.hpp"
#include "inkhop/view/widgets.hpp"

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
      show_(context, level),
      waiting_hero_(level) {
    if (watching == Watching::route) show_.view().set_hero_opacity(0.6F);
}

std::string_view WatchScene::caption() const {
    if (watching_ == Watching::route) return "This way";
    return finished() ? "End of the replay" : "Replay";
}

void WatchScene::handle(const Event& event) {
    show_.handle(event);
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
    while (const std::optional<MenuCommand> command = context_.controls.take_menu_command()) {
        if (*command == MenuCommand::accept) accept();
        if (*command == MenuCommand::back) closing_ = true;
    }
    if (watching_ == Watching::route && finished() && ++ticks_since_end_ > route_lingers_ticks) closing_ = true;
    if (closing_) return Next::back();
    if (paused_ || !show_.take_turn()) return {};
    finished() ? show_.idle(level_) : show_.advance(level_, level_.step(inputs_[played_++]));
    return {};
}

void WatchScene::draw(Canvas& canvas, float alpha) const {
    alpha = paused_ ? 1 : show_.shown_alpha(alpha);
    show_.draw_world(canvas, level_, alpha);
    if (watching_ == Watching::route) waiting_hero_.draw(canvas, show_.camera(canvas, level_, alpha), start_, 1);
    show_.draw_front(canvas, level_, alpha);
    draw_slip(canvas, caption(), {canvas.size().x / 2, 10});
    const std::string_view pause_label = finished() ? "Again" : (paused_ ? "Go on" : "Pause");
    draw_menu_prompts(canvas, context_.controls, watching_ == Watching::route ? "" : pause_label, "Back");
}

}  // namespace inkhop
