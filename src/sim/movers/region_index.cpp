#include "inkhop/sim/movers/region_index.hpp"

#include <numeric>

namespace inkhop {

RegionIndex::RegionIndex(std::vector<Boxi> boxes) : boxes_(std::move(boxes)) {
    if (boxes_.empty()) return;
    bounds_ = boxes_.front();
    for (const Boxi& box : boxes_) bounds_ = bounds_.joined_with(box);
    const Cell last = regions_in(bounds_).last;
    columns_ = last.x + 1;

    // A counting sort: find where each region's run ends, then fill the runs from the back.
    starts_.resize(slot_of(last) + 2);
    for (const Boxi& box : boxes_) {
        for (const Cell region : regions_in(box)) ++starts_[slot_of(region)];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (auto index = static_cast<unsigned>(boxes_.size()); index-- > 0;) {
        for (const Cell region : regions_in(boxes_[index])) entries_[--starts_[slot_of(region)]] = index;
    }
}

}  // namespace inkhop
