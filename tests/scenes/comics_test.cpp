#include "support/comics.hpp"

#include <algorithm>
#include <utility>

#include "inkhop/core/path.hpp"
#include "inkhop/scenes/comic_scene.hpp"
#include "inkhop/store/packed_notebook.hpp"
#include "support/catch.hpp"
#include "support/messages.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// The session's notebook with a comic at its start, between its chapters, and at its end.
struct ComicSession : Session {
    ComicSession() {
        for (const char* comic :
             {"1-one/comics/before-1", "1-one/comics/after-second", "2-two/comics/before-1", "comics/ending"}) {
            spill(book / comic / "1-drip.svg", plain_panel("#ff00ff"));
            spill(book / comic / "2.svg", plain_panel("#00ff00"));
        }
        launch();
    }

    void open_level(std::size_t index) {
        Next next = play_in_notebook(context(), crayons(), crayons()->levels().at(index).path());
        open(std::make_unique<Doorway>(std::move(next)));
        settle();
    }
    const ComicScene& comic() { return dynamic_cast<const ComicScene&>(loop().top()); }
    bool reaches_panel(std::size_t number) {
        return run_until([&] { return comic().panels_begun() == number; });
    }
    /// Of the screen, from 0 to 1.
    double share_in(Colour colour) {
        const Image image = picture();
        const auto count = std::ranges::count_if(image.pixels(), [&](Colour pixel) {
            return std::abs(pixel.r - colour.r) + std::abs(pixel.g - colour.g) + std::abs(pixel.b - colour.b) < 150;
        });
        return static_cast<double>(count) / static_cast<double>(image.pixels().size());
    }

    /// Leads to `next`, once.
    struct Doorway : Scene {
        explicit Doorway(Next onward) : next(std::move(onward)) {}
        Next update() override { return std::exchange(next, {}); }
        void draw(Canvas& /*canvas*/, float /*alpha*/) const override {}
        Next next;
    };

    std::filesystem::path book = folder / "levels/crayons";
};

constexpr Colour first_panel_colour = Colour::rgb(0xff00ff);
constexpr Colour second_panel_colour = Colour::rgb(0x00ff00);

}  // namespace

TEST_CASE_METHOD(ComicSession, "each comic comes once, in its place, and the totals follow the ending") {
    open_level(0);
    CHECK(caption() == "Before First");
    tap(Key::tab);
    CHECK(caption() == "First");
    open_level(0);
    CHECK(caption() == "First");
    win();
    choose("Next level");
    CHECK(caption() == "Second");
    win();
    choose("Next level");
    for (const char* title : {"After Second", "Before Third"}) {
        CHECK(caption() == title);
        settle();
        tap(Key::escape);
    }
    CHECK(caption() == "Third");
    win();
    tap(Key::enter);
    CHECK(caption() == "The ending");
    settle();
    tap(Key::space);
    CHECK(menu().rows().front().label == "Close the notebook");
    CHECK(run_until([&] { return share_in(second_panel_colour) > 0.05; }));

    launch();
    open_level(0);
    CHECK(caption() == "First");
    open_level(2);
    CHECK(caption() == "Third");
}

TEST_CASE_METHOD(ComicSession, "a chapter's comic waits for a player who left at its last win") {
    open_level(1);
    win();
    launch();
    open_level(2);
    CHECK(caption() == "After Second");
}

TEST_CASE_METHOD(ComicSession, "comics pass a back page by") {
    spill(book / "1-one/3-extra.txt", "+....X\n######\n");
    spill(book / "2-two/2-extra.txt", "+.....X\n#######\n");
    for (const char* chapter : {"1-one", "2-two"}) spill(book / chapter / "notebook.ini", "back_page: 1\n");
    launch();
    open_level(1);
    win();
    const auto leading_to = [&](std::size_t level) {
        return comics_leading_to(*crayons(), context().saves.progress(), crayons()->levels().at(level));
    };
    CHECK(leading_to(2).empty());
    CHECK(title_of(leading_to(3).at(0)) == "After Second");
    CHECK(closing_comics(*crayons()).at(0).level->summary().name == "Third");
}

TEST_CASE_METHOD(ComicSession, "a level's reveal waits for its comic, and the press that ends that does not skip it") {
    open_level(0);
    ticks(Reveal::hold_ticks + Reveal::swoop_ticks);
    tap(Key::space);
    CHECK(playing().reveal().is_showing());
}

TEST_CASE_METHOD(ComicSession, "the journal leads to the comics") {
    choose("Journal");
    tap(Key::right);
    tap(Key::enter);
    CHECK(caption() == "Comics");
}

TEST_CASE_METHOD(ComicSession, "panels are inked one after another, or with reduced motion appear whole") {
    const bool reduced = GENERATE(false, true);
    change_settings([&](Settings& settings) { settings.reduced_motion = reduced; });
    open(std::make_unique<ComicScene>(context(), crayons(), comics_of(*crayons()).front()));
    REQUIRE(reaches_panel(1));
    ticks(15);
    const double early = share_in(first_panel_colour);
    ticks(60);
    const double whole = share_in(first_panel_colour);
    CHECK(early > 0.01);
    CHECK((reduced ? early == whole : early < whole / 2));
    CHECK(share_in(second_panel_colour) == 0);
    REQUIRE(run_until([&] { return comic().is_finished(); }));
    CHECK(share_in(second_panel_colour) > 0.2);
}

TEST_CASE_METHOD(ComicSession, "a comic with no good panel names them and gives way to its level") {
    spill(book / "1-one/comics/before-1/1-drip.svg", "<svg");
    spill(book / "1-one/comics/before-1/2.svg", "");
    open_level(0);
    REQUIRE(run_until([&] { return caption() == "First"; }));
    CHECK(with_slashes(context().notices.showing()).starts_with("1-one/comics/before-1/1-drip.svg: not an SVG"));
}

TEST_CASE_METHOD(ComicSession, "the list of comics gives away none that is still to come") {
    const auto labels = [&] {
        open(comics_screen(context(), crayons()));
        std::vector<std::string> all;
        for (const MenuRow& row : menu().rows()) all.push_back(row.label);
        return all;
    };
    CHECK(labels() == std::vector<std::string>{"Before First", "Back"});
    open_level(1);
    win();
    CHECK(labels() == std::vector<std::string>{"Before First", "After Second", "Before Third", "Back"});
    choose("After Second");
    CHECK(reaches_panel(1));
}

TEST_CASE_METHOD(ComicSession, "a comic that belongs to no level is named") {
    CHECK(stray_comics(*crayons()).empty());
    spill(book / "2-two/comics/after-9/1.svg", plain_panel("#000000"));
    open_notebook(context(), crayons());
    CHECK(with_slashes(context().notices.showing()).starts_with("2-two/comics/after-9: a comic is"));
}

TEST_CASE_METHOD(ComicSession, "comics travel with their notebook") {
    const std::filesystem::path zip = write_notebook_zip(pack_notebook(*crayons()), folder / "out");
    const std::filesystem::path copy = shelve(read_notebook_zip(zip), folder / "given");
    const Notebook::Ptr given = Notebook::read(copy, Owner::other);
    const std::vector<Comic> comics = comics_of(*given);
    REQUIRE(comics.size() == 4);
    CHECK(panels_in(comics.back().folder).front().cues == std::vector<std::string>{"drip"});
    CHECK(given->chapters().size() == 2);
}

TEST_CASE("the story's seven comics are whole, and their cues are sounds and tunes") {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(find_resources().levels / "story")) {
        if (entry.path().parent_path().filename() != "comics") continue;
        INFO(path_to_utf8(entry.path()));
        ++count;
        std::vector<PanelFiles> files;
        for (const PanelName& panel : panels_in(entry.path())) {
            files.push_back({panel.picture, panel.floating});
            for (const std::string& cue : panel.cues)
                CHECK(std::ranges::count(sound_names, cue) + std::ranges::count(music_names, cue) == 1);
        }
        const ComicImages comic = rasterise_comic(files, {120, 64});
        CHECK(comic.faults.empty());
        CHECK(comic.panels.size() >= 5);
        CHECK(comic.panels.back().corner.y > comic.panels.front().corner.y);
    }
    CHECK(count == 7);
}
