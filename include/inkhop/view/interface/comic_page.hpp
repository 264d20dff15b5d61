#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/drawing/motion.hpp"
#include "inkhop/view/interface/comic_panels.hpp"

namespace inkhop {

/// Ruled paper with a margin, over the whole screen.
void draw_comic_paper(Canvas& canvas);

/// A comic's panels on screen. They are made by the canvas's loader, and again when their room changes size.
class ComicPage {
public:
    explicit ComicPage(std::vector<PanelFiles> files) : files_(std::move(files)) {}

    /// Once a tick. `room` is in screen units. Returns a sentence for each file that is left out, once.
    std::vector<std::string> update(Canvas& canvas, const Boxf& room);

    bool is_ready() const { return ready_; }
    /// Of those that can be shown.
    std::size_t panel_count() const { return panels_.size(); }
    /// Its place among the files.
    std::size_t file_of(std::size_t panel) const { return panels_[panel].file; }

    /// `inked` counts panels: at 2.5 two are whole, and the pen is half way through the third.
    void draw(Canvas& canvas, float inked, float ticks, Motion motion) const;

private:
    struct Panel {
        std::size_t file;
        Vec2i corner;
        Texture picture;
        std::optional<Texture> floating;
        Vec2i floating_corner;
    };

    std::vector<PanelFiles> files_;
    Boxi room_;  ///< in pixels
    Vec2i rasterised_for_;
    Job<ComicImages> coming_;
    std::vector<Panel> panels_;
    bool ready_ = false;
};

}  // namespace inkhop
