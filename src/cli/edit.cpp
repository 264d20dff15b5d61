#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/window.hpp"
#include "inkhop/editor/screen/editor_scene.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

/// Says why not, before any window opens. Errors that can be mended in the editor do not count.
bool can_be_edited(const LevelArgument& argument) {
    if (is_missing(argument.path)) return true;
    const LevelReading reading = read_level(read_file(argument.path, max_level_bytes), argument.rules);
    if (reading.level || reading.draft) return true;
    report(reading, argument.path);
    return false;
}

}  // namespace

ExitStatus execute(const EditCommand& command) {
    if (!can_be_edited(command.level)) return ExitStatus::bad_content;
    run_in_window(command.window, [&](Context& context) {
        // In a checkout the game's levels are source, and whoever names one of them means to change it.
        const ShippedLevels shipped = context.resources.installed ? ShippedLevels::copied : ShippedLevels::changed;
        return editor_screen(context, command.level.path, shipped, command.level.rules);
    });
    return ExitStatus::success;
}

}  // namespace inkhop
