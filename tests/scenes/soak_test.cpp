#include <cstdlib>
#include <iostream>
#include <map>

#include "inkhop/core/random.hpp"
#include "inkhop/scenes/comic_scene.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// Presses what a cat on the desk would.
class Cat {
public:
    explicit Cat(std::uint64_t seed) : random_(seed) {}

    void paw(VirtualPad& pad) {
        constexpr std::array keys = {Key::right, Key::right,  Key::left, Key::down,      Key::down, Key::up, Key::space,
                                     Key::enter, Key::escape, Key::r,    Key::backspace, Key::f3,   Key::f5, Key::f6,
                                     Key::f7,    Key::tab,    Key::z,    Key::x,         Key::x};
        const int choice = random_.between(0, 99);
        const bool down = random_.chance(50);
        if (choice < 45) return tap_key(random_.pick(keys));
        if (choice < 55) return push_key(Key::right, random_.chance(80));
        if (choice < 62) return tap_key(static_cast<Key>(random_.between(4, 82)), down ? KMOD_LCTRL : KMOD_NONE);
        if (choice < 72) return pad.set(static_cast<Button>(random_.between(0, 16)), down);
        if (choice < 76) return pad.tilt(down ? StickAxis::left_x : StickAxis::left_y, random_.uniform(-0.7F, 0.7F));
        if (choice < 77) return push_window_event(down ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_FOCUS_GAINED);
        const int x = random_.between(-20, 500);
        const Vec2i point = {x, random_.between(-20, 290)};
        choice < 88 ? push_mouse_move(point)
                    : push_mouse_button(point, down, random_.chance(85) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
    }

    /// Each scene that can stand at the bottom of the stack, in turn.
    std::unique_ptr<Scene> pick_scene(Session& session) {
        Context& context = session.context();
        const auto only = [](Next next) { return std::move(next.opening.at(0)); };
        const auto any_level = [&](const char* folder) {
            return random_.pick(files_below(session.folder / folder, ".txt"));
        };
        const Notebook::Ptr story = context.shelf.game_notebooks().front();
        spill(session.level_file(), "sign: {jump}\n..*.f..m....\n+?k!D.F.^.eX\n##ii>>~~H###\n");
        switch (visits_++ % scenes) {
            case 0: return map_screen(context, story);
            case 1: return my_levels_screen(context);
            case 2: return options_screen(context, Theme::blue);
            case 3: return ending_screen(context, story);
            case 4: return only(play_file(context, session.level_file()));
            case 5: return only(play_file(context, session.folder / "levels/crayons/2-two/1-third.txt"));
            case 6: return only(edit_file(context, session.level_file()));
            case 7: return shelf_screen(context);
            case 8: return journal_screen(context, story);
            case 9: return courses_screen(context, story);
            case 10: return only(play_file(context, any_level("levels/story")));
            case 11: return only(play_file(context, any_level("levels/examples")));
            case 12: return only(edit_file(context, any_level("levels/examples")));
            case 13: return std::make_unique<ComicScene>(context, story, random_.pick(comics_of(*story)));
            case 14: return daily_page_screen(context, parse_date("2027-01-01").value());
            case 15: return random_level_screen(context);
            default: return title_screen(context);
        }
    }

    int ticks_to_wait() { return random_.between(1, 16); }

private:
    static constexpr int scenes = 17;

    Random random_;
    int visits_ = 0;
};

}  // namespace

// INKHOP_SOAK_MINUTES=60 makes this an hour of game time.
TEST_CASE("random input reaches the scenes and breaks none") {
    const char* minutes = std::getenv("INKHOP_SOAK_MINUTES");
    const int ticks = (minutes != nullptr ? std::atoi(minutes) : 2) * 60 * ticks_per_second;
    constexpr int ticks_a_visit = 400;
    Session session;
    for (const char* notebook : {"levels/story", "levels/examples"})
        std::filesystem::copy(source_dir() / notebook, session.folder / notebook,
                              std::filesystem::copy_options::recursive);
    session.launch();
    VirtualPad pad;
    Cat cat(7);
    std::map<std::string, int> ticks_in;
    for (int tick = 0, next_visit = 0, paws = 0; tick < ticks; ++paws) {
        if (!session.loop().running() || tick >= next_visit) {
            session.open(cat.pick_scene(session));
            next_visit = tick + ticks_a_visit;
        }
        if (session.loop().running() && paws % 4 == 0) session.loop().draw();
        cat.paw(pad);
        const int wait = cat.ticks_to_wait();
        ticks_in[session.caption()] += wait;
        session.ticks(wait);
        tick += wait;
    }
    for (const char* scene : {"", "Level map", "My levels", "Options", "Paused", "Own", "Journal", "The last page"})
        CHECK(ticks_in[scene] > 0);
    if (minutes == nullptr) return;
    for (const auto& [scene, count] : ticks_in) std::cout << count << " ticks in '" << scene << "'\n";
}
