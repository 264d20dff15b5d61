#include "inkhop/cli/window.hpp"

#include <fmt/format.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/shell/loop.hpp"
#include "inkhop/store/terminal.hpp"

namespace inkhop {

std::optional<std::filesystem::path> chosen_data_folder(const WindowArguments& arguments) {
    return arguments.data_dir ? arguments.data_dir : default_data_folder();
}

void run_in_window(const WindowArguments& arguments, FunctionRef<std::unique_ptr<Scene>(Context&)> first_scene) {
#ifdef __GLIBC__
    // Left to itself, glibc raises this limit as pictures are freed, and each thread then hoards their memory.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    Context context(find_resources(), chosen_data_folder(arguments), arguments.size);
    if (!context.data_folder)
        context.notices.post("There is no home folder, so nothing will be saved. Name one with --data-dir.");
    Loop(context, first_scene(context), open_dropped).run();

    // A save that fails at the very end has no screen left to say so.
    context.saves.flush();
    while (const std::optional<std::string> notice = context.saves.take_notice())
        fmt::print(stderr, "inkhop: {}\n", printable(*notice));
}

void explain_failure(const WindowArguments& arguments, std::string_view message) {
    if (arguments.error_box || errors_go_nowhere()) show_error_box(printable(message));
}

ExitStatus refuse_level(const WindowArguments& arguments, const LevelArgument& level, const Diagnostics& diagnostics) {
    explain_failure(
        arguments, fmt::format("{}, {}", path_to_utf8(level.path.filename()), diagnostics.first_error()->with_place()));
    return ExitStatus::bad_content;
}

}  // namespace inkhop
