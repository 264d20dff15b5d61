#include "inkhop/view/drawing/canvas.hpp"

#include "drawing/brush.hpp"
#include "inkhop/view/world/backdrop_cache.hpp"
#include "inkhop/view/world/page_picture.hpp"

namespace inkhop {
namespace {

/// A panel's corners are this share of the drawing's shorter side.
constexpr float panel_corner_share = 0.4F;
constexpr float largest_panel_corner = 30;
/// About twice what one level draws.
constexpr float most_kept_square_units = 1'500'000;

/// The four places at which a length is cut for nine slices.
std::array<float, 4> slice_cuts(float from, float to, float corner) {
    return {from, from + corner, to - corner, to};
}

}  // namespace

Canvas::Canvas(Renderer& renderer, const Resources& resources, std::optional<int> tile_pixels)
    : Canvas(renderer, ArtSource{resources.assets / "art"}, tile_pixels) {
    check_art_files(art_.source().folder);
    check_backdrop_files(art_.source().folder);
    font_ = std::make_unique<Font>(atlas_, resources.fonts);
}

Canvas::Canvas(Renderer& renderer, ArtSource source, std::optional<int> tile_pixels)
    : renderer_(renderer),
      tile_pixels_(tile_pixels),
      pixels_(renderer.size()),
      window_height_(pixels_.y),
      atlas_(renderer),
      art_(atlas_, loader_, std::move(source)),
      batch_(renderer),
      chunks_(renderer),
      backdrops_(std::make_unique<BackdropCache>(renderer, loader_)),
      page_picture_(std::make_unique<PagePicture>()) {}

Canvas::~Canvas() = default;

int Canvas::tile_pixels_for(int window_height) {
    return (window_height + Camera::rows_shown - 1) / Camera::rows_shown;
}

void Canvas::begin() {
    gaps_at_begin_ = loader_.gaps();
    const Vec2i output = renderer_.size();
    const Vec2i window{std::max(output.x, 1), std::max(output.y, 1)};
    window_height_ = window.y;

    const float scale = static_cast<float>(tile_pixels_.value_or(tile_pixels_for(window.y))) / tile_units;
    if (scale != art_.scale() && prepare_for(window, scale)) art_.rescale(scale);
    const bool stretched = scale != art_.scale();
    pixels_ = stretched ? Vec2i{std::max(window.x * pixels_.y / window.y, 1), pixels_.y} : window;
    renderer_.set_frame_size(stretched ? std::optional(pixels_) : std::nullopt);

    last_draw_calls_ = batch_.draw_calls();
    last_sprite_count_ = batch_.sprite_count();
    batch_.begin();
}

void Canvas::end() {
    batch_.end();
    was_whole_ = loader_.gaps() == gaps_at_begin_;
}

/// Whether all that is on show is ready at that scale, or is to be made as it is drawn.
bool Canvas::prepare_for(Vec2i screen, float scale) {
    if (!loader_.is_background() || art_.scale() == 0) return true;
    const Backdrop* shown = backdrops_->current();
    const bool has_backdrop =
        shown == nullptr ||
        backdrops_->prepare(shown->choice(), BackdropScale::for_screen(screen, scale, renderer_.max_texture_side()),
                            art_.source());
    return art_.prepare(scale) && has_backdrop;
}

void Canvas::set_own_art(OwnArt art) {
    if (art.pictures.empty() && art_.source().own->pictures.empty()) return;
    art_.set_own(std::move(art));
    backdrops_->clear();
    page_picture_->clear();
}

void Canvas::tidy() {
    page_picture_->clear();
    const float scale = art_.scale();
    if (scale > 0 && static_cast<float>(atlas_.texels_used()) > most_kept_square_units * scale * scale)
        art_.rescale(scale);
}

void Canvas::draw(ArtFrame art, Vec2f position, const Pose& pose) {
    Pose at_brush_size = pose;
    at_brush_size.scale = 1;
    Brush(*this, pose.scale * pixels_per_unit()).stamp(art, position * pixels_per_unit(), at_brush_size);
}

void Canvas::draw_within(ArtFrame art, const Boxf& box, Colour tint, bool mirrored) {
    const Boxf extent = art_.picture(art).extent;
    const float scale = std::min(box.width() / extent.width(), box.height() / extent.height());
    const Vec2f middle{mirrored ? -extent.centre().x : extent.centre().x, extent.centre().y};
    draw(art, box.centre() - middle * scale, {.scale = scale, .tint = tint, .mirrored = mirrored});
}

void Canvas::draw_panel(Art art, const Boxf& box, Colour tint) {
    const Picture& picture = art_.picture(art);
    const Boxf target = to_pixels(box);
    const Vec2f texels = picture.sprite.size().as<float>();
    const float source_corner =
        std::floor(std::min(panel_corner_share * std::min(texels.x, texels.y), largest_panel_corner * art_.scale()));
    const float corner = std::floor(std::min({source_corner, target.width() / 2, target.height() / 2}));
    const auto us = slice_cuts(0, texels.x, source_corner);
    const auto vs = slice_cuts(0, texels.y, source_corner);
    const auto xs = slice_cuts(target.left, target.right, corner);
    const auto ys = slice_cuts(target.top, target.bottom, corner);
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            const Boxf slice{xs[x], ys[y], xs[x + 1], ys[y + 1]};
            if (slice.empty()) continue;
            batch_.draw(picture.sprite.part(Boxf{us[x], vs[y], us[x + 1], vs[y + 1]}.as<int>()), slice, tint);
        }
    }
}

void Canvas::fill(const Boxf& box, const Tint& tint) {
    const Boxf target = to_pixels(box);
    if (!target.empty()) batch_.draw(white(), target, tint);
}

void Canvas::line(Vec2f from, Vec2f to, float thickness, Colour colour) {
    const float scale = pixels_per_unit();
    batch_.draw_line(white(), from * scale, to * scale, std::max(thickness * scale, 1.0F), colour);
}

void Canvas::outline(const Boxf& box, float thickness, Colour colour) {
    const float width = std::max(1.0F, std::round(thickness * pixels_per_unit()));
    const Boxf outer = to_pixels(box);
    const Boxf inner = outer.grown(-width, -width);
    for (const Boxf& side : {Boxf{outer.left, outer.top, outer.right, inner.top},
                             Boxf{outer.left, inner.bottom, outer.right, outer.bottom},
                             Boxf{outer.left, inner.top, inner.left, inner.bottom},
                             Boxf{inner.right, inner.top, outer.right, inner.bottom}}) {
        if (!side.empty()) batch_.draw(white(), side, colour);
    }
}

Boxf Canvas::text(std::string_view words, Vec2f position, const TextStyle& style) {
    return to_units(font_->draw(batch_, words, position * pixels_per_unit(), to_pixels(style)));
}

Boxf Canvas::text_in(std::string_view words, const Boxf& box, const TextStyle& style) {
    const Boxf target = scaled_by(box, pixels_per_unit());
    return to_units(font_->draw_in(batch_, words, target, to_pixels(style)));
}

Vec2f Canvas::measure(std::string_view words, const TextStyle& style) const {
    return font_->measure(words, to_pixels(style)) / pixels_per_unit();
}

void Canvas::set_clip(std::optional<Boxf> area) {
    batch_.set_clip(area ? std::optional(to_pixels(*area).as<int>()) : std::nullopt);
}

Boxi Canvas::unclipped_pixels() const {
    const Boxi screen = Boxi::at({}, pixels_);
    return batch_.clip().value_or(screen).clipped_to(screen);
}

const Backdrop* Canvas::backdrop(BackdropChoice choice) {
    return backdrops_->get(choice, BackdropScale::for_screen(pixels_, art_.scale(), renderer_.max_texture_side()),
                           art_.source());
}

Boxf Canvas::to_pixels(const Boxf& box) const {
    const float scale = pixels_per_unit();
    return snapped(Boxf{box.left * scale, box.top * scale, box.right * scale, box.bottom * scale});
}

/// The size is rounded down, so that text which fits a box in one window fits it in all.
TextStyle Canvas::to_pixels(TextStyle style) const {
    style.size = std::max(1, static_cast<int>(style.size * pixels_per_unit()));
    style.outline = static_cast<int>(std::ceil(style.outline * pixels_per_unit()));
    style.max_width *= pixels_per_unit();
    return style;
}

}  // namespace inkhop
