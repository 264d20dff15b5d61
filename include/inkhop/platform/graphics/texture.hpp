#pragma once

#include <array>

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

/// Pixels that the renderer can draw. They are kept in memory and sent to a graphics card when first drawn, so a
/// texture can be made and filled on any thread, and outlasts a lost device.
class Texture {
public:
    /// Its pixels are undefined until written.
    Texture(Renderer& renderer, Vec2i size, Filter filter = Filter::linear);
    Texture(Renderer& renderer, const Image& image, Filter filter = Filter::linear);

    Vec2i size() const { return pixels_.size(); }
    Filter filter() const { return filter_; }
    Sprite whole() const { return {this, Boxi::at({}, size())}; }

    PixelView pixels() const { return pixels_.rows(); }
    /// To write to at once. The area must lie inside the texture.
    PixelTarget change(const Boxi& area);
    /// The image must fit inside the texture.
    void write(const Image& image, Vec2i corner);
    /// Keeps what was written and still fits.
    void resize(Vec2i size);

    /// Sends the graphics card a frame's share of what it lacks. True if it has everything, or there is no card.
    bool send_some() const;
    /// The graphics card's copy, brought up to date. Null if the card has no room or is being lost.
    SDL_Texture* handle() const;

private:
    bool send(int most_pixels) const;

    Renderer* renderer_;
    PixelBuffer pixels_;
    Filter filter_;
    Boxi written_;
    mutable Handle<SDL_Texture> on_card_;
    mutable int device_ = -1;  ///< Renderer::device when that was made
    mutable std::array<Boxi, 16> unsent_{};
    mutable std::size_t unsent_count_ = 0;
};

}  // namespace inkhop
