#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/world/camera.hpp"
#include "inkhop/view/world/ground_map.hpp"

namespace inkhop {

/// What stays still in a whole level, drawn once on another thread and halved a few times. Far out, a frame is then
/// one sprite instead of tens of thousands, and fine lines do not shimmer. One level's is kept at a time.
class PagePicture {
public:
    /// It is for views at less than this share of the playing zoom.
    static constexpr float closest_zoom_share = 0.45F;

    /// Starts on the picture of the level that `id` stands for. True once it can be drawn.
    bool prepare(Canvas& canvas, std::uint64_t id, const Level& level, const std::shared_ptr<const GroundMap>& ground);
    void draw(Canvas& canvas, const Camera& camera) const;
    void clear() { *this = {}; }

private:
    struct Pyramid {
        Vec2f corner;                 ///< world pixels
        float scale = 1;              ///< texels of the largest to a world pixel
        std::vector<Texture> copies;  ///< each half the size of the last
    };

    static Pyramid paint(Renderer& renderer, const ArtSource& source, const Level& level, const GroundMap& ground,
                         int tile_pixels);

    std::uint64_t id_ = 0;
    float art_scale_ = 0;
    Job<Pyramid> next_;
    Pyramid ready_;
};

}  // namespace inkhop
