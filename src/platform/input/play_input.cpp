#include "inkhop/platform/input/play_input.hpp"

#include <algorithm>

namespace inkhop {
namespace {

Action action_of(StickPush push) {
    constexpr std::array actions{Action::left, Action::right, Action::up, Action::down};
    return actions[static_cast<std::size_t>(push)];
}

}  // namespace

void PlayInput::set_bindings(const Bindings& bindings) {
    if (bindings == bindings_) return;
    bindings_ = bindings;
    release_all();
}

bool PlayInput::does(const InputSource& source, Action action) const {
    if (const auto* key = std::get_if<Key>(&source.control)) {
        return bindings_.has(action, *key) || (*key == Key::escape && action == Action::pause);
    }
    if (const auto* button = std::get_if<Button>(&source.control)) return bindings_.has(action, *button);
    return action_of(std::get<StickPush>(source.control)) == action;
}

bool PlayInput::is_move(const InputSource& source) const {
    return std::any_of(action_table.begin(), action_table.end(), [&](const ActionInfo& info) {
        return info.kind == ActionKind::move && does(source, info.action);
    });
}

bool PlayInput::does(const Press& press, Action action) const {
    return !press.set_aside && does(press.source, action) && !(press.climbs && action == Action::jump);
}

void PlayInput::press(const InputSource& source, int tilt) {
    std::erase_if(presses_, [&](const Press& old) { return old.source == source && old.released; });
    const auto held =
        std::find_if(presses_.begin(), presses_.end(), [&](const Press& old) { return old.source == source; });
    if (held != presses_.end()) {
        held->tilt = tilt;
    } else {
        presses_.push_back({source, tilt});
        if (does(source, Action::restart)) restart_.press(source);
    }
}

void PlayInput::release(const InputSource& source) {
    restart_.release(source);
    for (Press& press : presses_) press.released = press.released || press.source == source;
    std::erase_if(presses_, [](const Press& press) { return press.released && press.taken; });
}

void PlayInput::release_all() {
    presses_.clear();
    restart_.cancel();
}

void PlayInput::release_pad(PadId pad) {
    restart_.cancel();
    std::erase_if(presses_, [&](const Press& press) {
        return press.source.pad == pad && !std::holds_alternative<Key>(press.source.control);
    });
}

void PlayInput::forget_presses() {
    restart_.cancel();
    for (Press& press : presses_) {
        if (press.taken && !press.climbs && is_move(press.source)) press.set_aside = true;
    }
    std::erase_if(presses_, [&](const Press& press) {
        return press.released || std::any_of(action_table.begin(), action_table.end(), [&](const ActionInfo& info) {
                   return info.kind != ActionKind::direction && does(press, info.action);
               });
    });
}

void PlayInput::pick_up_moves() {
    for (Press& press : presses_) press.set_aside = false;
}

Input PlayInput::take(Ladder ladder) {
    std::erase_if(presses_, [](const Press& press) { return press.set_aside; });
    for (Press& press : presses_)
        press.climbs = press.climbs || (ladder == Ladder::in_reach && does(press, Action::up));
    const auto wanted = [&](Action action) {
        return std::any_of(presses_.begin(), presses_.end(), [&](const Press& press) { return does(press, action); });
    };
    Input input{static_cast<std::int8_t>(latest_tilt(Action::left, Action::right)),
                static_cast<Vertical>(std::clamp(latest_tilt(Action::up, Action::down), -1, 1))};
    EnumSet<Action> waiting;
    for (const ActionInfo& info : action_table) {
        if (info.kind != ActionKind::move) continue;
        if (needs_gap(info.action, last_.*info.button)) waiting.insert(info.action);
        input.*info.button = wanted(info.action) && !waiting.has(info.action);
    }
    if (const std::optional<Action> asked = restart_.take()) input.*action_info(*asked).button = true;
    last_ = input;

    for (Press& press : presses_) {
        press.taken = std::none_of(all_actions.begin(), all_actions.end(),
                                   [&](Action action) { return waiting.has(action) && does(press, action); });
    }
    std::erase_if(presses_, [](const Press& press) { return press.released && press.taken; });
    return last_;
}

bool PlayInput::is_held(Action action) const {
    return std::any_of(presses_.begin(), presses_.end(),
                       [&](const Press& press) { return !press.released && does(press, action); });
}

int PlayInput::latest_tilt(Action negative, Action positive) const {
    const auto latest = std::find_if(presses_.rbegin(), presses_.rend(), [&](const Press& press) {
        return does(press, negative) || does(press, positive);
    });
    if (latest == presses_.rend()) return 0;
    return does(*latest, negative) ? -latest->tilt : latest->tilt;
}

// Let go and pressed again between two ticks: the simulation sees a new press only after a tick without one.
bool PlayInput::needs_gap(Action action, bool was_down) const {
    return was_down && std::none_of(presses_.begin(), presses_.end(),
                                    [&](const Press& press) { return press.taken && does(press, action); });
}

}  // namespace inkhop
