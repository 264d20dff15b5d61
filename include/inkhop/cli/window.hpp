#pragma once

#include <memory>

#include "inkhop/cli/commands.hpp"
#include "inkhop/core/function_ref.hpp"
#include "inkhop/formats/diagnostics.hpp"
#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"

namespace inkhop {

/// The one that was named, or else the usual one. Nothing if there is no home folder either.
std::optional<std::filesystem::path> chosen_data_folder(const WindowArguments& arguments);

/// Opens the window on the scene that `first_scene` makes, and returns when the last scene has closed.
void run_in_window(const WindowArguments& arguments, FunctionRef<std::unique_ptr<Scene>(Context&)> first_scene);

/// Shows what stops the program in a box as well, if that was asked for or if nobody could read standard error.
void explain_failure(const WindowArguments& arguments, std::string_view message);
/// The same for a level that has errors.
ExitStatus refuse_level(const WindowArguments& arguments, const LevelArgument& level, const Diagnostics& diagnostics);

}  // namespace inkhop
