#pragma once

#include <memory>

#include "inkhop/cli/commands.hpp"
#include "inkhop/core/function_ref.hpp"
#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"

namespace inkhop {

/// Opens the window on the scene that `first_scene` makes, and returns when the last scene has closed.
void run_in_window(const WindowArguments& arguments, FunctionRef<std::unique_ptr<Scene>(Context&)> first_scene);

}  // namespace inkhop
