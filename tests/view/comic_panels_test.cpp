#include "inkhop/view/interface/comic_panels.hpp"

#include "inkhop/core/random.hpp"
#include "support/catch.hpp"
#include "support/comics.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("panels of any shapes lie in reading order inside their room, and never overlap") {
    Random random(7);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<float> shapes(static_cast<std::size_t>(1 + trial) % most_comic_panels + 1);
        for (float& shape : shapes) shape = random.uniform(0.3F, 3.3F);
        const Vec2f room{random.uniform(400, 2400), 640};
        const std::vector<Boxf> boxes = lay_out_panels(shapes, room, 12);
        REQUIRE(boxes.size() == shapes.size());
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            const Boxf& box = boxes[index];
            REQUIRE(box.clipped_to(Boxf::at({}, room).grown(0.1F, 0.1F)) == box);
            REQUIRE(box.width() / box.height() == Approx(shapes[index]).epsilon(0.001));
            if (index > 0) REQUIRE((box.left > boxes[index - 1].right || box.top > boxes[index - 1].bottom));
        }
    }
}

TEST_CASE("rows break where the panels come out largest") {
    const std::vector<Boxf> boxes = lay_out_panels(std::vector<float>{2, 2, 1, 1, 2}, {400, 200}, 0);
    CHECK(boxes[1] == Boxf{200, 0, 400, 100});
    CHECK(boxes[2] == Boxf{0, 100, 100, 200});
}

TEST_CASE("a bad panel is named with its cause, and the others close up") {
    const TempDir folder;
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"<svg", "not an SVG"},
        {R"(<svg viewBox="0 0 90000 300"></svg>)", "from 100 to 2000"},
        {R"(<svg viewBox="0 0 4 3"></svg>)", "from 100 to 2000"},
        {plain_panel("#ff00ff") + std::string(max_panel_bytes, ' '), "the limit is 1 MB"},
    }));
    spill(folder / "1.svg", text);
    spill(folder / "2.svg", plain_panel("#ff00ff"));
    const ComicImages comic =
        rasterise_comic(std::vector<PanelFiles>{{folder / "1.svg", {}}, {folder / "2.svg", {}}}, {200, 150});
    REQUIRE(comic.faults.size() == 1);
    CHECK(comic.faults[0].find("1.svg") != std::string::npos);
    CHECK(comic.faults[0].find(cause) != std::string::npos);
    REQUIRE(comic.panels.size() == 1);
    CHECK(comic.panels[0].file == 1);
    CHECK(comic.panels[0].picture.size() == Vec2i{200, 150});
}

TEST_CASE("a floating layer of the wrong size and a ninth panel are left out") {
    const TempDir folder;
    spill(folder / "1.svg", plain_panel("#ff00ff"));
    spill(folder / "1.float.svg", R"(<svg viewBox="0 0 300 300"></svg>)");
    std::vector<PanelFiles> files(most_comic_panels + 1, {folder / "1.svg", {}});
    files[0].floating = folder / "1.float.svg";
    const ComicImages comic = rasterise_comic(files, {200, 150});
    CHECK(comic.panels.size() == most_comic_panels);
    REQUIRE(comic.faults.size() == 2);
    CHECK(comic.faults[0].ends_with("its panel's size, 400 x 300"));
    CHECK(comic.faults[1].ends_with("ends after 8 panels"));
}
