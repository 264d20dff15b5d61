#include "page_sketches.hpp"

#include <algorithm>
#include <chrono>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

/// Empty if the file has gone or broken since it was listed. Choosing the level will say why.
Image sketch_file(const SketchOrder& order) {
    try {
        const LevelReading reading = read_level(read_file(order.file, max_level_bytes));
        return reading.level ? sketch_page(reading.level->blueprint(), order.room, order.medium) : Image();
    } catch (const std::runtime_error&) {
        return {};
    }
}

}  // namespace

void PageSketches::keep(std::span<const SketchOrder> wanted) {
    if (is_busy() && drawing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        upload(sketches_.emplace_back(drawing_.get()));
    sketches_.remove_if(
        [&](const Sketch& sketch) { return std::find(wanted.begin(), wanted.end(), sketch.order) == wanted.end(); });
    if (is_busy()) return;
    for (const SketchOrder& order : wanted) {
        if (std::any_of(sketches_.begin(), sketches_.end(), [&](const Sketch& had) { return had.order == order; }))
            continue;
        drawing_ = std::async(std::launch::async, [order] { return Sketch{order, sketch_file(order)}; });
        return;
    }
}

const Texture* PageSketches::find(const SketchOrder& order) const {
    for (const Sketch& sketch : sketches_) {
        if (sketch.order == order && sketch.texture) return &*sketch.texture;
    }
    return nullptr;
}

void PageSketches::restore() {
    for (Sketch& sketch : sketches_) upload(sketch);
}

void PageSketches::upload(Sketch& sketch) {
    if (!sketch.image.bounds().empty()) sketch.texture.emplace(renderer_, sketch.image, Filter::nearest);
}

}  // namespace inkhop
