#include "inkhop/core/box.hpp"

#include "support/catch.hpp"

using namespace inkhop;

TEST_CASE("boxes that only touch do not overlap") {
    const Boxi box{0, 0, 10, 10};
    CHECK_FALSE(box.overlaps(box.moved({10, 0})));
    CHECK_FALSE(box.overlaps(box.moved({0, -10})));
    CHECK(box.overlaps(box.moved({9, -9})));
    CHECK(box.contains({0, 0}));
    CHECK_FALSE(box.contains({10, 5}));
}
