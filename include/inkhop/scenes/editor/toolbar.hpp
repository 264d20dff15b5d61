#pragma once

#include "inkhop/core/function_ref.hpp"
#include "inkhop/scenes/editor/commands.hpp"
#include "inkhop/view/canvas.hpp"

namespace inkhop {

enum class ButtonLook : std::uint8_t { plain, lit, dim };

/// Empty for a command that has no button.
Boxf toolbar_button_box(const Boxf& bar, Command command);
std::optional<Command> toolbar_button_at(const Boxf& bar, Vec2f point);

void draw_toolbar(Canvas& canvas, const Boxf& bar, std::optional<Command> hovered,
                  FunctionRef<ButtonLook(Command)> look_of);

}  // namespace inkhop
