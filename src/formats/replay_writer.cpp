#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "inkhop/core/actions.hpp"
#include "inkhop/core/hash.hpp"
#include "inkhop/formats/replay_text.hpp"

namespace inkhop {
namespace {

std::string buttons_text(Input input) {
    std::string text;
    if (input.tilt != 0) text += input.tilt < 0 ? " left" : " right";
    if (input.tilt != 0 && std::abs(input.tilt) < Input::full_tilt) {
        text += fmt::format("=0.{:02}", std::abs(input.tilt));
    }
    if (input.vertical != Vertical::none) text += input.vertical == Vertical::up ? " up" : " down";
    for (const ActionInfo& info : action_table) {
        if (info.button != nullptr && input.*info.button) text.append(" ").append(info.name);
    }
    return text;
}

std::string assists_line(const std::vector<Input>& inputs) {
    const auto unharmed = [](Input input) { return input.no_harm; };
    std::string text;
    for (auto first = std::find_if(inputs.begin(), inputs.end(), unharmed); first != inputs.end();) {
        const auto end = std::find_if_not(first, inputs.end(), unharmed);
        text += " no-harm";
        if (end - first != std::ssize(inputs))
            text += fmt::format("={}-{}", first - inputs.begin() + 1, end - inputs.begin());
        first = std::find_if(end, inputs.end(), unharmed);
    }
    return text.empty() ? text : fmt::format("assists:{}\n", text);
}

}  // namespace

std::string write_replay(const Replay& replay) {
    std::string text = fmt::format("format: {}\n", replay_format);
    if (replay.physics) text += fmt::format("physics: {}\n", *replay.physics);
    if (replay.level_hash) text += fmt::format("level: {}\n", to_hex(*replay.level_hash));
    if (replay.rules) text += fmt::format("rules: {}\n", name_of(*replay.rules));
    text += assists_line(replay.inputs);
    for (auto run = replay.inputs.begin(); run != replay.inputs.end();) {
        const auto end = std::find_if(run, replay.inputs.end(), [&](Input input) { return input != *run; });
        text += fmt::format("{}{}\n", end - run, buttons_text(*run));
        run = end;
    }
    return text;
}

}  // namespace inkhop
