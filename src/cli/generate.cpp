#include <fmt/core.h>

#include "inkhop/cli/commands.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {

ExitStatus execute(const GenerateCommand& command) {
    const std::uint64_t seed = command.seed ? *command.seed : fresh_seed();
    const Blueprint level = generate_level({seed, command.style, command.difficulty, command.size});
    const std::string text =
        fmt::format("// inkhop generate --seed {} --size {}x{} --difficulty {} --style {}\n{}", seed, level.map.width(),
                    level.map.height(), command.difficulty, level_style_names[static_cast<std::size_t>(command.style)],
                    write_level(level));
    command.output ? write_file(*command.output, text) : fmt::print("{}", text);
    return ExitStatus::success;
}

}  // namespace inkhop
