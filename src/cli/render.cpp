#include <fmt/core.h>

#include <cmath>

#include "inkhop/cli/loading.hpp"
#include "inkhop/view/hud.hpp"
#include "inkhop/view/level_view.hpp"
#include "inkhop/view/overlays.hpp"

namespace inkhop {
namespace {

constexpr Vec2i game_picture_size{1280, 720};
/// A whole level is drawn at the game's own scale, or smaller if it would not fit in this.
constexpr Vec2f largest_level_picture{8192, 4096};
/// Art is not made smaller or larger than this, in pixels to a tile, however the level is fitted.
constexpr int least_tile_pixels = 6;
constexpr int most_tile_pixels = 192;

Vec2i level_picture_size(const Level& level) {
    const Vec2f tile = level.rules().tile_px.as<float>();
    const Vec2f world = to_pixels(level.stage().bounds()).size();
    const float fit = std::min(largest_level_picture.x / world.x, largest_level_picture.y / world.y);
    const float scale = std::clamp(std::floor(tile.y * fit), 1.0F, tile_units) / tile.y;
    return {static_cast<int>(std::lround(world.x * scale)), static_cast<int>(std::lround(world.y * scale))};
}

Image draw_whole_level(const Level& level, Vec2i size) {
    const Boxf world = to_pixels(level.stage().bounds());
    const float tile_pixels = Camera::fitting(world, size.as<float>()).zoom * level.rules().tile_px.y;
    Renderer renderer(size);
    Canvas canvas(renderer, find_resources(),
                  std::clamp(static_cast<int>(std::lround(tile_pixels)), least_tile_pixels, most_tile_pixels));
    canvas.begin();
    const Camera camera = Camera::fitting(world, canvas.size());
    LevelView(level).draw(canvas, camera, level, 1);
    canvas.end();
    return renderer.read_pixels();
}

/// Without a tick, it plays to the end of the replay or to the win. Past the end, no button is held.
LevelView watch(Level& level, std::span<const Input> inputs, std::optional<int> last_tick) {
    LevelView view(level);
    for (int tick = 0; last_tick ? tick < *last_tick : tick < std::ssize(inputs) && !level.won(); ++tick) {
        const Events events = level.step(tick < std::ssize(inputs) ? inputs[tick] : Input{});
        view.advance(level, events);
    }
    return view;
}

Image draw_game_view(const Level& level, const LevelView& view, Vec2i size) {
    Renderer renderer(size);
    Canvas canvas(renderer, find_resources());
    canvas.begin();
    view.draw(canvas, level, 1);
    draw_hud(canvas, level);
    canvas.end();
    return renderer.read_pixels();
}

}  // namespace

ExitStatus execute(const RenderCommand& command) {
    std::optional<Level> level = load_level(command.level).level;
    if (!level) return ExitStatus::bad_content;
    if (!command.replay && !command.tick) {
        save_png(draw_whole_level(*level, command.size.value_or(level_picture_size(*level))), command.output);
        return ExitStatus::success;
    }
    const std::optional<Replay> replay = command.replay ? load_replay(*command.replay, *level) : Replay{};
    if (!replay) return ExitStatus::bad_content;
    const LevelView view = watch(*level, replay->inputs, command.tick);
    save_png(draw_game_view(*level, view, command.size.value_or(game_picture_size)), command.output);
    return ExitStatus::success;
}

}  // namespace inkhop
