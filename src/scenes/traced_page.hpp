#pragma once

#include <optional>

#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/view/interface/route_ink.hpp"

namespace inkhop {

enum class Tracing : std::uint8_t { by_pen, at_once };

/// The camera pulls back from a level being played to its whole page, where the route so far is drawn.
class TracedPage {
public:
    TracedPage(Context& context, const PlayScene& play, PageHeading heading, Tracing tracing);

    /// Once a tick.
    void advance();
    void skip();
    bool is_done() const;
    const Route& route() const { return ink_.route(); }
    const PageHeading& heading() const { return heading_; }

    /// With the desk to itself. It covers the whole canvas.
    void draw(Canvas& canvas, float alpha) const;
    /// Once it is done: that share of the way from there to `place`, with only its title and author.
    void draw_moved(Canvas& canvas, const PageLayout& place, float share) const;

private:
    int length_ticks() const;
    void draw_pen(Canvas& canvas, const PageLayout& page, float ticks, float done) const;

    Audio& audio_;
    const PlayScene& play_;
    PageHeading heading_;
    mutable RouteInk ink_;  ///< which keeps what it has drawn
    int tracing_ticks_ = 0;
    int ticks_ = 0;
};

}  // namespace inkhop
