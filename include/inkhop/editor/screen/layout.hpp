#pragma once

#include <cstdint>

#include "inkhop/core/box.hpp"

namespace inkhop {

/// The editor's own size of text, for what must fit under a button.
inline constexpr int caption_size = 18;

/// Whether a card lies over the editor.
enum class Stacking : std::uint8_t { on_top, under_card };

/// Of the buttons that lie along the top of the view.
inline constexpr float option_row_height = 36;

/// In a narrow window the panel goes below the level.
enum class Arrangement : std::uint8_t { side_by_side, stacked };

/// Where the parts of the editor are, in screen units. None lies over another.
struct EditorLayout {
    Boxf toolbar;
    Boxf side;  ///< the palette, or a form
    Boxf view;
    Boxf status;
    Arrangement arrangement = Arrangement::side_by_side;

    /// `panel` is the width that it wants beside the level, and the height that it wants below.
    static EditorLayout of(Vec2f screen, Vec2f panel) {
        constexpr float toolbar_height = 76;
        constexpr float status_height = 76;
        constexpr float narrowest_view = 360;
        const Boxf toolbar{0, 0, screen.x, toolbar_height};
        if (screen.x < panel.x + narrowest_view) {
            const float foot = screen.y - panel.y;
            return {toolbar,
                    {0, foot, screen.x, screen.y},
                    {0, toolbar_height, screen.x, foot - status_height},
                    {0, foot - status_height, screen.x, foot},
                    Arrangement::stacked};
        }
        return {toolbar,
                {0, toolbar_height, panel.x, screen.y},
                {panel.x, toolbar_height, screen.x, screen.y - status_height},
                {panel.x, screen.y - status_height, screen.x, screen.y}};
    }
};

}  // namespace inkhop
