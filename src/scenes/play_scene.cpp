#include "inkhop/scenes/play_scene.hpp"

#include <utility>

#include "any_press.hpp"
#include "author_panels.hpp"
#include "byline.hpp"
#include "inkhop/platform/input/labels.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/watch_scene.hpp"
#include "inkhop/shell/first_move.hpp"
#include "inkhop/shell/live_input.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/interface/page.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "rewards.hpp"

namespace inkhop {
namespace {

constexpr int celebration_ticks = 60;
constexpr int name_shown_ticks = 150;
constexpr int verdict_shown_ticks = 6 * ticks_per_second;
/// Of its two cards, at their widest.
constexpr float hud_width = 860;

std::string shown_name(const Level& level, const std::filesystem::path* path) {
    const std::string& name = level.blueprint().name;
    return name.empty() && path != nullptr ? title_from_file_name(path->stem()) : name;
}

Attempt resumed_attempt(const Level& level, const std::optional<ResumePoint>& point) {
    Attempt attempt(level);
    const std::optional<Replay> replay = point ? point->run.replay_for(level) : std::nullopt;
    if (!replay) return attempt;
    for (const Input input : replay->inputs) attempt.step(input);
    while (attempt.level().state().status == RunStatus::dying) attempt.step({});
    if (point->aid == Aid::assisted) attempt.mark_assisted();
    return attempt.level().won() ? Attempt(level) : std::move(attempt);
}

/// From here on, all that was ever done on this level is under its key.
LevelKey gathered_key(Saves& saves, const PlayRequest& request) {
    saves.gather(request.key, request.level.stage().hash());
    return request.key;
}

}  // namespace

PlayScene::PlayScene(Context& context, PlayRequest request)
    : context_(context),
      key_(gathered_key(context.saves, request)),
      notebook_(std::move(request.notebook)),
      rival_(std::move(request.rival)),
      on_end_(std::move(request.on_end)),
      fast_ticks_(request.fast_ticks),
      pace_(request.pace),
      attempt_(request.start == StartAt::beginning || rival_
                   ? Attempt(request.level)
                   : resumed_attempt(request.level, context.saves.progress().of(key_).resume)),
      file_(std::move(request.file)),
      presenter_(context, level()),
      byline_(byline_of(level())),
      past_a_flag_(!attempt_.inputs().empty()) {
    name_ = shown_name(level(), file_.path());
    if (notebook_ && notebook_->opens_in_order()) context.saves.set_last_played(key_);
    call_ghost();
    if (request.open_on == OpenOn::hero) reveal_.skip();
    if (request.check_from == CheckFrom::opening) verdict_.start(level());
}

void PlayScene::enter() {
    presenter_.play_music(level());
    pause_wanted_ = !context_.controls.has_focus();
    if (!waiting_) context_.controls.pick_up_moves();
}

void PlayScene::leave() {
    keep_effort();
    keep_place();
    if (on_end_ && !level().won()) on_end_(attempt_);
}

double PlayScene::speed() const {
    return context_.settings().assists.speed_percent / 100.0;
}

void PlayScene::call_ghost() {
    ghost_.reset();
    if (rival_ && rival_->level_hash != level().stage().hash()) rival_.reset();
    if (rival_) {
        ghost_.emplace(level(), rival_->inputs);
        race_caption_ = name_ + " against " + rival_->name;
    } else if (std::optional<Replay> best = context_.saves.progress().of(key_).best_run(level())) {
        ghost_.emplace(level(), std::move(best->inputs));
    }
    if (ghost_) ghost_->keep_up_with(level().state().tick, context_.motion());
}

void PlayScene::handle(const Event& event) {
    presenter_.handle(event);
    if (is_press(event)) reveal_.skip();
    if (const auto* click = std::get_if<MouseButtonEvent>(&event)) {
        pause_wanted_ = pause_wanted_ || (click->down && click->button == MouseButton::right);
    }
    if (const auto* key = std::get_if<KeyEvent>(&event)) take_solver_key(*key);
}

void PlayScene::take_solver_key(const KeyEvent& key) {
    if (!key.down || key.repeat || (key.key != Key::f6 && key.key != Key::f7)) return;
    if (context_.controls.bindings().uses(key.key)) return;
    if (!verdict_.has_started()) verdict_.start(level());
    (key.key == Key::f6 ? reach_shown_ : route_wanted_) ^= true;
    dead_end_wanted_ = key.modifiers.shift;
}

Next PlayScene::update() {
    ++ticks_shown_;
    reveal_.advance(context_.motion());
    follow_file();
    Controls& controls = context_.controls;
    if (controls.take_press(Action::leave)) return Next::back();
    if (level().won()) {
        celebrate();
        return ticks_since_win_ < celebration_ticks ? Next{}
                                                    : Next::open(results_screen(context_, *this), Transition::cut);
    }
    if (wants_route()) return watch_route();
    if (controls.take_press(Action::pause) || controls.take_interruption() || std::exchange(pause_wanted_, false)) {
        keep_place();
        return Next::open(pause_screen(context_, *this), Transition::cut);
    }
    if (presenter_.debugger().take_turn()) play_tick();
    return {};
}

Next PlayScene::watch_route() {
    route_wanted_ = false;
    if (dead_end_wanted_) {
        if (const std::vector<Input>* way = verdict_.next_dead_end())
            return Next::open(std::make_unique<WatchScene>(context_, verdict_.level(), *way, Watching::dead_end));
        context_.notices.post("No dead end has been found.");
        return {};
    }
    if (verdict_.solution()->verdict != Verdict::beatable) {
        context_.notices.post("There is no route to show.");
        return {};
    }
    const Solution& solution = *verdict_.solution();
    return Next::open(std::make_unique<WatchScene>(
        context_, verdict_.level(), solution.slack ? solution.slack->inputs : solution.inputs, Watching::route));
}

bool PlayScene::follow_file() {
    if (verdict_.poll()) {
        ++verdicts_;
        file_.take_findings(*verdict_.solution(), level());
    }
    std::optional<Level> changed = file_.poll();
    if (!changed) return false;
    reveal_.skip();
    verdict_.forget_picture();
    stranded_.forget();
    verdict_.start(*changed);
    waiting_ = waiting_ || level().won();  // a won level starts again
    attempt_.swap_level(std::move(*changed));
    name_ = shown_name(level(), file_.path());
    byline_ = byline_of(level());
    presenter_.view().reload(level());
    presenter_.play_music(level());
    call_ghost();
    return true;
}

bool PlayScene::is_rewinding() const {
    return context_.settings().assists.rewind && context_.controls.is_held(Action::rewind);
}

void PlayScene::play_tick() {
    const Input input = take_live_input(context_, level());
    if (is_rewinding()) {
        attempt_.rewind();
        stranded_.forget();
        waiting_ = true;
        return idle();
    }
    const bool stepping = presenter_.debugger().is_frozen();
    if (waiting_ && !is_first_move(input, level()) && !stepping) return idle();
    if (context_.settings().assists.speed_percent < 100 || stepping) attempt_.mark_assisted();
    if (const std::optional<Input> lead_in = lead_in_to(input, level()); waiting_ && lead_in) step(*lead_in);
    step(input);
}

void PlayScene::step(Input input) {
    reveal_.skip();  // for a stick, or a direction that was already held
    waiting_ = input.restart;
    const Events events = attempt_.step(input);
    keep_progress(events);
    stranded_.follow(level(), events, context_.controls);
    presenter_.advance(level(), events, input.vertical);
    if (ghost_) ghost_->keep_up_with(level().state().tick, context_.motion());
}

void PlayScene::idle() {
    presenter_.idle(level());
    if (ghost_) ghost_->keep_up_with(level().state().tick, context_.motion());
}

void PlayScene::restart() {
    step({.restart = true});
}

void PlayScene::celebrate() {
    ++ticks_since_win_;
    idle();
}

void PlayScene::keep_progress(const Events& events) {
    Saves& saves = context_.saves;
    if (events.has(EventKind::won)) {
        const auto inputs = attempt_.is_replayable() ? std::span(attempt_.inputs()) : std::span<const Input>();
        set_a_record_ = reward_win(context_, notebook_.get(), key_, win_of(level(), inputs, attempt_.aid()));
        keep_effort();
        ticks_since_win_ = 0;
        past_a_flag_ = false;
        if (on_end_) on_end_(attempt_);
    } else if (events.has(EventKind::reached_checkpoint) || events.has(EventKind::died)) {
        past_a_flag_ = past_a_flag_ || events.has(EventKind::reached_checkpoint);
        keep_place();
    } else if (events.has(EventKind::restarted)) {
        past_a_flag_ = false;
        if (saves.progress().of(key_).resume) saves.set_resume_point(key_, std::nullopt);
        if (std::exchange(set_a_record_, false)) call_ghost();
    }
}

void PlayScene::keep_effort() {
    const Effort kept = std::exchange(effort_kept_, attempt_.effort());
    context_.saves.add_effort(key_, {effort_kept_.deaths - kept.deaths, effort_kept_.ticks - kept.ticks});
}

bool PlayScene::leads_on() const {
    if (!notebook_ || pace_ == Pace::timed) return false;
    const LevelEntry* entry = notebook_->find(key_);
    return entry == nullptr || !notebook_->is_back_page(*entry);
}

std::optional<MedalTimes> PlayScene::medal_times() const {
    return file_.path() != nullptr ? inkhop::medal_times(level(), *file_.path())
                                   : inkhop::medal_times(fast_ticks_, level().blueprint().par_ticks);
}

/// The whole run is kept, and not just as far as the flag, so that leaving wipes out no deaths and no time.
void PlayScene::keep_place() {
    if (!past_a_flag_ || level().won() || !attempt_.is_replayable() || file_.path() == nullptr || pace_ == Pace::timed)
        return;
    context_.saves.set_resume_point(key_, ResumePoint{saved_run(level(), attempt_.inputs()), attempt_.aid()});
}

void PlayScene::draw(Canvas& canvas, float alpha) const {
    alpha = presenter_.debugger().shown_alpha(alpha);
    if (reveal_.is_showing()) {
        const PageLayout page = lay_out_page(level(), canvas.size());
        const Swoop swoop{presenter_.camera(canvas, level(), alpha), reveal_.share(alpha)};
        draw_page(canvas, presenter_.view(), level(), page, {name_, byline_}, swoop, alpha);
        draw_page_pins(canvas, level(), page, swoop);
        return draw_findings(canvas);
    }
    presenter_.draw_world(canvas, level(), alpha);
    const Camera camera = presenter_.camera(canvas, level(), alpha);
    if (reach_shown_) draw_reach(canvas, camera, level().stage().grid(), verdict_.reach());
    if (ghost_ && (rival_ || context_.settings().ghost)) ghost_->draw(canvas, camera, alpha);
    presenter_.draw_front(canvas, level(), alpha);
    draw_findings(canvas);
    draw_captions(canvas);
    stranded_.draw(canvas);
    if (!level().won()) presenter_.draw_restart_hold(canvas, level(), alpha);
}

Route PlayScene::route() const {
    Level first = level();
    first.restore(attempt_.first_state());
    return route_of(std::move(first), attempt_.inputs_since_first_state());
}

void PlayScene::draw_findings(Canvas& canvas) const {
    if (shows_verdict()) draw_verdict_badge(canvas, verdict_, !file_.faults().empty());
    if (!file_.faults().empty()) draw_file_faults(canvas, file_);
}

/// Someone who only plays a sound level is soon left alone with it.
bool PlayScene::shows_verdict() const {
    if (!verdict_.has_started() || file_.is_broken()) return false;
    return reach_shown_ || route_wanted_ || file_.changes() > 0 || ticks_shown_ < verdict_shown_ticks ||
           verdict_.soundness(!file_.faults().empty()) > Soundness::clean;
}

void PlayScene::draw_captions(Canvas& canvas) const {
    constexpr float fade_ticks = 20;
    const float middle = canvas.size().x / 2;
    if (ticks_shown_ < name_shown_ticks) {
        const float opacity = static_cast<float>(name_shown_ticks - ticks_shown_) / fade_ticks;
        // A long name or author goes below the HUD.
        const float widest = std::max(canvas.measure(name_, line_style(text_size::body)).x,
                                      canvas.measure(byline_, line_style(text_size::small)).x);
        float top = widest < canvas.size().x - hud_width ? 10 : hud_bottom;
        if (!name_.empty()) top = draw_slip(canvas, name_, {middle, top}, opacity, text_size::body).bottom - 4;
        if (!byline_.empty()) draw_slip(canvas, byline_, {middle, top}, opacity);
    } else if (attempt_.aid() == Aid::assisted) {
        draw_slip(canvas, "assisted", {middle, 10});
    }
}

void PlayScene::draw_hints(Canvas& canvas) const {
    presenter_.debugger().draw_hint(canvas);
    if (!waiting_ || is_rewinding()) return;
    const Controls& controls = context_.controls;
    const bool faces_left = level().player().facing(level().stage()) == Facing::left;
    const std::string move = prompt_label(controls, faces_left ? Action::left : Action::right);
    std::string start = rival_ ? "Move to race " + rival_->name : "Move to start";
    if (rival_ && rival_->winning_ticks) start += ", who took " + time_text(*rival_->winning_ticks);
    if (level().state().tick == 0) return draw_prompts(canvas, std::array{Prompt{move, start}});
    draw_prompts(canvas,
                 std::array{Prompt{move, "Move to go on"}, Prompt{prompt_label(controls, Action::retry), "Retry"},
                            Prompt{prompt_label(controls, Action::restart), "Start again"}});
}

}  // namespace inkhop
