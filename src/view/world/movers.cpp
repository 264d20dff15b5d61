#include "world/movers.hpp"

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

void MoverPainter::draw() const {
    const Boxi area = area_in_view();
    level_.visit_movers(area, [this](const Mover& mover) { draw_mover(mover); });
    // After the shots, which come out from inside them.
    visit_ranges(level_.stage(), area, [this](const MoverRange& range) {
        if (range.kind == MoverKind::shot) draw_cannon(range.home);
    });
}

void MoverPainter::draw_chasers(float opacity) const {
    if (opacity <= 0 || !level_.stage().has(Tile::chaser)) return;
    level_.visit_movers(area_in_view(), [&](const Mover& mover) {
        if (mover.kind == MoverKind::chaser) draw_chaser(mover, opacity);
    });
}

Boxf MoverPainter::box_on_screen(const Mover& mover) const {
    const Boxf world = to_pixels(mover.box).moved(to_pixels(mover.moved) * -time_.patrol_lag);
    return Boxf::at(projection_.point(world.corner()), world.size() * projection_.scale());
}

void MoverPainter::draw_mover(const Mover& mover) const {
    const Boxf box = box_on_screen(mover);
    const float left = to_pixels(mover.box.left) - to_pixels(mover.moved.x) * time_.patrol_lag;
    const Vec2f feet{box.centre().x, box.bottom};
    const Pose pose{.mirrored = mover.facing == Facing::left};
    const float units_along = left * static_cast<float>(mover.facing) * tile_units / level_.rules().tile_px.x;
    const auto steps = static_cast<int>(std::floor(units_along / step_units));
    switch (mover.kind) {
        case MoverKind::lift: return draw_lift(box);
        case MoverKind::walker: return brush_.stamp({Art::walker, steps}, feet, pose);
        case MoverKind::flyer: return brush_.stamp({Art::flyer, time_.frame_every(5) + mover.id}, box.centre(), pose);
        case MoverKind::shot:
            return brush_.stamp(
                {Art::shot, time_.frame_every(4)}, box.centre(),
                {.rotation = cannon_rotation(level_.map().tile(mover.home)), .mirrored = pose.mirrored});
        case MoverKind::charger: return draw_actor(Art::charger, mover, feet, pose.mirrored);
        case MoverKind::pin: return draw_actor(Art::pin, mover, feet, false);
        case MoverKind::hopper: return draw_actor(Art::hopper, mover, feet, pose.mirrored);
        case MoverKind::rubber: return draw_actor(Art::rubber, mover, box.centre(), pose.mirrored);
        case MoverKind::chaser:
        case MoverKind::wet_line: return;
        case MoverKind::monster:
            return Brush(canvas_, box.height() / monster_units).stamp({Art::monster, floor_div(steps, 2)}, feet, pose);
    }
}

void MoverPainter::draw_actor(Art art, const Mover& actor, Vec2f origin, bool mirrored) const {
    const bool busy = actor.activity == Activity::warning || actor.activity == Activity::attacking;
    const int beat = busy ? 4 : (actor.activity == Activity::idle && art != Art::rubber ? 28 : 8);
    brush_.stamp({art, 2 * static_cast<int>(actor.activity) + time_.frame_every(beat) % 2}, origin,
                 {.mirrored = mirrored});
    if (actor.activity != Activity::warning) return;
    // A pin has a ceiling over it.
    const Boxf box = box_on_screen(actor);
    const float gap = 8 * brush_.pixels_per_unit();
    brush_.stamp(Art::alert,
                 art == Art::pin ? Vec2f{box.right + gap, box.bottom} : Vec2f{box.centre().x, box.top - gap});
}

/// Blank paper behind a ragged edge, with the Eraser scrubbing to and fro along it.
void MoverPainter::draw_chaser(const Mover& chaser, float opacity) const {
    constexpr float edge_units = 96;
    constexpr float scrub_units = 70;
    const PageSide side = level_.blueprint().settings_at(chaser.home).side();
    const bool upright = side == PageSide::left || side == PageSide::right;
    const Boxf box = box_on_screen(chaser);
    const Boxf screen = Boxf::at({}, projection_.screen().as<float>());
    const float unit = brush_.pixels_per_unit();
    const Boxf blank = snapped(box.grown(-16 * unit, -16 * unit).clipped_to(screen));
    if (!blank.empty()) canvas_.batch().draw(canvas_.white(), blank, colours::paper.faded(opacity));

    const float front = std::array{box.right, box.left, box.bottom, box.top}[static_cast<std::size_t>(side)];
    const auto on_front = [&](float along) { return upright ? Vec2f{front, along} : Vec2f{along, front}; };
    const Pose pose{.rotation = upright ? 0 : quarter_turn,
                    .tint = Colour{}.faded(opacity),
                    .mirrored = side == PageSide::right || side == PageSide::bottom};
    const Vec2f origin = projection_.point({});
    const float length = std::round(edge_units * unit);
    const float first = std::fmod(upright ? origin.y : origin.x, length) - length;
    for (int piece = 0; first + static_cast<float>(piece - 1) * length < (upright ? screen.bottom : screen.right);
         ++piece) {
        brush_.stamp(Art::rubbed_edge, on_front(first + static_cast<float>(piece) * length), pose);
    }
    const float scrub = time_.motion == Motion::full ? std::sin(time_.ticks * 0.2F) * scrub_units * unit : 0;
    brush_.stamp({Art::chaser, time_.frame_every(5)},
                 on_front((upright ? screen.centre().y : screen.centre().x) + scrub), pose);
}

void MoverPainter::draw_lift(const Boxf& box) const {
    const Vec2f tile = level_.rules().tile_px.as<float>() * projection_.scale();
    const int cells = std::max(1, static_cast<int>(std::lround(box.width() / tile.x)));
    const Vec2f corner = snapped(box.corner());
    for (int i = 0; i < cells; ++i) {
        const Boxf cell = snapped(Boxf{i * tile.x, 0, (i + 1) * tile.x, tile.y}).moved(corner);
        brush_.run(Art::lift, cell, {.left = i > 0, .right = i + 1 < cells});
    }
    for (const float x : {tile.x / 4, box.width() - tile.x / 4}) {
        brush_.stamp({Art::propeller, time_.frame_every(2)}, corner + Vec2f{x, tile.y * 0.47F});
    }
}

void MoverPainter::draw_cannon(Cell cell) const {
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
                 {.rotation = cannon_rotation(level_.map().tile(cell)),
                  .tint = lerp(colours::white, colours::pink, swell * 0.6F),
                  .mirrored = level_.map().tile(cell) == Tile::cannon_left,
                  .stretch = stretch});
}

}  // namespace inkhop
