#include "inkhop/sim/movers/lane.hpp"

#include <algorithm>

namespace inkhop {

Boxi Lane::bounds() const {
    if (!hill) return first_box.joined_with(first_box.moved(along(length)));
    return hill->bounds().joined_with(hill->bounds().moved({0, -first_box.height()}));
}

Mover Lane::on_hill(Mover level) const {
    const Fixed ground = hill->ground_at(level.box.centre().x);
    level.moved.y = ground - hill->ground_at(level.box.centre().x - level.moved.x);
    level.box = level.box.moved({0, ground - level.box.bottom});
    return level;
}

Fixed Lane::offset_at(int step) const {
    const std::int64_t steps_out = std::min(step, period_ticks() - step);
    return static_cast<Fixed>(length * steps_out / leg_ticks);
}

Mover Lane::mover(const Traveller& traveller, int tick) const {
    const int step = (traveller.first_step + tick) % period_ticks();
    const Fixed offset = offset_at(step);
    const Fixed moved = offset - offset_at(step == 0 ? period_ticks() - 1 : step - 1);
    const Facing facing = axis == Axis::x && length > 0 && step < leg_ticks ? Facing::right : Facing::left;
    const Mover level = {kind,   traveller.id,   first_box.moved(along(offset)),      along(moved),
                         facing, traveller.home, along(offset_at(step + 1) - offset), period_ticks()};
    return hill ? on_hill(level) : level;
}

void Lane::visit(const Boxi& area, int tick, MoverVisitor visitor) const {
    const auto report = [&](const Traveller& traveller) {
        const Mover found = mover(traveller, tick);
        if (found.box.overlaps(area)) visitor(found);
    };
    constexpr std::size_t crowd = 4;
    if (travellers.size() < crowd || length == 0) {
        std::for_each(travellers.begin(), travellers.end(), report);
        return;
    }
    // On a long, crowded lane, look only at those whose step puts them in the area, going out or coming back.
    const auto step_at = [&](Fixed offset) {
        return static_cast<int>(std::int64_t{std::clamp(offset, 0, length)} * leg_ticks / length);
    };
    const bool across = axis == Axis::x;
    const int first = step_at(across ? area.left - first_box.right : area.top - first_box.bottom);
    const int last =
        std::min(leg_ticks, step_at(across ? area.right - first_box.left : area.bottom - first_box.top) + 1);
    visit_steps(first, last, tick, report);
    visit_steps(std::max(period_ticks() - last, last + 1), period_ticks() - std::max(first, 1), tick, report);
}

void Lane::visit_steps(int first, int last, int tick, FunctionRef<void(const Traveller&)> visitor) const {
    const int earliest = floor_mod(first - tick, period_ticks());
    auto next = std::partition_point(travellers.begin(), travellers.end(),
                                     [&](const Traveller& traveller) { return traveller.first_step < earliest; });
    for (std::size_t seen = 0; seen < travellers.size(); ++seen, ++next) {
        if (next == travellers.end()) next = travellers.begin();
        if (floor_mod(next->first_step - earliest, period_ticks()) > last - first) return;
        visitor(*next);
    }
}

}  // namespace inkhop
