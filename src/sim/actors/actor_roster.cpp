#include "inkhop/sim/actors/actor_roster.hpp"

#include <algorithm>

#include "actors/actor_kind.hpp"

namespace inkhop {
namespace {

Boxi first_box(const ActorKind& kind, const Grid& grid, Cell home) {
    const Boxi box = grid.centred_in(home, kind.size_px);
    if (kind.perch == Perch::floating) return box;
    return box.moved({0, (kind.perch == Perch::standing ? 1 : -1) * (grid.box_of(home).bottom - box.bottom)});
}

}  // namespace

ActorRoster::ActorRoster(const Blueprint& blueprint, int first_id) {
    std::vector<Boxi> boxes;
    for (const Cell cell : blueprint.map.cells()) {
        const TileInfo& info = blueprint.map.info(cell);
        if (info.role != Role::actor) continue;
        const ActorKind* kind = *std::find_if(actor_kinds.begin(), actor_kinds.end(),
                                              [&](const ActorKind* each) { return each->tile == info.tile; });
        const int number = static_cast<int>(members_.size());
        boxes.push_back(first_box(*kind, blueprint.rules.grid(), cell));
        members_.push_back({kind, first_id + number, cell, blueprint.settings_at(cell), {number, boxes.back()}});
        if (kind->sleep == Sleep::never) restless_.push_back(number);
    }
    index_ = RegionIndex(std::move(boxes));
}

}  // namespace inkhop
