#pragma once

#include <optional>
#include <vector>

#include "inkhop/view/interface/page.hpp"
#include "inkhop/view/world/route.hpp"

namespace inkhop {

/// A route in ink on a page. The line is kept as one picture that only new ink is added to, so a frame costs the same
/// however long the run was.
class RouteInk {
public:
    explicit RouteInk(Route route) : route_(std::move(route)) {}

    const Route& route() const { return route_; }
    /// Where the pen is when that share of its work is done, in world pixels.
    Vec2f nib(float done) const;

    /// That share of it, in the canvas's ink. `done` must never fall.
    void draw(Canvas& canvas, const PageLayout& page, float done);
    /// Stretches what was last drawn on to a page that is moving, which costs far less than inking it again.
    void draw_stretched(Canvas& canvas, const PageLayout& page);

private:
    /// How much of a pixel each layer covers, from the bottom up.
    struct Cover {
        std::uint8_t halo = 0;
        std::uint8_t faint = 0;
        std::uint8_t line = 0;
        std::uint8_t blot = 0;
    };
    using Layer = std::uint8_t Cover::*;

    /// A place in pixels, and how far the ink spreads from it.
    struct Dab {
        Vec2f at;
        float radius = 0;
    };

    void ink_point(std::size_t index, Vec2f at, float weight);
    void ink_blot(Vec2f at, float weight, std::size_t seed);
    void ink_ring(Vec2f at, float weight);
    void ink_between(Dab from, Dab to, Layer layer);
    void send_new_ink(Colour ink, bool on_dark);

    Route route_;
    std::optional<Texture> texture_;
    Boxi area_;  ///< of the screen, in pixels
    Boxf world_area_;
    std::vector<Cover> covers_;
    Boxi fresh_;  ///< inked since the texture was written
    std::size_t inked_ = 0;
    Dab last_;
    float halo_ = 0;
};

}  // namespace inkhop
