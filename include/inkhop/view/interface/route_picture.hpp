#pragma once

#include <optional>
#include <string>

#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/world/route.hpp"

namespace inkhop {

struct RoutePictureStyle {
    std::string title;
    std::optional<Vec2i> size{};  ///< with none it takes the page's own shape
    OwnArt art{};
    Colour ink = colours::hero;
};

/// The page of a run with all of its route, as for a file. `level` is as the run left it.
Image draw_route_picture(const Resources& resources, const Level& level, Route route, RoutePictureStyle style);

}  // namespace inkhop
