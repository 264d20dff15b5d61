#include <fmt/format.h>

#include <cmath>

#include "inkhop/platform/input/labels.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"

namespace inkhop {
namespace {

void change(Context& context, FunctionRef<void(Settings&)> edit) {
    Settings settings = context.settings();
    edit(settings);
    context.change_settings(settings);
}

/// Makes the rows that show one setting and change it.
class SettingsScreen : public MenuScene {
public:
    SettingsScreen(Context& context, std::string heading, Theme theme)
        : MenuScene(context, std::move(heading), {.theme = theme, .width = 680}) {}

protected:
    static Choice submenu(std::string label, std::function<std::unique_ptr<Scene>()> make, std::string help) {
        return {{std::move(label), Remark{"", {}, Art::arrow}, std::move(help)},
                [make = std::move(make)] { return Next::open(make(), Transition::cut); }};
    }

    Choice toggle(std::string label, bool on, void (*flip)(Settings&), std::string help) {
        return {{std::move(label), Toggle{on}, std::move(help)}, [this, flip] {
                    change(context(), flip);
                    return Next{};
                }};
    }

    Choice slider(std::string label, Slider shown, void (*set)(Settings&, int), std::string help) {
        return {{std::move(label), shown, std::move(help)}, {}, [this, set](int value) {
                    change(context(), [&](Settings& settings) { set(settings, value); });
                }};
    }
};

class ControlsScreen : public SettingsScreen {
public:
    ControlsScreen(Context& context, Theme theme) : SettingsScreen(context, "Controls", theme) {}

private:
    std::vector<Choice> choices() override {
        const Settings& now = context().settings();
        const auto percent = [](float share) { return static_cast<int>(std::lround(share * 100)); };
        return {
            submenu(
                "Keyboard", [this] { return bindings_screen(context(), theme(), Device::keyboard); },
                "Choose the keys"),
            submenu(
                "Gamepad", [this] { return bindings_screen(context(), theme(), Device::gamepad); },
                "Choose the buttons"),
            slider(
                "Stick dead zone", {percent(now.dead_zone), percent(smallest_dead_zone), percent(largest_dead_zone), 5},
                [](Settings& s, int value) { s.dead_zone = static_cast<float>(value) / 100; },
                "How far the stick must tilt before it counts"),
            toggle(
                "Rumble", now.rumble, [](Settings& s) { s.rumble ^= true; },
                "The gamepad shakes on stomps, springs and splats"),
        };
    }
};

class AssistsScreen : public SettingsScreen {
public:
    AssistsScreen(Context& context, Theme theme) : SettingsScreen(context, "Assists", theme) {}

private:
    std::vector<Choice> choices() override {
        const Assists& now = context().settings().assists;
        constexpr std::string_view terms = "An assisted run keeps its progress, but sets no record.";
        return {
            slider(
                "Game speed", {now.speed_percent, Assists::slowest_percent},
                [](Settings& s, int v) { s.assists.speed_percent = v; },
                fmt::format("Everything is slower, and every jump is the same.\n{}", terms)),
            toggle(
                "No harm from hazards", now.no_harm, [](Settings& s) { s.assists.no_harm ^= true; },
                fmt::format("Only a fall off the page sends you back.\n{}", terms)),
            toggle(
                "Rewind", now.rewind, [](Settings& s) { s.assists.rewind ^= true; },
                fmt::format("Hold {} to turn time back.\n{}", prompt_label(context().controls, Action::rewind), terms)),
        };
    }
};

class OptionsScreen : public SettingsScreen {
public:
    OptionsScreen(Context& context, Theme theme) : SettingsScreen(context, "Options", theme) {}

    void handle(const Event& event) override {
        if (std::holds_alternative<ResizeEvent>(event)) refresh();  // fullscreen may have been switched by its key
        SettingsScreen::handle(event);
    }

private:
    std::vector<Choice> choices() override {
        const Settings& now = context().settings();
        return {
            slider(
                "Music", {now.music_percent}, [](Settings& s, int value) { s.music_percent = value; },
                "How loud the tunes are"),
            slider(
                "Effects", {now.effects_percent}, [](Settings& s, int value) { s.effects_percent = value; },
                "How loud jumps, stars and splats are"),
            submenu(
                "Assists", [this] { return std::make_unique<AssistsScreen>(context(), theme()); },
                "A slower game, no harm from hazards, and rewind"),
            submenu(
                "Controls", [this] { return std::make_unique<ControlsScreen>(context(), theme()); },
                "Keys, buttons, the stick and rumble"),
            {{"Fullscreen", Toggle{context().window.is_fullscreen()},
              context().controls.is_alt_enter_free() ? "F11 or Alt+Enter does this at any time"
                                                     : "F11 does this at any time"},
             [this] {
                 context().toggle_fullscreen();
                 return Next{};
             }},
            toggle(
                "Vsync", now.vsync, [](Settings& s) { s.vsync ^= true; },
                "Wait for the display, so that the picture never tears"),
            toggle(
                "Ghost", now.ghost, [](Settings& s) { s.ghost ^= true; }, "Race against your best run"),
            toggle(
                "Timer", now.timer, [](Settings& s) { s.timer ^= true; }, "Show the run's clock"),
            toggle(
                "Reduced motion", now.reduced_motion, [](Settings& s) { s.reduced_motion ^= true; },
                "No shake, squash, flying scraps or wipes"),
        };
    }
};

}  // namespace

std::unique_ptr<Scene> options_screen(Context& context, Theme theme) {
    return std::make_unique<OptionsScreen>(context, theme);
}

}  // namespace inkhop
