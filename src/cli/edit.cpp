#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/window.hpp"
#include "inkhop/editor/screen/editor_scene.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

ExitStatus execute(const EditCommand& command) {
    if (const LevelArgument& level = command.level; !is_missing(level.path)) {
        // Errors that can be mended in the editor do not count.
        const LevelReading reading = read_level(read_file(level.path, max_level_bytes), level.rules);
        if (!reading.level && !reading.draft) {
            report(reading, level.path);
            return refuse_level(command.window, level, reading.diagnostics);
        }
    }
    run_in_window(command.window, [&](Context& context) {
        // In a checkout the game's levels are source, and whoever names one of them means to change it.
        const ShippedLevels shipped = context.resources.installed ? ShippedLevels::copied : ShippedLevels::changed;
        return editor_screen(context, command.level.path, shipped, command.level.rules);
    });
    return ExitStatus::success;
}

}  // namespace inkhop
