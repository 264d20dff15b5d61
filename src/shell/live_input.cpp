#include "inkhop/shell/live_input.hpp"

#include "inkhop/formats/words.hpp"
#include "inkhop/platform/input/labels.hpp"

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
    Input input =
        context.controls.take_input(level.player().up_steers(level.stage()) ? Ladder::in_reach : Ladder::out_of_reach);
    input.no_harm = context.settings().assists.no_harm;
    return input;
}

}  // namespace inkhop
