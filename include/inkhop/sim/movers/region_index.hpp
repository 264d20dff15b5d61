#pragma once

#include <vector>

#include "inkhop/sim/grid.hpp"

namespace inkhop {

/// Finds the boxes that overlap an area, at a cost that does not grow with the size of the level.
class RegionIndex {
public:
    RegionIndex() = default;
    explicit RegionIndex(std::vector<Boxi> boxes);

    /// Calls `visitor` once with the position, in the list that this was made from, of each box that overlaps `area`.
    template <typename Visitor>
    void visit(const Boxi& area, const Visitor& visitor) const {
        if (!area.overlaps(bounds_)) return;
        for (const Cell region : regions_in(area.clipped_to(bounds_))) {
            const std::size_t slot = slot_of(region);
            for (std::size_t entry = starts_[slot]; entry < starts_[slot + 1]; ++entry) {
                const Boxi& box = boxes_[entries_[entry]];
                // A long box is listed in many regions. The one where the overlap begins reports it.
                if (box.overlaps(area) && regions_in(box.clipped_to(area)).first == region) visitor(entries_[entry]);
            }
        }
    }

private:
    static constexpr Grid regions = {{pixels(256), pixels(256)}};

    CellRange regions_in(const Boxi& box) const { return regions.cells_in(box.moved(-bounds_.corner())); }
    std::size_t slot_of(Cell region) const { return region.y * columns_ + region.x; }

    std::vector<Boxi> boxes_;
    Boxi bounds_;
    int columns_ = 0;
    std::vector<unsigned> starts_;  ///< where each region's run of `entries_` begins
    std::vector<unsigned> entries_;
};

}  // namespace inkhop
