#include "inkhop/store/level_list.hpp"

#include <fmt/format.h>

#include <utility>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/formats/words.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/secrets.hpp"

namespace inkhop {
namespace {

void summarise_reading(const LevelReading& reading, LevelSummary& summary) {
    if (const std::optional<Level>& shown = reading.level ? reading.level : reading.draft) {
        if (!shown->blueprint().name.empty()) summary.name = shown->blueprint().name;
        summary.author = shown->blueprint().author;
        summary.theme = shown->blueprint().theme;
    }
    if (const Diagnostic* error = reading.diagnostics.first_error()) {
        summary.error = error->with_place();
        return;
    }
    const Stage& stage = reading.level->stage();
    summary.par_ticks = stage.blueprint().par_ticks;
    summary.stars = static_cast<int>(stage.stars().size());
    summary.big_stars = static_cast<int>(stage.big_stars().size());
    summary.hash = stage.hash();
    summary.flaps = count_flaps(*reading.level);
}

}  // namespace

std::optional<std::filesystem::path> LevelEntry::replay_path() const {
    const std::filesystem::path replay = replay_beside(path_, ReplayKind::authors);
    std::error_code ignored;
    return is_regular_file(replay, ignored) ? std::optional(replay) : std::nullopt;
}

const LevelSummary& LevelEntry::summary() const {
    if (summary_) return *summary_;
    summary_ = LevelSummary{.name = title_from_file_name(path_.stem())};
    try {
        summarise_reading(read_level(read_file(path_, max_level_bytes)), *summary_);
    } catch (const std::runtime_error& error) {
        summary_->error = printable(error.what());
    }
    return *summary_;
}

const std::optional<MedalTimes>& LevelEntry::medal_times() const {
    if (std::exchange(knows_medal_times_, true)) return medal_times_;
    try {
        const std::optional<Level> level = read_level(read_file(path_, max_level_bytes)).level;
        medal_times_ = level ? inkhop::medal_times(*level, path_) : std::nullopt;
    } catch (const std::runtime_error&) {
        medal_times_.reset();  // the summary has the error
    }
    return medal_times_;
}

std::string without_number(const std::filesystem::path& name) {
    const std::string text = path_to_utf8(name);
    const std::size_t after_digits = text.find_first_not_of("0123456789");
    const std::size_t rest = text.find_first_not_of("-_ .", after_digits);
    return after_digits == 0 || rest == after_digits || rest == std::string::npos ? text : text.substr(rest);
}

std::string title_from_file_name(const std::filesystem::path& name) {
    std::string title = printable(without_number(name));
    char previous = ' ';
    for (char& letter : title) {
        if (letter == '-' || letter == '_') letter = ' ';
        if (previous == ' ' && letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
        previous = letter;
    }
    return title;
}

std::string file_name_for(std::string_view title) {
    constexpr std::size_t most_characters = 48;
    std::u32string name;
    for (const char32_t character : from_utf8(lower_case(title))) {
        if (name.size() == most_characters) break;
        const bool is_foreign = character > 0xA0 && !is_control(character);
        if (is_ascii_letter(character) || (character >= '0' && character <= '9') || is_foreign) {
            name += character;
        } else if (character != '\'' && !name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    if (name.empty()) return "untitled";
    // These names mean something else in a notebook, or to Windows.
    const std::string text = to_utf8(name);
    const bool is_port = text.size() == 4 && (text.starts_with("com") || text.starts_with("lpt")) && text[3] <= '9';
    const bool is_taken =
        std::string_view(" art sound con prn aux nul ").find(' ' + text + ' ') != std::string_view::npos;
    return is_port || is_taken ? text + '_' : text;
}

std::filesystem::path my_levels_folder(const std::filesystem::path& data_folder) {
    return data_folder / "levels";
}

std::filesystem::path free_level_path(const std::filesystem::path& folder, const std::filesystem::path& stem) {
    return free_path(folder, stem, ".txt");
}

std::filesystem::path free_path(const std::filesystem::path& folder, const std::filesystem::path& stem,
                                std::string_view extension) {
    for (int number = 1;; ++number) {
        std::filesystem::path path = folder / stem;
        if (number > 1) path += fmt::format("-{}", number);
        path += extension;
        std::error_code ignored;
        if (!exists(symlink_status(path, ignored))) return path;
    }
}

}  // namespace inkhop
