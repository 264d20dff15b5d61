#pragma once

#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/world/level_view.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

namespace inkhop::test {

/// No art has this colour, so any of it in a picture is a hole.
inline constexpr Colour bare = Colour::rgb(0xff00ff);

/// A canvas that draws into memory.
struct Studio {
    explicit Studio(Vec2i size = {640, 360}) : renderer(size), canvas(renderer, find_resources()) {}

    template <typename Drawing>
    void frame(const Drawing& drawing) {
        renderer.clear(bare);
        canvas.begin();
        drawing();
        canvas.end();
    }
    template <typename Drawing>
    Image picture(const Drawing& drawing) {
        frame(drawing);
        return renderer.read_pixels();
    }

    Renderer renderer;
    Canvas canvas;
};

/// Making the art takes a while, so the tests that do not need a canvas of their own share one.
inline Studio& shared_studio() {
    static Studio studio;
    return studio;
}

/// A level and its view, kept in step.
struct Watched {
    explicit Watched(const Level& start, Motion motion = Motion::full) : level(start), view(level, motion) {}

    Events step(Input input = {}) {
        const Events events = level.step(input);
        view.advance(level, events);
        return events;
    }
    void play(const std::string& inputs) {
        for (const Input& input : inputs_of(inputs)) step(input);
    }
    /// Holds `buttons` until that happens, or throws.
    void play_until(EventKind kind, const std::string& buttons = "") {
        for (const Input& input : inputs_of("900 " + buttons)) {
            if (step(input).has(kind)) return;
        }
        throw std::runtime_error("the event never came");
    }
    Camera camera(float alpha = 1) const { return view.camera(level, {1280, 720}, alpha); }
    void draw(Canvas& canvas, float alpha = 1) const {
        view.draw(canvas, level, alpha);
        draw_hud(canvas, level, {.timer = true});
    }
    Image picture(Studio& studio = shared_studio(), float alpha = 1) const {
        return studio.picture([&] { view.draw(studio.canvas, level, alpha); });
    }

    Level level;
    LevelView view;
};

inline Level showcase(std::string_view theme) {
    return level_of({slurp(source_dir() / "tests/data/showcase" / (std::string(theme) + ".txt"))});
}

/// Open air over a flat floor two rows thick, with the start at `start_column`.
inline std::vector<std::string> field(int width, int height, int start_column) {
    std::vector<std::string> rows(height, std::string(width, '.'));
    rows[height - 1] = rows[height - 2] = std::string(width, '#');
    rows[height - 3][start_column] = '+';
    return rows;
}

inline int holes_in(const Image& image) {
    return static_cast<int>(std::count(image.pixels().begin(), image.pixels().end(), bare));
}

/// The smallest box around every pixel in which two pictures of one size differ.
inline Boxi difference(const Image& a, const Image& b) {
    Image changes(a.size());
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        if (a.pixels()[i] != b.pixels()[i]) changes.pixels()[i] = Colour{};
    }
    return changes.painted_bounds();
}

/// From 0 to 255.
inline double brightness(const Image& image, const Boxi& area) {
    const Image part = image.cropped(area);
    double sum = 0;
    for (const Colour pixel : part.pixels()) sum += 0.3 * pixel.r + 0.59 * pixel.g + 0.11 * pixel.b;
    return sum / static_cast<double>(part.pixels().size());
}

}  // namespace inkhop::test
