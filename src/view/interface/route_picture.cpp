#include "inkhop/view/interface/route_picture.hpp"

#include <algorithm>
#include <utility>

#include "inkhop/view/interface/route_ink.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr int route_picture_height = 1080;
constexpr Vec2f widest_route_picture{2200, Canvas::height};
constexpr float desk_beside_picture = 80;
constexpr int most_picture_tile_pixels = 192;
constexpr int least_picture_tile_pixels = 6;

PageLayout lay_out_alone(const Level& level, Vec2f screen) {
    return lay_out_page(level, Boxf::at({}, screen).grown(-20, -22), screen);
}

Vec2i route_picture_size(const Level& level) {
    const float units = lay_out_alone(level, widest_route_picture).paper.width() + desk_beside_picture;
    return {static_cast<int>(std::min(units, widest_route_picture.x) * route_picture_height / Canvas::height),
            route_picture_height};
}

}  // namespace

PageHeading heading_of_run(std::string title, const Level& level) {
    const LevelState& state = level.state();
    const std::string& author = level.blueprint().author;
    std::string note = level.won() ? time_text(state.tick) : "not finished";
    if (state.deaths > 0) note += "  ·  " + std::to_string(state.deaths) + (state.deaths == 1 ? " splat" : " splats");
    return {std::move(title), author.empty() ? "" : "by " + author, std::move(note)};
}

Image draw_route_picture(const Resources& resources, const Level& level, Route route, RoutePictureStyle style) {
    Renderer renderer(style.size.value_or(route_picture_size(level)));
    Canvas canvas(
        renderer, resources,
        std::clamp(Canvas::tile_pixels_for(renderer.size().y), least_picture_tile_pixels, most_picture_tile_pixels));
    canvas.set_own_art(std::move(style.art));
    canvas.set_ink(style.ink);
    RouteInk ink(std::move(route));

    canvas.begin();
    const PageLayout page = lay_out_alone(level, canvas.size());
    draw_page(canvas, LevelView(level), level, page, style.heading);
    ink.draw(canvas, page, 1);
    draw_page_pins(canvas, level, page);
    canvas.end();
    return renderer.read_pixels();
}

}  // namespace inkhop
