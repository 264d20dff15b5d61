#include <fmt/core.h>

#include <random>

#include "inkhop/cli/commands.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {

ExitStatus execute(const GenerateCommand& command) {
    constexpr unsigned short_seeds = 1'000'000;
    const std::uint64_t seed = command.seed ? *command.seed : std::random_device()() % short_seeds;
    const Blueprint level = generate_level({seed, command.style, command.difficulty, command.size});
    const std::string text =
        fmt::format("// inkhop generate --seed {} --size {}x{} --difficulty {} --style {}\n{}", seed, level.map.width(),
                    level.map.height(), command.difficulty, level_style_names[static_cast<std::size_t>(command.style)],
                    write_level(level));
    command.output ? write_file(*command.output, text) : fmt::print("{}", text);
    return ExitStatus::success;
}

}  // namespace inkhop
