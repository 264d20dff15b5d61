#pragma once

#include "inkhop/editor/screen/workspace.hpp"

namespace inkhop {

/// Hands each event to the part of the editor that it is for. Whatever edits may throw RefusedEdit.
class EventRouter {
public:
    explicit EventRouter(Workspace& work) : work_(work) {}

    void route(const Event& event);
    /// Once a tick. True if the pad moved the cursor.
    bool follow_gamepad();
    /// Once a tick, and not for each event: moves the slider or the minimap that the mouse is holding.
    void follow_drag();

private:
    enum class Held : std::uint8_t { nothing, minimap, timetable, setting };

    void on(const KeyEvent& key);
    void on(const TextEvent& event);
    void on(const CompositionEvent& event);
    void on(const MouseMoveEvent& event);
    void on(const MouseButtonEvent& event);
    void on(const MouseWheelEvent& event);
    void on(const PadButtonEvent& event);
    void on(const FocusEvent& event);
    template <typename Other>
    void on(const Other& /*event*/) {}
    void click_outside_grid(Vec2f point);
    /// False if nothing lies over the level there.
    bool click_over_grid(Vec2f point);

    Workspace& work_;
    Held held_ = Held::nothing;
    bool ignores_text_ = false;  ///< the key that is down was a shortcut, whatever else it types
};

}  // namespace inkhop
