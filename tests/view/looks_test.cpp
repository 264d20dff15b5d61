#include <fmt/format.h>

#include <set>

#include "inkhop/view/drawing/dye.hpp"
#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

GroundMap ground_of(const std::string& text) {
    return GroundMap(level_of({text}).blueprint());
}

/// Of 24 pixels to a tile, with `a` filling a block in the middle of the screen.
Image picture_of_block(const std::string& meaning, Studio& studio = shared_studio()) {
    std::vector<std::string> rows = field(27, 15, 1);
    for (int row = 2; row < 11; ++row) rows[row].replace(8, 10, 10, 'a');
    rows.insert(rows.begin(), "legend: a=" + meaning);
    return Watched(level_of(rows)).picture(studio);
}

constexpr Boxi inside_the_block{264, 120, 360, 192};

}  // namespace

TEST_CASE("a slope takes the material of the ground under it or else of the ground that it climbs to") {
    const GroundMap ground = ground_of(
        "legend: a=solid(look=wood) c=solid(look=leaf) p=slope-up(look=snow)\n"
        "+./...//c..p\n"
        "##a#......##");
    CHECK(ground.material({2, 0}).look() == Look::wood);
    CHECK(ground.material({6, 0}).look() == Look::leaf);
    CHECK(ground.material({7, 0}).look() == Look::leaf);
    CHECK(ground.material({11, 0}).look() == Look::snow);
}

TEST_CASE("a flap passes for the ground round it unless it has a look of its own") {
    const GroundMap ground = ground_of(
        "legend: a=solid(look=brick,colour=pink) p=flap(look=cloth)\n"
        ".aaaa.###\n"
        "+%s%a.ps#\n"
        "#aaaa####");
    CHECK(ground.material({1, 1}) == ground.material({1, 0}));
    CHECK(ground.material({2, 1}) == ground.material({1, 0}));
    CHECK(ground.wall({2, 1}).look() == Look::brick);
    CHECK(ground.material({7, 1}).look() == Look::cloth);
}

TEST_CASE("a thing in the midst of scenery has the same wall behind it") {
    const GroundMap ground = ground_of(
        "legend: a=scenery(look=leaf) c=scenery(colour=black)\n"
        "...a.......\n"
        "+.csc.a^^^a\n"
        "...s.######\n"
        "...a.......");
    CHECK(ground.wall({3, 1}) == ground.wall({2, 1}));
    CHECK(ground.wall({3, 2}) == ground.wall({3, 3}));
    CHECK_FALSE(ground.has_wall({8, 1}));
}

TEST_CASE("the story's themes have their own ground and the first five keep theirs") {
    const TileInfo& solid = tile_info(Tile::solid);
    CHECK(material_of(solid, {}, Theme::green) == Material{earth_colour});
    CHECK(material_of(tile_info('r'), {}, Theme::blue) == material_of(solid, {}, Theme::red));
    CHECK(material_of(solid, {}, Theme::copybook).look() == Look::ink);
    CHECK(material_of(tile_info('r'), {}, Theme::blackboard).look() == Look::chalk);
}

TEST_CASE("a dye leaves no magenta and changes nothing else but the ink on dark paper") {
    for (int number = 1; number < dye_count; ++number) {
        const Dye dye = Dye::numbered(number);
        REQUIRE(dye.number() == number);
        CHECK(dye.applied_to(bare) != bare);
        if (dye.watered) continue;
        CHECK(dye.applied_to(colours::green) == colours::green);
        const bool black_by_night = dye.paper == Paper::night && dye.crayon == Crayon::black;
        CHECK((dye.applied_to(colours::ink).g > 200) == (has_pale_outlines(dye.paper) || black_by_night));
    }
}

TEST_CASE("no two looks or colours are drawn alike and none has a hole") {
    std::vector<std::string> meanings;
    meanings.reserve(look_names.size() + crayon_names.size());
    for (const std::string_view look : look_names) meanings.push_back(fmt::format("solid(look={},colour=red)", look));
    for (const std::string_view colour : crayon_names) {
        if (colour != "red") meanings.push_back(fmt::format("solid(look=crayon,colour={})", colour));
    }
    std::set<double> seen;
    for (const std::string& meaning : meanings) {
        CAPTURE(meaning);
        const Image picture = picture_of_block(meaning);
        CHECK(holes_in(picture) == 0);
        CHECK(seen.insert(brightness(picture, inside_the_block)).second);
    }
}

TEST_CASE("in grey scenery is paler than its ground and darker than the sky") {
    const double sky = brightness(picture_of_block("empty"), inside_the_block);
    for (const std::string_view colour : crayon_names) {
        if (colour == "white") continue;
        CAPTURE(colour);
        const auto block = [&](std::string_view tile) {
            return brightness(picture_of_block(fmt::format("{}(look=crayon,colour={})", tile, colour)),
                              inside_the_block);
        };
        const double wall = block("scenery");
        CHECK(wall > block("solid") + 15);
        CHECK(wall < sky - 8);
    }
}

TEST_CASE("in play ground has a line along its top and scenery has none") {
    const auto darkness_of_top = [](const std::string& tile) {
        const Image picture = picture_of_block(tile + "(look=crayon,colour=yellow)");
        double darkest = 255;
        for (int y = 2 * 24 - 3; y < 2 * 24 + 3; ++y)
            darkest = std::min(darkest, brightness(picture, {inside_the_block.left, y, inside_the_block.right, y + 1}));
        return brightness(picture, inside_the_block) - darkest;
    };
    CHECK(darkness_of_top("solid") > 60);
    CHECK(darkness_of_top("scenery") < 15);
}

TEST_CASE("a notebook's own picture of a look is used and dyed") {
    Studio studio;
    OwnArt art;
    for (int frame = 0; frame < art_info(Art::fill).frames; ++frame) {
        art.pictures.emplace(
            fmt::format("ground/looks/wood/fill_{}.svg", frame),
            Svg(R"(<svg viewBox="0 0 48 48"><path d="M0 0h48v48h-48z" fill="#400040"/></svg>)", "own"));
    }
    studio.canvas.set_own_art(art);
    const Image picture = picture_of_block("solid(look=wood,colour=green)", studio);
    CHECK(brightness(picture, inside_the_block) < 85);
    CHECK(picture.at({300, 150}).g > picture.at({300, 150}).r + 20);
}
