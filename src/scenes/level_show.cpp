#include "inkhop/scenes/level_show.hpp"

#include "inkhop/formats/words.hpp"
#include "inkhop/platform/labels.hpp"
#include "inkhop/view/hud.hpp"
#include "inkhop/view/overlays.hpp"
#include "inkhop/view/widgets.hpp"

namespace inkhop {

void fill_in_buttons(std::string_view text, const Controls& controls, std::string& result) {
    result.clear();
    while (!text.empty()) {
        std::string_view rest = text.substr(1);
        const std::optional<Action> action =
            text.front() == '{' ? action_named(lower_case(take_name(rest))) : std::nullopt;
        if (action && rest.starts_with('}')) {
            const std::string label = prompt_label(controls, *action);
            result.append("[").append(label.empty() ? action_name(*action) : label).append("]");
            text = rest.substr(1);
        } else {
            result += text.front();
            text.remove_prefix(1);
        }
    }
}

Input take_live_input(Context& context, const Level& level) {
    Input input = context.controls.take_input(level.player().ladder_in_reach(level.stage()) ? Ladder::in_reach
                                                                                            : Ladder::out_of_reach);
    input.no_harm = context.settings().assists.no_harm;
    return input;
}

void LevelShow::play_music(const Level& level) {
    context_.audio.play_music(music_of(level.blueprint().theme));
}

void LevelShow::handle(const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || !key->down) return;
    if (key->key == Key::f3 && !key->repeat) debug_ = debug_ == Debug::off ? Debug::running : Debug::off;
    if (debug_ == Debug::off) return;
    if (key->key == Key::f4 && !key->repeat) debug_ = debug_ == Debug::running ? Debug::frozen : Debug::running;
    if (key->key == Key::f5) debug_ = Debug::stepping;
}

bool LevelShow::take_turn() {
    if (debug_ == Debug::frozen) return false;
    if (debug_ == Debug::stepping) debug_ = Debug::frozen;
    return true;
}

void LevelShow::advance(const Level& level, const Events& events) {
    animate(level, events);
    cues_.advance(level, events, [this](const Cue& cue) {
        context_.audio.play(cue.sound, cue.loudness);
        const bool felt =
            cue.rumble > 0 && context_.settings().rumble && context_.controls.last_device() == Device::gamepad;
        if (const auto pad = context_.controls.last_pad(); pad && felt)
            context_.gamepads.rumble(*pad, cue.rumble, cue.rumble_time);
    });
}

void LevelShow::idle(const Level& level) {
    animate(level, {});
}

void LevelShow::animate(const Level& level, const Events& events) {
    view_.set_motion(context_.motion());
    view_.advance(level, events);
    fill_in_buttons(sign_text_in_reach(level), context_.controls, sign_text_);
}

Camera LevelShow::camera(const Canvas& canvas, const Level& level, float alpha) const {
    return view_.camera(level, canvas.size(), alpha);
}

void LevelShow::draw_world(Canvas& canvas, const Level& level, float alpha) const {
    view_.draw(canvas, level, alpha);
}

void LevelShow::draw_front(Canvas& canvas, const Level& level, float alpha) const {
    view_.draw_sign(canvas, level, sign_text_, alpha);
    draw_hud(canvas, level, {.timer = context_.settings().timer});
    if (debug_ == Debug::off) return;
    draw_debug(canvas, camera(canvas, level, alpha), level, context_.frame_cost);
    draw_slip(canvas, debug_ == Debug::running ? "F4 freezes, F5 steps" : "Frozen: F4 goes on, F5 steps",
              {canvas.size().x / 2, Canvas::height - 56});
}

}  // namespace inkhop
