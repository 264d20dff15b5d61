#include "drawing/brush.hpp"

#include <algorithm>

namespace inkhop {
namespace {

constexpr float half_tile = tile_units / 2;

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

/// At least one each way, or a sliver that covers a pixel would leave it bare.
Boxi whole_texels(const Boxf& source, Vec2i size) {
    const Boxi nearest = snapped(source).as<int>();
    const Vec2i corner{std::max(std::min(nearest.left, size.x - 1), 0), std::max(std::min(nearest.top, size.y - 1), 0)};
    return {corner.x, corner.y, std::max(nearest.right, corner.x + 1), std::max(nearest.bottom, corner.y + 1)};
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
        const Boxf target = canvas_.snaps() ? Boxf::at(snapped(position) + snapped(corner), snapped(size))
                                            : Boxf::at(position + corner, size);
        canvas_.batch().draw(picture.sprite, target, pose.tint, flip);
        return;
    }
    const Vec2f across = direction_at(pose.rotation);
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
    const Sprite sprite = picture.sprite.part(whole_texels(source, picture.sprite.size()));
    canvas_.batch().draw(sprite, on_grid(target.moved(corner), canvas_.snaps()), tint, flip);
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

Projection::Projection(const Canvas& canvas, const Camera& camera, const Rules& rules)
    : scale_(camera.zoom * canvas.pixels_per_unit()),
      corner_(camera.to_world({}) * scale_),
      origin_(-snapped(-corner_)),
      tile_(rules.tile_px.as<float>()),
      screen_(canvas.pixels()),
      seen_(canvas.unclipped_pixels()),
      snaps_(canvas.snaps()) {}

Projection::Projection(float scale, const Boxi& area, const Rules& rules)
    : scale_(scale),
      corner_(area.corner().as<float>()),
      origin_(corner_),
      tile_(rules.tile_px.as<float>()),
      screen_(area.size()),
      seen_(Boxi::at({}, screen_)) {}

CellRange Projection::cells(int margin) const {
    const auto cell_at = [&](float x, float y) {
        return Cell{static_cast<int>(std::floor(x / tile_.x)), static_cast<int>(std::floor(y / tile_.y))};
    };
    const Boxf world = world_seen();
    return {cell_at(world.left, world.top).shifted(-margin, -margin),
            cell_at(world.right, world.bottom).shifted(margin, margin)};
}

}  // namespace inkhop
