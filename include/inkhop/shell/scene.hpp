#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "inkhop/platform/input/events.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

class Scene;

enum class Transition : std::uint8_t { cut, wipe };

/// How many scenes close when a card leaves together with the screen that it lies on.
inline constexpr std::size_t card_and_screen = 2;

/// What should happen to the stack of scenes. The default is nothing. The program ends when the stack is empty.
struct Next {
    std::size_t closing = 0;                      ///< taken off the top
    std::vector<std::unique_ptr<Scene>> opening;  ///< and then put on
    Transition transition = Transition::cut;

    static Next open(std::unique_ptr<Scene> scene, Transition transition = Transition::wipe);
    static Next back(Transition transition = Transition::wipe, std::size_t scenes = 1);
    static Next quit();
    /// Closes that many scenes first.
    Next after_closing(std::size_t scenes) &&;

    bool stays() const { return closing == 0 && opening.empty(); }
};

/// One screen. Only the top of the stack gets events and updates.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// It has come to the top, for the first time or again.
    virtual void enter() {}
    /// It is about to be closed, also when the program quits.
    virtual void leave() {}
    /// Every event, after Controls has seen it. Mouse positions are in pixels: see Canvas::to_units.
    virtual void handle(const Event& /*event*/) {}
    /// Once a tick; or while it is still, after each event and ten times a second.
    virtual Next update() = 0;
    /// `alpha` is how far the frame lies between the last two ticks.
    virtual void draw(Canvas& canvas, float alpha) const = 0;
    /// What to press. Only the top scene draws this, so that the prompts of two never show at once.
    virtual void draw_hints(Canvas& /*canvas*/) const {}

    /// Drawn over the scene below it.
    virtual bool is_overlay() const { return false; }
    /// Nothing changes until there is an event, so the loop may rest.
    virtual bool is_still() const { return false; }
    /// A gamepad does not count as activity for a screen saver, and nor does watching.
    virtual bool keeps_screen_awake() const { return false; }
    /// Game time per real time.
    virtual double speed() const { return 1; }
    /// For the window's title.
    virtual std::string_view caption() const { return {}; }
    /// The folder of the notebook whose art and sound it uses: empty for the game's, or nothing for the scene below's.
    virtual std::optional<std::filesystem::path> notebook_folder() const { return std::nullopt; }
    /// Whether a file dropped on the window may be played over it.
    virtual bool allows_drops() const { return true; }
    /// The window was asked to close. A scene that refuses is brought to the top, to ask its question.
    virtual bool agrees_to_quit() { return true; }
};

}  // namespace inkhop
