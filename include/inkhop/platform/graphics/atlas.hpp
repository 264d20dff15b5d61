#pragma once

#include "inkhop/platform/graphics/packer.hpp"
#include "inkhop/platform/graphics/texture.hpp"

namespace inkhop {

/// One texture that holds many pictures, so that they can be drawn in one call.
/// Each picture's edge is repeated around it, so that filtering never shows its neighbour.
class Atlas {
public:
    explicit Atlas(Renderer& renderer, Vec2i first_size = {1024, 1024});
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    /// May be called in the middle of a batch. The texture grows as needed, and earlier sprites stay good.
    /// Throws when the renderer's largest texture is full.
    Sprite add(const Image& image);
    /// Opaque white, for plain and shaded fills. It stays good after clear.
    Sprite white() const { return white_; }

    /// Forgets every picture, as when the art is made again at a new scale. Not in the middle of a batch.
    void clear();
    /// Changes with each clear, so that a cache of sprites can tell that it is stale.
    int generation() const { return generation_; }
    /// How many texels have been taken since then.
    int texels_used() const { return texels_used_; }

    const Texture& texture() const { return texture_; }

private:
    Vec2i make_room(Vec2i size);

    Renderer& renderer_;
    Vec2i first_size_;
    Packer packer_;
    Texture texture_;
    int texels_used_ = 0;
    Sprite white_;
    int generation_ = 0;
};

}  // namespace inkhop
