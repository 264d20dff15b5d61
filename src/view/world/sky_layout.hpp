// Where the sun, the clouds and the doodles hang. Each doodle has one place in a sky somewhat wider than the screen,
// so none is ever seen twice, however wide the picture.

#pragma once

#include <array>

#include "inkhop/view/world/backdrop_images.hpp"

namespace inkhop {

/// Lengths are units of the backdrop, from the top left of the screen.
struct SkyView {
    BackdropVariant variant = BackdropVariant::day;
    float width = 0;
    float page_left = 0;  ///< of as much of the page as is on the screen
    float page_right = 0;
    float top = 0;  ///< of the sky
    float horizon = 0;
    Vec2f drift;  ///< how far the sky has followed the camera
    float pulled_back = 0;
    float ticks = 0;
};

struct HungThing {
    SkyThing thing = SkyThing::sun;
    Vec2f centre;
    float scale = 1;
    float opacity = 1;
};

/// From the farthest to the nearest.
std::array<HungThing, 11> hang_sky(const SkyView& view);

}  // namespace inkhop
