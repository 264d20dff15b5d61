#include "inkhop/sim/movers/cannon.hpp"

namespace inkhop {

void Cannon::visit(const Boxi& area, int tick, MoverVisitor visitor) const {
    const Fixed step = per_tick(static_cast<float>(settings.speed));
    const auto along = [this](Fixed x, Fixed y) { return x * way.x + y * way.y; };
    const Fixed to_first_corner = along(area.left - first_box.right, area.top - first_box.bottom);
    const Fixed to_last_corner = along(area.right - first_box.left, area.bottom - first_box.top);
    const auto [nearest, farthest] = std::minmax(to_first_corner, to_last_corner);
    const Facing facing = way.x < 0 ? Facing::left : Facing::right;

    // Go through the ages, in ticks, that a shot in the area can have.
    const int eldest = std::min(tick - settings.phase_ticks, std::min(farthest, range) / step);
    const int youngest = std::max(nearest, 0) / step;
    int age = youngest + floor_mod(tick - settings.phase_ticks - youngest, settings.period_ticks);
    for (; age <= eldest; age += settings.period_ticks) {
        const Boxi box = first_box.moved(way * (age * step));
        if (box.overlaps(area)) visitor({MoverKind::shot, id, box, way * (age > 0 ? step : 0), facing, home});
    }
}

}  // namespace inkhop
