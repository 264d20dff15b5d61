#include "inkhop/view/world/backdrop.hpp"

#include <fmt/format.h>

#include <set>

#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

Image page_of(const Level& level, Studio& studio = shared_studio()) {
    return studio.picture([&] {
        const Camera whole = Camera::fitting(to_pixels(level.stage().bounds()), studio.canvas.size());
        LevelView(level).draw(studio.canvas, whole, level, 1);
    });
}

/// Between the darkest and the palest patch of a picture.
double range_of_greys(const Image& image) {
    constexpr int patch = 20;
    std::set<double> greys;
    for (int y = 0; y + patch <= image.size().y; y += patch) {
        for (int x = 0; x + patch <= image.size().x; x += patch)
            greys.insert(brightness(image, Boxi::at({x, y}, {patch, patch})));
    }
    return *greys.rbegin() - *greys.begin();
}

OwnArt square_suns(std::string_view colour) {
    const Svg square(
        fmt::format(R"(<svg viewBox="-50 -50 100 100"><path d="M-50-50h100v100h-100z" fill="{}"/></svg>)", colour),
        "sun");
    OwnArt art;
    for (const std::filesystem::path& file : backdrop_files()) {
        if (file.filename() == "sun.svg") art.pictures.emplace(file, square);
    }
    return art;
}

}  // namespace

TEST_CASE("every variant of a place has a backdrop of its own that moves and that fades on a page") {
    const auto theme = static_cast<Theme>(GENERATE(range<std::size_t>(0, theme_names.size())));
    Studio studio({320, 180});
    std::vector<Image> seen;
    for (std::size_t variant = 0; variant < backdrop_names.size(); ++variant) {
        CAPTURE(name_of(theme), backdrop_names[variant]);
        const BackdropChoice choice{theme, static_cast<BackdropVariant>(variant)};
        const auto picture = [&](float pulled_back, float ticks) {
            return studio.picture([&] {
                draw_backdrop(studio.canvas, BackdropView{choice, {320, 180}, {0, 0, 320, 180}, pulled_back, ticks});
            });
        };
        const Image in_play = picture(0, 0);
        CHECK(holes_in(in_play) == 0);
        CHECK(std::count(seen.begin(), seen.end(), in_play) == 0);
        CHECK((brightness(in_play, in_play.bounds()) < 128) == is_dark(choice));
        CHECK_FALSE(difference(in_play, picture(0, 120)).empty());
        CHECK(range_of_greys(picture(1, 0)) < 32);
        seen.push_back(in_play);
    }
}

TEST_CASE("a page has one sun however long it is") {
    const std::string_view variant = GENERATE(from_range(backdrop_names));
    CAPTURE(variant);
    std::vector<std::string> rows = field(240, 30, 1);
    rows.insert(rows.begin(), fmt::format("backdrop: {}", variant));
    const Level level = level_of(rows);
    Studio studio({1440, 180});
    studio.canvas.set_own_art(square_suns("#000000"));
    const Image black = page_of(level, studio);
    studio.canvas.set_own_art(square_suns("#ffffff"));
    const Boxi suns = difference(black, page_of(level, studio));
    CHECK(suns.width() > 10);
    CHECK(suns.width() < 50);
}

TEST_CASE("the page is torn off only where a fall can kill") {
    const auto is_torn_under = [](char floor) {
        std::vector<std::string> rows = field(27, 12, 1);
        rows[10].replace(12, 3, "...");
        rows[11].replace(12, 3, 3, floor);
        const Level level = level_of(rows);
        Studio& studio = shared_studio();
        // The level's foot is at the middle of the screen.
        const Image picture = studio.picture([&] {
            LevelView(level).draw(studio.canvas, {{13.5F * 48, 12 * 48}, 1, studio.canvas.size()}, level, 1);
        });
        CHECK(picture.at({200, 200}) != colours::desk);
        return picture.at({320, 200}) == colours::desk;
    };
    for (const char open : std::string(".:-~Ht")) CHECK(is_torn_under(open));
    for (const char closed : std::string("#iw></")) CHECK_FALSE(is_torn_under(closed));
}

TEST_CASE("a pen line is still a firm line on a whole page") {
    const std::string header = GENERATE("backdrop: day", "backdrop: night");
    std::vector<std::string> rows = field(160, 90, 1);
    rows.insert(rows.begin(), header);
    const Image without = page_of(level_of(rows));
    rows[41].replace(20, 120, 120, '=');
    const Image with = page_of(level_of(rows));
    double strongest = 0;
    for (int y = 158; y < 166; ++y) {
        const Boxi row{100, y, 540, y + 1};
        strongest = std::max(strongest, std::abs(brightness(with, row) - brightness(without, row)));
    }
    CHECK(strongest > 100);
}

TEST_CASE("scenery is bolder on a page than in play and ends at the top of the map") {
    const std::string theme = GENERATE("green", "blackboard");
    std::vector<std::string> rows = field(160, 40, 1);
    rows.insert(rows.begin(), {"theme: " + theme, "legend: a=scenery(colour=red)"});
    const Image bare_page = page_of(level_of(rows));
    for (std::size_t row = 2; row < 40; ++row) rows[row].replace(4, 40, 40, 'a');
    const Image page = page_of(level_of(rows));
    CHECK(difference(bare_page, page).top >= 99);

    const auto redness = [](Colour colour) { return colour.r - colour.g; };
    CHECK(redness(page.at({100, 180})) > redness(Watched(level_of(rows)).picture().at({400, 180})) + 25);
}
