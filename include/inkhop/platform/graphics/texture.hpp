#pragma once

#include "inkhop/platform/graphics/renderer.hpp"

namespace inkhop {

class Texture;

/// A rectangle of a texture. It lasts as long as the texture stays where it is. An empty sprite draws nothing.
struct Sprite {
    const Texture* texture = nullptr;
    Boxi source;

    Vec2i size() const { return source.size(); }
    /// `area` is measured from this sprite's corner, and is clipped to the sprite.
    Sprite part(Boxi area) const { return {texture, area.moved(source.corner()).clipped_to(source)}; }
};

/// `nearest` is cheaper without a graphics card, and looks the same where texels land on whole pixels.
enum class Filter : std::uint8_t { linear, nearest };

/// Pixels that the renderer can draw. They are gone after a lost device: make the texture again.
class Texture {
public:
    /// Its pixels are undefined until written.
    Texture(Renderer& renderer, Vec2i size, Filter filter = Filter::linear);
    Texture(Renderer& renderer, const Image& image, Filter filter = Filter::linear);

    Vec2i size() const { return size_; }
    Filter filter() const { return filter_; }
    Sprite whole() const { return {this, Boxi::at({}, size_)}; }

    /// The image must fit inside the texture.
    void write(const Image& image, Vec2i corner);

    SDL_Texture* handle() const { return texture_.get(); }

private:
    Handle<SDL_Texture> texture_;
    Vec2i size_;
    Filter filter_;
};

}  // namespace inkhop
