#include "inkhop/platform/graphics/texture.hpp"

#include <algorithm>
#include <limits>

#include "sdl.hpp"

namespace inkhop {
namespace {

constexpr int most_pixels_sent_early = 1 << 19;

}  // namespace

Texture::Texture(Renderer& renderer, Vec2i size, Filter filter)
    : renderer_(&renderer), pixels_(size), filter_(filter) {}

Texture::Texture(Renderer& renderer, const Image& image, Filter filter) : Texture(renderer, image.size(), filter) {
    write(image, {});
}

PixelTarget Texture::change(const Boxi& area) {
    if (area.empty()) return {};
    written_ = written_.empty() ? area : written_.joined_with(area);
    if (unsent_count_ < unsent_.size()) {
        unsent_[unsent_count_++] = area;
    } else {
        unsent_.back() = unsent_.back().joined_with(area);
    }
    return pixels_.rows().part(area);
}

void Texture::write(const Image& image, Vec2i corner) {
    if (!image.bounds().empty()) copy_pixels(image.rows(), change(image.bounds().moved(corner)));
}

void Texture::resize(Vec2i size) {
    Texture resized(*renderer_, size, filter_);
    const Boxi kept = written_.clipped_to(Boxi::at({}, size));
    if (!kept.empty()) copy_pixels(pixels().part(kept), resized.change(kept));
    *this = std::move(resized);
}

bool Texture::send_some() const {
    return renderer_->is_software() || send(most_pixels_sent_early);
}

SDL_Texture* Texture::handle() const {
    if (!renderer_->is_software()) send(std::numeric_limits<int>::max());
    return on_card_.get();
}

bool Texture::send(int most_pixels) const {
    if (device_ != renderer_->device() || !on_card_) {
        on_card_.reset(SDL_CreateTexture(renderer_->handle(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                         size().x, size().y));
        if (!on_card_) return true;
        device_ = renderer_->device();
        unsent_.front() = written_;
        unsent_count_ = written_.empty() ? 0 : 1;
    }
    while (unsent_count_ > 0 && most_pixels > 0) {
        Boxi& waiting = unsent_[unsent_count_ - 1];
        Boxi band = waiting;
        band.bottom = band.top + std::clamp(most_pixels / band.width(), 1, band.height());
        const SDL_Rect rect = to_sdl(band);
        SDL_UpdateTexture(on_card_.get(), &rect, pixels().part(band).first,
                          size().x * static_cast<int>(sizeof(Colour)));
        most_pixels -= band.width() * band.height();
        waiting.top = band.bottom;
        if (waiting.empty()) --unsent_count_;
    }
    return unsent_count_ == 0;
}

}  // namespace inkhop
