#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("depth is the distance to the nearest open cell within the map") {
    const GroundMap landscape(level_of({"+..#########", "#########.##", "############", "############"}).blueprint());
    CHECK(landscape.depth({0, 0}) == 0);
    CHECK(landscape.depth({0, 1}) == 1);
    CHECK(landscape.depth({0, 3}) == 3);
    CHECK(landscape.depth({5, 0}) == 3);
    CHECK(landscape.depth({10, 2}) == 2);
    CHECK(landscape.depth({5, 3}) == GroundMap::max_depth);
}

TEST_CASE("the back wall goes on behind things in its midst but not behind things beside it") {
    const GroundMap landscape(level_of({"+.......", ".:ss:s..", "..::s###", "########"}).blueprint());
    CHECK(landscape.has_wall({2, 1}));
    CHECK(landscape.has_wall({3, 1}));
    CHECK(landscape.has_wall({4, 2}));
    CHECK_FALSE(landscape.has_wall({5, 1}));
    CHECK_FALSE(landscape.has_wall({1, 2}));
    CHECK(GroundMap(level_of({"+::^#", ":::^#", "^^^^#", "#####"}).blueprint()).has_wall({3, 2}));
}

TEST_CASE("deeper ground is darker in every colour") {
    for (const char colour : std::string("bgoryi")) {
        std::vector<std::string> rows(15, std::string(30, colour));
        std::fill_n(rows.begin(), 6, std::string(30, '.'));
        rows[5][0] = '+';
        const Image picture = Watched(level_of(rows)).picture();
        const auto row_brightness = [&](int row) { return brightness(picture, {0, row * 24, 640, row * 24 + 24}); };
        for (int row = 7; row < 11; ++row) CHECK(row_brightness(row + 1) < row_brightness(row) - 2);
    }
}

TEST_CASE("shading has no step where two rows of cells meet") {
    std::vector<std::string> rows(15, std::string(30, '#'));
    std::fill_n(rows.begin(), 6, std::string(30, '.'));
    rows[5][0] = '+';
    const Image picture = Watched(level_of(rows)).picture();
    const auto band = [&](int top) { return brightness(picture, {0, top, 640, top + 6}); };
    for (int y = 8 * 24; y <= 10 * 24; y += 24) {
        const double whole_row = band(y - 12) - band(y + 12);
        CHECK(band(y - 6) - band(y) < whole_row * 0.7);
    }
}

TEST_CASE("nothing shows between tiles at any scale or scroll") {
    for (const Vec2i size : {Vec2i{800, 450}, Vec2i{683, 384}, Vec2i{501, 377}}) {
        Studio studio(size);
        const Watched watched(showcase("green"));
        for (const float zoom : {0.37F, 1.0F, 1.25F, 1.5F}) {
            for (const float pan : {0.0F, 13.3F, 171.5F}) {
                const Image picture = studio.picture([&] {
                    const Camera camera{{600 + pan, 480 - pan / 3}, zoom, studio.canvas.size()};
                    watched.view.draw(studio.canvas, camera, watched.level, 1);
                });
                REQUIRE(holes_in(picture) == 0);
            }
        }
    }
}

TEST_CASE("no pixel depends on what was on the screen before") {
    Studio& studio = shared_studio();
    for (const std::string_view theme : theme_names) {
        const Watched watched(showcase(theme));
        const Image over_black = studio.picture([&] {
            studio.renderer.clear(Colour::rgb(0));
            watched.view.draw(studio.canvas, watched.level, 1);
        });
        CHECK(difference(watched.picture(), over_black).empty());
    }
}

TEST_CASE("the backdrop leaves no gap from the foot of the tallest level to its top") {
    Studio& studio = shared_studio();
    const Watched watched(level_of(field(40, TileMap::max_height, 1)));
    for (const float row : {1030.0F, 1016.0F, 1000.0F, 960.0F, 700.0F, 7.0F}) {
        const Image picture = studio.picture([&] {
            watched.view.draw(studio.canvas, {{900, row * 48}, 1, studio.canvas.size()}, watched.level, 1);
        });
        CHECK(holes_in(picture) == 0);
    }
}

TEST_CASE("the drawn top of the ground is within three pixels of where the hero stands") {
    Studio studio({1280, 720});
    const auto picture_with = [&](char floor) {
        std::vector<std::string> rows(15, std::string(27, '.'));
        rows[0][26] = '+';
        rows[9] = std::string(27, '|');  // unseen, and keeps decorations off the ground
        rows[10] = std::string(27, floor);
        return Watched(level_of(rows)).picture(studio);
    };
    for (const char floor : std::string("bgoryi-")) {
        const Image picture = picture_with(floor);
        const auto ink_at = [&](int y) { return 255 - brightness(picture, {48, y, 1200, y + 1}); };
        int darkest = 470;
        for (int y = 470; y < 487; ++y) darkest = ink_at(y) > ink_at(darkest) ? y : darkest;
        CHECK(std::abs(darkest - 480) <= 3);
    }
}

TEST_CASE("no sky shows through a steep slope at any scale") {
    std::vector<std::string> rows = field(27, 15, 1);
    for (int step = 0; step < 8; ++step)
        rows[12 - step].replace(4 + step, 23 - step, '/' + std::string(22 - step, '#'));
    rows.insert(rows.begin(), "legend: #=solid(look=crayon,colour=black)");
    const Watched watched(level_of(rows));
    for (const int height : {394, 333, 270}) {
        Studio studio({height * 27 / 15, height});
        const Image picture = watched.picture(studio);
        const float tile = static_cast<float>(height) / 15;
        for (int x = static_cast<int>(5 * tile); x < static_cast<int>(11 * tile); ++x) {
            const auto surface = static_cast<int>(17 * tile) - x;
            REQUIRE(brightness(picture, {x, surface + 5, x + 1, surface + 9}) < 140);
        }
    }
}
