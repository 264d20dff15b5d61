// The stroke: a level dart that leaves a wet line under his feet.

#include <cstdlib>

#include "hero/jumping.hpp"
#include "hero/kept_speed.hpp"
#include "inkhop/sim/collision/resolver.hpp"

namespace inkhop {
namespace {

Fixed stroke_length_after(int ticks, const Grid& grid) {
    return tuning::stroke_tiles * grid.tile.x * ticks / tuning::stroke_ticks;
}

float stroke_speed(const Grid& grid) {
    return speed_of(stroke_length_after(1, grid));
}

bool gives_stroke_back(const std::optional<Footing>& footing) {
    return footing && footing->surface != Surface::wax && footing->surface != Surface::wet_ink;
}

/// Goes on round a corner that his feet or his head only clip. Nothing if it is a wall.
std::optional<Vec2i> slip_round_corner(const Terrain& terrain, const Boxi& box, Fixed distance) {
    const Fixed row = terrain.stage.grid().tile.y;
    for (const Fixed slip : {-floor_mod(box.bottom, row), floor_mod(-box.top, row)}) {
        if (slip == 0 || std::abs(slip) > tuning::corner_correction) continue;
        if (resolve_swept(terrain, box, {0, slip}).moved != Vec2i{0, slip}) continue;
        const Swept on = resolve_swept(terrain, box.moved({0, slip}), {distance, 0});
        if (!on.blocked_x) return on.moved + Vec2i{0, slip};
    }
    return std::nullopt;
}

void draw_line_to_feet(PlayerState& hero, const Stage& stage) {
    StrokeState& stroke = hero.ink.stroke;
    const Boxi box = stage.rules().hero_box(hero.position);
    const Fixed lead = stage.grid().fitted({tuning::wet_line_lead_px, 0}).x;
    stroke.line.head = stroke.way == Facing::right ? box.right + lead : box.left - lead;
    stroke.line.y = box.bottom;
    stroke.line.ticks_left = tuning::wet_line_ticks;
}

void end_stroke(PlayerState& hero, const HeroTick& tick, float speed_if_steered_on) {
    const int way = static_cast<int>(hero.ink.stroke.way);
    take_off(hero, Rise::none);
    keep_speed(hero, tick.rules, sign_of(tick.input.tilt) == way ? static_cast<float>(way) * speed_if_steered_on : 0);
    hero.footing = find_footing(tick.terrain, tick.box_of(hero), hero.steered);
}

void jump_out_of_stroke(PlayerState& hero, const HeroTick& tick) {
    const auto way = static_cast<float>(hero.ink.stroke.way);
    take_off(hero, Rise::jump);
    if (gives_stroke_back(find_footing(tick.terrain, tick.box_of(hero), hero.steered))) hero.ink.stroke.spent = false;
    keep_speed(hero, tick.rules, way * tuning::stroke_jump_share * stroke_speed(tick.stage.grid()));
    hero.buffer_ticks = 0;
    tick.events.add(EventKind::jumped, hero.position);
    fly(hero, tick);
}

}  // namespace

void put_pen_down(PlayerState& hero, const Stage& stage) {
    StrokeState& stroke = hero.ink.stroke;
    const Boxi box = stage.rules().hero_box(hero.position);
    stroke.line.tail = stroke.way == Facing::right ? box.left : box.right;
    draw_line_to_feet(hero, stage);
}

void try_to_stroke(PlayerState& hero, const HeroTick& tick) {
    StrokeState& stroke = hero.ink.stroke;
    if (hero.ink.press_ticks == 0 || hero.ink.press_spent || !tick.rules.abilities.has(Ability::stroke)) return;
    if (hero.mode == Mode::stroking || hero.mode == Mode::riding || stroke.spent) return;
    if ((hero.footing && stroke.rest_ticks > 0) || is_nearing_line(hero, tick)) return;

    if (hero.footing) stroke.rest_ticks = tuning::stroke_rest_ticks;
    enter_mode(hero, Mode::stroking);
    hero.ink.press_spent = true;
    stroke.spent = true;
    stroke.way = facing_of(hero, tick.stage);
    put_pen_down(hero, tick.stage);
    tick.events.add(EventKind::stroked, hero.position);
}

void step_stroking(PlayerState& hero, const HeroTick& tick) {
    StrokeState& stroke = hero.ink.stroke;
    if (hero.buffer_ticks > 0 && stroke.ticks >= tuning::stroke_jump_ticks) return jump_out_of_stroke(hero, tick);

    const Grid& grid = tick.stage.grid();
    const int way = static_cast<int>(stroke.way);
    const Fixed distance =
        way * (stroke_length_after(stroke.ticks + 1, grid) - stroke_length_after(stroke.ticks, grid));
    ++stroke.ticks;
    hero.velocity.x = static_cast<float>(way) * stroke_speed(grid);

    const Boxi before = tick.box_of(hero);
    const Swept swept = resolve_swept(tick.terrain, before, {distance, 0});
    hero.position += swept.moved;
    // A slope or a lift takes him off his level, and he runs on along that.
    const Fixed level = hero.position.y;
    if (swept.moved.y != 0 || (board_lift(hero, tick, before) && hero.position.y != level)) {
        return end_stroke(hero, tick, tuning::stroke_jump_share * stroke_speed(grid));
    }

    const std::optional<Vec2i> slip =
        swept.blocked_x ? slip_round_corner(tick.terrain, tick.box_of(hero), distance - swept.moved.x) : Vec2i{};
    hero.position += slip.value_or(Vec2i{});
    draw_line_to_feet(hero, tick.stage);
    if (!slip || stroke.ticks == tuning::stroke_ticks) end_stroke(hero, tick, slip ? top_speed(tick.rules) : 0);
}

void tend_stroke(PlayerState& hero, const HeroTick& tick) {
    StrokeState& stroke = hero.ink.stroke;
    if (stroke.line.ticks_left > 0 && --stroke.line.ticks_left == 0) stroke.line = {};
    if (stroke.rest_ticks > 0) --stroke.rest_ticks;
    if (stroke.spent && (gives_stroke_back(hero.footing) || hero.mode == Mode::climbing)) {
        stroke.spent = false;
        tick.events.add(EventKind::stroke_back, hero.position);
    }
}

}  // namespace inkhop
