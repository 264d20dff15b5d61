#include "inkhop/cli/json_output.hpp"
#include "inkhop/cli/loading.hpp"
#include "inkhop/core/hash.hpp"

namespace inkhop {
namespace {

int play_and_trace(Level& level, const Replay& replay) {
    fmt::print("tick,left,top,vx,vy,ground\n");
    return play_through(level, replay.inputs, [&](int tick, const Events& /*events*/) {
        // A double holds any 1/256 exactly, and the shortest form that reads back is then the exact one.
        const Vec2<double> corner = level.hero_box().corner().as<double>() / one_pixel;
        const Vec2f velocity = level.player().velocity();
        fmt::print("{},{},{},{:.3f},{:.3f},{:d}\n", tick, corner.x, corner.y, velocity.x + 0.0F, velocity.y + 0.0F,
                   level.player().on_ground());
    });
}

void print_run_json(const Level& level, int ticks) {
    const LevelState& state = level.state();
    print_json({{"result", level.won() ? "won" : "playing"},
                {"ticks", ticks},
                {"deaths", state.deaths},
                {"first_death", value_or_null(state.first_death_tick)},
                {"score", state.score},
                {"stars", state.stars},
                {"stars_total", level.stage().stars().size()},
                {"state_hash", to_hex(state.hash())}});
}

}  // namespace

void print_run_summary(const Level& level, int ticks, std::FILE* stream) {
    const LevelState& state = level.state();
    fmt::print(stream, "{} after {} ticks ({:.2f} s): score {}, stars {} of {}, deaths {}, state {}\n",
               level.won() ? "won" : "still playing", ticks, static_cast<double>(ticks) / ticks_per_second, state.score,
               state.stars, level.stage().stars().size(), state.deaths, to_hex(state.hash()));
}

ExitStatus execute(const RunCommand& command) {
    std::optional<Level> level = load_level(command.level).level;
    const std::optional<Replay> replay = level ? load_replay(command.replay, *level) : std::nullopt;
    if (!replay) return ExitStatus::bad_content;
    if (command.trace) {
        play_and_trace(*level, *replay);
    } else {
        const int ticks = play_through(*level, replay->inputs);
        command.json ? print_run_json(*level, ticks) : print_run_summary(*level, ticks);
    }
    return ExitStatus::success;
}

}  // namespace inkhop
