#include "inkhop/platform/graphics/packer.hpp"

#include <algorithm>
#include <iterator>

namespace inkhop {

// The last ledge is always empty and has no end, so growing wider needs no change to the outline.
Packer::Packer(Vec2i size) : size_(size), outline_{{0, 0}} {}

std::optional<Vec2i> Packer::place(Vec2i size) {
    std::optional<Vec2i> best;
    for (std::size_t i = 0; i < outline_.size() && outline_[i].left + size.x <= size_.x; ++i) {
        const int y = depth_under(i, size.x);
        if (y + size.y <= size_.y && (!best || y < best->y)) best = Vec2i{outline_[i].left, y};
    }
    if (best) take(*best, size);
    return best;
}

int Packer::depth_under(std::size_t first_ledge, int width) const {
    const int right = outline_[first_ledge].left + width;
    int depth = 0;
    for (auto i = first_ledge; i < outline_.size() && outline_[i].left < right; ++i) {
        depth = std::max(depth, outline_[i].y);
    }
    return depth;
}

void Packer::take(Vec2i corner, Vec2i size) {
    const int right = corner.x + size.x;
    const auto first = std::find_if(outline_.begin(), outline_.end(), [&](Ledge at) { return at.left == corner.x; });
    const auto beyond = std::find_if(first, outline_.end(), [&](Ledge at) { return at.left > right; });
    const Ledge rest{right, std::prev(beyond)->y};
    outline_.insert(outline_.erase(first, beyond), {{corner.x, corner.y + size.y}, rest});
    outline_.erase(std::unique(outline_.begin(), outline_.end(), [](Ledge a, Ledge b) { return a.y == b.y; }),
                   outline_.end());
}

}  // namespace inkhop
