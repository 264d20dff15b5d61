#include "inkhop/shell/first_move.hpp"

namespace inkhop {

bool is_first_move(const Input& input, const Level& level) {
    return input.tilt != 0 || input.vertical != Vertical::none || input.jump || input.ink || input.restart ||
           (input.retry && level.state().tick > 0);
}

std::optional<Input> lead_in_to(const Input& first_move, const Level& level) {
    if (level.state().patrol_tick > 0 || !(first_move.jump || first_move.ink)) return std::nullopt;
    return Input{.tilt = first_move.tilt, .no_harm = first_move.no_harm};
}

}  // namespace inkhop
