#pragma once

#include <cstdint>
#include <vector>

#include "inkhop/platform/graphics/image.hpp"

namespace inkhop {

/// A tileable square of the paper's surface. Crayon misses its pits, and its ridges cast a little shade.
class PaperGrain {
public:
    explicit PaperGrain(float scale);

    /// `offset` chooses the part of the paper that the image lies on.
    void press_into(Image& image, int offset) const;

private:
    /// Both out of 256.
    struct Spot {
        std::uint8_t pit;
        std::uint8_t shade;
    };

    static void press(Colour& pixel, Spot spot);

    int side_;
    std::vector<Spot> spots_;
};

}  // namespace inkhop
