// The benchmarks that look for the worst frames of the shipped levels.

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <numeric>
#include <tuple>
#include <utility>

#include "bench.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/platform/clock.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/watch_scene.hpp"
#include "inkhop/shell/loop.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/world/place.hpp"
#include "support/devices.hpp"

namespace inkhop {
namespace {

constexpr Vec2i usual_window{1280, 720};
constexpr Vec2i smaller_window{1120, 630};

struct ShippedLevel {
    std::filesystem::path path;
    Level level;
    std::vector<Input> inputs;
};

/// Those with a replay, in the order of their paths.
std::vector<ShippedLevel> shipped_levels() {
    std::vector<std::filesystem::path> replays;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(find_resources().levels)) {
        if (entry.path().extension() == ".replay") replays.push_back(entry.path());
    }
    std::sort(replays.begin(), replays.end());
    std::vector<ShippedLevel> levels;
    for (const std::filesystem::path& replay : replays) {
        const auto path = std::filesystem::path(replay).replace_extension(".txt");
        if (!exists(path)) continue;
        levels.push_back({path, read_level(read_file(path, max_level_bytes)).level.value(),
                          read_replay(read_file(replay, max_replay_bytes)).replay.value().inputs});
    }
    return levels;
}

/// In milliseconds: by the clock, and by the main thread's processor time, which a busy machine changes less.
struct FrameCosts {
    std::vector<double> clock;
    std::vector<double> processor;
    double seconds = 0;
    double seconds_wiping = 0;

    void add(double by_clock, double by_processor) {
        clock.push_back(by_clock);
        processor.push_back(by_processor);
    }
    void add_longest_of(const FrameCosts& run) {
        add(*std::max_element(run.clock.begin(), run.clock.end()),
            *std::max_element(run.processor.begin(), run.processor.end()));
    }
};

/// The real loop in a real window, a frame every sixtieth of a second.
class PacedGame {
public:
    explicit PacedGame(const ShippedLevel& first)
        : context_(find_resources(), std::nullopt, usual_window), loop_(context_, watching(first), open) {
        context_.window.set_vsync(false);
        loop_.load_first_screen();
    }

    /// As the game would: the level is read in a frame, and comes in behind a wipe.
    static void enter(const ShippedLevel& level) { test::push_dropped_file(path_to_utf8(level.path)); }
    void resize(Vec2i size) { context_.window.resize(size); }

    /// Until a wipe is over and all the art is there, and `more` frames after that.
    FrameCosts settle(int more) {
        FrameCosts costs;
        do frame(costs);
        while (loop_.is_wiping() || !context_.canvas.was_whole());
        costs.seconds_wiping = costs.seconds;
        for (; more > 0; --more) frame(costs);
        return costs;
    }

private:
    static Next open(Context& context, const std::filesystem::path& path) {
        return play_file(context, path).after_closing(1);
    }
    std::unique_ptr<Scene> watching(const ShippedLevel& shown) {
        return std::make_unique<WatchScene>(context_, shown.level, shown.inputs, Watching::replay);
    }

    void frame(FrameCosts& costs) {
        const Seconds start = clock_now();
        const Seconds processor = thread_time();
        loop_.advance(start);
        loop_.draw();
        const Seconds took = clock_now() - start;
        costs.add(took.count() * 1e3, (thread_time() - processor).count() * 1e3);
        constexpr Seconds period{1.0 / ticks_per_second};
        sleep_for(std::max(period - took, Seconds{}));
        costs.seconds += std::max(period, took).count();
    }

    Context context_;
    Loop loop_;
};

void print_beside(std::string_view what, const FrameCosts& longest, const FrameCosts& steady) {
    print_row(what, median_of(longest.clock), median_of(steady.clock), "ms");
    print_row("  the same, as processor time of the main thread", median_of(longest.processor),
              median_of(steady.processor), "ms");
}

}  // namespace

void bench_transitions() {
    constexpr int rounds = 5;
    constexpr int reveal_frames = 150;
    const std::vector<ShippedLevel> levels = shipped_levels();
    const ShippedLevel& largest = *std::max_element(levels.begin(), levels.end(), [](const auto& a, const auto& b) {
        return a.level.map().cell_count() < b.level.map().cell_count();
    });
    const auto first_where = [&](const auto& fits) -> const ShippedLevel& {
        const auto found = std::find_if(levels.begin(), levels.end(), fits);
        return found != levels.end() ? *found : largest;
    };
    const auto is_elsewhere = [&](const ShippedLevel& other) {
        return backdrop_of(other.level.blueprint()) != backdrop_of(largest.level.blueprint());
    };
    const ShippedLevel& elsewhere = first_where(is_elsewhere);

    PacedGame game(largest);
    game.settle(180);
    const FrameCosts steady = game.settle(240);
    FrameCosts growing;
    FrameCosts shrinking;
    for (int round = 0; round < rounds; ++round) {
        game.resize(smaller_window);
        shrinking.add_longest_of(game.settle(30));
        game.resize(usual_window);
        growing.add_longest_of(game.settle(30));
    }
    FrameCosts entering;
    FrameCosts changing;
    FrameCosts revealing;
    std::vector<double> rates;
    std::vector<double> waits;
    for (int round = 0; round < rounds; ++round) {
        PacedGame::enter(largest);
        entering.add_longest_of(game.settle(1));
        PacedGame::enter(elsewhere);
        game.settle(1);
        PacedGame::enter(largest);
        const FrameCosts changed = game.settle(1);
        changing.add_longest_of(changed);
        waits.push_back(changed.seconds_wiping);
        const FrameCosts reveal = game.settle(reveal_frames);
        revealing.add_longest_of(reveal);
        rates.push_back(static_cast<double>(reveal.clock.size()) / reveal.seconds);
    }
    fmt::print("{}, the largest level. Each is the median of {} rounds, beside a steady frame:\n",
               path_to_utf8(largest.path.filename()), rounds);
    print_beside("The longest frame on entering it", entering, steady);
    print_beside("The longest frame on coming from another place", changing, steady);
    print_beside("The longest frame on making the window smaller", shrinking, steady);
    print_beside("The longest frame on making it larger again", growing, steady);
    print_beside("The longest frame of its reveal", revealing, steady);
    print_row("Frames a second in its reveal", median_of(rates), ticks_per_second, "");
    fmt::print("{:<58}{:>9.2f} s\n", "The wipe from another place, with its wait for the art", median_of(waits));
}

void find_costliest_replays() {
    // Drawing one tick in so many is enough to rank them.
    constexpr int ticks_per_sample = 12;
    constexpr int samples_per_window = 5 * ticks_per_second / ticks_per_sample;
    Renderer renderer(usual_window);
    Canvas canvas(renderer, find_resources());
    std::vector<std::tuple<double, double, std::filesystem::path>> found;
    for (auto [path, level, inputs] : shipped_levels()) {
        LevelView view(level);
        const auto draw = [&canvas, &view, &shown = level] {
            canvas.begin();
            view.draw(canvas, shown, 1);
            draw_hud(canvas, shown);
            canvas.end();
        };
        std::vector<double> costs;
        for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
            view.advance(level, level.step(inputs[tick]));
            if (tick % ticks_per_sample != 0) continue;
            draw();  // makes the art and the chunks, which the game does a little at a time
            const Seconds start = thread_time();
            draw();
            costs.push_back((thread_time() - start).count() * 1e3);
        }
        const int window = std::min(samples_per_window, static_cast<int>(costs.size()));
        std::pair<double, double> worst;
        for (int end = window; end <= std::ssize(costs); ++end) {
            const double mean = std::accumulate(costs.begin() + end - window, costs.begin() + end, 0.0) / window;
            worst = std::max(worst, {mean, static_cast<double>(end * ticks_per_sample) / ticks_per_second});
        }
        found.emplace_back(worst.first, worst.second, path);
        canvas.tidy();
    }
    std::sort(found.begin(), found.end(), std::greater());
    for (const auto& [cost, end, path] : found) fmt::print("{:.2f} {:.1f} {}\n", cost, end, path_to_utf8(path));
}

}  // namespace inkhop
