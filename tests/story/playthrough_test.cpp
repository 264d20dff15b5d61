// The whole story in the real game, from the title to the ending, with nothing but key presses.

#include <algorithm>
#include <array>
#include <utility>

#include "inkhop/scenes/comic_scene.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "story/story.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace inkhop::test {
namespace {

class Reader : public Session {
public:
    Reader() {
        std::filesystem::remove_all(folder / "levels");
        std::filesystem::copy(source_dir() / "levels", folder / "levels", std::filesystem::copy_options::recursive);
        launch();
        // A replay may steer up without jumping.
        change_settings([](Settings& settings) { REQUIRE(settings.bindings.remove(Action::jump, Key::up)); });
    }

    /// Watches each comic that is in the way to its last panel, and returns how many there were.
    int read_comics() {
        int count = 0;
        for (; comic() != nullptr; ++count) {
            REQUIRE(run_until([this] { return comic()->is_finished(); }));
            picture();
            tap(Key::enter);
            settle();
        }
        return count;
    }

    /// Wins the level that is open with every star, and leaves its results up.
    void play_as_the_author(const StoryLevel& each) {
        CAPTURE(each.path);
        REQUIRE(caption() == each.level.blueprint().name);
        const PlayScene& scene = playing();
        std::vector<Input> inputs = each.inputs(".replay");
        inputs.front() = as_first_move(inputs.front());
        for (const Input input : inputs) {
            press(input);
            ticks(1);
            if (scene.level().state().tick % ticks_between_pictures == 1) picture();
        }
        press({});
        REQUIRE(scene.level().won());
        CHECK(scene.level().state().deaths == 0);
        CHECK(scene.level().state().stars == std::ssize(each.level.stage().stars()));
        REQUIRE(run_until([this] { return caption() == "Finished"; }));
        ticks(2 * ticks_per_second);
        picture();
    }

private:
    static constexpr int ticks_between_pictures = 600;

    /// The game waits for a move, and plays a tick of its own before a first jump or stroke.
    static Input as_first_move(Input input) {
        return {.tilt = input.tilt, .vertical = input.tilt == 0 ? Vertical::down : input.vertical};
    }

    const ComicScene* comic() { return dynamic_cast<const ComicScene*>(&loop().top()); }

    void press(Input input) {
        const std::array<std::pair<Key, bool>, 6> wanted{{{Key::left, input.tilt < 0},
                                                          {Key::right, input.tilt > 0},
                                                          {Key::up, input.vertical == Vertical::up},
                                                          {Key::down, input.vertical == Vertical::down},
                                                          {Key::space, input.jump},
                                                          {Key::x, input.ink}}};
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const auto [key, down] = wanted[i];
            if (std::exchange(held_[i], down) != down) push_key(key, down);
        }
    }

    std::array<bool, 6> held_{};
};

TEST_CASE_METHOD(Reader, "a new player's Play leads through every chapter and comic to the ending and the back pages") {
    choose("Play");
    std::array<int, story_chapters + 1> comics_by_chapter{};
    for (const StoryLevel& each : story_levels()) {
        if (each.is_back_page()) continue;
        comics_by_chapter.at(static_cast<std::size_t>(each.chapter - 1)) += read_comics();
        play_as_the_author(each);
        const bool last = each.chapter == story_chapters && each.number == levels_in_a_chapter - 1;
        choose(last ? "The last page" : "Next level");
    }
    comics_by_chapter.back() = read_comics();
    // One leads into each chapter, one into the last fight, and one is the ending.
    CHECK(comics_by_chapter == std::array{1, 1, 1, 1, 2, 1});
    CHECK(menu().rows().front().label == "Close the notebook");
    picture();
    choose("Close the notebook");
    REQUIRE(caption() == "Level map");

    launch();
    const Notebook::Ptr story = context().shelf.current(context().saves.progress());
    const std::vector<Lock> locks = locks_of(*story, context().saves.progress());
    CHECK(std::count(locks.begin(), locks.end(), Lock::open) == std::ssize(story_levels()));
    for (const StoryLevel& each : story_levels()) {
        if (!each.is_back_page()) continue;
        const auto path = folder / "levels" / each.path.lexically_relative(source_dir() / "levels");
        open(std::move(play_file(context(), path).opening.at(0)));
        play_as_the_author(each);
    }
}

}  // namespace
}  // namespace inkhop::test
