#include "inkhop/scenes/rival.hpp"

#include <fmt/format.h>

#include "inkhop/store/progress.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {

Rival rival_of(std::string name, Level level, std::span<const Input> inputs) {
    const std::span<const Input> run = since_last_restart(inputs);
    level.restart();
    play_through(level, run);
    return {std::move(name),
            level.stage().hash(),
            {run.begin(), run.end()},
            level.won() ? std::optional(level.state().tick) : std::nullopt};
}

std::string race_result(const Rival& rival, int ticks) {
    if (!rival.winning_ticks) return fmt::format("You beat {}", rival.name);
    const int lead = *rival.winning_ticks - ticks;
    if (lead == 0) return fmt::format("A dead heat with {}", rival.name);
    return lead > 0 ? fmt::format("You beat {} by {}", rival.name, time_text(lead))
                    : fmt::format("{} behind {}", time_text(-lead), rival.name);
}

}  // namespace inkhop
