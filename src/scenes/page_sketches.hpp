#pragma once

#include <filesystem>
#include <future>
#include <list>
#include <optional>
#include <span>

#include "inkhop/platform/graphics/texture.hpp"
#include "inkhop/view/interface/page_sketch.hpp"

namespace inkhop {

struct SketchOrder {
    std::filesystem::path file;
    std::uint64_t version = 0;  ///< anything that changes when the level does
    Vec2i room;
    Medium medium = Medium::pencil;

    friend bool operator==(const SketchOrder&, const SketchOrder&) = default;
};

/// The map's pictures of levels. They are drawn one at a time off the main thread, and only those in use are kept.
class PageSketches {
public:
    explicit PageSketches(Renderer& renderer) : renderer_(renderer) {}

    /// Forgets all others, and goes on with the first of these that is missing. It never waits.
    void keep(std::span<const SketchOrder> wanted);
    /// Null until it is ready, and for a level that cannot be read.
    const Texture* find(const SketchOrder& order) const;
    bool is_busy() const { return drawing_.valid(); }
    /// Sends the pictures to the device again, which may have lost them.
    void restore();

private:
    struct Sketch {
        SketchOrder order;
        Image image;
        std::optional<Texture> texture{};
    };

    void upload(Sketch& sketch);

    Renderer& renderer_;
    std::list<Sketch> sketches_;
    std::future<Sketch> drawing_;
};

}  // namespace inkhop
