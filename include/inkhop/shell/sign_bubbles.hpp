#pragma once

#include <array>
#include <optional>
#include <string>

#include "inkhop/platform/input/controls.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/world/camera.hpp"

namespace inkhop {

/// What signs say. A bubble stays after the hero has run past, until there has been time to read it.
class SignBubbles {
public:
    static int ticks_to_read(std::string_view text);

    /// Once a tick.
    void advance(const Level& level, const Events& events, const Controls& controls);
    void draw(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const;

    bool is_showing(std::string_view text) const;

private:
    struct Bubble {
        std::optional<Cell> sign;
        std::string text;
        int age = 0;
        int ticks_left = 0;  ///< of which the last few are its fading
    };

    /// The latest, and the one before it.
    std::array<Bubble, 2> bubbles_;
};

}  // namespace inkhop
