#pragma once

#include <optional>
#include <vector>

#include "inkhop/core/vec2.hpp"

namespace inkhop {

/// Finds room for rectangles one at a time, each as near the top as it goes. It remembers only their lower outline.
class Packer {
public:
    explicit Packer(Vec2i size);

    Vec2i size() const { return size_; }
    /// The corner of a place for `size`, which is then taken, or nothing when there is no room.
    std::optional<Vec2i> place(Vec2i size);
    /// What is placed stays where it is, and must lie within the new size.
    void resize(Vec2i size) { size_ = size; }

private:
    /// A level stretch of the outline. It ends where the next begins.
    struct Ledge {
        int left = 0;
        int y = 0;
    };

    int depth_under(std::size_t first_ledge, int width) const;
    void take(Vec2i corner, Vec2i size);

    Vec2i size_;
    std::vector<Ledge> outline_;
};

}  // namespace inkhop
