#pragma once

#include <optional>
#include <vector>

#include "inkhop/core/seconds.hpp"
#include "inkhop/platform/handle.hpp"
#include "inkhop/platform/input/events.hpp"

union SDL_Event;

namespace inkhop {

/// Opens each pad as it is plugged in. A joystick that SDL has no mapping for is given a common layout.
/// Where the system has no pad support, there are simply no pads.
class Gamepads {
public:
    /// `mappings` is a file in the format of SDL_GameControllerDB. It need not exist.
    explicit Gamepads(const std::filesystem::path& mappings = {});
    ~Gamepads();

    int count() const;
    /// Shakes that pad if it is there and can. `strength` is from 0 to 1.
    void rumble(PadId pad, float strength, Seconds duration);

    /// For EventQueue: follows a pad's event, and gives what the game should hear of it.
    std::optional<Event> translate(const SDL_Event& event);

private:
    struct Pad;

    Pad* find(PadId id);
    std::optional<Event> open_new_pad();
    std::optional<Event> close(PadId id);
    std::optional<Event> move_axis(PadId id, int axis, float value);

    std::optional<Subsystem> subsystem_;
    std::vector<Pad> pads_;
};

}  // namespace inkhop
