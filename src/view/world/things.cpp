#include "world/things.hpp"

#include "inkhop/sim/bosses/bosses.hpp"

namespace inkhop {
namespace {

/// The exit is the tallest thing: it reaches this many cells out of its own.
constexpr int overhang_cells = 2;
constexpr float bob_units = 2.5F;
constexpr float bob_radians_per_tick = 0.065F;
/// What is gone for a while leaves this much of itself, to show that it will be back.
constexpr float absent_opacity = 0.2F;
constexpr float returning_ticks = 12;
constexpr std::array spring_frames{1, 2, 2, 3, 1, 0, 3, 0};
constexpr float spring_frame_ticks = 2;

float opacity_when_back_in(int ticks) {
    return std::lerp(1.0F, absent_opacity, std::min(1.0F, ticks / returning_ticks));
}

}  // namespace

int gem_frame(const TileInfo& gem) {
    return gem.symbol - '1';
}

ThingPainter::ThingPainter(Canvas& canvas, const Projection& projection, const Level& level,
                           const GroundMap& ground_map, const FrameTime& time)
    : projection_(projection),
      level_(level),
      ground_map_(ground_map),
      time_(time),
      brush_(canvas, projection.art_scale()) {}

void ThingPainter::draw() const {
    for (const Cell cell : cells_in_view()) draw_structure(cell);
    for (const Cell cell : cells_in_view()) draw_fixture(cell);
}

void ThingPainter::draw_platforms() const {
    for (const Cell cell : cells_in_view()) {
        if (level_.map().tile(cell) == Tile::platform) draw_platform(cell);
    }
}

void ThingPainter::draw_marks() const {
    for (const Cell cell : cells_in_view()) {
        if (level_.map().tile(cell) == Tile::start) brush_.stamp(Art::start, floor_of(cell));
        if (level_.map().tile(cell) == Tile::stop) brush_.stamp(Art::stop, projection_.box(cell).centre());
        if (level_.map().info(cell).role == Role::boss) brush_.stamp(Art::boss_heart, projection_.box(cell).centre());
        if (level_.map().tile(cell) == Tile::chaser)
            brush_.stamp(Art::chaser, projection_.box(cell).centre(), {.scale = 0.25F});
    }
}

CellRange ThingPainter::cells_in_view() const {
    return projection_.cells(overhang_cells).clipped_to(level_.map().cells());
}

Joins ThingPainter::joins_with_same(Cell cell) const {
    const TileMap& map = level_.map();
    return joins_of(cell, [&](Cell other) { return map.symbol(other) == map.symbol(cell); });
}

/// Where something that stands in the cell has its feet.
Vec2f ThingPainter::floor_of(Cell cell) const {
    const Rules& rules = level_.rules();
    const bool on_platform = level_.map().info(cell.shifted(0, 1)).collision == Collision::platform;
    const Boxf box = projection_.box(cell);
    return {box.centre().x,
            box.bottom + (on_platform ? rules.platform_inset_px : rules.solid_inset_px) * projection_.scale()};
}

void ThingPainter::draw_structure(Cell cell) const {
    const Tile tile = level_.map().tile(cell);
    switch (tile) {
        case Tile::cloud: return draw_cloud(cell);
        case Tile::ladder: return draw_ladder(cell);
        case Tile::door: return draw_door(cell);
        case Tile::tissue: return draw_tissue(cell);
        case Tile::inked:
        case Tile::dotted: return draw_block(cell);
        case Tile::belt_left:
        case Tile::belt_right:
            // A frame moves the tread by as much as the belt moves the hero in a tick.
            return brush_.run({Art::belt, time_.frame_every(1)}, projection_.box(cell), joins_with_same(cell), {},
                              tile == Tile::belt_left ? Flip::horizontal : Flip::none);
        default: return;
    }
}

void ThingPainter::draw_exit(Cell cell) const {
    if (are_bosses_beaten(level_.stage(), level_.state()))
        return brush_.stamp({Art::exit, time_.frame_every(8)}, floor_of(cell));
    brush_.stamp(Art::exit, floor_of(cell), {.tint = colours::pencil});
    brush_.stamp(Art::shut_exit, floor_of(cell));
}

void ThingPainter::draw_fixture(Cell cell) const {
    const TileInfo& info = level_.map().info(cell);
    if (info.has(Trait::collected) && level_.is_taken(cell)) return;
    switch (info.tile) {
        case Tile::star: return draw_floating(Art::star, cell);
        case Tile::big_star: return draw_floating(Art::big_star, cell);
        case Tile::gem: return draw_floating({Art::gem, gem_frame(info)}, cell);
        case Tile::key: return draw_floating({Art::key, 0, group_colour(cell)}, cell);
        case Tile::hole: return brush_.stamp({Art::hole, 0, group_colour(cell)}, projection_.box(cell).centre());
        case Tile::block_switch:
            return draw_floating(
                {Art::block_switch, level_.state().changes.flipped.has(level_.stage().group_at(cell)) ? 1 : 0,
                 group_colour(cell)},
                cell);
        case Tile::bottle: return draw_floating(Art::bottle, cell, opacity_when_back_in(level_.ticks_until_back(cell)));
        case Tile::spikes: return draw_spikes(cell);
        case Tile::spring: return draw_spring(cell);
        case Tile::sign: return brush_.stamp(Art::sign, floor_of(cell));
        case Tile::exit: return draw_exit(cell);
        case Tile::checkpoint:
            return brush_.stamp(
                {level_.state().respawn_cell == cell ? Art::flag : Art::checkpoint, time_.frame_every(7)},
                floor_of(cell));
        default: return;
    }
}

void ThingPainter::draw_platform(Cell cell) const {
    const Boxf box =
        projection_.box(cell).moved({0, std::round(level_.rules().platform_inset_px * projection_.scale())});
    // Under a flap, the cell's material is the flap's.
    const auto material = [this](Cell at) {
        if (ground_map_.flaps().sheet_at(at) == Flaps::none) return ground_map_.material(at);
        return material_of(level_.map().info(at), level_.blueprint().settings_at(at), ground_map_.theme());
    };
    const Material own = material(cell);
    brush_.run(own.piece(Art::platform), box, joins_of(cell, [&](Cell other) {
                   return level_.map().tile(other) == Tile::platform && material(other) == own;
               }));
}

/// A cloud that has been stood on breaks away from its neighbours, and fades while it still holds.
void ThingPainter::draw_cloud(Cell cell) const {
    const auto is_whole = [this](Cell other) {
        return level_.map().tile(other) == Tile::cloud && level_.ticks_until_back(other) == 0;
    };
    const int back_in = level_.ticks_until_back(cell);
    const float holding = static_cast<float>(back_in - tuning::cloud_gone_ticks) / tuning::cloud_holds_ticks;
    const float opacity = holding > 0 ? std::lerp(0.45F, 1.0F, holding) : opacity_when_back_in(back_in);
    const float tremble = holding > 0 && time_.motion == Motion::full ? std::sin(time_.ticks * 1.4F) * 1.5F : 0;
    const Boxf box = projection_.box(cell).moved(
        snapped(Vec2f{tremble * brush_.pixels_per_unit(), level_.rules().platform_inset_px * projection_.scale()}));
    brush_.run(Art::cloud, box, back_in == 0 ? joins_of(cell, is_whole) : Joins{}, colours::white.faded(opacity));
}

void ThingPainter::draw_ladder(Cell cell) const {
    brush_.fit(Art::ladder, projection_.box(cell));
    if (level_.map().is_ladder_top(cell)) brush_.fit(Art::ladder_top, projection_.box(cell));
}

void ThingPainter::draw_door(Cell cell) const {
    const Boxf box = projection_.box(cell);
    const Joins joins = joins_of(cell, [&](Cell other) {
        return level_.map().is_door(other) && level_.stage().id_at(other) == level_.stage().id_at(cell);
    });
    const bool shut = !level_.is_taken(cell);
    if (shut) brush_.patch({Art::door, 0, group_colour(cell)}, box, joins);
    brush_.patch(Art::door_frame, box, joins);
    if (shut && !joins.down && !joins.right) {
        brush_.stamp({Art::door_lock, 0, group_colour(cell)},
                     {joins.left ? box.left : box.centre().x, joins.up ? box.top : box.centre().y});
    }
}

void ThingPainter::draw_tissue(Cell cell) const {
    if (!level_.is_torn(cell)) brush_.patch(Art::tissue, projection_.box(cell), joins_with_same(cell));
}

/// Before a beat, each block blinks a little of what it is about to be. One that waits for the hero is half there.
void ThingPainter::draw_block(Cell cell) const {
    const TileSettings& block = level_.stage().block_at(cell);
    const bool on_beat = block.period_ticks > 0;
    const Terrain terrain = level_.terrain();
    const bool filled = terrain.is_block_filled(cell);
    float ink = terrain(cell) == Collision::solid ? 1 : (filled ? 0.45F : 0);
    const int left = on_beat ? ticks_until_swap(block, level_.state().patrol_tick) : 0;
    if (on_beat && left <= std::min(tuning::beat_warning_ticks, block.period_ticks / 2)) {
        constexpr int flash_ticks = tuning::beat_warning_ticks / 2;
        ink = std::lerp(ink, filled ? 0.0F : 1.0F,
                        0.2F + 0.3F * static_cast<float>((left - 1) % flash_ticks) / flash_ticks);
    }
    const Boxf box = projection_.box(cell);
    if (ink < 1) brush_.fit({on_beat ? Art::beat_dotted : Art::dotted, 0, group_colour(cell)}, box);
    if (ink > 0)
        brush_.fit({on_beat ? Art::beat_inked : Art::inked, 0, group_colour(cell)}, box, Brush::everything,
                   colours::white.faded(ink));
}

void ThingPainter::draw_spikes(Cell cell) const {
    const Boxf box = projection_.box(cell);
    const ArtFrame spikes(Art::spikes, variant_at(cell, art_info(Art::spikes).frames));
    const Vec2f wide{box.width() / box.height(), 1};
    const SpikeBase base = spike_base(level_.map(), cell);
    if (base == SpikeBase::floor) brush_.stamp(spikes, floor_of(cell), {.stretch = wide});
    if (base == SpikeBase::ceiling) {
        brush_.stamp(spikes, {box.centre().x, box.top}, {.rotation = 2 * quarter_turn, .stretch = wide});
    }
    if (base == SpikeBase::left_wall || base == SpikeBase::both_walls) {
        brush_.stamp(spikes, {box.left, box.centre().y}, {.rotation = quarter_turn});
    }
    if (base == SpikeBase::right_wall || base == SpikeBase::both_walls) {
        brush_.stamp(spikes, {box.right, box.centre().y}, {.rotation = -quarter_turn});
    }
}

void ThingPainter::draw_spring(Cell cell) const {
    const auto step = static_cast<std::size_t>(std::max(0.0F, time_.spring_ticks) / spring_frame_ticks);
    const bool bouncing = time_.spring == cell && step < spring_frames.size();
    brush_.stamp({Art::spring, bouncing ? spring_frames[step] : 0}, floor_of(cell));
}

/// Neighbours bob a little out of step, so that a row of them ripples.
void ThingPainter::draw_floating(ArtFrame art, Cell cell, float opacity) const {
    const float phase = time_.ticks * bob_radians_per_tick - (cell.x + cell.y) * 0.8F;
    const float bob = time_.motion == Motion::full ? std::sin(phase) * bob_units * brush_.pixels_per_unit() : 0;
    brush_.stamp(art, projection_.box(cell).centre() + Vec2f{0, bob}, {.tint = colours::white.faded(opacity)});
}

}  // namespace inkhop
