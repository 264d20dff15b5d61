// All in greys, from 0 to 255, so that nothing depends on telling hues apart.

#include <fmt/format.h>

#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

struct Figure {
    Art art;
    float opacity = 1;
};

constexpr auto figures_to_see = std::to_array<Figure>({{Art::hero_idle},
                                                       {Art::hero_idle, HeroView::ghost_opacity},
                                                       {Art::spikes},
                                                       {Art::walker},
                                                       {Art::flyer},
                                                       {Art::shot},
                                                       {Art::charger},
                                                       {Art::pin},
                                                       {Art::hopper},
                                                       {Art::cloud}});

/// A figure stands out if this share of its pixels differ from what is behind them by this much. A ghost may differ
/// less, in step with its opacity.
constexpr double least_clear_share = 0.2;
constexpr double clear_step = 64;

int grey_of(Colour colour) {
    return (77 * colour.r + 150 * colour.g + 29 * colour.b) >> 8;
}

/// Of the pixels in `area` that have changed at all.
double share_changed_by(double step, const Image& before, const Image& after, const Boxi& area) {
    int changed = 0;
    int clear = 0;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            if (before.at({x, y}) == after.at({x, y})) continue;
            ++changed;
            clear += static_cast<int>(std::abs(grey_of(before.at({x, y})) - grey_of(after.at({x, y}))) >= step);
        }
    }
    return static_cast<double>(clear) / std::max(changed, 1);
}

/// Sets every figure down at each of those heights over the level, on a screen of 640 by 360.
void check_figures_over(const Watched& watched, std::initializer_list<int> heights) {
    Studio& studio = shared_studio();
    const auto visit_figures = [&](const auto& visitor) {
        for (const int y : heights) {
            int x = -12;
            for (const Figure& figure : figures_to_see) visitor(figure, Vec2i{x += 60, y});
        }
    };
    const Image behind = watched.picture();
    const Image picture = studio.picture([&] {
        watched.view.draw(studio.canvas, watched.level, 1);
        visit_figures([&](const Figure& figure, Vec2i at) {
            studio.canvas.draw(figure.art, at.as<float>() * 2, {.tint = colours::white.faded(figure.opacity)});
        });
    });
    visit_figures([&](const Figure& figure, Vec2i at) {
        CAPTURE(art_info(figure.art).path, figure.opacity, at.y);
        const Boxi area = Boxi::at(at, {}).grown(30, 30);
        CHECK(share_changed_by(clear_step * figure.opacity, behind, picture, area) >= least_clear_share);
    });
}

/// A screenful, with `a` in `cells`.
Watched scene_with(const std::string& header, const std::string& meaning, const CellRange& cells) {
    std::vector<std::string> rows = field(27, 15, 0);
    for (const Cell cell : cells) rows[cell.y][cell.x] = 'a';
    rows.insert(rows.begin(), {header, "legend: a=" + meaning});
    return Watched(level_of(rows));
}

constexpr CellRange whole_wall{{1, 0}, {26, 12}};
constexpr CellRange pillar{{12, 2}, {14, 11}};

/// How clear the pillar's left side is where it is least so: by its fill or its outline, whichever differs more from
/// what is beside it.
double faintest_edge(const Image& picture) {
    constexpr int edge = 12 * 24 - 4;
    double faintest = 255;
    for (int top = 3 * 24; top < 11 * 24; top += 48) {
        const auto column = [&](int x) { return brightness(picture, {x, top, x + 1, top + 48}); };
        double clearest = 0;
        for (int x = edge - 2; x < edge + 8; ++x) clearest = std::max(clearest, std::abs(column(x) - column(edge - 5)));
        faintest = std::min(faintest, clearest);
    }
    return faintest;
}

}  // namespace

TEST_CASE("figures and ground and the back wall show against every place in every variant") {
    const std::string_view theme = GENERATE(from_range(theme_names));
    const std::string_view variant = GENERATE(from_range(backdrop_names));
    CAPTURE(theme, variant);
    const std::string header = fmt::format("theme: {}\nbackdrop: {}", theme, variant);
    check_figures_over(scene_with(header, "empty", pillar), {50, 120, 190, 260});
    CHECK(faintest_edge(scene_with(header, "solid", pillar).picture()) >= 40);
    CHECK(faintest_edge(scene_with(header, "scenery", pillar).picture()) >= 12);
    if (variant == "day") check_figures_over(scene_with(header, "scenery", whole_wall), {120});
}

TEST_CASE("figures and ground of the same colour show against scenery of every colour on every paper") {
    const std::string header = GENERATE("theme: green", "backdrop: night", "theme: blueprint", "theme: blackboard");
    for (const std::string_view colour : crayon_names) {
        CAPTURE(header, colour);
        const std::string dress = fmt::format("(look=crayon,colour={})", colour);
        check_figures_over(scene_with(header, "scenery" + dress, whole_wall), {120});

        std::vector<std::string> rows(15, std::string(27, 'a'));
        for (const Cell cell : pillar) rows[cell.y][cell.x] = 'c';
        rows[14][0] = '+';
        rows.insert(rows.begin(), {header, fmt::format("legend: a=scenery{0} c=solid{0}", dress)});
        CHECK(faintest_edge(Watched(level_of(rows)).picture()) >= 40);
    }
}
