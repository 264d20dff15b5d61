#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/interface/page_sketch.hpp"

namespace inkhop {

struct SketchOrder {
    std::filesystem::path file;
    std::uint64_t version = 0;  ///< anything that changes when the level does
    Vec2i room;
    Medium medium = Medium::pencil;

    friend bool operator==(const SketchOrder&, const SketchOrder&) = default;
};

/// The map's pictures of levels. They are made by the canvas's loader, and only those in use are kept.
class PageSketches {
public:
    explicit PageSketches(Canvas& canvas) : canvas_(canvas) {}

    /// Starts on those that are missing, and forgets all others.
    void keep(std::span<const SketchOrder> shown, std::span<const SketchOrder> soon_shown);
    /// Null until it is ready, and for a level that cannot be read.
    const Texture* find(const SketchOrder& order) const;

private:
    struct Sketch {
        SketchOrder order;
        Job<std::optional<Texture>> texture;
    };

    Sketch kept_or_started(const SketchOrder& order, Urgency urgency) const;

    Canvas& canvas_;
    std::vector<Sketch> sketches_;
};

}  // namespace inkhop
