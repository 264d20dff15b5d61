#pragma once

#include <SDL.h>

#include <optional>
#include <thread>

#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/loop.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "support/devices.hpp"
#include "support/files.hpp"

namespace inkhop::test {

/// Won by holding right, past a star and a checkpoint.
inline constexpr std::string_view stroll = "par: 9\n+.s...F.......X\n###############\n";

/// The whole game, on a clock that the test moves, with no display, and with a notebook of three short levels.
class Session {
public:
    Session() {
        spill(folder / "levels/crayons/1-one/1-first.txt", stroll);
        spill(folder / "levels/crayons/1-one/1-first.replay", "200 right\n");
        spill(folder / "levels/crayons/1-one/2-second.txt", "par: 9\n+..s..F.......X\n###############\n");
        spill(folder / "levels/crayons/2-two/1-third.txt", "theme: red\n+.S..X\n######\n");
        launch();
    }

    /// Ends the program and starts it again, at the title.
    void launch() {
        loop_.reset();
        context_.reset();
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "none", 1);
        Resources resources = find_resources();
        resources.levels = folder / "levels";
        context_.emplace(resources, folder / "data", Vec2i{480, 270});
        open(title_screen(context()));
    }

    /// Makes that the only scene.
    void open(std::unique_ptr<Scene> scene) {
        loop_.emplace(context(), std::move(scene), open_dropped);
        ticks(1);
    }

    /// Writes `level_file()` and plays it.
    void play(std::string_view text) {
        spill(level_file(), text);
        open(std::move(play_file(context(), level_file()).opening.at(0)));
    }

    void ticks(int count) {
        for (; count > 0 && loop().running(); --count) frame(Seconds(1.0 / ticks_per_second));
    }
    void frame(Seconds length) { loop().advance(now_ += length); }
    /// Long enough for a wipe.
    void settle() { ticks(30); }

    /// False if it has not come true in a generous time. Background work gets real time between the ticks.
    template <typename Condition>
    bool run_until(const Condition& condition) {
        for (int tick = 0; tick < 20'000 && !condition(); ++tick) {
            ticks(1);
            if (tick > 600) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return condition();
    }

    void tap(Key key) {
        tap_key(key);
        settle();
    }

    void hold(Key key, int count) {
        push_key(key, true);
        ticks(count);
        push_key(key, false);
    }

    /// Makes a first move that leaves the hero where he is, so that the world runs.
    void set_going() {
        tap_key(Key::down);
        ticks(1);
    }

    /// What the window shows now.
    Image picture() {
        loop().draw();
        return context().window.renderer().read_pixels();
    }

    /// Moves down the menu to that row.
    void select(std::string_view label) {
        for (std::size_t tries = menu().rows().size(); menu().rows()[menu().selected()].label != label; --tries) {
            if (tries == 0) throw std::runtime_error("no row says " + std::string(label));
            tap_key(Key::down);
            ticks(1);
        }
    }
    void choose(std::string_view label) {
        select(label);
        tap(Key::enter);
    }

    /// Holds right until the results are up.
    void win() {
        push_key(Key::right, true);
        if (!run_until([this] { return caption() == "Finished"; })) throw std::runtime_error("the level was not won");
        push_key(Key::right, false);
        settle();
    }

    void change_settings(FunctionRef<void(Settings&)> edit) {
        Settings settings = context().settings();
        edit(settings);
        context().change_settings(settings);
    }

    Context& context() { return *context_; }
    Notebook::Ptr crayons() { return context().shelf.game_notebooks().front(); }
    Loop& loop() { return *loop_; }
    std::string caption() { return std::string(loop().running() ? loop().top().caption() : "(quit)"); }
    const Menu& menu() { return dynamic_cast<const MenuScene&>(loop().top()).menu(); }
    /// The top scene, which must be a level being played. The reference stays good under a pause.
    const PlayScene& playing() { return dynamic_cast<const PlayScene&>(loop().top()); }
    std::filesystem::path level_file() const { return folder / "own.txt"; }
    const LevelProgress& progress_of(const std::filesystem::path& file) {
        return context().saves.progress().of(context().shelf.key_of(folder / file));
    }

    TempDir folder;

private:
    std::optional<Context> context_;
    std::optional<Loop> loop_;
    Seconds now_{};
};

}  // namespace inkhop::test
