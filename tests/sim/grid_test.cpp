#include "inkhop/sim/grid.hpp"

#include <limits>

#include "inkhop/core/random.hpp"
#include "support/catch.hpp"

using namespace inkhop;

TEST_CASE("finding a tile by multiplication agrees with division at every boundary tried and at the extremes") {
    Random random(3);
    int disagreements = 0;
    for (int tile_px = 32; tile_px <= 256; ++tile_px) {
        const Fixed tile = pixels(tile_px);
        const TileDivisor divide(tile);
        const int most = std::numeric_limits<Fixed>::max() / tile - 2;
        for (const int index : {0, -1, 1, most, -most, random.between(-most, most), random.between(0, 4096)}) {
            for (const Fixed position : {index * tile - 1, index * tile, index * tile + tile - 1}) {
                disagreements += divide(position) == floor_div(position, tile) ? 0 : 1;
            }
        }
    }
    CHECK(disagreements == 0);
}
