#include "inkhop/scenes/attempt.hpp"

namespace inkhop {
namespace {

constexpr std::size_t ticks_between_snapshots = 120;
/// Room for an hour is set aside at the start, so that no ordinary tick allocates. Untouched, it costs no memory.
constexpr std::size_t expected_ticks = std::size_t{3600} * ticks_per_second;

}  // namespace

Attempt::Attempt(Level level) : level_(std::move(level)) {
    inputs_.reserve(expected_ticks);
    snapshots_.reserve(expected_ticks / ticks_between_snapshots + 1);
    begin_history();
}

void Attempt::begin_history() {
    snapshots_.clear();
    snapshots_.push_back({inputs_.size(), level_.state()});
}

Events Attempt::step(Input input) {
    if (level_.won() && !input.restart) return {};
    const Events events = level_.step(input);
    if (!input.restart) effort_.add({.deaths = events.has(EventKind::died) ? 1 : 0, .ticks = 1});
    if (input.restart || inputs_.size() == Replay::max_ticks) {
        replayable_ = input.restart;
        if (input.restart) aid_ = Aid::none;
        inputs_.clear();
        begin_history();
        return events;
    }
    if (input.no_harm) mark_assisted();
    inputs_.push_back(input);
    if (inputs_.size() - snapshots_.back().inputs == ticks_between_snapshots)
        snapshots_.push_back({inputs_.size(), level_.state()});
    return events;
}

bool Attempt::rewind() {
    if (inputs_.size() == snapshots_.front().inputs) return false;
    mark_assisted();
    inputs_.pop_back();
    if (snapshots_.back().inputs > inputs_.size()) snapshots_.pop_back();
    level_.restore(snapshots_.back().state);
    play_through(level_, std::span(inputs_).subspan(snapshots_.back().inputs));
    return true;
}

void Attempt::swap_level(Level changed) {
    const bool was_won = level_.won();
    if (changed.stage().hash() == level_.stage().hash() && !was_won) {
        changed.restore(level_.state());
        level_ = std::move(changed);
        return;
    }
    changed.continue_from(level_);
    level_ = std::move(changed);
    replayable_ = false;
    begin_history();
    if (was_won) step({.restart = true});
}

}  // namespace inkhop
