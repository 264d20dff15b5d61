#include "inkhop/shell/loop.hpp"

#include <algorithm>
#include <utility>

#include "inkhop/core/utf8.hpp"
#include "inkhop/view/interface/hud.hpp"

namespace inkhop {
namespace {

/// To cover the screen, and again to uncover it.
constexpr int half_wipe_ticks = 11;
/// After this the wipe opens on whatever is ready.
constexpr int most_held_ticks = 240;
/// Each finds art that the one before could not yet ask for.
constexpr int most_loading_passes = 12;
/// Short enough that a file saved during a pause shows at once.
constexpr Seconds longest_rest{0.1};

}  // namespace

Loop::Loop(Context& context, std::unique_ptr<Scene> first, DropHandler open_dropped)
    : context_(context), open_dropped_(open_dropped) {
    switch_scenes(Next::open(std::move(first)));
}

void Loop::load_first_screen() {
    Canvas& canvas = context_.canvas;
    canvas.loader().set_loading(Loading::background);
    canvas.loader().set_hidden(true);
    for (int pass = 0; pass < most_loading_passes && running(); ++pass) {
        canvas.begin();
        draw_scenes();
        canvas.end();
        if (canvas.was_whole()) break;
        canvas.loader().finish_needed();
    }
    canvas.loader().set_hidden(false);
}

void Loop::run() {
    load_first_screen();
    while (running()) {
        if (can_rest() && (drawn_at_rest_ || context_.window.is_minimised())) {
            rest();
            continue;
        }
        const Seconds start = clock_now();
        advance(start);
        if (!running()) return;
        draw();
        context_.frame_cost = clock_now() - start;
        sleep_for(pacer_.time_to_sleep(clock_now()));
    }
}

bool Loop::can_rest() const {
    if (context_.window.is_minimised()) return true;
    return top().is_still() && !wipe_ticks_ && context_.canvas.was_whole() && context_.notices.showing().empty() &&
           !context_.controls.is_repeating();
}

void Loop::rest() {
    if (const std::optional<Event> event = context_.events.wait(longest_rest)) dispatch(*event);
    take_events();
    if (running()) tick();
    pacer_.reset();
    last_advance_.reset();
    drawn_at_rest_ = drawn_at_rest_ && running() && can_rest();
}

void Loop::take_events() {
    while (running()) {
        const std::optional<Event> event = context_.events.poll();
        if (!event) break;
        dispatch(*event);
    }
    while (std::optional<std::string> notice = context_.saves.take_notice()) context_.notices.post(std::move(*notice));
    while (std::optional<std::string> notice = context_.audio.take_notice()) context_.notices.post(std::move(*notice));
}

void Loop::advance(Seconds now) {
    take_events();
    if (!running()) return;
    const Seconds elapsed = std::min(now - last_advance_.value_or(now), FramePacer::longest_frame);
    last_advance_ = now;
    context_.controls.advance(elapsed);
    context_.notices.advance(elapsed);

    pacer_.set_refresh_rate(context_.window.refresh_rate());
    pacer_.set_speed(wipe_ticks_ ? 1 : top().speed());
    const FramePlan plan = pacer_.begin_frame(now);
    alpha_ = plan.alpha;
    for (int due = plan.ticks; due > 0 && running(); --due) tick();
}

void Loop::dispatch(const Event& event) {
    drawn_at_rest_ = false;
    if (stale_repeats_.catches(event)) return;
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && take_window_key(*key)) return;
    if (std::holds_alternative<QuitEvent>(event)) return ask_to_quit();
    if (std::holds_alternative<DeviceLostEvent>(event)) context_.canvas.restore();
    if (std::holds_alternative<AudioLostEvent>(event)) context_.audio.reopen();
    context_.controls.handle(event);
    if (!after_wipe_.stays()) return;  // the scene is on its way out
    if (const auto* drop = std::get_if<FileDropEvent>(&event)) return take_drop(drop->path);
    scenes_.back()->handle(event);
}

void Loop::take_drop(const std::filesystem::path& path) {
    if (std::all_of(scenes_.begin(), scenes_.end(), [](const auto& scene) { return scene->allows_drops(); })) {
        begin(open_dropped_(context_, path));
    } else {
        context_.notices.post("Leave the editor first to play another file.");
    }
}

bool Loop::take_window_key(const KeyEvent& key) {
    if (!context_.controls.asks_for_fullscreen(key)) return false;
    if (!key.repeat) context_.toggle_fullscreen();
    return true;
}

void Loop::ask_to_quit() {
    const auto refuser =
        std::find_if(scenes_.rbegin(), scenes_.rend(), [](const auto& scene) { return !scene->agrees_to_quit(); });
    after_wipe_ = {};
    wipe_ticks_.reset();
    held_ticks_.reset();
    Next closing = Next::back(Transition::cut, static_cast<std::size_t>(refuser - scenes_.rbegin()));
    if (!closing.stays()) switch_scenes(std::move(closing));
}

void Loop::advance_wipe() {
    if (held_ticks_) {
        if (++*held_ticks_ == most_held_ticks) held_ticks_.reset();
    } else if (++*wipe_ticks_ == half_wipe_ticks) {
        switch_scenes(std::exchange(after_wipe_, {}));
        context_.canvas.tidy();
        if (context_.canvas.loader().is_background()) held_ticks_ = 0;
    } else if (*wipe_ticks_ == 2 * half_wipe_ticks) {
        wipe_ticks_.reset();
    }
}

void Loop::tick() {
    if (wipe_ticks_) advance_wipe();
    if (running() && after_wipe_.stays() && !held_ticks_) begin(scenes_.back()->update());
    if (!running()) return;
    show_caption();
    context_.window.keep_screen_awake(top().keeps_screen_awake());
}

void Loop::begin(Next next) {
    if (next.stays()) return;
    const bool quitting = next.opening.empty() && next.closing >= scenes_.size();
    if (next.transition == Transition::cut || quitting) return switch_scenes(std::move(next));
    after_wipe_ = std::move(next);
    wipe_ticks_ = 0;
    held_ticks_.reset();
}

void Loop::switch_scenes(Next next) {
    for (; next.closing > 0 && running(); --next.closing) {
        scenes_.back()->leave();
        scenes_.pop_back();
    }
    for (std::unique_ptr<Scene>& scene : next.opening) scenes_.push_back(std::move(scene));
    context_.controls.forget_presses();
    stale_repeats_.change_screen();
    drawn_at_rest_ = false;
    if (!running()) return;
    std::filesystem::path notebook;
    for (const auto& scene : scenes_) notebook = scene->notebook_folder().value_or(notebook);
    context_.use_assets_of(notebook);
    scenes_.back()->enter();
}

void Loop::show_caption() {
    if (top().caption() == caption_) return;
    caption_ = top().caption();
    context_.window.set_title(caption_.empty() ? "Inkhop" : printable(caption_) + " - Inkhop");
}

void Loop::draw_scenes() {
    Canvas& canvas = context_.canvas;
    auto scene = scenes_.end() - 1;
    while (scene != scenes_.begin() && (*scene)->is_overlay()) --scene;
    for (; scene != scenes_.end(); ++scene) {
        // What is not being updated stays on its last tick, or it would shiver between that and the one before.
        const bool moving = scene + 1 == scenes_.end() && after_wipe_.stays() && !held_ticks_;
        (*scene)->draw(canvas, moving ? alpha_ : 1);
    }
    top().draw_hints(canvas);
    context_.notices.draw(canvas);
}

// Behind a shut wipe the scene is drawn all the same, since that is how it asks for its art.
void Loop::draw() {
    Canvas& canvas = context_.canvas;
    canvas.loader().set_hidden(held_ticks_.has_value());
    canvas.begin();
    draw_scenes();
    if (wipe_ticks_) {
        const float progress = held_ticks_ ? 1 : (static_cast<float>(*wipe_ticks_) + alpha_ - 1) / half_wipe_ticks;
        draw_wipe(canvas, progress, context_.motion());
    }
    canvas.end();
    if (canvas.was_whole()) held_ticks_.reset();
    context_.window.renderer().present();
    drawn_at_rest_ = can_rest();
}

}  // namespace inkhop
