#include "page_sketches.hpp"

#include <stdexcept>
#include <utility>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

/// Nothing if the file has gone or broken since it was listed. Choosing the level will say why.
std::optional<Texture> sketch_file(Renderer& renderer, const SketchOrder& order) {
    try {
        const LevelReading reading = read_level(read_file(order.file, max_level_bytes));
        if (!reading.level) return std::nullopt;
        return Texture(renderer, sketch_page(reading.level->blueprint(), order.room, order.medium), Filter::nearest);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

}  // namespace

void PageSketches::keep(std::span<const SketchOrder> shown, std::span<const SketchOrder> soon_shown) {
    std::vector<Sketch> kept;
    kept.reserve(shown.size() + soon_shown.size());
    for (const SketchOrder& order : shown) kept.push_back(kept_or_started(order, Urgency::needed));
    for (const SketchOrder& order : soon_shown) kept.push_back(kept_or_started(order, Urgency::spare));
    sketches_ = std::move(kept);
}

PageSketches::Sketch PageSketches::kept_or_started(const SketchOrder& order, Urgency urgency) const {
    for (const Sketch& sketch : sketches_) {
        if (sketch.order == order) return sketch;
    }
    Sketch sketch{order, Job<std::optional<Texture>>::of(
                             [&renderer = canvas_.renderer(), order] { return sketch_file(renderer, order); })};
    canvas_.loader().start(sketch.texture, urgency);
    return sketch;
}

const Texture* PageSketches::find(const SketchOrder& order) const {
    for (const Sketch& sketch : sketches_) {
        if (sketch.order != order || !canvas_.loader().has(sketch.texture)) continue;
        const std::optional<Texture>& texture = sketch.texture.get();
        return texture ? &*texture : nullptr;
    }
    return nullptr;
}

}  // namespace inkhop
