#include "inkhop/sim/movers/cannon.hpp"

namespace inkhop {

void Cannon::visit(const Boxi& area, int tick, MoverVisitor visitor) const {
    const int way = static_cast<int>(facing);
    const Fixed step = per_tick(static_cast<float>(settings.speed));
    const Fixed nearest = way > 0 ? area.left - first_box.right : first_box.left - area.right;
    const Fixed farthest = way > 0 ? area.right - first_box.left : first_box.right - area.left;

    // Go through the ages, in ticks, that a shot in the area can have.
    const int eldest = std::min(tick - settings.phase_ticks, std::min(farthest, range) / step);
    const int youngest = std::max(nearest, 0) / step;
    int age = youngest + floor_mod(tick - settings.phase_ticks - youngest, settings.period_ticks);
    for (; age <= eldest; age += settings.period_ticks) {
        const Boxi box = first_box.moved({way * age * step, 0});
        if (box.overlaps(area)) visitor({MoverKind::shot, id, box, {age > 0 ? way * step : 0, 0}, facing, home});
    }
}

}  // namespace inkhop
