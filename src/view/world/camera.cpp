#include "inkhop/view/world/camera.hpp"

#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {
namespace {

constexpr float most_lead_tiles = 3;
/// More for each pixel a second above his top speed.
constexpr float lead_tiles_per_haste = 0.009F;
constexpr float most_hasty_lead_tiles = 3.5F;
/// The lead grows with the distance run, so that a small step back does not swing the view.
constexpr float lead_per_pixel_run = 0.45F;
constexpr float eye_height_tiles = 1.6F;
/// A full jump stays below this, and so leaves the camera alone.
constexpr float free_rise_tiles = 4.2F;
/// In a fall it aims where he will be this much later, which makes up for its own lag.
constexpr float look_down_seconds = 0.07F;
/// Whatever his speed, the hero is never further than this from the middle.
constexpr Vec2f most_lag_tiles{6, 5.5F};
constexpr float below_pits_tiles = 0.6F;
/// From this near, across and down, a pit is brought into view.
constexpr Vec2i pit_in_sight_tiles{8, 8};

constexpr int leaving_arena_tiles = 6;
// The share of the way to its target that the camera goes in a tick.
constexpr float sideways_ease = 0.14F;
constexpr float rising_ease = 0.07F;
constexpr float riding_ease = 0.1F;
constexpr float arena_ease = 0.09F;
constexpr float falling_ease = 0.2F;

float kept_inside(float centre, float view, float length) {
    return view >= length ? length / 2 : std::clamp(centre, view / 2, length - view / 2);
}

/// The arena that he is in, or within that many tiles of.
const Arena* arena_near(const Level& level, int tiles) {
    for (const Arena& arena : level.stage().arenas()) {
        if (arena.room.grown(tiles * arena.tile.x, tiles * arena.tile.y).contains(level.hero_box().centre()))
            return &arena;
    }
    return nullptr;
}

/// A little low, to show the floor.
Vec2f arena_focus(const Arena& arena) {
    return to_pixels(arena.room.centre() + Vec2i{0, arena.tile.y / 3});
}

}  // namespace

Vec2f hero_feet(const Level& level) {
    const Boxf box = to_pixels(level.hero_box());
    return {box.centre().x, box.bottom};
}

bool has_pit(const TileMap& map, int first_column, int last_column) {
    for (int x = std::max(first_column, 0); x <= std::min(last_column, map.width() - 1); ++x) {
        if (!map.is_solid({x, map.height() - 1})) return true;
    }
    return false;
}

float Camera::playing_zoom(const Rules& rules) {
    return Canvas::height / static_cast<float>(rows_shown * rules.tile_px.y);
}

Camera Camera::fitting(const Boxf& area, Vec2f screen_size) {
    return {area.centre(), std::min(screen_size.x / area.width(), screen_size.y / area.height()), screen_size};
}

void CameraRig::follow(const Level& level) {
    previous_ = focus_;
    if (level.state().status == RunStatus::dying) return;

    const Player& player = level.player();
    const Vec2f tile = level.rules().tile_px.as<float>();
    const Vec2f feet = hero_feet(level);
    // A stroke is over too soon for the view to follow it there and back.
    const float haste =
        player.mode() == Mode::stroking ? 0 : std::abs(player.velocity().x - player.drift()) - top_speed(level.rules());
    const float most_lead =
        (most_lead_tiles + std::clamp(haste * lead_tiles_per_haste, 0.0F, most_hasty_lead_tiles)) * tile.x;
    lead_ = std::clamp(lead_ + (feet.x - hero_x_) * lead_per_pixel_run, -most_lead, most_lead);
    hero_x_ = feet.x;

    const bool riding = player.mode() == Mode::riding;
    const bool standing = player.on_ground() || player.climbing() || riding;
    const bool dropping = !standing && feet.y > floor_;
    floor_ = standing ? feet.y : std::clamp(floor_, feet.y, feet.y + free_rise_tiles * tile.y);

    if (const Arena* arena = arena_near(level, 0)) {
        focus_ = lerp(focus_, arena_focus(*arena), arena_ease);
        return;
    }
    focus_.x += (feet.x + lead_ - focus_.x) * sideways_ease;
    const float look_down = dropping || riding ? player.velocity().y * look_down_seconds : 0;
    focus_.y += (wanted_height(level) + look_down - focus_.y) *
                (dropping ? falling_ease : (riding ? riding_ease : rising_ease));
    // Coming out of an arena he is far from the middle, and the view must not jump.
    if (arena_near(level, leaving_arena_tiles) != nullptr) return;
    const Vec2f lag{most_lag_tiles.x * tile.x, most_lag_tiles.y * tile.y};
    focus_ = {std::clamp(focus_.x, feet.x - lag.x, feet.x + lag.x),
              std::clamp(focus_.y, feet.y - lag.y, feet.y + lag.y)};
}

void CameraRig::cut(const Level& level) {
    const Vec2f feet = hero_feet(level);
    hero_x_ = feet.x;
    lead_ = 0;
    const bool shows_desk = level.map().height() >= Camera::rows_shown && has_pit(level.map());
    below_ = shows_desk ? below_pits_tiles * level.rules().tile_px.y : 0;
    floor_ = feet.y;
    focus_ = previous_ = {feet.x, wanted_height(level)};
    if (const Arena* arena = arena_near(level, 0)) focus_ = previous_ = arena_focus(*arena);
}

Camera CameraRig::camera(const Level& level, Vec2f screen, float alpha) const {
    const float zoom = Camera::playing_zoom(level.rules());
    const Vec2f world = to_pixels(level.stage().bounds()).size();
    Vec2f focus = lerp(previous_, focus_, alpha);
    if (arena_near(level, leaving_arena_tiles) != nullptr) {
        // A narrow screen cannot show all of an arena.
        const float reach = std::max(screen.x / zoom / 2 - static_cast<float>(level.rules().tile_px.x), 0.0F);
        focus.x = std::clamp(focus.x, hero_x_ - reach, hero_x_ + reach);
    }
    return {{kept_inside(focus.x, screen.x / zoom, world.x), kept_inside(focus.y, screen.y / zoom, world.y + below_)},
            zoom,
            screen};
}

/// Kept inside the level here as well, so that the camera eases up to the floor and the roof.
float CameraRig::wanted_height(const Level& level) const {
    const auto tile = static_cast<float>(level.rules().tile_px.y);
    const int column = level.stage().grid().cell_at(level.hero_box().centre()).x;
    const bool over_pit = floor_ >= (level.map().height() - pit_in_sight_tiles.y) * tile &&
                          has_pit(level.map(), column - pit_in_sight_tiles.x, column + pit_in_sight_tiles.x);
    const float depth = level.map().height() * tile + below_;
    return kept_inside(over_pit ? depth : floor_ - eye_height_tiles * tile, Camera::rows_shown * tile, depth);
}

}  // namespace inkhop
