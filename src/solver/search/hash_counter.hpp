#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace inkhop {

/// A count for each of many well-mixed hashes, in one flat table: a node-based map would be the search's
/// slowest part, and slow to free when a search is cancelled.
class HashCounter {
public:
    int count(std::uint64_t hash) const { return slots_[place_of(hash)].count; }

    /// Returns the count as it was before.
    int add(std::uint64_t hash) {
        if (used_ * 2 > slots_.size()) grow();
        Slot& slot = slots_[place_of(hash)];
        if (slot.count == 0) ++used_;
        slot.hash = hash;
        return slot.count++;
    }

    /// With room for the next doubling.
    std::size_t bytes() const { return 3 * slots_.size() * sizeof(Slot); }

private:
    struct Slot {
        std::uint64_t hash = 0;
        int count = 0;
    };

    std::size_t place_of(std::uint64_t hash) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = hash & mask;
        while (slots_[place].count != 0 && slots_[place].hash != hash) place = (place + 1) & mask;
        return place;
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
            if (slot.count != 0) slots_[place_of(slot.hash)] = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(1024);
    std::size_t used_ = 0;
};

}  // namespace inkhop
