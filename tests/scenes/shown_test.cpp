// What the player sees, judged by the window's own pixels.
#include "inkhop/scenes/watch_scene.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::string fault_file(const char* name) {
    return slurp(source_dir() / "tests/data/faults" / name);
}

/// In a test's window, where the prompts go.
constexpr Boxi prompt_strip{240, 246, 480, 270};

int pixels_near(const Image& image, Colour colour) {
    return static_cast<int>(std::count_if(image.pixels().begin(), image.pixels().end(), [&](Colour pixel) {
        return std::abs(pixel.r - colour.r) + std::abs(pixel.g - colour.g) + std::abs(pixel.b - colour.b) < 50;
    }));
}

/// The level alone, with nothing drawn over it.
Image bare_picture(Context& context, const Level& level) {
    context.canvas.begin();
    LevelView(level).draw(context.canvas, level, 1);
    context.canvas.end();
    return context.window.renderer().read_pixels();
}

}  // namespace

TEST_CASE("the pause menu shows its own prompts and not those of a rewind") {
    const auto prompts_after = [](Key key) {
        Session session;
        session.change_settings([](Settings& settings) { settings.assists.rewind = true; });
        session.play(stroll);
        session.set_going();
        session.settle();
        session.hold(key, 5);
        session.ticks(2);
        session.tap(Key::escape);
        return session.picture().cropped(prompt_strip);
    };
    CHECK((prompts_after(Key::backspace) == prompts_after(Key::k)));
}

TEST_CASE("the author is shown with the name in play and on the results and on the card") {
    const auto pictures_with = [](const std::string& author) {
        Session session;
        session.play("author: " + author + "\n" + std::string(stroll));
        std::vector<Image> pictures = {session.picture()};
        session.win();
        session.ticks(300);
        pictures.push_back(session.picture().cropped({150, 0, 330, 130}));
        session.context().window.renderer().clear(colours::white);
        session.open(level_card(session.context(), session.crayons(), LevelEntry({"own"}, session.level_file()),
                                CardUse::playing));
        pictures.push_back(session.picture());
        return pictures;
    };
    const std::vector<Image> first = pictures_with("Ann");
    const std::vector<Image> same = pictures_with("Ann");
    const std::vector<Image> other = pictures_with("Bob");
    for (std::size_t screen = 0; screen < first.size(); ++screen) {
        CAPTURE(screen);
        CHECK((first[screen] == same[screen]));
        CHECK((first[screen] != other[screen]));
    }
}

TEST_CASE("the hero or his marker is in view all the way over the top of a level") {
    Session session;
    Level level = level_of({fault_file("over-the-top.txt")});
    const std::vector<Input> inputs = read_replay(fault_file("over-the-top.replay")).replay.value().inputs;
    session.open(std::make_unique<WatchScene>(session.context(), level, inputs, Watching::replay));
    int unseen = 0;
    for (std::size_t tick = 0; tick + 20 < inputs.size(); tick += 20) {
        play_through(level, std::span(inputs).subspan(tick, 20));
        session.ticks(20);
        if (level.hero_box().bottom > 0) continue;
        ++unseen;
        CAPTURE(tick);
        constexpr Boxi below_the_hud{0, 28, 480, 64};
        CHECK(pixels_near(session.picture().cropped(below_the_hud), colours::hero) > 0);
        CHECK(pixels_near(bare_picture(session.context(), level).cropped(below_the_hud), colours::hero) == 0);
    }
    CHECK(unseen > 5);
}

TEST_CASE("the end of a long sign is shown") {
    const auto ending_in = [](const std::string& word) {
        std::string text = fault_file("long-sign.txt");
        text.replace(text.find("BRIDGE"), 6, word);
        Session session;
        session.play(text);
        session.tap(Key::tab);  // past the reveal
        return session.picture();
    };
    CHECK((ending_in("BRIDGE") == ending_in("BRIDGE")));
    CHECK((ending_in("BRIDGE") != ending_in("BRIDAL")));
}

TEST_CASE("a ring fills while the restart button is held") {
    Session session;
    session.play(stroll);
    push_key(Key::r, true);
    session.ticks(5);
    const int early = pixels_near(session.picture(), colours::red);
    session.ticks(20);
    CHECK(pixels_near(session.picture(), colours::red) > early + 150);
}

TEST_CASE("the sign that teaches running is in reach where the campaign starts") {
    const Notebook crayons(source_dir() / "levels/crayons", Owner::game);
    const Level level = level_of({slurp(crayons.levels().front().path())});
    CHECK(sign_text_in_reach(level).find("Run with") != std::string_view::npos);
}
