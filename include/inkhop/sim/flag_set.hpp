#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace inkhop {

/// A set of small numbers that is cheap to copy, compare and hash. The first few are held in place; the rest are
/// shared between copies and copied on write.
class FlagSet {
public:
    bool contains(int id) const { return (word(static_cast<std::size_t>(id) / 64) >> (id % 64) & 1) != 0; }
    void insert(int id);

    /// Depends on the members, and not on the order in which they came.
    std::uint64_t digest() const { return digest_; }

    friend bool operator==(const FlagSet& a, const FlagSet& b) {
        return a.near_ == b.near_ && (a.far_ == b.far_ || (a.far_ && b.far_ && *a.far_ == *b.far_));
    }

private:
    std::uint64_t word(std::size_t index) const {
        if (index < near_.size()) return near_[index];
        index -= near_.size();
        return far_ && index < far_->size() ? (*far_)[index] : 0;
    }

    std::array<std::uint64_t, 2> near_{};
    std::shared_ptr<const std::vector<std::uint64_t>> far_;
    std::uint64_t digest_ = 0;
};

}  // namespace inkhop
