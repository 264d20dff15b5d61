// The benchmarks that run inside one process. Each compares two things in turn, many times, and takes the medians.
// usage: bench [ticks|frames|sprites|loading|strokes|transitions|costliest]...
// scripts/bench runs it on a display, with the rest.

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <functional>
#include <map>
#include <utility>

#include "bench.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/editor/screen/editor_scene.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/platform/clock.hpp"
#include "inkhop/platform/window.hpp"
#include "inkhop/store/write_file.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

using Work = std::function<void()>;

/// The median seconds of each piece of work. They take turns, so that a busy moment falls on both.
std::pair<double, double> race(int rounds, const Work& first, const Work& second) {
    std::array<std::vector<double>, 2> times;
    for (int turn = 0; turn < 2 * rounds; ++turn) {
        const Seconds start = clock_now();
        (turn % 2 == 0 ? first : second)();
        times[turn % 2].push_back((clock_now() - start).count());
    }
    return {median_of(times[0]), median_of(times[1])};
}

/// One screen with 27 things, walled in, repeated to fill the size. The hero starts in the bottom left one.
std::string tiled_level(Vec2i size) {
    constexpr std::array<std::string_view, 15> screen = {
        "...........................", "...........................", "....sss.........f..........",
        "...-----..........|........", "...........................", "#.........sss......ss.....#",
        "#........#####....----....#", "#.........................#", "#..ss..m.......|....ss..v.#",
        "#.----....................#", "#..........e.......----.|.#", "#.........#####...........#",
        "#..s..s..........s..s..s..#", "######iiii#####>>>>########", "###########################"};
    std::string text;
    for (int row = 0; row < size.y; ++row) {
        const std::string_view pattern = screen[static_cast<std::size_t>(floor_mod(row - size.y, screen.size()))];
        for (int column = 0; column < size.x; ++column) {
            text += row == size.y - 3 && column == 1 ? '+' : pattern[static_cast<std::size_t>(column) % pattern.size()];
        }
        text += '\n';
    }
    return text;
}

std::string bench_text(Vec2i size) {
    std::string text = tiled_level(size);
    // Thin out the stars of the upper screens, to 16,000 things.
    auto excess =
        std::count_if(text.begin(), text.end(), [](char c) { return tile_info(c).role != Role::terrain; }) - 16'000;
    for (char& c : text) c = c == 's' && excess-- > 0 ? '.' : c;
    return text;
}

Level bench_level(Vec2i size) {
    return read_level(bench_text(size)).level.value();
}

/// Runs to and fro with short hops, which keeps the hero on the floor of his own screen.
Input pacing_input(int tick) {
    return {.tilt = static_cast<std::int8_t>(tick / 200 % 2 == 0 ? 100 : -100), .jump = tick % 50 < 3};
}

constexpr Vec2i one_screen = {27, 15};
constexpr Vec2i vast = {2000, 200};

void bench_ticks() {
    constexpr int ticks = 200'000;
    Level small = bench_level(one_screen);
    Level large = bench_level(vast);
    const auto run = [](Level& level) {
        level.restart();
        for (int tick = 0; tick < ticks; ++tick) level.step(pacing_input(tick));
    };
    const auto [big, little] = race(
        15, [&] { run(large); }, [&] { run(small); });
    if (small.player().position().x != large.player().position().x) throw std::runtime_error("the two runs differ");
    print_row("A tick: 2000 x 200 with 16,000 things, one screen", big / ticks * 1e9, little / ticks * 1e9, "ns");
    fmt::print("{:<58}{:>9.2f} million\n", "Ticks a second, one screen", ticks / little / 1e6);
}

void bench_frames() {
    Window window({.vsync = false});
    Canvas canvas(window.renderer(), find_resources());
    struct Shown {
        Level level;
        LevelView view{level};
    };
    Shown small{bench_level(one_screen)};
    Shown large{bench_level(vast)};
    const auto frame = [&](Shown& shown) {
        shown.view.advance(shown.level, shown.level.step(pacing_input(shown.level.state().tick)));
        canvas.begin();
        const Boxf bounds = to_pixels(shown.level.stage().bounds());
        const Camera bottom_left{{canvas.size().x / 2, bounds.bottom - canvas.size().y / 2}, 1, canvas.size()};
        shown.view.draw(canvas, bottom_left, shown.level, 1);
        draw_hud(canvas, shown.level);
        canvas.end();
        window.renderer().present();
    };
    const auto [big, little] = race(
        300, [&] { frame(large); }, [&] { frame(small); });
    print_row(fmt::format("A frame ({}, {} draw calls): likewise", window.renderer().name(), canvas.draw_calls()),
              big * 1e3, little * 1e3, "ms");
}

void bench_sprites_with_queue(const char* queued, std::string_view what) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "opengl", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_BATCHING, queued, SDL_HINT_OVERRIDE);
    Window window({.vsync = false});
    Renderer& renderer = window.renderer();
    const Texture texture(renderer, Image({4, 4}, Colour::rgb(0x3554e0)), Filter::nearest);
    Random random(1);
    std::vector<SDL_Rect> places(20'000);
    for (SDL_Rect& place : places) place = {random.between(0, 1276), random.between(0, 716), 4, 4};

    SpriteBatch batch(renderer);
    const auto batched = [&] {
        batch.begin();
        for (const SDL_Rect& at : places) batch.draw(texture.whole(), Boxi::at({at.x, at.y}, {at.w, at.h}).as<float>());
        batch.end();
        renderer.present();
    };
    const auto copied = [&] {
        for (const SDL_Rect& at : places) SDL_RenderCopy(renderer.handle(), texture.handle(), nullptr, &at);
        renderer.present();
    };
    const auto [copies, ours] = race(40, copied, batched);
    print_row(fmt::format("20,000 sprites ({}): {}, SpriteBatch", renderer.name(), what), copies * 1e3, ours * 1e3,
              "ms");
    SDL_ClearHints();
}

void bench_sprites() {
    bench_sprites_with_queue("0", "unqueued RenderCopy");
    bench_sprites_with_queue("1", "queued RenderCopy");
}

void bench_loading() {
    const std::string usual = tiled_level({216, 30});
    const std::string tenfold = tiled_level({2160, 30});
    const auto load = [](const std::string& text) { const LevelView view(read_level(text).level.value()); };
    const auto [big, little] = race(
        41, [&] { load(tenfold); }, [&] { load(usual); });
    print_row("Loading: 2160 x 30, 216 x 30", big * 1e3, little * 1e3, "ms");
}

/// The real editor on a level, with a hand that paints and erases the same cells near the start.
class Painter {
public:
    Painter(Context& context, const std::filesystem::path& file, Vec2i size)
        : context_(context), scene_(context, written(file, size), std::nullopt), first_{3, size.y - 8} {
        // Both levels are shown with tiles of one size.
        const GridView& view = scene_.workspace().view;
        const float notches = std::log(34 / view.tile_size()) / std::log(1.2F);
        scene_.handle(MouseWheelEvent{pixel_of({0, size.y - 1}), {0, notches}, {.ctrl = true}});
    }

    /// From the press to the release, with a tick and a frame for each cell.
    void stroke() {
        erases_ = !erases_;
        scene_.handle(KeyEvent{.letter = erases_ ? U'e' : U'b', .modifiers = {.ctrl = true}});
        frame(MouseButtonEvent{pixel_of(first_)});
        for (int step = 1; step < cells; ++step) frame(MouseMoveEvent{pixel_of(first_.shifted(step, 0))});
        const Cell last = first_.shifted(cells - 1, 0);
        frame(MouseButtonEvent{.position = pixel_of(last), .down = false});
        editing_times_.push_back(std::exchange(editing_, {}).count());
        if (scene_.workspace().session.parsed().grid().at(last) != (erases_ ? blank : U'#'))
            throw std::runtime_error("the stroke painted nothing");
    }

    /// The median seconds that a stroke took apart from drawing, which on a software renderer hides all else.
    double editing_time() const { return median_of(editing_times_); }

    static constexpr int cells = 10;

private:
    EditedFile written(const std::filesystem::path& file, Vec2i size) const {
        write_file(file, bench_text(size));
        return {file, context_.data_folder};
    }
    Vec2f pixel_of(Cell cell) const {
        return scene_.workspace().view.box_of(cell).centre() * context_.canvas.pixels_per_unit();
    }
    void frame(const Event& event) {
        const Seconds start = thread_time();
        scene_.handle(event);
        scene_.update();
        editing_ += thread_time() - start;
        context_.canvas.begin();
        scene_.draw(context_.canvas, 1);
        context_.canvas.end();
        context_.window.renderer().present();
    }

    Context& context_;
    EditorScene scene_;
    Cell first_;
    bool erases_ = true;
    Seconds editing_{};
    std::vector<double> editing_times_;
};

void bench_strokes() {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("inkhop-bench-{}", SDL_GetPerformanceCounter());
    make_folder(folder);
    {
        Context context(find_resources(), folder, Vec2i{1280, 720});
        context.window.set_vsync(false);
        Painter small(context, folder / "small.txt", one_screen);
        Painter large(context, folder / "large.txt", vast);
        const auto [big, little] = race(
            21, [&] { large.stroke(); }, [&] { small.stroke(); });
        print_row("A brush stroke, each cell: 2000 x 200, one screen", big / Painter::cells * 1e3,
                  little / Painter::cells * 1e3, "ms");
        print_row("The same, less the drawing (CPU of the main thread)", large.editing_time() / Painter::cells * 1e6,
                  small.editing_time() / Painter::cells * 1e6, "us");
    }
    remove_all(folder);
}

}  // namespace
}  // namespace inkhop

int main(int argc, char** argv) {
    using namespace inkhop;
    try {
        const std::map<std::string_view, void (*)()> benchmarks = {{"ticks", bench_ticks},
                                                                   {"frames", bench_frames},
                                                                   {"sprites", bench_sprites},
                                                                   {"loading", bench_loading},
                                                                   {"strokes", bench_strokes},
                                                                   {"transitions", bench_transitions},
                                                                   {"costliest", find_costliest_replays}};
        for (const char* name : std::span(argv + 1, argv + argc)) benchmarks.at(name)();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench: %s\n", error.what());
        return 1;
    }
}
