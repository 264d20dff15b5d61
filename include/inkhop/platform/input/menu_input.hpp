#pragma once

#include <optional>
#include <vector>

#include "inkhop/core/seconds.hpp"
#include "inkhop/platform/input/input_source.hpp"

namespace inkhop {

enum class MenuCommand : std::uint8_t { up, down, left, right, accept, back };

/// The part of Controls that works menus. Its keys and buttons are fixed, so that no rebinding can lock a player out.
class MenuInput {
public:
    static constexpr Seconds repeat_delay{0.35};
    static constexpr Seconds repeat_interval{0.09};

    MenuInput();

    static bool has_command_for(const InputSource& source);

    void press(const InputSource& source);
    void release(const InputSource& source);
    void stop_repeating() { repeating_.reset(); }
    void clear();

    /// Repeats a held direction, at most once a call.
    void advance(Seconds elapsed);
    bool is_repeating() const { return repeating_.has_value(); }
    std::optional<MenuCommand> take();

private:
    struct Repeat {
        InputSource source;
        MenuCommand command{};
        Seconds wait{};
    };

    void send(MenuCommand command);

    std::vector<MenuCommand> waiting_;
    std::optional<Repeat> repeating_;
};

}  // namespace inkhop
