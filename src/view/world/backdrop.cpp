#include "inkhop/view/world/backdrop.hpp"

#include <cmath>

#include "drawing/brush.hpp"
#include "drawing/raster.hpp"

namespace inkhop {
namespace {

constexpr std::size_t paper_layer = 0;
constexpr std::array layer_files{"paper.svg", "far.svg", "middle.svg", "near.svg"};
/// The share of the camera's travel that each follows.
constexpr std::array<Vec2f, 4> parallax{{{0.05F, 0.05F}, {0.1F, 0.05F}, {0.4F, 0.2F}, {0.8F, 0.5F}}};
/// Below a layer's picture, this much of its bottom is repeated.
constexpr float plain_hem_units = 20;
/// When the view reaches below a short level, the landscape rises by this share of that, up to a limit.
constexpr float rise_share = 0.55F;
constexpr float most_rise_units = 150;

struct Ruling {
    Vec2i gap_units;  ///< between upright lines and between level ones; 0 for none
    Colour colour;
    float width_units;
};

/// In the order of Theme: watercolour paper is plain, and cardboard has its corrugations.
constexpr std::array<Ruling, theme_names.size()> rulings{{
    {{0, 0}, transparent, 0},
    {{0, 36}, {96, 160, 220, 70}, 1},
    {{24, 0}, {120, 80, 40, 14}, 5},
    {{0, 36}, {130, 100, 180, 48}, 1},
    {{36, 36}, {70, 160, 190, 46}, 1},
}};

std::vector<Svg> load_layers(const std::filesystem::path& folder) {
    std::vector<Svg> drawings;
    drawings.reserve(layer_files.size());
    for (const char* file : layer_files) drawings.push_back(Svg::load(folder / file));
    return drawings;
}

/// Of all the layers, one above the other, with a row to spare for each one's rounding.
Vec2i stacked_size(const std::vector<Svg>& drawings, float scale) {
    Vec2i stack;
    for (const Svg& drawing : drawings) {
        const Vec2i size = (drawing.size() * scale).as<int>() + Vec2i{1, 1};
        stack = {std::max(stack.x, size.x), stack.y + size.y};
    }
    return stack;
}

int texel_pixels_for(const Renderer& renderer, Vec2i size) {
    return 1 + (std::max(size.x, size.y) + 8) / renderer.max_texture_side();
}

}  // namespace

Backdrop::Backdrop(Renderer& renderer, const std::filesystem::path& art_folder, Theme theme, float pixels_per_unit)
    : Backdrop(renderer, load_layers(art_folder / "themes" / theme_names[static_cast<std::size_t>(theme)]), theme,
               pixels_per_unit) {}

Backdrop::Backdrop(Renderer& renderer, const std::vector<Svg>& drawings, Theme theme, float pixels_per_unit)
    : theme_(theme),
      texel_pixels_(texel_pixels_for(renderer, stacked_size(drawings, pixels_per_unit))),
      texels_per_unit_(pixels_per_unit / texel_pixels_),
      texture_(renderer, stacked_size(drawings, texels_per_unit_), Filter::nearest) {
    std::array<const Svg*, layer_files.size()> sources{};
    for (std::size_t i = 0; i < sources.size(); ++i) sources[i] = &drawings[i];
    const std::vector<Image> images = rasterise_on_paper(sources, texels_per_unit_);

    Vec2i corner;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        texture_.write(images[i], corner);
        layers_[i].source = images[i].bounds().moved(corner);
        layers_[i].top = static_cast<int>(drawings[i].view_box().top * texels_per_unit_);
        if (i != paper_layer) layers_[i].columns = trace(images[i]);
        corner.y += images[i].size().y;
    }
}

void Backdrop::check_files(const std::filesystem::path& art_folder) {
    for (const std::string_view theme : theme_names) load_layers(art_folder / "themes" / theme);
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

Backdrop::Scroll Backdrop::scroll(Vec2f travel, int screen_height) const {
    const int bottom = (screen_height + texel_pixels_ - 1) / texel_pixels_;
    const float rise = std::clamp(-travel.y * rise_share, 0.0F, most_rise_units);
    Scroll corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2f units{-travel.x * parallax[i].x,
                          std::max(travel.y, 0.0F) * parallax[i].y - (i == paper_layer ? rise / 3 : rise)};
        corners[i] = snapped(units * texels_per_unit_).as<int>() + Vec2i{0, bottom + layers_[i].top};
    }
    return corners;
}

void Backdrop::draw_solid(SpriteBatch& batch, const Scroll& scroll, const Boxi& strip) const {
    Boxi area = in_texels(strip);
    for (std::size_t layer = layers_.size() - 1; layer != paper_layer && !area.empty(); --layer) {
        const int solid = skyline(layer, scroll, area).solid;
        copy(batch, layer, scroll, {area.left, solid, area.right, area.bottom});
        area.bottom = solid;
    }
    copy(batch, paper_layer, scroll, area);
}

void Backdrop::draw_skylines(SpriteBatch& batch, const Scroll& scroll, const Boxi& strip) const {
    Boxi area = in_texels(strip);
    std::array<Boxi, 4> blended{};
    for (std::size_t layer = layers_.size() - 1; layer != paper_layer && !area.empty(); --layer) {
        const Skyline line = skyline(layer, scroll, area);
        blended[layer] = {area.left, line.paint, area.right, line.solid};
        area.bottom = line.solid;
    }
    for (std::size_t layer = 0; layer < blended.size(); ++layer) copy(batch, layer, scroll, blended[layer]);
}

void Backdrop::draw_ruling(SpriteBatch& batch, const Sprite& white, const Scroll& scroll, Vec2i screen) const {
    const Ruling& ruling = rulings[static_cast<std::size_t>(theme_)];
    const Vec2i corner = scroll[paper_layer] * texel_pixels_;
    const float pixels_per_unit = texels_per_unit_ * texel_pixels_;
    const int width = std::max(1, static_cast<int>(std::lround(ruling.width_units * pixels_per_unit)));
    const Colour colour = ruling.colour.faded(ruling.width_units * pixels_per_unit / width);
    const Vec2i gap = (ruling.gap_units.as<float>() * pixels_per_unit).as<int>();
    for (int x = gap.x > 0 ? floor_mod(corner.x, gap.x) - gap.x : screen.x; x < screen.x; x += gap.x) {
        batch.draw(white, Boxi{x, 0, x + width, screen.y}.as<float>(), colour);
    }
    for (int y = gap.y > 0 ? floor_mod(corner.y, gap.y) - gap.y : screen.y; y < screen.y; y += gap.y) {
        batch.draw(white, Boxi{0, y, screen.x, y + width}.as<float>(), colour);
    }
}

Boxi Backdrop::in_texels(const Boxi& strip) const {
    const int size = texel_pixels_;
    return {strip.left / size, strip.top / size, (strip.right + size - 1) / size, (strip.bottom + size - 1) / size};
}

/// In rows of the screen, and within `area`.
Backdrop::Skyline Backdrop::skyline(std::size_t layer, const Scroll& scroll, const Boxi& area) const {
    const Vec2i size = layers_[layer].source.size();
    Skyline line{size.y, 0};
    for (int i = 0, x = floor_mod(area.left - scroll[layer].x, size.x); i < area.width(); ++i, ++x) {
        if (x == size.x) x = 0;
        const Skyline column = layers_[layer].columns[x];
        line = {std::min(line.paint, column.paint), std::max(line.solid, column.solid)};
    }
    const int top = scroll[layer].y;
    return {std::clamp(top + line.paint, area.top, area.bottom), std::clamp(top + line.solid, area.top, area.bottom)};
}

/// The paper repeats both ways. A layer repeats sideways, and goes on downward with its hem.
void Backdrop::copy(SpriteBatch& batch, std::size_t layer, const Scroll& scroll, const Boxi& area) const {
    const Sprite whole{&texture_, layers_[layer].source};
    if (layer == paper_layer) return tile(batch, whole, scroll[layer], area);

    const int end = scroll[layer].y + whole.size().y;
    const int hem = 1 + static_cast<int>(plain_hem_units * texels_per_unit_);
    tile(batch, whole, scroll[layer], {area.left, area.top, area.right, std::min(area.bottom, end)});
    tile(batch, whole.part({0, whole.size().y - hem, whole.size().x, whole.size().y}), {scroll[layer].x, end},
         {area.left, std::max(area.top, end), area.right, area.bottom});
}

void Backdrop::tile(SpriteBatch& batch, const Sprite& sprite, Vec2i corner, const Boxi& area) const {
    if (area.empty()) return;
    const Vec2i size = sprite.size();
    for (int y = area.top - floor_mod(area.top - corner.y, size.y); y < area.bottom; y += size.y) {
        for (int x = area.left - floor_mod(area.left - corner.x, size.x); x < area.right; x += size.x) {
            const Boxi part = Boxi::at({x, y}, size).clipped_to(area);
            const Boxi pixels = Boxi::at(part.corner() * texel_pixels_, part.size() * texel_pixels_);
            batch.draw(sprite.part(part.moved({-x, -y})), pixels.as<float>());
        }
    }
}

}  // namespace inkhop
