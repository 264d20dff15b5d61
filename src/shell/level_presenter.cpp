#include "inkhop/shell/level_presenter.hpp"

#include "inkhop/view/interface/hero_marks.hpp"
#include "inkhop/view/interface/hud.hpp"

namespace inkhop {

void LevelPresenter::play_music(const Level& level) {
    music_.start(context_.audio, level);
}

void LevelPresenter::handle(const Event& event) {
    // Older settings may have bound a function key, which then does only that.
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key != nullptr && !context_.controls.bindings().uses(key->key)) debugger_.handle(event);
}

void LevelPresenter::advance(const Level& level, const Events& events, Vertical held) {
    animate(level, events, held);
    music_.change_for_fight(context_.audio, level);
    if (context_.settings().assists.speed_percent == 100) music_.follow(context_.audio, level.state());
    cues_.advance(level, events, [this](const Cue& cue) {
        context_.audio.play(cue.sound, cue.loudness);
        const bool felt =
            cue.rumble > 0 && context_.settings().rumble && context_.controls.last_device() == Device::gamepad;
        if (const auto pad = context_.controls.last_pad(); pad && felt)
            context_.gamepads.rumble(*pad, cue.rumble, cue.rumble_time);
    });
}

void LevelPresenter::idle(const Level& level) {
    animate(level, {}, Vertical::none);
}

void LevelPresenter::animate(const Level& level, const Events& events, Vertical held) {
    view_.set_motion(context_.motion());
    view_.advance(level, events);
    gaze_.advance(level, events, held);
    signs_.advance(level, events, context_.controls);
}

Camera LevelPresenter::camera(const Canvas& canvas, const Level& level, float alpha) const {
    return gaze_.turn(view_.camera(level, canvas.size(), alpha), level, alpha);
}

void LevelPresenter::draw_world(Canvas& canvas, const Level& level, float alpha) const {
    view_.draw(canvas, camera(canvas, level, alpha), level, alpha);
}

void LevelPresenter::draw_front(Canvas& canvas, const Level& level, float alpha) const {
    signs_.draw(canvas, camera(canvas, level, alpha), level, alpha);
    draw_hud(canvas, level, {.timer = context_.settings().timer});
    draw_hero_marker(canvas, hero_on_screen(canvas, level, alpha), view_.hero().frame(),
                     level.player().facing(level.stage()) == Facing::left);
    debugger_.draw(canvas, camera(canvas, level, alpha), level, context_.frame_cost);
}

void LevelPresenter::draw_restart_hold(Canvas& canvas, const Level& level, float alpha) const {
    if (const std::optional<float> progress = context_.controls.restart_progress())
        draw_restart_ring(canvas, hero_on_screen(canvas, level, alpha), *progress);
}

Boxf LevelPresenter::hero_on_screen(const Canvas& canvas, const Level& level, float alpha) const {
    const Boxf box = to_pixels(level.hero_box()).moved(view_.hero().feet(alpha) - hero_feet(level));
    return camera(canvas, level, alpha).to_screen(box);
}

}  // namespace inkhop
