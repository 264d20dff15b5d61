#include "inkhop/view/world/page_picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "world/still_layer.hpp"

namespace inkhop {
namespace {

/// Ground runs on outside a level.
constexpr int page_margin_cells = 2;
/// The largest copy has no more than this many square units, at the canvas's scale or at twice the usual one.
constexpr float most_page_units = 1'600'000;
constexpr int least_art_tile_pixels = 12;
constexpr int smallest_copy_side = 256;
/// A copy is stretched by no more than this, where there is a larger one.
constexpr float most_stretch = 1.2F;

Boxf pictured_area(const Level& level) {
    const Vec2f margin = level.rules().tile_px.as<float>() * page_margin_cells;
    return to_pixels(level.stage().bounds()).grown(margin.x, margin.y);
}

int page_tile_pixels(const Level& level, float art_scale, int max_texture_side) {
    const Vec2f tiles = pictured_area(level).size() / static_cast<float>(level.rules().tile_px.y);
    const float affordable = std::sqrt(most_page_units / (tiles.x * tiles.y)) * std::min(art_scale, 2.0F);
    const float fitting = static_cast<float>(max_texture_side) / std::max(tiles.x, tiles.y);
    return std::max(1, static_cast<int>(std::min({art_scale * tile_units / 2, affordable, fitting})));
}

}  // namespace

bool PagePicture::prepare(Canvas& canvas, std::uint64_t id, const Level& level,
                          const std::shared_ptr<const GroundMap>& ground) {
    if (id != id_) clear();
    if (id != id_ || canvas.art().scale() > art_scale_) {
        id_ = id;
        art_scale_ = canvas.art().scale();
        const int tile_pixels = page_tile_pixels(level, art_scale_, canvas.renderer().max_texture_side());
        next_ = Job<Pyramid>::of([&renderer = canvas.renderer(), source = canvas.art().source(), level, ground,
                                  tile_pixels] { return paint(renderer, source, level, *ground, tile_pixels); });
        canvas.loader().start(next_);
    }
    if (next_ && canvas.loader().has(next_)) {
        const std::vector<Texture>& copies = next_.get().copies;
        if (std::all_of(copies.begin(), copies.end(), [](const Texture& copy) { return copy.send_some(); })) {
            ready_ = std::move(std::exchange(next_, {}).get());
        } else {
            canvas.loader().note_gap();
        }
    }
    return !ready_.copies.empty();
}

void PagePicture::draw(Canvas& canvas, const Camera& camera) const {
    float stretch = camera.zoom * canvas.pixels_per_unit() / ready_.scale;
    auto copy = ready_.copies.begin();
    for (; copy + 1 != ready_.copies.end() && 2 * stretch <= most_stretch; ++copy) stretch *= 2;
    canvas.batch().draw(copy->whole(), Boxf::at(camera.to_screen(ready_.corner) * canvas.pixels_per_unit(),
                                                copy->size().as<float>() * stretch));
}

/// `renderer` is only told to the textures, for when they are drawn.
PagePicture::Pyramid PagePicture::paint(Renderer& renderer, const ArtSource& source, const Level& level,
                                        const GroundMap& ground, int tile_pixels) {
    Renderer in_memory({1, 1});
    Canvas canvas(in_memory, source, std::max(tile_pixels, least_art_tile_pixels));
    const float scale = static_cast<float>(tile_pixels) / static_cast<float>(level.rules().tile_px.y);
    const Boxf world = pictured_area(level);
    const Boxi area = snapped(scaled_by(world, scale)).as<int>();

    Pyramid made{area.corner().as<float>() / scale, scale, {}};
    Texture& largest = made.copies.emplace_back(renderer, area.size());
    const Boxi all = Boxi::at({}, area.size());
    canvas.begin();
    canvas.batch().paint_into(
        largest, all, [&] { draw_still_layer(canvas, Projection(scale, area, level.rules()), level, ground, 1); });
    bleed_edges(largest.change(all));
    for (Vec2i size = area.size(); std::max(size.x, size.y) > smallest_copy_side;) {
        size = halved_size(size);
        Texture half(renderer, size);
        halve_pixels(made.copies.back().pixels(), half.change(Boxi::at({}, size)));
        made.copies.push_back(std::move(half));
    }
    return made;
}

}  // namespace inkhop
