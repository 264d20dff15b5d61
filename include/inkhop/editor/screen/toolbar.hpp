#pragma once

#include "inkhop/core/function_ref.hpp"
#include "inkhop/editor/screen/commands.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

enum class ButtonLook : std::uint8_t { plain, lit, dim };

std::optional<Command> toolbar_button_at(const Boxf& bar, Vec2f point);

void draw_toolbar(Canvas& canvas, const Boxf& bar, std::optional<Command> hovered,
                  FunctionRef<ButtonLook(Command)> look_of);

}  // namespace inkhop
