#include "world/things.hpp"

namespace inkhop {
namespace {

/// The height of the box that the monster is drawn for, in units.
constexpr float monster_units = 62;
/// How far a walker goes in one frame of its walk.
constexpr float step_units = 5;
constexpr float recoil_ticks = 10;
/// A cannon swells for this long before it fires, as a warning.
constexpr float swell_ticks = 24;

}  // namespace

void ThingPainter::draw_movers() const {
    const Boxi area = level_.stage().grid().box_of(projection_.cells(2));
    level_.visit_movers(area, [this](const Mover& mover) { draw_mover(mover); });
    // After the shots, which come out from inside them.
    visit_ranges(level_.stage(), area, [this](const MoverRange& range) {
        if (range.kind == MoverKind::shot) draw_cannon(range.home);
    });
}

void ThingPainter::draw_mover(const Mover& mover) const {
    const Boxf world = to_pixels(mover.box).moved(to_pixels(mover.moved) * -time_.patrol_lag);
    const Boxf box = Boxf::at(projection_.point(world.corner()), world.size() * projection_.scale());
    const Vec2f feet{box.centre().x, box.bottom};
    const Pose pose{.mirrored = mover.facing == Facing::left};
    const float units_along = world.left * static_cast<float>(mover.facing) * tile_units / level_.rules().tile_px.x;
    const auto steps = static_cast<int>(std::floor(units_along / step_units));
    switch (mover.kind) {
        case MoverKind::lift: return draw_lift(box);
        case MoverKind::walker: return brush_.stamp({Art::walker, steps}, feet, pose);
        case MoverKind::flyer: return brush_.stamp({Art::flyer, frame_every(5) + mover.id}, box.centre(), pose);
        case MoverKind::shot: return brush_.stamp({Art::shot, frame_every(4)}, box.centre(), pose);
        case MoverKind::monster:
            return Brush(canvas_, box.height() / monster_units).stamp({Art::monster, floor_div(steps, 2)}, feet, pose);
    }
}

void ThingPainter::draw_lift(const Boxf& box) const {
    const Vec2f tile = level_.rules().tile_px.as<float>() * projection_.scale();
    const int cells = std::max(1, static_cast<int>(std::lround(box.width() / tile.x)));
    const Vec2f corner = snapped(box.corner());
    for (int i = 0; i < cells; ++i) {
        const Boxf cell = snapped(Boxf{i * tile.x, 0, (i + 1) * tile.x, tile.y}).moved(corner);
        brush_.run(Art::lift, cell, {.left = i > 0, .right = i + 1 < cells});
    }
    for (const float x : {tile.x / 4, box.width() - tile.x / 4}) {
        brush_.stamp({Art::propeller, frame_every(2)}, corner + Vec2f{x, tile.y * 0.47F});
    }
}

void ThingPainter::draw_cannon(Cell cell) const {
    const TileSettings beat = level_.blueprint().settings_at(cell);
    const int since_first = level_.state().patrol_tick - beat.phase_ticks;
    const int since_shot = floor_mod(since_first, beat.period_ticks);
    const int until_shot = since_first < 0 ? -since_first : beat.period_ticks - since_shot;
    const float recoil = since_first < 0 ? 0 : std::max(0.0F, 1 - since_shot / recoil_ticks);
    const float swell = std::max(0.0F, 1 - until_shot / swell_ticks);

    const Boxf box = projection_.box(cell);
    const Vec2f stretch{(1 - 0.12F * swell + 0.16F * recoil) * box.width() / box.height(),
                        1 + 0.1F * swell - 0.08F * recoil};
    brush_.stamp(Art::cannon, box.centre(),
                 {.tint = lerp(colours::white, colours::pink, swell * 0.6F),
                  .mirrored = level_.map().tile(cell) == Tile::cannon_left,
                  .stretch = stretch});
}

}  // namespace inkhop
