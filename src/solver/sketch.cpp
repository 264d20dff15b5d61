#include "sketch.hpp"

#include <cmath>

namespace inkhop {
namespace {

constexpr int sky_rows = 8;
constexpr int most_rise_rows = 24;
constexpr int most_carry = 40;
constexpr int carry_per_column = 2;
/// A falling hero cannot save up more than this for later.
constexpr int most_falling_carry = 3;

// Costs, in ticks. What needs luck or timing costs more than it takes, so that plain ways are tried first.
constexpr int row_ticks = 2;
constexpr int take_off_ticks = 6;
constexpr int climb_row_ticks = 10;
constexpr int ride_ticks = 5;
constexpr int drop_through_ticks = 10;
constexpr int air_jump_ticks = 20;
constexpr int stomp_ticks = 90;
constexpr int past_spikes_ticks = 20;
constexpr int last_column_ticks = 2;

constexpr int boarding_ticks(Perch perch) {
    return perch == Perch::lift ? 40 : (perch == Perch::ladder ? 24 : 0);
}

std::uint8_t clamped_byte(int value, int most) {
    return static_cast<std::uint8_t>(std::clamp(value, 0, most));
}

int rounded_up(float value) {
    return static_cast<int>(std::ceil(value));
}

}  // namespace

Sketch::Sketch(const Stage& stage)
    : stage_(stage),
      arcs_(stage.rules()),
      cells_{{0, -sky_rows}, stage.map().cells().last},
      speed_(top_speed(stage.rules())),
      marks_(cell_count()) {
    const Rules& rules = stage.rules();
    const Vec2f tile = rules.tile_px.as<float>();
    body_rows_ = (rules.hero_px.height() - 1) / rules.tile_px.y + 1;
    column_ticks_ = std::clamp(rounded_up(tile.x / speed_ * ticks_per_second), 2, 60);
    carry_per_row_ = std::min(rounded_up(carry_per_column * speed_ / rules.max_fall * tile.y / tile.x), most_carry);

    const TileMap& map = stage.map();
    for (const Cell cell : cells_) {
        bool fits = map.tile(cell) != Tile::spikes || !map.is_solid(cell.shifted(0, 1)) || rules.is_classic();
        for (const Cell part : CellRange{cell.shifted(0, 1 - body_rows_), cell}) {
            fits = fits && (!map.is_solid(part) || map.tile(part) == Tile::door);
        }
        marks_[index_of(cell)].fits = fits;
    }
    mark_lanes();
}

void Sketch::mark_lanes() {
    const Grid& grid = stage_.grid();
    for (const Lane& lane : stage_.timetable().lifts.all()) {
        Boxi feet = lane.bounds().moved({0, -1});
        feet.bottom -= lane.first_box.height() - 1;
        for (const Cell cell : grid.cells_in(feet).clipped_to(cells_)) marks_[index_of(cell)].lift = true;
    }
    for (const Lane& lane : stage_.timetable().enemies.all()) {
        for (const Cell cell : grid.cells_in(lane.bounds()).clipped_to(cells_)) marks_[index_of(cell)].enemy = true;
    }
}

bool Sketch::offers(Cell cell, Perch perch) const {
    const TileMap& map = stage_.map();
    if (!fits(cell) || map.tile(cell) == Tile::spring) return false;
    if (perch == Perch::lift) return marks_[index_of(cell)].lift;
    if (perch == Perch::ladder) return map.tile(cell) == Tile::ladder;
    const Cell below = cell.shifted(0, 1);
    return map.info(below).collision != Collision::passable || map.is_ladder_top(below);
}

Stance Sketch::flight(Cell cell, int rows, float seconds, float speed) const {
    const float columns = seconds * speed / static_cast<float>(stage_.rules().tile_px.x) + 1;
    const int carry = static_cast<int>(columns * carry_per_column) - rows * carry_per_row_;
    return {cell, Perch::none, clamped_byte(rows, most_rise_rows),
            clamped_byte(std::max(carry, carry_per_column), most_carry)};
}

Stance Sketch::take_off(const Stance& from, const Arc& arc, float extra_speed) const {
    const Rules& rules = stage_.rules();
    const float speed = speed_ + extra_speed;
    // He hangs at the top of the arc, and his box is wider than a point.
    const float seconds = static_cast<float>(arc.ticks + rules.coyote_ticks) * tick_seconds +
                          std::min(rules.max_fall / rules.gravity / 2, 0.5F) +
                          static_cast<float>(rules.hero_px.width()) / 2 / speed;
    Stance stance = flight(from.cell, arc.height / stage_.grid().tile.y, seconds, speed);
    stance.bottle = from.bottle;
    return stance;
}

void Sketch::visit_moves(const Stance& from, MoveVisitor visitor) const {
    const auto arrive = [&](Stance to, int ticks) {
        if (!fits(to.cell)) return;
        const Tile tile = stage_.map().tile(to.cell);
        const bool entered = to.cell != from.cell;
        to.bottle = to.bottle || (entered && tile == Tile::bottle);
        visitor(to, ticks + (entered && tile == Tile::spikes ? past_spikes_ticks : 0));
    };
    if (from.perch != Perch::none) return visit_perched_moves(from, arrive);
    visit_flying_moves(from, arrive);
    visit_boosts(from, arrive);
}

void Sketch::visit_perched_moves(const Stance& from, MoveVisitor visitor) const {
    const auto step = [&](Cell to, int ticks) {
        for (const Perch perch : {Perch::ground, Perch::ladder, Perch::lift}) {
            const bool climbs = perch == Perch::ladder || from.perch == Perch::ladder;
            const bool rides = perch == Perch::lift && from.perch == Perch::lift;
            if (!offers(to, perch) || (to.y != from.cell.y && !climbs && !rides)) continue;
            const int boarding = perch == Perch::lift && !rides ? boarding_ticks(perch) : 0;
            visitor({to, perch, 0, 0, from.bottle}, rides ? ride_ticks : ticks + boarding);
        }
    };
    for (const int way : {-1, 1}) {
        step(from.cell.shifted(way, 0), column_ticks_);
        step(from.cell.shifted(0, way), climb_row_ticks);
    }
    const Surface surface = stage_.map().info(from.cell.shifted(0, 1)).surface;
    const bool carried = surface == Surface::belt_left || surface == Surface::belt_right || from.perch == Perch::lift;
    visitor(take_off(from, arcs_.jump, carried ? tuning::belt_speed : 0), take_off_ticks);
    visitor({from.cell, Perch::none, 0, carry_per_column + 1, from.bottle}, 1);
}

void Sketch::visit_flying_moves(const Stance& from, MoveVisitor visitor) const {
    const auto fly = [&](int columns, int rows, int rise, int carry, int ticks) {
        visitor({from.cell.shifted(columns, rows), Perch::none, clamped_byte(rise, most_rise_rows),
                 clamped_byte(carry, most_carry), from.bottle},
                ticks);
    };
    if (from.rise > 0) fly(0, -1, from.rise - 1, from.carry + carry_per_row_, row_ticks);
    if (from.carry >= carry_per_column) {
        const int left = from.carry - carry_per_column;
        const int ticks = column_ticks_ + (left == 0 && from.rise == 0 ? last_column_ticks : 0);
        for (const int way : {-1, 1}) fly(way, 0, from.rise, left, ticks);
    }
    const bool held_up = stage_.map().info(from.cell.shifted(0, 1)).collision == Collision::platform;
    if (!held_up || !stage_.rules().is_classic()) {
        fly(0, 1, 0, std::min<int>(from.carry, most_falling_carry) + carry_per_row_,
            held_up ? drop_through_ticks : row_ticks);
    }
    for (const Perch perch : {Perch::ground, Perch::ladder, Perch::lift}) {
        if (!offers(from.cell, perch)) continue;
        visitor({from.cell, perch, 0, 0, from.bottle && perch == Perch::ladder}, boarding_ticks(perch) + 1);
    }
}

void Sketch::visit_boosts(const Stance& from, MoveVisitor visitor) const {
    if (stage_.map().tile(from.cell) == Tile::spring) visitor(take_off(from, arcs_.spring), 1);
    if (from.bottle) visitor(take_off({from.cell}, arcs_.jump), air_jump_ticks);
    if (from.rise == 0 && marks_[index_of(from.cell)].enemy) {
        const Fixed enemy_height = stage_.grid().fitted(tuning::walker_px).y;
        visitor(take_off(from, {arcs_.bounce.height + enemy_height, arcs_.bounce.ticks}), stomp_ticks);
    }
}

Stance Sketch::stance_of(const Player& player) const {
    const Rules& rules = stage_.rules();
    const Grid& grid = stage_.grid();
    const Boxi box = player.box(rules);
    const Fixed feet = box.bottom - 1 - pixels(rules.platform_inset_px);
    const Cell cell = {grid.column_at(box.centre().x), std::clamp(grid.row_at(feet), cells_.first.y, cells_.last.y)};
    if (player.on_ground() || player.climbing() || player.coyote_ticks() > 0) {
        Stance stance =
            take_off({cell, Perch::none, 0, 0, player.has_air_jump()}, arcs_.jump, std::abs(player.drift()));
        if (player.climbing()) stance.perch = Perch::ladder;
        if (player.on_ground()) stance.perch = player.footing()->lift_step == Vec2i{} ? Perch::ground : Perch::lift;
        return stance;
    }
    const float upward = -player.velocity().y;
    float seconds = upward / rules.gravity;
    float height_px = upward > 0 ? upward * seconds / 2 : 0;
    if (player.rise() == Rise::jump && rules.handling == Handling::curve) {
        const std::span<const float> rest = std::span(stage_.jump_speeds()).subspan(player.rise_ticks());
        height_px = 0;
        for (const float speed : rest) height_px += speed * tick_seconds;
        seconds = static_cast<float>(rest.size()) * tick_seconds;
    }
    const int rows = grid.row_at(feet) - grid.row_at(feet - to_fixed(std::min(height_px, 4096.0F)));
    seconds = std::max(seconds + std::min(rules.max_fall / rules.gravity / 2, 0.5F), 0.0F);
    Stance stance = flight(cell, rows, seconds, speed_ + std::abs(player.drift()));
    stance.bottle = player.has_air_jump();
    return stance;
}

int Sketch::shortfall_ticks(const Stance& real, const Stance& sketched) {
    constexpr int ticks_per_row = 150;
    constexpr int ticks_per_carry = 10;
    constexpr int ticks_per_bottle = 150;
    const int bottle = sketched.bottle && !real.bottle ? ticks_per_bottle : 0;
    if (sketched.perch != Perch::none) {
        const bool there = real.perch == sketched.perch;
        return bottle + (there ? 0 : boarding_ticks(sketched.perch) + 1);
    }
    return bottle + (real.perch == Perch::none ? 0 : take_off_ticks) +
           ticks_per_row * std::max(sketched.rise - real.rise, 0) +
           ticks_per_carry * std::max(sketched.carry - real.carry, 0);
}

}  // namespace inkhop
