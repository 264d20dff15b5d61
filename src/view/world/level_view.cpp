#include "inkhop/view/world/level_view.hpp"

#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/world/backdrop.hpp"
#include "world/bosses.hpp"
#include "world/ground.hpp"
#include "world/movers.hpp"
#include "world/still_layer.hpp"
#include "world/things.hpp"

namespace inkhop {
namespace {

constexpr float shake_decay = 0.84F;
constexpr float least_shake_units = 0.4F;
constexpr float longest_glide_tiles = 9;
constexpr float flap_lift_per_tick = 0.12F;
/// The editor shows what a flap hides.
constexpr float edited_flap_opacity = 0.55F;
constexpr float sign_fade_ticks = 6;
constexpr float least_margin_units = 8;
constexpr Colour margin_veil = colours::paper.faded(0.55F);
constexpr Colour dark_margin_veil = colours::ink.faded(0.55F);
constexpr Colour desk = Colour::rgb(0xcfc6b4);

float shake_units_for(EventKind event) {
    switch (event) {
        case EventKind::boss_beaten:
        case EventKind::boss_hit: return 12;
        case EventKind::boss_woke:
        case EventKind::boss_crashed:
        case EventKind::died: return 6;
        case EventKind::opened_door: return 3.5F;
        case EventKind::tore_tissue:
        case EventKind::struck_enemy:
        case EventKind::stomped: return 2.5F;
        default: return 0;
    }
}

/// Beside a narrow level the picture goes on, but paler, beyond a line that shows where the hero is stopped.
void draw_margins(Canvas& canvas, const Camera& camera, const Level& level) {
    const Boxf screen = canvas.bounds();
    const Boxf page = camera.to_screen(to_pixels(level.stage().bounds()));
    if (page.width() > screen.width() - least_margin_units) return;
    const Colour veil = is_dark(backdrop_of(level.blueprint())) ? dark_margin_veil : margin_veil;
    canvas.fill({0, 0, page.left, screen.bottom}, veil);
    canvas.fill({page.right, 0, screen.right, screen.bottom}, veil);

    const Projection projection(canvas, camera, level.rules());
    const Brush brush(canvas, projection.art_scale());
    const CellRange cells = projection.cells(0);
    for (const int column : {0, level.map().width()}) {
        for (int row = cells.first.y; row <= cells.last.y; ++row) {
            brush.stamp(Art::dashes, projection.box({column, row}).corner());
        }
    }
}

}  // namespace

LevelView::LevelView(const Level& level, Motion motion)
    : ground_map_(std::make_shared<const GroundMap>(level.blueprint())),
      stains_(level),
      rig_(level),
      hero_(level),
      motion_(motion),
      level_tick_(level.state().tick),
      patrol_tick_(level.state().patrol_tick) {}

void LevelView::advance(const Level& level, const Events& events) {
    const LevelState& state = level.state();
    ++ticks_;
    const Vec2f feet_before = hero_.feet(1);
    hero_.advance(level, events, motion_);
    // The view glides to a hole that is in sight, so that the player sees where he has gone.
    const Vec2f leap = hero_.feet(1) - feet_before;
    const bool glides = events.has(EventKind::went_through_hole) &&
                        std::hypot(leap.x, leap.y) < longest_glide_tiles * level.rules().tile_px.x;
    hero_.teleported() && !glides ? rig_.cut(level) : rig_.follow(level);
    if (events.has(EventKind::restarted)) ink_.forget();
    ink_.advance(level);
    lift_flaps(level);
    if (state.tick < level_tick_ || events.has(EventKind::restarted)) {
        rig_.settle();
        particles_.clear();
    }
    patrols_moved_ = state.patrol_tick == patrol_tick_ + 1;
    level_tick_ = state.tick;
    patrol_tick_ = state.patrol_tick;

    particles_.advance(level, events, motion_);
    if (hero_opacity_ == 1) stains_.advance(level, events, particles_.all());
    shake_ = shake_ > least_shake_units && !hero_.teleported() ? shake_ * shake_decay : 0;
    for (const LevelEvent& event : events) react(event, level);
    if (const std::optional<Cell> sign = level.sign_in_reach(); sign != sign_) {
        sign_ = sign;
        sign_tick_ = ticks_;
    }
}

void LevelView::react(const LevelEvent& event, const Level& level) {
    if (motion_ == Motion::full) shake_ = std::max(shake_, shake_units_for(event.kind));
    if (event.kind == EventKind::sprang) {
        spring_ = level.stage().grid().cell_at(event.at);
        spring_tick_ = ticks_;
    }
}

void LevelView::lift_flaps(const Level& level) {
    Flaps::Sheet behind = Flaps::none;
    for (const Cell cell : level.stage().grid().cells_in(level.hero_box()))
        behind = std::max(behind, ground_map_->flaps().sheet_at(cell));
    if (behind != Flaps::none && behind != lifted_.sheet) lifted_ = {behind, 0};
    lifted_.share =
        std::clamp(lifted_.share + (behind == Flaps::none ? -flap_lift_per_tick / 2 : flap_lift_per_tick), 0.0F, 1.0F);
}

StillPainter LevelView::still_painter(Canvas& canvas, const Camera& through, const Level& level,
                                      const FrameTime& time) const {
    const BackdropView backdrop = backdrop_view(canvas, through, level, time.motion == Motion::full ? time.ticks : 0);
    return {canvas, level, ground_map_, stains_, identity_.number(), backdrop};
}

/// All that can change but chasers, the hero and his particles. With no `alpha` it is the editor's picture.
void LevelView::draw_lively(Canvas& canvas, const Camera& through, const Level& level, const FrameTime& time,
                            std::optional<float> alpha) const {
    const Projection projection(canvas, through, level.rules());
    GroundPainter ground(canvas, projection, *ground_map_, level.stage());

    ink_.draw_lines(canvas, through, level, alpha.value_or(1));
    ThingPainter(canvas, projection, level, *ground_map_, time).draw();
    ink_.draw_wet_line(canvas, through, level, alpha.value_or(1));
    MoverPainter(canvas, projection, level, time).draw();
    ground.draw_flaps([&](Flaps::Sheet sheet) {
        return !alpha ? edited_flap_opacity : (sheet == lifted_.sheet ? 1 - lifted_.share : 1);
    });
    if (draw_rubbed_arenas(canvas, projection, level, time)) ink_.draw_lines(canvas, through, level, alpha.value_or(1));
    draw_bosses(canvas, projection, level, time);
}

void LevelView::reload(const Level& level) {
    ground_map_ = std::make_shared<const GroundMap>(level.blueprint());
    stains_ = Stains(level);
    identity_ = Identity();
    ink_.forget();
    lifted_ = {};
}

Camera LevelView::camera(const Level& level, Vec2f screen, float alpha) const {
    Camera shaken = rig_.camera(level, screen, alpha);
    const float time = ticks_ + alpha;
    shaken.centre += Vec2f{std::sin(time * 1.7F), std::cos(time * 2.3F)} * (shake_ / shaken.zoom);
    return shaken;
}

void LevelView::draw(Canvas& canvas, const Level& level, float alpha) const {
    draw(canvas, camera(level, canvas.size(), alpha), level, alpha);
}

void LevelView::draw(Canvas& canvas, const Camera& through, const Level& level, float alpha,
                     float chaser_opacity) const {
    const FrameTime time{ticks_ + alpha, patrols_moved_ ? 1 - alpha : 0, motion_, spring_,
                         ticks_ - spring_tick_ + alpha};
    const StillPainter still = still_painter(canvas, through, level, time);
    const bool snapped_before = canvas.snaps();
    if (through.zoom == Camera::playing_zoom(level.rules())) {
        still.draw_steady(Projection(canvas, through, level.rules()));
    } else if (canvas.loader().is_background()) {
        const Projection steady(canvas, camera(level, canvas.size(), alpha), level.rules());
        canvas.set_snapping(false);
        still.draw_zooming(through, steady);
    } else {
        still.draw_directly(Projection(canvas, through, level.rules()));
    }
    draw_lively(canvas, through, level, time, alpha);
    const Projection projection(canvas, through, level.rules());
    MoverPainter(canvas, projection, level, time).draw_chasers(chaser_opacity);
    draw_margins(canvas, through, level);
    particles_.draw(canvas, through, level, alpha);
    hero_.draw(canvas, through, level, alpha, hero_opacity_);
    canvas.set_snapping(snapped_before);
}

void LevelView::draw_for_editor(Canvas& canvas, const Camera& through, const Level& level) const {
    const FrameTime still{.motion = Motion::reduced};
    const Projection projection(canvas, through, level.rules());
    still_painter(canvas, through, level, still).draw_directly(projection);
    draw_lively(canvas, through, level, still, std::nullopt);
    MoverPainter(canvas, projection, level, still).draw_chasers(1);
    if (level.map().tile(level.stage().start()) == Tile::start) HeroView(level).draw(canvas, through, level, 1);
    ThingPainter(canvas, projection, level, *ground_map_, still).draw_marks();

    const Boxf screen = canvas.bounds();
    const Boxf page = through.to_screen(to_pixels(level.stage().bounds()));
    for (const Boxf& margin :
         {Boxf{0, 0, screen.right, page.top}, Boxf{0, page.bottom, screen.right, screen.bottom},
          Boxf{0, page.top, page.left, page.bottom}, Boxf{page.right, page.top, screen.right, page.bottom}}) {
        canvas.fill(margin.clipped_to(screen), desk);
    }
    canvas.outline(page.grown(2, 2).clipped_to(screen.grown(4, 4)), 2, colours::ink);
}

void LevelView::draw_sign(Canvas& canvas, const Level& level, std::string_view text, float alpha) const {
    const std::optional<Cell> sign = level.sign_in_reach();
    if (!sign || text.empty()) return;
    const Boxf box = camera(level, canvas.size(), alpha).to_screen(to_pixels(level.stage().grid().box_of(*sign)));
    const float opacity = sign == sign_ ? (ticks_ - sign_tick_ + alpha) / sign_fade_ticks : 1;
    draw_bubble(canvas, text, {box.centre().x, box.top - box.height() / 4}, opacity);
}

std::string_view sign_text_in_reach(const Level& level) {
    const std::optional<Cell> sign = level.sign_in_reach();
    const std::vector<std::string>& texts = level.blueprint().sign_texts;
    const std::size_t index = sign ? static_cast<std::size_t>(level.stage().id_at(*sign)) : texts.size();
    return index < texts.size() ? std::string_view(texts[index]) : "";
}

void draw_backdrop(Canvas& canvas, Theme theme, float travel) {
    draw_backdrop(canvas, BackdropChoice{theme}, travel);
}

void draw_backdrop(Canvas& canvas, BackdropChoice choice, float travel, float ticks) {
    const Vec2i screen = canvas.pixels();
    const Boxf page{-travel * canvas.pixels_per_unit(), 0, static_cast<float>(screen.x), static_cast<float>(screen.y)};
    draw_backdrop(canvas, BackdropView{choice, screen, page, 0, ticks});
}

}  // namespace inkhop
