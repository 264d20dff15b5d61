#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <functional>
#include <limits>
#include <span>
#include <sstream>

#include "inkhop/cli/commands.hpp"
#include "inkhop/cli/map_commands.hpp"
#include "inkhop/cli/window.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_header.hpp"
#include "inkhop/formats/spelling.hpp"
#include "inkhop/formats/token.hpp"
#include "inkhop/sim/replay.hpp"
#include "inkhop/store/terminal.hpp"

namespace inkhop {
namespace {

struct SizeLimits {
    Vec2i least;
    Vec2i most;
};

constexpr SizeLimits window_limits = {{320, 180}, {7680, 4320}};
constexpr SizeLimits picture_limits = {{16, 16}, {8192, 8192}};
constexpr SizeLimits level_limits = {{1, 1}, {TileMap::max_width, TileMap::max_height}};

template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
    Integer value = 0;
    const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return read.ec == std::errc() && read.ptr == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// In decimal, whatever zeros it begins with, or in hex after 0x.
std::optional<std::uint64_t> parse_seed(std::string_view text) {
    text = trim(text);
    take_prefix(text, "+");
    const int base = take_prefix(text, "0x") || take_prefix(text, "0X") ? 16 : 10;
    return parse_integer<std::uint64_t>(text, base);
}

/// `names` are in the order of the enum's values.
template <typename Enum>
Enum value_named(const std::string& option, const std::string& text, std::span<const std::string_view> names,
                 std::string_view what) {
    Diagnostics diagnostics;
    const auto index = Token{{1, text, {}}, text}.one_of(names, what, diagnostics);
    if (!index) throw CLI::ValidationError(option, diagnostics.first_error()->message);
    return static_cast<Enum>(*index);
}

/// Where it takes many values, CLI11 reads `[a,b]` as a list. No argument can hold a NUL, so one at the end hides the
/// bracket, and `as_typed` takes it off again.
void hide_brackets(std::vector<std::string>& arguments) {
    for (std::string& argument : arguments) {
        if (argument.starts_with('[')) argument += '\0';
    }
}

std::string as_typed(const std::string& argument) {
    return argument.substr(0, argument.find('\0'));
}

/// CLI11 reads text; each `add_` below gives it one more type, through a single instantiation.
CLI::Option* add_text(CLI::App& app, const std::string& name, const std::string& type, const std::string& help,
                      const std::function<void(const std::string&)>& take) {
    const auto take_typed = [take](const std::string& text) { take(as_typed(text)); };
    return app.add_option_function<std::string>(name, take_typed, help)->type_name(type);
}

template <typename Path>
CLI::Option* add_path(CLI::App& app, const std::string& name, Path& path, const std::string& help) {
    return add_text(app, name, name.starts_with('-') ? "FILE" : "", help, [&path, name](const std::string& text) {
        if (text.empty()) throw CLI::ValidationError(name, "the path is empty");
        path = path_from_utf8(text);
    });
}

template <typename Number>
CLI::Option* add_number(CLI::App& app, const std::string& name, Number& number, int least, int most,
                        const std::string& help) {
    return add_text(app, name, "N", help, [=, &number](const std::string& text) {
        const std::optional<int> value = parse_integer<int>(text);
        if (!value || *value < least || *value > most) {
            throw CLI::ValidationError(
                name, fmt::format("{} is not a whole number from {} to {}", in_quotes(text), least, most));
        }
        number = *value;
    });
}

void add_size(CLI::App& app, const std::string& name, std::optional<Vec2i>& size, SizeLimits limits,
              const std::string& help) {
    add_text(app, name, "WxH", help, [=, &size](const std::string& text) {
        const std::size_t cross = text.find_first_of("xX");
        const int width = parse_integer<int>(text.substr(0, cross)).value_or(0);
        const int height = cross == std::string::npos ? 0 : parse_integer<int>(text.substr(cross + 1)).value_or(0);
        if (width < limits.least.x || width > limits.most.x || height < limits.least.y || height > limits.most.y) {
            throw CLI::ValidationError(name, fmt::format("{} is not a size from {}x{} to {}x{}", in_quotes(text),
                                                         limits.least.x, limits.least.y, limits.most.x, limits.most.y));
        }
        size = {width, height};
    });
}

void add_rules(CLI::App& app, std::optional<RuleSet>& rules) {
    const std::string help = "Use this rule set, whatever the header says: modern, arcade, scribble, xna or xna3";
    add_text(app, "--rules", "NAME", help, [&rules](const std::string& text) {
        rules = value_named<RuleSet>("--rules", text, rule_set_names, "a rule set");
    });
}

CLI::Option* add_level(CLI::App& app, LevelArgument& level) {
    add_rules(app, level.rules);
    return add_path(app, "LEVEL", level.path, "A level's .txt file");
}

void add_window(CLI::App& app, WindowArguments& window) {
    add_size(app, "--window", window.size, window_limits, "Open a window of this size");
    add_path(app, "--data-dir", window.data_dir, "Keep saves and settings in this folder")->type_name("DIR");
    app.add_flag("--error-box", window.error_box, "If it cannot start, say why in a box as well");
}

void add_budget(CLI::App& app, double& seconds) {
    add_text(app, "--budget", "SECONDS", "Give up after this long (default 10)", [&seconds](const std::string& text) {
        constexpr double a_day = 86'400;
        seconds = parse_number(text).value_or(0);
        if (seconds <= 0 || seconds > a_day) {
            throw CLI::ValidationError(
                "--budget", fmt::format("{} is not a number of seconds above 0, up to {}", in_quotes(text), a_day));
        }
    });
}

void declare(CLI::App& app, PlayCommand& command) {
    CLI::Option* level = add_level(app, command.level);
    CLI::Option* replay =
        add_path(app, "--replay", command.replay, "Watch this replay instead of playing")->needs(level);
    add_path(app, "--record", command.record, "Write the run here, at the win or on quitting")
        ->needs(level)
        ->excludes(replay);
    add_path(app, "--ghost", command.ghost, "Race this replay")->needs(level)->excludes(replay);
    level->description("A level's .txt file, or a notebook's folder or .zip");
    add_window(app, command.window);
}

void declare(CLI::App& app, EditCommand& command) {
    add_level(app, command.level)->required();
    add_window(app, command.window);
}

void declare(CLI::App& app, CheckCommand& command) {
    const auto take = [&command](const std::vector<std::string>& paths) {
        for (const std::string& path : paths) command.paths.push_back(path_from_utf8(as_typed(path)));
    };
    app.add_option_function<std::vector<std::string>>("PATH", take, "Level files, or folders or zips of them")
        ->type_name("")
        ->required();
    add_rules(app, command.rules);
    app.add_flag("--solve", command.solve, "Also search for a route, and warn of what cannot be reached");
    add_budget(app, command.budget_seconds);
    app.add_flag("--json", command.json, "Print the report as JSON");
}

void declare(CLI::App& app, RunCommand& command) {
    add_level(app, command.level)->required();
    add_path(app, "REPLAY", command.replay, "A .replay file")->required();
    CLI::Option* trace = app.add_flag("--trace", command.trace, "Print the hero's box and velocity after each tick");
    app.add_flag("--json", command.json, "Print the result as JSON")->excludes(trace);
}

void declare(CLI::App& app, SolveCommand& command) {
    add_level(app, command.level)->required();
    add_path(app, "-o,--output", command.output, "Write the winning replay here (- for standard output)");
    app.add_flag("--all-stars", command.all_stars, "Find a route through every star");
    add_number(app, "--slack", command.slack_ticks, 1, 60, "Accept no press that works on fewer than N ticks in a row");
    add_number(app, "--hold", command.hold_ticks, 1, 60, "Let the inputs change only every N ticks");
    add_budget(app, command.budget_seconds);
    app.add_flag("--json", command.json, "Print the result as JSON");
}

void declare(CLI::App& app, RenderCommand& command) {
    add_level(app, command.level)->required();
    add_path(app, "-o,--output", command.output, "The PNG file to write (- for standard output)")->required();
    add_path(app, "--replay", command.replay, "Draw the game's view during this replay");
    add_number(app, "--tick", command.tick, 0, Replay::max_ticks, "Draw the game's view after this tick");
    add_size(app, "--size", command.size, picture_limits, "The picture's size in pixels");
    CLI::Option* reach =
        app.add_flag("--reach", command.reach, "Show where the hero can get to, and the winning route");
    app.add_flag("--page", command.page, "Draw the whole page on its desk, with the replay's route in ink")
        ->needs("--replay")
        ->excludes(reach);
}

void declare(CLI::App& app, GenerateCommand& command) {
    const std::string seed_help = "The same seed gives the same level (default: a new one)";
    add_text(app, "--seed", "N", seed_help, [&command](const std::string& text) {
        command.seed = parse_seed(text);
        if (command.seed || text.empty()) return;
        throw CLI::ValidationError("--seed", fmt::format("{} is not a whole number from 0 to {}", in_quotes(text),
                                                         std::numeric_limits<std::uint64_t>::max()));
    });
    add_size(app, "--size", command.size, level_limits, "The level's size in tiles");
    add_path(app, "-o,--output", command.output, "Write the level here instead of printing it");
    add_number(app, "--difficulty", command.difficulty, 1, Recipe::hardest, "From 1, gentle, to 5 (default 2)");
    add_text(app, "--style", "NAME", "landscape (the default), arena or flow", [&command](const std::string& text) {
        command.style = value_named<LevelStyle>("--style", text, level_style_names, "a style");
    });
    const std::string date_help = "Make that day's page: YYYY-MM-DD, or today (in UTC)";
    add_text(app, "--date", "DATE", date_help, [&command](const std::string& text) {
        command.date = text == "today" ? today() : parse_date(text);
        if (command.date) return;
        throw CLI::ValidationError("--date", in_quotes(text) + " is no date; write one like 2026-12-25, or today");
    })->excludes("--seed", "--size", "--difficulty", "--style");
}

void declare(CLI::App& app, ExportCommand& command) {
    add_level(app, command.level)->required();
    add_path(app, "-o,--output", command.output, "The .tmx file to write; its tileset goes beside it")->required();
}

void declare(CLI::App& app, ImportCommand& command) {
    ImportOptions& options = command.options;
    add_path(app, "MAP", command.map, "A Tiled map (.tmx, .tmj or .json), or a CSV of tile numbers")->required();
    add_path(app, "-o,--output", command.output, "Write the level here instead of printing it");
    const std::string tiles_help = "What tiles mean, by number from 0 or by class: \"1-12=solid 30=star *=scenery\"";
    add_text(app, "--tiles", "LIST", tiles_help, [&options](const std::string& text) {
        try {
            read_tile_choices(text, options.tiles);
        } catch (const MapError& error) {
            throw CLI::ValidationError("--tiles", error.what());
        }
    });
    add_text(app, "--layer", "NAME", "Take only this layer or group (default: all that are visible)",
             [&options](const std::string& text) { options.layer = text; });
    add_text(app, "--start", "COLUMN,ROW", "Put the start here, counting from 1", [&options](const std::string& text) {
        options.start = parse_column_and_row(text);
        if (options.start) return;
        throw CLI::ValidationError("--start", in_quotes(text) + " is not a column and a row, from 1, such as 3,12");
    });
}

template <typename Command>
ExitStatus carry_out(const Command& command) {
    try {
        return execute(command);
    } catch (const std::exception& error) {
        if constexpr (requires { command.window; }) explain_failure(command.window, error.what());
        throw;
    }
}

template <typename Command>
void add_command(CLI::App& app, const std::string& name, const std::string& help, std::function<ExitStatus()>& chosen) {
    auto command = std::make_shared<Command>();
    CLI::App& subcommand = *app.add_subcommand(name, help);
    declare(subcommand, *command);
    subcommand.callback([command, &chosen] { chosen = [command] { return carry_out(*command); }; });
}

/// `play` may be left out, so a first argument that names no command belongs to it.
std::vector<std::string> with_implied_play(const CLI::App& app, std::vector<std::string> arguments) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) names.emplace_back(command->get_name());
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == "-h" || first == "--help" || first == "--version") return arguments;
    if (std::find(names.begin(), names.end(), first) != names.end()) return arguments;

    std::error_code missing;
    const std::optional<std::string_view> meant = nearest_name(first, names);
    if (meant && !std::filesystem::exists(path_from_utf8(first), missing)) {
        throw CLI::ValidationError(
            fmt::format("{} is neither a command nor a file; did you mean '{}'?", in_quotes(first), *meant));
    }
    arguments.insert(arguments.begin(), "play");
    return arguments;
}

ExitStatus parse_and_execute(std::vector<std::string> arguments) {
    CLI::App app(
        "Inkhop: a hand-drawn platformer whose levels are text files.\n"
        "With no command it opens the title screen, or plays the level or the notebook that is named.",
        "inkhop");
    app.set_version_flag("--version", "inkhop " INKHOP_VERSION);
    app.require_subcommand(1);
    app.allow_windows_style_options(false);  // or a path that begins with / would be one
    std::function<ExitStatus()> chosen;
    add_command<PlayCommand>(app, "play", "Play a level or a notebook, or watch a replay", chosen);
    add_command<EditCommand>(app, "edit", "Open a level in the editor; a missing file starts a new one", chosen);
    add_command<CheckCommand>(app, "check", "Report on levels, or on folders of them", chosen);
    add_command<RunCommand>(app, "run", "Play a replay without a window", chosen);
    add_command<SolveCommand>(app, "solve", "Search for a replay that wins a level", chosen);
    add_command<GenerateCommand>(app, "generate", "Write a random level that can be beaten", chosen);
    add_command<RenderCommand>(app, "render", "Draw a level, or a moment of a replay, to a PNG file", chosen);
    add_command<ExportCommand>(app, "export", "Write a level as a Tiled map, with a tileset", chosen);
    add_command<ImportCommand>(app, "import", "Make a level of a Tiled map, or of a sheet of tile numbers", chosen);
    try {
        arguments = with_implied_play(app, std::move(arguments));
        if (arguments.front() == "check") hide_brackets(arguments);
        std::reverse(arguments.begin(), arguments.end());  // as CLI11 wants them
        app.parse(arguments);
    } catch (const CLI::Success& help_or_version) {
        std::ostringstream text;  // not std::cout, which would hide a failure
        app.exit(help_or_version, text);
        fmt::print("{}", text.str());
        return ExitStatus::success;
    } catch (const CLI::ParseError& error) {
        throw std::runtime_error(fmt::format("{} (see 'inkhop --help')", error.what()));
    }
    return chosen();
}

}  // namespace

ExitStatus run_command_line(int argc, const char* const* argv) {
    use_terminal();
    try {
        const ExitStatus status = parse_and_execute({argv + std::min(argc, 1), argv + argc});
        if (std::fflush(stdout) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
        }
        if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write to standard output");
        return status;
    } catch (const std::bad_alloc&) {
        std::fputs("inkhop: out of memory\n", stderr);
    } catch (const std::exception& error) {
        std::fputs(fmt::format("inkhop: {}\n", printable(error.what())).c_str(), stderr);
    }
    return ExitStatus::unusable;
}

}  // namespace inkhop
