#pragma once

#include <optional>
#include <string>

#include "inkhop/view/interface/page.hpp"
#include "inkhop/view/world/route.hpp"

namespace inkhop {

struct RoutePictureStyle {
    PageHeading heading;
    std::optional<Vec2i> size{};  ///< with none it takes the page's own shape
    OwnArt art{};
    Colour ink = colours::hero;
};

/// With its time and its splats. `level` is as the run left it.
PageHeading heading_of_run(std::string title, const Level& level);

/// The page of a run with all of its route, as for a file.
Image draw_route_picture(const Resources& resources, const Level& level, Route route, RoutePictureStyle style);

}  // namespace inkhop
