#include "drawing/pale_edge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inkhop/view/drawing/colours.hpp"

namespace inkhop {
namespace {

constexpr float pale_edge_units = 2.2F;
/// A drawing that ends within this of its origin stands there, and its edge must not cut into the ground's outline.
constexpr float standing_units = 7;

constexpr std::array things_with_pale_edge{
    Art::star,       Art::big_star,    Art::gem,          Art::key,   Art::bottle, Art::spring, Art::checkpoint,
    Art::flag,       Art::sign,        Art::exit,         Art::cloud, Art::lift,   Art::belt,   Art::propeller,
    Art::beat_inked, Art::beat_dotted, Art::block_switch, Art::hole,  Art::alert,  Art::dashes};

}  // namespace

bool has_pale_edge(Art art) {
    const ArtInfo& info = art_info(art);
    if (art == Art::rubbed_edge || art == Art::boss_shading || art == Art::boss_teeth) return false;
    return info.shows_hero() || info.path.starts_with("enemies/") || info.path.starts_with("bosses/") ||
           std::find(things_with_pale_edge.begin(), things_with_pale_edge.end(), art) != things_with_pale_edge.end();
}

void add_pale_edge(Image& image, Boxf& view_box) {
    const Vec2f texel{view_box.width() / static_cast<float>(image.size().x),
                      view_box.height() / static_cast<float>(image.size().y)};
    const float reach = pale_edge_units / texel.y;
    const int straight = std::max(1, static_cast<int>(std::lround(reach)));
    const int slant = std::max(1, static_cast<int>(std::lround(reach * 0.7F)));
    const float opacity = std::min(1.0F, reach);
    const Boxi painted = image.painted_bounds();
    const float lowest_units = view_box.top + static_cast<float>(painted.bottom) * texel.y;
    const int end_row = std::abs(lowest_units) < standing_units
                            ? static_cast<int>(-view_box.top / texel.y) + straight - 1
                            : image.size().y + 2 * straight;

    // The edge is the drawing's shadow, cast eight ways.
    const std::array<Vec2i, 8> ways{{{straight, 0},
                                     {-straight, 0},
                                     {0, straight},
                                     {0, -straight},
                                     {slant, slant},
                                     {slant, -slant},
                                     {-slant, slant},
                                     {-slant, -slant}}};
    const Vec2i margin{straight, straight};
    Image edged(image.size() + margin * 2, colours::paper.faded(0));
    for (int y = painted.top; y < painted.bottom; ++y) {
        for (int x = painted.left; x < painted.right; ++x) {
            // Doubled, or a smoothed outline would leave an edge one pixel wide half see-through.
            const auto alpha =
                static_cast<std::uint8_t>(static_cast<float>(std::min(2 * image.at({x, y}).a, 255)) * opacity);
            if (alpha == 0) continue;
            for (const Vec2i way : ways) {
                const Vec2i to = Vec2i{x, y} + margin + way;
                if (to.y < end_row) edged.at(to).a = std::max(edged.at(to).a, alpha);
            }
        }
    }
    edged.blend(image, margin);
    image = std::move(edged);
    view_box = view_box.grown(static_cast<float>(straight) * texel.x, static_cast<float>(straight) * texel.y);
}

}  // namespace inkhop
