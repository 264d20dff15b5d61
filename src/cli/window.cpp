#include "inkhop/cli/window.hpp"

#include <fmt/core.h>

#include "inkhop/core/utf8.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/shell/loop.hpp"

namespace inkhop {

void run_in_window(const WindowArguments& arguments, FunctionRef<std::unique_ptr<Scene>(Context&)> first_scene) {
    Context context(find_resources(), arguments.data_dir ? arguments.data_dir : default_data_folder(), arguments.size);
    if (!context.data_folder)
        context.notices.post("There is no home folder, so nothing will be saved. Name one with --data-dir.");
    Loop(context, first_scene(context), open_dropped).run();

    // A save that fails at the very end has no screen left to say so.
    context.saves.flush();
    while (const std::optional<std::string> notice = context.saves.take_notice())
        fmt::print(stderr, "inkhop: {}\n", printable(*notice));
}

}  // namespace inkhop
