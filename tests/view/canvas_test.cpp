#include <SDL.h>

#include <set>
#include <tuple>

#include "inkhop/platform/window.hpp"
#include "inkhop/view/world/backdrop_images.hpp"
#include "studio.hpp"
#include "support/catch.hpp"
#include "support/messages.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

Image frame_in(Window& window, Canvas& canvas, const Watched& watched) {
    SDL_PumpEvents();
    canvas.begin();
    watched.draw(canvas);
    canvas.end();
    return window.renderer().read_pixels();
}

std::string failure_with_assets(const TempDir& folder) {
    Resources resources = find_resources();
    resources.assets = folder.path();
    Renderer renderer({64, 36});
    return error_of([&] { const Canvas canvas(renderer, resources); });
}

}  // namespace

TEST_CASE("a resized window shows what a new one of that size shows") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const Watched watched(showcase("yellow"));
    Image resized;
    {
        Window window({.size = Vec2i{640, 360}});
        Canvas canvas(window.renderer(), find_resources());
        frame_in(window, canvas, watched);
        window.resize({683, 384});
        resized = frame_in(window, canvas, watched);
    }
    Window window({.size = Vec2i{683, 384}});
    Canvas canvas(window.renderer(), find_resources());
    const Image fresh = frame_in(window, canvas, watched);
    REQUIRE(resized.size() == fresh.size());
    CHECK(difference(resized, fresh).empty());
}

TEST_CASE("screen units cover the same share of any window") {
    for (const int height : {180, 450}) {
        Studio studio({height * 2, height});
        const Image picture = studio.picture([&] { studio.canvas.fill({720, 360, 1440, 720}, colours::ink); });
        CHECK(studio.canvas.size() == Vec2f{1440, 720});
        CHECK(difference(picture, Image(picture.size(), bare)) == Boxi{height, height / 2, height * 2, height});
    }
}

TEST_CASE("a panel fills its box whatever the shape") {
    Studio& studio = shared_studio();
    for (const Boxf box : {Boxf{100, 100, 900, 600}, Boxf{100, 100, 700, 140}, Boxf{100, 100, 130, 500}}) {
        const Image picture = studio.picture([&] { studio.canvas.draw_panel(Art::card, box); });
        const Boxi pixels = Boxf::at(box.corner() / 2, box.size() / 2).as<int>();
        CHECK(difference(picture, Image(picture.size(), bare)).clipped_to(pixels).width() >= pixels.width() - 2);
        CHECK(holes_in(picture.cropped(pixels.grown(-5, -5))) == 0);
    }
}

TEST_CASE("every drawing has paint and no file is left over") {
    Studio& studio = shared_studio();
    studio.frame([] {});
    std::set<std::tuple<Art, int, std::string_view>> drawings;
    for (const ArtInfo& info : art_table) {
        for (int i = 0; i < info.colours * info.frames; ++i) {
            drawings.emplace(info.art, i % info.frames, info.folders[i / info.frames]);
            INFO(info.path << " " << i);
            CHECK(studio.canvas.art().picture({info.art, i % info.frames, i / info.frames}).extent.width() > 4);
        }
    }
    CHECK(files_below(find_resources().assets / "art", ".svg").size() == drawings.size() + backdrop_files().size());
}

TEST_CASE("a missing or broken drawing is named at the start") {
    const TempDir folder;
    std::filesystem::copy(find_resources().assets / "art", folder / "art", std::filesystem::copy_options::recursive);
    REQUIRE(failure_with_assets(folder).empty());
    std::filesystem::remove(folder / "art/themes/red/near.svg");
    CHECK(failure_with_assets(folder).find("near.svg") != std::string::npos);
    spill(folder / "art/things/key.svg", "<svg");
    CHECK(failure_with_assets(folder).find("key.svg") != std::string::npos);
}
