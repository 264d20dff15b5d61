#pragma once

#include "inkhop/core/box.hpp"

namespace inkhop {

/// The editor's own size of text, for what must fit under a button.
inline constexpr int caption_size = 18;

/// Whether a card lies over the editor.
enum class Stacking : std::uint8_t { on_top, under_card };

/// Where the parts of the editor are, in screen units. None lies over another.
struct EditorLayout {
    Boxf toolbar;
    Boxf side;  ///< the palette, or the form
    Boxf view;
    Boxf status;

    static EditorLayout of(Vec2f screen, float side_width) {
        constexpr float toolbar_height = 76;
        constexpr float status_height = 76;
        side_width = std::min(side_width, screen.x);
        return {{0, 0, screen.x, toolbar_height},
                {0, toolbar_height, side_width, screen.y},
                {side_width, toolbar_height, screen.x, screen.y - status_height},
                {side_width, screen.y - status_height, screen.x, screen.y}};
    }
};

}  // namespace inkhop
