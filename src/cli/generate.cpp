#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "inkhop/cli/commands.hpp"
#include "inkhop/cli/output.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

constexpr std::string_view recipe_opening = "// inkhop generate ";
constexpr std::string_view date_flag = "--date ";

std::string generated_text(const Recipe& recipe) {
    const Blueprint level = generate_level(recipe);
    return fmt::format("{}--seed {} --size {}x{} --difficulty {} --style {}\n{}", recipe_opening, recipe.seed,
                       level.map.width(), level.map.height(), recipe.difficulty,
                       level_style_names[static_cast<std::size_t>(recipe.style)], write_level(level));
}

std::string generated_text(Date date) {
    return fmt::format("{}{}{}\n{}", recipe_opening, date_flag, date_text(date),
                       write_level(generate_level(daily_recipe(date))));
}

std::optional<Recipe> recipe_of(const std::string& arguments) {
    std::istringstream line(arguments);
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

/// What the command in its first line makes, if it has one.
std::optional<std::string> made_again(const std::string& text) {
    if (!text.starts_with(recipe_opening)) return std::nullopt;
    const std::string arguments = text.substr(recipe_opening.size(), text.find('\n') - recipe_opening.size());
    if (arguments.starts_with(date_flag)) {
        const std::optional<Date> date = parse_date(std::string_view(arguments).substr(date_flag.size()));
        return date ? std::optional(generated_text(*date)) : std::nullopt;
    }
    const std::optional<Recipe> recipe = recipe_of(arguments);
    return recipe ? std::optional(generated_text(*recipe)) : std::nullopt;
}

}  // namespace

ExitStatus execute(const GenerateCommand& command) {
    const std::uint64_t seed = command.seed ? *command.seed : fresh_seed();
    const std::string text = command.date
                                 ? generated_text(*command.date)
                                 : generated_text(Recipe{seed, command.style, command.difficulty, command.size});
    // A level is unedited if its own first line makes it again, byte for byte.
    const auto is_unedited = [&](const std::filesystem::path& path) {
        const std::string old = read_file(path, max_level_bytes);
        return old == text || old == made_again(old);
    };
    write_output(command.output.value_or("-"), text, {"an unedited generated level", is_unedited});
    return ExitStatus::success;
}

}  // namespace inkhop
