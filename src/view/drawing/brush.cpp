#include "drawing/brush.hpp"

namespace inkhop {
namespace {

constexpr float half_tile = tile_units / 2;
constexpr int most_shade_steps = 5;
constexpr int least_step_texels = 6;

/// Where half of a cell is found along one axis of a drawing two cells long.
struct Half {
    float from;
    float to;
    float cell;  ///< 0 or 1: which of the two it belongs to
};

std::array<Half, 2> halves(bool joined_before, bool joined_after) {
    return {joined_before ? Half{2 * half_tile, 3 * half_tile, 1} : Half{Brush::everything.left, half_tile, 0},
            joined_after ? Half{half_tile, 2 * half_tile, 0} : Half{3 * half_tile, Brush::everything.right, 1}};
}

/// Without a graphics card a graded tint costs ten times a flat one. Steps this fine cannot be told from a slope.
void draw_in_steps(SpriteBatch& batch, const Sprite& sprite, const Boxf& target, const Tint& tint) {
    const Vec2i texels = sprite.size();
    const int most = std::clamp(std::min(texels.x, texels.y) / least_step_texels, 1, most_shade_steps);
    const int columns = tint.top_left == tint.top_right && tint.bottom_left == tint.bottom_right ? 1 : most;
    const int rows = tint.top_left == tint.bottom_left && tint.top_right == tint.bottom_right ? 1 : most;
    const auto cut = [&](Vec2i size, int x, int y) {
        return Boxi{size.x * x / columns, size.y * y / rows, size.x * (x + 1) / columns, size.y * (y + 1) / rows};
    };
    for (int y = 0; y < rows; ++y) {
        const Colour left = lerp(tint.top_left, tint.bottom_left, (y + 0.5F) / rows);
        const Colour right = lerp(tint.top_right, tint.bottom_right, (y + 0.5F) / rows);
        for (int x = 0; x < columns; ++x) {
            batch.draw(sprite.part(cut(texels, x, y)),
                       cut(target.size().as<int>(), x, y).as<float>().moved(target.corner()),
                       lerp(left, right, (x + 0.5F) / columns));
        }
    }
}

}  // namespace

void Brush::stamp(ArtFrame art, Vec2f position, const Pose& pose) const {
    const Picture& picture = canvas_.art().picture(art, detail_);
    const Vec2f scale = pose.stretch * (pose.scale * pixels_per_unit_);
    const Boxf& extent = picture.extent;
    const Vec2f corner{(pose.mirrored ? -extent.right : extent.left) * scale.x, extent.top * scale.y};
    const Vec2f size{extent.width() * scale.x, extent.height() * scale.y};
    const Flip flip = pose.mirrored ? Flip::horizontal : Flip::none;
    if (pose.rotation == 0) {
        canvas_.batch().draw(picture.sprite, Boxf::at(snapped(position) + snapped(corner), snapped(size)), pose.tint,
                             flip);
        return;
    }
    const Vec2f across{std::cos(pose.rotation), std::sin(pose.rotation)};
    const auto turned = [&](float x, float y) {
        return position + across * (corner.x + x) + Vec2f{-across.y, across.x} * (corner.y + y);
    };
    const Quad corners{turned(0, 0), turned(size.x, 0), turned(size.x, size.y), turned(0, size.y)};
    canvas_.batch().draw_quad(picture.sprite, corners, pose.tint, flip);
}

void Brush::fit(ArtFrame art, const Boxf& cell, const Boxf& window, const Tint& tint, Flip flip) const {
    const Picture& picture = canvas_.art().picture(art, detail_);
    const Boxf& extent = picture.extent;
    Boxf part = extent.clipped_to(window);
    if (part.empty()) return;

    const Vec2f texels{picture.sprite.size().x / extent.width(), picture.sprite.size().y / extent.height()};
    const Boxf inside = part.moved(-extent.corner());
    const Boxf source{inside.left * texels.x, inside.top * texels.y, inside.right * texels.x, inside.bottom * texels.y};

    if (flip == Flip::horizontal || flip == Flip::both)
        part = {tile_units - part.right, part.top, tile_units - part.left, part.bottom};
    if (flip == Flip::vertical || flip == Flip::both)
        part = {part.left, tile_units - part.bottom, part.right, tile_units - part.top};
    const Vec2f scale = cell.size() / tile_units;
    const Boxf target{part.left * scale.x, part.top * scale.y, part.right * scale.x, part.bottom * scale.y};
    // The nudge makes an edge that falls on half a pixel round the same way from both sides of it.
    const Vec2f corner = cell.corner() + Vec2f{0.02F, 0.02F};
    const Sprite sprite = picture.sprite.part(snapped(source).as<int>());
    if (canvas_.is_software() && tint != Tint(tint.top_left) && flip == Flip::none) {
        draw_in_steps(canvas_.batch(), sprite, snapped(target.moved(corner)), tint);
    } else {
        canvas_.batch().draw(sprite, snapped(target.moved(corner)), tint, flip);
    }
}

void Brush::run(ArtFrame art, const Boxf& cell, Joins joins, Colour tint, Flip flip) const {
    const bool mirrored = flip == Flip::horizontal;
    for (const Half& x : mirrored ? halves(joins.right, joins.left) : halves(joins.left, joins.right)) {
        fit(art, cell.moved({(mirrored ? x.cell : -x.cell) * cell.width(), 0}),
            {x.from, everything.top, x.to, everything.bottom}, tint, flip);
    }
}

void Brush::patch(ArtFrame art, const Boxf& cell, Joins joins, Colour tint) const {
    for (const Half& y : halves(joins.up, joins.down)) {
        for (const Half& x : halves(joins.left, joins.right)) {
            fit(art, cell.moved({-x.cell * cell.width(), -y.cell * cell.height()}), {x.from, y.from, x.to, y.to}, tint);
        }
    }
}

}  // namespace inkhop
