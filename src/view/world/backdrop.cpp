#include "inkhop/view/world/backdrop.hpp"

#include <algorithm>
#include <cmath>

#include "drawing/brush.hpp"
#include "world/sky_layout.hpp"

namespace inkhop {
namespace {

constexpr std::size_t paper_layer = 0;
constexpr std::size_t far_layer = 1;
/// The share of the camera's travel that each follows.
constexpr std::array<Vec2f, 4> parallax{{{0.05F, 0.05F}, {0.1F, 0.05F}, {0.4F, 0.2F}, {0.8F, 0.5F}}};
/// Below a layer's picture, this much of its bottom is repeated.
constexpr float plain_hem_units = 20;
/// The view counts as wholly pulled back at this share of the playing zoom.
constexpr float page_zoom_share = 0.3F;
/// On a whole page the horizon is at this share of the level's height, within the limits of the far strip.
constexpr float page_horizon_share = 0.34F;
/// A long, low level is shown with sky above it, to make a page at least this high for its width.
constexpr float least_page_shape = 0.275F;
/// On a whole page the backdrop has gone this far toward its bare paper.
constexpr float page_fading = 0.64F;
constexpr Colour ruling_by_night{200, 210, 255, 16};

/// With the pictures one under another. What is never written takes no memory.
Vec2i room_for_all(const BackdropImages& images) {
    constexpr int gap = 8;
    Vec2i room{0, gap};
    const auto add = [&](const BackdropImages::Drawing& drawing) {
        room = {std::max(room.x, drawing.image.size().x + gap), room.y + drawing.image.size().y + gap};
    };
    std::for_each(images.layers.begin(), images.layers.end(), add);
    std::for_each(images.sky.begin(), images.sky.end(), add);
    return room;
}

}  // namespace

BackdropView backdrop_view(const Canvas& canvas, const Camera& camera, const Level& level, float ticks) {
    const Boxf page = camera.to_screen(to_pixels(level.stage().bounds()));
    const float share = camera.zoom / Camera::playing_zoom(level.rules());
    const float back = std::clamp((1 - share) / (1 - page_zoom_share), 0.0F, 1.0F);
    return {backdrop_of(level.blueprint()), canvas.pixels(), scaled_by(page, canvas.pixels_per_unit()),
            back * back * (3 - 2 * back), ticks};
}

void draw_backdrop(Canvas& canvas, const BackdropView& view, Backdrop::Openings openings) {
    if (const Backdrop* ready = canvas.backdrop(view.choice)) {
        ready->draw(canvas.batch(), view, openings);
    } else if (!canvas.loader().is_hidden()) {
        canvas.fill(canvas.bounds(), colours::paper);
    }
}

void draw_backdrop(Canvas& canvas, const BackdropView& view) {
    const Boxi seen = canvas.unclipped_pixels();
    draw_backdrop(canvas, view, [&](FunctionRef<void(const Boxi&)> visitor) {
        for (int x = seen.left; x < seen.right; x += ChunkCache::side)
            visitor(Boxi{x, seen.top, std::min(x + ChunkCache::side, seen.right), seen.bottom});
    });
}

Backdrop::Backdrop(Renderer& renderer, BackdropImages images)
    : choice_(images.choice),
      scale_(images.scale),
      bare_paper_(images.bare_paper),
      atlas_(renderer, room_for_all(images)) {
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const Image image = std::move(images.layers[i].image);  // freed before the next takes its room in the atlas
        layers_[i].sprite = atlas_.add(image);
        layers_[i].corner = images.layers[i].corner;
        if (i != paper_layer) layers_[i].columns = trace(image);
    }
    for (std::size_t i = 0; i < sky_.size(); ++i) {
        sky_[i].sprite = atlas_.add(images.sky[i].image);
        sky_[i].corner = images.sky[i].corner;
    }
    std::vector<Skyline> columns = layers_[far_layer].columns;
    const auto middling = columns.begin() + std::ssize(columns) / 2;
    std::nth_element(columns.begin(), middling, columns.end(), [](Skyline a, Skyline b) { return a.solid < b.solid; });
    horizon_height_ = static_cast<float>(-layers_[far_layer].corner.y - middling->solid);
}

std::vector<Backdrop::Skyline> Backdrop::trace(const Image& image) {
    // Where two shapes meet, their smoothed edges may leave a pixel a hair short of opaque.
    constexpr int opaque_enough = 250;
    std::vector<Skyline> columns(image.size().x, {image.size().y, 0});
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            const int alpha = image.at({x, y}).a;
            if (alpha > 0) columns[x].paint = std::min(columns[x].paint, y);
            if (alpha < opaque_enough) columns[x].solid = y + 1;
        }
    }
    return columns;
}

Backdrop::Scroll Backdrop::scroll(const BackdropView& view) const {
    const auto texel = static_cast<float>(scale_.texel_pixels);
    const float bottom = std::ceil(static_cast<float>(view.screen.y) / texel);
    const float left = view.page.left / texel;
    const float climbed = std::max(view.page.bottom / texel - bottom, 0.0F);
    const float foot = std::min(view.page.bottom / texel, bottom);
    const float far_sinking = std::max(horizon_height_ - page_horizon_share * view.page.height() / texel, 0.0F);

    Scroll scroll;
    scroll.drift = {left * parallax[paper_layer].x, climbed * parallax[paper_layer].y};
    for (std::size_t i = far_layer; i < layers_.size(); ++i) {
        const auto top = static_cast<float>(layers_[i].corner.y);
        const float origin = foot + climbed * parallax[i].y + view.pulled_back * (i == far_layer ? far_sinking : -top);
        scroll.corners[i] = snapped(Vec2f{left * parallax[i].x, origin + top}).as<int>();
        if (i != far_layer) continue;
        scroll.horizon = origin - horizon_height_;
        // The paper goes down with the horizon only until its top edge would show.
        const float paper_top = std::min(origin - static_cast<float>(layers_[paper_layer].sprite.size().y), 0.0F);
        scroll.corners[paper_layer] = snapped(Vec2f{scroll.drift.x, paper_top}).as<int>();
    }
    return scroll;
}

void Backdrop::draw(SpriteBatch& batch, const BackdropView& view, Openings openings) const {
    const Scroll where = scroll(view);
    Boxi open{view.screen.x, view.screen.y, 0, 0};
    const auto draw_layer = [&](std::size_t layer, Blend blend) {
        batch.set_blend(blend);
        openings([&](const Boxi& opening) {
            if (opening.empty()) return;
            open = open.joined_with(opening);
            const Boxi area = in_texels(opening);
            const std::array<Skyline, 4> lines = skylines(where, area);
            const int end = layer + 1 < lines.size() ? lines[layer + 1].solid : area.bottom;
            copy(batch, layer, where,
                 blend == Blend::opaque ? Boxi{area.left, lines[layer].solid, area.right, end}
                                        : Boxi{area.left, lines[layer].paint, area.right, lines[layer].solid});
        });
    };
    batch.set_filter(Filter::nearest);
    draw_layer(paper_layer, Blend::opaque);
    batch.set_blend(Blend::alpha);
    batch.set_filter(Filter::linear);
    draw_sky(batch, view, where, open);
    batch.set_filter(Filter::nearest);
    // No strip's solid part lies over anything of another's, so they can all go first.
    for (const Blend blend : {Blend::opaque, Blend::alpha}) {
        for (std::size_t layer = far_layer; layer < layers_.size(); ++layer) draw_layer(layer, blend);
    }
    if (view.pulled_back > 0 && !open.empty())
        batch.draw(atlas_.white(), open.as<float>(), bare_paper_.faded(page_fading * view.pulled_back));
    draw_ruling(batch, where, open);
    batch.set_filter(std::nullopt);
}

void Backdrop::draw_sky(SpriteBatch& batch, const BackdropView& view, const Scroll& scroll, const Boxi& open) const {
    const float unit = scale_.texels_per_unit * static_cast<float>(scale_.texel_pixels);
    const auto width = static_cast<float>(view.screen.x);
    // Beside a narrow level in play the sky is the screen's. On a page it is the page's.
    const auto side = [&](float of_screen, float of_page) {
        return std::lerp(of_screen, std::clamp(of_page, 0.0F, width), view.pulled_back) / unit;
    };
    const float page_top = view.page.bottom - std::max(view.page.height(), least_page_shape * view.page.width());
    const SkyView sky{choice_.variant,
                      width / unit,
                      side(0, view.page.left),
                      side(width, view.page.right),
                      std::max(page_top, 0.0F) * view.pulled_back / unit,
                      scroll.horizon / scale_.texels_per_unit,
                      scroll.drift / scale_.texels_per_unit,
                      view.pulled_back,
                      view.ticks};
    for (const HungThing& hung : hang_sky(sky)) {
        if (hung.opacity == 0) continue;
        const Layer& thing = sky_[static_cast<std::size_t>(hung.thing)];
        const float size = hung.scale * static_cast<float>(scale_.texel_pixels);
        const Boxf box = Boxf::at(snapped(hung.centre * unit + thing.corner.as<float>() * size),
                                  snapped(thing.sprite.size().as<float>() * size));
        if (!box.as<int>().clipped_to(open).empty()) batch.draw(thing.sprite, box, colours::white.faded(hung.opacity));
    }
}

/// The paper's printed lines, which show through all that is drawn on it in crayon.
void Backdrop::draw_ruling(SpriteBatch& batch, const Scroll& scroll, const Boxi& open) const {
    if (choice_.variant == BackdropVariant::underground || open.empty()) return;
    const float unit = scale_.texels_per_unit * static_cast<float>(scale_.texel_pixels);
    const Vec2i corner = snapped(scroll.drift).as<int>() * scale_.texel_pixels;
    for (const Ruling& ruling : place_of(choice_.theme).rulings) {
        const auto period = static_cast<int>(ruling.period * unit);
        if (period == 0) continue;
        const int width = std::max(1, static_cast<int>(std::lround(ruling.width * unit)));
        const Colour printed = choice_.variant == BackdropVariant::night ? ruling_by_night : ruling.colour;
        const Colour colour = printed.faded(ruling.width * unit / static_cast<float>(width));
        const bool level = ruling.way == Ruling::Way::level;
        const int from = level ? open.top : open.left;
        for (int start = from - floor_mod(from - (level ? corner.y : corner.x), period);
             start < (level ? open.bottom : open.right); start += period) {
            for (int line = 0; line < ruling.lines; ++line) {
                const int at =
                    start + static_cast<int>((ruling.offset + ruling.spacing * static_cast<float>(line)) * unit);
                const Boxi box =
                    level ? Boxi{open.left, at, open.right, at + width} : Boxi{at, open.top, at + width, open.bottom};
                if (!box.clipped_to(open).empty()) batch.draw(atlas_.white(), box.as<float>(), colour);
            }
        }
    }
}

Boxi Backdrop::in_texels(const Boxi& opening) const {
    const int size = scale_.texel_pixels;
    return {opening.left / size, opening.top / size, (opening.right + size - 1) / size,
            (opening.bottom + size - 1) / size};
}

/// In rows of the screen, and within `area`.
Backdrop::Skyline Backdrop::skyline(std::size_t layer, const Scroll& scroll, const Boxi& area) const {
    const Vec2i size = layers_[layer].sprite.size();
    Skyline line{size.y, 0};
    for (int i = 0, x = floor_mod(area.left - scroll.corners[layer].x, size.x); i < area.width(); ++i, ++x) {
        if (x == size.x) x = 0;
        const Skyline column = layers_[layer].columns[x];
        line = {std::min(line.paint, column.paint), std::max(line.solid, column.solid)};
    }
    const int top = scroll.corners[layer].y;
    return {std::clamp(top + line.paint, area.top, area.bottom), std::clamp(top + line.solid, area.top, area.bottom)};
}

/// Each strip's, cut off where a nearer one is solid. The paper is solid from the top.
std::array<Backdrop::Skyline, 4> Backdrop::skylines(const Scroll& scroll, const Boxi& area) const {
    std::array<Skyline, 4> lines{};
    Boxi uncovered = area;
    for (std::size_t layer = layers_.size() - 1; layer != paper_layer; --layer) {
        lines[layer] = uncovered.empty() ? Skyline{area.top, area.top} : skyline(layer, scroll, uncovered);
        uncovered.bottom = lines[layer].solid;
    }
    lines[paper_layer] = {area.top, area.top};
    return lines;
}

/// The paper repeats both ways. A layer repeats sideways, and goes on downward with its hem.
void Backdrop::copy(SpriteBatch& batch, std::size_t layer, const Scroll& scroll, const Boxi& area) const {
    const Sprite whole = layers_[layer].sprite;
    if (layer == paper_layer) return tile(batch, whole, scroll.corners[layer], area);

    const int end = scroll.corners[layer].y + whole.size().y;
    const int hem = 1 + static_cast<int>(plain_hem_units * scale_.texels_per_unit);
    tile(batch, whole, scroll.corners[layer], {area.left, area.top, area.right, std::min(area.bottom, end)});
    tile(batch, whole.part({0, whole.size().y - hem, whole.size().x, whole.size().y}), {scroll.corners[layer].x, end},
         {area.left, std::max(area.top, end), area.right, area.bottom});
}

void Backdrop::tile(SpriteBatch& batch, const Sprite& sprite, Vec2i corner, const Boxi& area) const {
    if (area.empty()) return;
    const Vec2i size = sprite.size();
    for (int y = area.top - floor_mod(area.top - corner.y, size.y); y < area.bottom; y += size.y) {
        for (int x = area.left - floor_mod(area.left - corner.x, size.x); x < area.right; x += size.x) {
            const Boxi part = Boxi::at({x, y}, size).clipped_to(area);
            const Boxi pixels = scaled_by(part, scale_.texel_pixels);
            batch.draw(sprite.part(part.moved({-x, -y})), pixels.as<float>());
        }
    }
}

}  // namespace inkhop
