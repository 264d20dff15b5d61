#include "inkhop/view/world/hero_view.hpp"

#include "drawing/brush.hpp"
#include "world/pen_curve.hpp"

namespace inkhop {
namespace {

/// The box that he is drawn for, in units.
constexpr Vec2f drawn_size{30, 44};
constexpr float teleport_tiles = 3;
constexpr float lag_kept = 0.55F;
constexpr float slowest_run = 25;  // pixels a second
constexpr float strides_per_height = 3.6F;
constexpr float most_strides_per_tick = 0.55F;
constexpr int blink_period_ticks = 170;
constexpr int blink_ticks = 7;
/// He is seen to be hit for this long, and then there is only the splash.
constexpr int shown_dying_ticks = 9;

constexpr float stretch_stiffness = 0.2F;
constexpr float stretch_damping = 0.66F;
constexpr float hardest_landing = 800;  // pixels a second

Art animation_for(const Level& level) {
    const Player& player = level.player();
    if (level.state().status == RunStatus::dying) return Art::hero_die;
    if (level.won()) return Art::hero_celebrate;
    switch (player.mode()) {
        case Mode::climbing: return Art::hero_climb;
        case Mode::stroking: return Art::hero_stroke;
        case Mode::riding: return Art::hero_bead;
        case Mode::clinging: return Art::hero_cling;
        case Mode::on_foot: break;
    }
    // A hero who has just been put down has not found the ground yet.
    if (!player.on_ground() && level.state().patrol_tick > 0)
        return player.velocity().y < 0 ? Art::hero_jump : Art::hero_fall;
    return std::abs(player.velocity().x - player.drift()) > slowest_run ? Art::hero_run : Art::hero_idle;
}

/// His box rests on a slope by one corner, and a bead cuts the corners of its cells. Neither is how he is shown.
Vec2f shown_feet(const Level& level) {
    const Stage& stage = level.stage();
    const Player& player = level.player();
    const Boxi box = level.hero_box();
    if (player.mode() == Mode::riding)
        return bead_point(stage, player.state().ink.ride.bead) + Vec2f{0, to_pixels(box.height()) / 2};
    const Vec2f feet = hero_feet(level);
    if (!stage.slopes().any() || !player.on_ground()) return feet;
    const Cell under = stage.grid().cell_at({box.centre().x, box.bottom});
    for (const Cell cell : {under, under.shifted(0, 1)}) {
        const Fixed ground = level.map().is_slope(cell) ? stage.slopes().surface_at(cell, box.centre().x)
                                                        : stage.grid().box_of(cell).top;
        if (level.map().can_stand_on(cell) && ground >= box.bottom && ground - box.bottom <= box.width() / 2)
            return {feet.x, to_pixels(ground)};
    }
    return feet;
}

std::optional<float> stretch_from(const LevelEvent& event) {
    switch (event.kind) {
        case EventKind::jumped:
        case EventKind::air_jumped:
        case EventKind::kicked_off:
        case EventKind::stomped: return 0.24F;
        case EventKind::burst_out: return 0.3F;
        case EventKind::stroked: return -0.22F;
        case EventKind::went_through_hole: return -0.35F;
        case EventKind::sprang: return 0.42F;
        case EventKind::landed: return -0.34F * std::min(1.0F, event.speed / hardest_landing);
        case EventKind::bumped_head: return -0.16F;
        case EventKind::respawned: return -0.45F;
        case EventKind::died: return -0.25F;
        default: return std::nullopt;
    }
}

}  // namespace

HeroView::HeroView(const Level& level) : feet_(shown_feet(level)), previous_feet_(feet_), tick_(level.state().tick) {}

void HeroView::advance(const Level& level, const Events& events, Motion motion) {
    previous_feet_ = feet_;
    // Soaking in sets him on the line at once. The picture takes a few ticks over it.
    lag_ = events.has(EventKind::soaked_in) || events.has(EventKind::burst_out)
               ? (previous_feet_ + level.player().velocity() * tick_seconds - shown_feet(level)) * lag_kept
               : lag_ * lag_kept;
    feet_ = shown_feet(level) + lag_;
    const Vec2f moved = feet_ - previous_feet_;
    teleported_ = events.has(EventKind::respawned) || events.has(EventKind::restarted) ||
                  events.has(EventKind::went_through_hole) ||
                  std::hypot(moved.x, moved.y) > teleport_tiles * level.rules().tile_px.y;
    if (teleported_ || level.state().tick != tick_ + 1) previous_feet_ = feet_;
    tick_ = level.state().tick;

    animate(level);
    previous_stretch_ = stretch_;
    stretch_speed_ = (stretch_speed_ - stretch_ * stretch_stiffness) * stretch_damping;
    stretch_ += stretch_speed_;
    if (motion == Motion::full) squash(events);
}

void HeroView::animate(const Level& level) {
    const Art next = animation_for(level);
    animation_ticks_ = next == animation_ ? animation_ticks_ + 1 : 0;
    if (next != animation_) stride_ = 0;
    animation_ = next;

    const Player& player = level.player();
    const float speed =
        std::abs(player.velocity().x - player.drift()) + (player.climbing() ? std::abs(player.velocity().y) / 2 : 0);
    stride_ +=
        std::min(speed * tick_seconds / level.rules().hero_px.height() * strides_per_height, most_strides_per_tick);
}

void HeroView::squash(const Events& events) {
    for (const LevelEvent& event : events) {
        if (const auto stretch = stretch_from(event)) {
            stretch_ = *stretch;
            stretch_speed_ = 0;
        }
    }
}

ArtFrame HeroView::frame() const {
    switch (animation_) {
        case Art::hero_run:
        case Art::hero_climb: return {animation_, static_cast<int>(stride_)};
        case Art::hero_idle:
            if (animation_ticks_ % blink_period_ticks >= blink_period_ticks - blink_ticks) return Art::hero_blink;
            return {animation_, animation_ticks_ / 12};
        case Art::hero_stroke:
        case Art::hero_bead: return {animation_, animation_ticks_ / 3};
        default: return {animation_, animation_ticks_ / 6};
    }
}

void HeroView::draw(Canvas& canvas, const Camera& camera, const Level& level, float alpha, float opacity) const {
    if (animation_ == Art::hero_die && animation_ticks_ >= shown_dying_ticks) return;
    const Projection projection(canvas, camera, level.rules());
    const Vec2f fit{level.rules().hero_px.width() / drawn_size.x, level.rules().hero_px.height() / drawn_size.y};
    const Brush brush(canvas, fit.y * projection.scale());
    const Vec2f position = projection.point(feet(alpha));
    const Colour tint = colours::white.faded(opacity);
    const Player& player = level.player();
    const bool darts = player.mode() == Mode::stroking;
    const auto facing = static_cast<float>(darts ? player.state().ink.stroke.way : player.facing(level.stage()));

    if (level.player().has_air_jump()) {
        brush.stamp(Art::bottle, position + Vec2f{-23 * facing, -46} * brush.pixels_per_unit(),
                    {.scale = 0.75F, .tint = tint});
    }
    // In a box of another shape he goes half way to it, and so stays himself.
    const float tall = 1 + std::lerp(previous_stretch_, stretch_, alpha);
    const Vec2f stretch{std::sqrt(fit.x / fit.y) / tall, tall};
    ArtFrame picture = frame();
    if (player.stroke_spent() && !darts) picture.colour = pale_colour;
    const Vec2f to_middle = {0, picture.art == Art::hero_bead ? -drawn_size.y / 2 * brush.pixels_per_unit() : 0};
    brush.stamp(picture, position + to_middle, {.tint = tint, .mirrored = facing < 0, .stretch = stretch});
}

}  // namespace inkhop
