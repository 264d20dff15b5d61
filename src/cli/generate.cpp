#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "inkhop/cli/commands.hpp"
#include "inkhop/cli/output.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

constexpr std::string_view recipe_opening = "// inkhop generate ";

std::string generated_text(const Recipe& recipe) {
    const Blueprint level = generate_level(recipe);
    return fmt::format("{}--seed {} --size {}x{} --difficulty {} --style {}\n{}", recipe_opening, recipe.seed,
                       level.map.width(), level.map.height(), recipe.difficulty,
                       level_style_names[static_cast<std::size_t>(recipe.style)], write_level(level));
}

/// What the first line of a generated level says.
std::optional<Recipe> recipe_of(const std::string& text) {
    if (!text.starts_with(recipe_opening)) return std::nullopt;
    std::istringstream line(text.substr(recipe_opening.size(), text.find('\n') - recipe_opening.size()));
    Recipe recipe;
    Vec2i size;
    std::string flag;
    std::string style;
    char cross = 0;
    line >> flag >> recipe.seed >> flag >> size.x >> cross >> size.y >> flag >> recipe.difficulty >> flag >> style;
    const auto named = std::find(level_style_names.begin(), level_style_names.end(), style);
    if (named == level_style_names.end() || recipe.difficulty < 1 || recipe.difficulty > Recipe::hardest) {
        return std::nullopt;
    }
    recipe.style = static_cast<LevelStyle>(named - level_style_names.begin());
    recipe.size = size;
    return recipe;
}

}  // namespace

ExitStatus execute(const GenerateCommand& command) {
    const std::uint64_t seed = command.seed ? *command.seed : fresh_seed();
    const std::string text = generated_text({seed, command.style, command.difficulty, command.size});
    // A level is unedited if its own first line makes it again, byte for byte.
    const auto is_unedited = [&](const std::filesystem::path& path) {
        const std::string old = read_file(path, max_level_bytes);
        const std::optional<Recipe> recipe = recipe_of(old);
        return old == text || (recipe && old == generated_text(*recipe));
    };
    write_output(command.output.value_or("-"), text, {"an unedited generated level", is_unedited});
    return ExitStatus::success;
}

}  // namespace inkhop
