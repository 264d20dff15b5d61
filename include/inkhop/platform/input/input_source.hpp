#pragma once

#include <variant>

#include "inkhop/platform/input/events.hpp"

namespace inkhop {

/// The left stick pushed past its dead zone, which counts as a button for as long as it stays there.
enum class StickPush : std::uint8_t { left, right, up, down };

/// One thing that can be held down.
struct InputSource {
    std::variant<Key, Button, StickPush> control;
    PadId pad{};  ///< unused for a key

    friend bool operator==(const InputSource&, const InputSource&) = default;
};

}  // namespace inkhop
