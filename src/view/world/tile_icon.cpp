#include "inkhop/view/world/level_view.hpp"
#include "world/ground.hpp"
#include "world/things.hpp"

namespace inkhop {
namespace {

/// The one drawing that stands for a tile, where one is enough.
std::optional<Art> emblem_of(Tile tile) {
    switch (tile) {
        case Tile::start: return Art::hero_idle;
        case Tile::exit: return Art::exit;
        case Tile::spring: return Art::spring;
        case Tile::ladder: return Art::ladder;
        case Tile::spikes: return Art::spikes;
        case Tile::walker: return Art::walker;
        case Tile::flyer:
        case Tile::flyer_vertical: return Art::flyer;
        case Tile::cannon_left:
        case Tile::cannon_right: return Art::cannon;
        case Tile::block_switch: return Art::block_switch;
        case Tile::hole: return Art::hole;
        case Tile::charger: return Art::charger;
        case Tile::pin: return Art::pin;
        case Tile::hopper: return Art::hopper;
        case Tile::rubber: return Art::rubber;
        case Tile::chaser: return Art::chaser;
        case Tile::stop: return Art::stop;
        case Tile::star: return Art::star;
        case Tile::big_star: return Art::big_star;
        case Tile::key: return Art::key;
        case Tile::checkpoint: return Art::flag;
        case Tile::sign: return Art::sign;
        case Tile::bottle: return Art::bottle;
        case Tile::gem: return Art::gem;
        case Tile::monster: return Art::monster;
        default: return std::nullopt;
    }
}

/// One loop of a pen line.
void draw_flourish(const Brush& brush, const Boxf& cell) {
    constexpr int dabs = 48;
    for (int dab = 0; dab <= dabs; ++dab) {
        const float turn = (static_cast<float>(dab) / dabs - 0.5F) * 4 * quarter_turn;
        const Vec2f at = {0.15F * turn - 0.42F * std::sin(turn), -0.36F * std::cos(turn)};
        brush.stamp(Art::dab, cell.centre() + at * cell.height(), {.scale = 0.7F, .tint = colours::dry_ink});
    }
}

/// The tiles that are put together from pieces, each as a cell that stands alone.
void draw_lone_cell(const Brush& brush, const TileInfo& tile, Theme theme, const TileSettings& settings,
                    const Boxf& cell) {
    const int group = static_cast<int>(settings.group());
    const Material material = material_of(tile, settings, theme);
    const Boxf lowered = cell.moved({0, std::round(cell.height() * 0.3F)});
    switch (tile.tile) {
        case Tile::solid:
        case Tile::wax:
        case Tile::ice:
            draw_fill(brush, {.box = cell, .material = material});
            return draw_outline(brush, {.box = cell, .material = material});
        case Tile::flap:
            draw_lone_cell(brush, tile_info(Tile::solid), theme, settings, cell);
            return brush.fit(Art::flap, cell);
        case Tile::slope_up:
            return draw_sloping_cell(brush, {.box = cell, .material = material, .joins = {.left = true}}, tile_units,
                                     0);
        case Tile::slope_down:
            return draw_sloping_cell(brush, {.box = cell, .material = material, .joins = {.right = true}}, 0,
                                     tile_units);
        case Tile::line: return draw_flourish(brush, cell);
        case Tile::tissue: return brush.patch(Art::tissue, cell, {});
        case Tile::inked: return brush.fit({settings.period_ticks > 0 ? Art::beat_inked : Art::inked, 0, group}, cell);
        case Tile::dotted:
            return brush.fit({settings.period_ticks > 0 ? Art::beat_dotted : Art::dotted, 0, group}, cell);
        case Tile::cannon_up:
        case Tile::cannon_down:
            return brush.stamp(Art::cannon, cell.centre(), {.rotation = cannon_rotation(tile.tile)});
        case Tile::platform: return brush.run(material.piece(Art::platform), lowered, {});
        case Tile::scenery:
            if (material.is_theme_wall()) return brush.patch({Art::wall, 0, static_cast<int>(theme)}, cell, {});
            return brush.fit(material.piece(Art::fill), cell);
        case Tile::belt_left: return brush.run(Art::belt, cell, {}, {}, Flip::horizontal);
        case Tile::belt_right: return brush.run(Art::belt, cell, {});
        case Tile::cloud: return brush.run(Art::cloud, lowered, {});
        case Tile::lift:
        case Tile::lift_vertical: return brush.run(Art::lift, lowered, {});
        case Tile::door:
            brush.patch({Art::door, 0, group}, cell, {});
            brush.patch(Art::door_frame, cell, {});
            return brush.stamp({Art::door_lock, 0, group}, cell.centre());
        default: return;
    }
}

void draw_travel_arrows(Canvas& canvas, Tile tile, const Boxf& box) {
    const bool upright = tile == Tile::flyer_vertical || tile == Tile::lift_vertical;
    if (!upright && tile != Tile::flyer && tile != Tile::lift) return;
    for (const float way : {-1.0F, 1.0F}) {
        const Vec2f offset = upright ? Vec2f{0, way * 0.42F} : Vec2f{way * 0.2F, 0.4F};
        const float rotation = upright ? way * quarter_turn : (1 - way) * quarter_turn;
        canvas.draw(Art::arrow, box.centre() + offset * box.height(),
                    {.scale = box.height() / 90, .rotation = rotation});
    }
}

}  // namespace

void draw_tile_icon(Canvas& canvas, const TileInfo& tile, Theme theme, const Boxf& box, const TileSettings& settings) {
    const Boxf inner = box.grown(-box.width() / 14, -box.height() / 14);
    if (const std::optional<Boss> boss = boss_of(tile.tile)) {
        canvas.draw_within({Art::boss_whole, 0, static_cast<int>(*boss)}, box);
    } else if (const std::optional<Art> emblem = emblem_of(tile.tile)) {
        const float margin = tile.tile == Tile::star ? box.width() / 7 : 0;
        canvas.draw_within({*emblem, tile.tile == Tile::gem ? gem_frame(tile) : 0, static_cast<int>(settings.group())},
                           box.grown(-margin, -margin), {}, tile.tile == Tile::cannon_left);
    } else if (tile.tile == Tile::empty) {
        canvas.outline(inner, 1.5F, colours::pencil);
    } else {
        const Boxf cell = snapped(scaled_by(inner, canvas.pixels_per_unit()));
        draw_lone_cell(Brush(canvas, cell.height() / tile_units), tile, theme, settings, cell);
    }
    draw_travel_arrows(canvas, tile.tile, box);
}

}  // namespace inkhop
