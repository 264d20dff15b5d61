#include <algorithm>
#include <cmath>

#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/output.hpp"
#include "inkhop/shell/background_verdict.hpp"
#include "inkhop/shell/live_input.hpp"
#include "inkhop/store/level_list.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/interface/route_picture.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

constexpr Vec2i game_picture_size{1280, 720};
/// A whole level is drawn at the game's own scale, or smaller if it would not fit in this.
constexpr Vec2f largest_level_picture{8192, 4096};
/// Art is not made smaller or larger than this, in pixels to a tile, however the level is fitted.
constexpr int least_tile_pixels = 6;
constexpr int most_tile_pixels = 192;
/// The search for `--reach` ends on a count and not on the clock, so that the picture is the same every time.
constexpr std::int64_t most_reach_states = 1'000'000;
constexpr Seconds longest_reach_search{120};

Vec2i level_picture_size(const Level& level) {
    const Vec2f tile = level.rules().tile_px.as<float>();
    const Vec2f world = to_pixels(level.stage().bounds()).size();
    const float fit = std::min(largest_level_picture.x / world.x, largest_level_picture.y / world.y);
    const float scale = std::clamp(std::floor(tile.y * fit), 1.0F, tile_units) / tile.y;
    return {static_cast<int>(std::lround(world.x * scale)), static_cast<int>(std::lround(world.y * scale))};
}

ReachPicture survey_reach(const Level& level) {
    const SolveLimits limits{.budget = longest_reach_search, .states = most_reach_states};
    return picture_of(solve(level, {.survey = true, .limits = limits}));
}

Image draw_whole_level(const Level& level, const ReachPicture& reach, Vec2i size) {
    const Boxf world = to_pixels(level.stage().bounds());
    const float tile_pixels = Camera::fitting(world, size.as<float>()).zoom * level.rules().tile_px.y;
    Renderer renderer(size);
    Canvas canvas(renderer, find_resources(),
                  std::clamp(static_cast<int>(std::lround(tile_pixels)), least_tile_pixels, most_tile_pixels));
    canvas.begin();
    const Camera camera = Camera::fitting(world, canvas.size());
    LevelView(level).draw(canvas, camera, level, 1);
    draw_reach(canvas, camera, level.stage().grid(), reach);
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

Image draw_game_view(const Level& level, const LevelView& view, const ReachPicture& reach, Vec2i size) {
    std::string sign;
    fill_in_buttons(sign_text_in_reach(level), Controls(), sign);
    Renderer renderer(size);
    Canvas canvas(renderer, find_resources(),
                  std::clamp(Canvas::tile_pixels_for(size.y), least_tile_pixels, most_tile_pixels));
    canvas.begin();
    view.draw(canvas, level, 1);
    draw_reach(canvas, view.camera(level, canvas.size(), 1), level.stage().grid(), reach);
    view.draw_sign(canvas, level, sign, 1);
    draw_hud(canvas, level);
    canvas.end();
    return renderer.read_pixels();
}

/// As "Save picture" draws it.
Image draw_page_of_run(const RenderCommand& command, Level level, std::vector<Input> inputs) {
    if (command.tick) inputs.resize(static_cast<std::size_t>(*command.tick));
    Route route = route_of(level, inputs);
    for (std::size_t tick = 0; tick < inputs.size() && !level.won(); ++tick) level.step(inputs[tick]);
    const std::string& name = level.blueprint().name;
    return draw_route_picture(
        find_resources(), level, std::move(route),
        {heading_of_run(name.empty() ? title_from_file_name(command.level.path.stem()) : name, level), command.size});
}

}  // namespace

ExitStatus execute(const RenderCommand& command) {
    constexpr std::string_view complaint = "the picture would replace";
    refuse_to_replace(command.level.path, command.output, complaint);
    if (command.replay) refuse_to_replace(*command.replay, command.output, complaint);
    std::optional<Level> level = load_level(command.level).level;
    if (!level) return ExitStatus::bad_content;
    const std::optional<Replay> replay = command.replay ? load_replay(*command.replay, *level) : Replay{};
    if (!replay) return ExitStatus::bad_content;

    const ReachPicture reach = command.reach ? survey_reach(*level) : ReachPicture{};
    Image picture;
    if (command.page) {
        picture = draw_page_of_run(command, *level, replay->inputs);
    } else if (command.replay || command.tick) {
        const LevelView view = watch(*level, replay->inputs, command.tick);
        picture = draw_game_view(*level, view, reach, command.size.value_or(game_picture_size));
    } else {
        picture = draw_whole_level(*level, reach, command.size.value_or(level_picture_size(*level)));
    }
    write_picture_output(command.output, encode_png(picture));
    return ExitStatus::success;
}

}  // namespace inkhop
