#include "inkhop/store/level_list.hpp"

#include <fmt/core.h>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

void summarise_reading(const LevelReading& reading, LevelSummary& summary) {
    if (const std::optional<Level>& shown = reading.level ? reading.level : reading.draft) {
        if (!shown->blueprint().name.empty()) summary.name = shown->blueprint().name;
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
}

}  // namespace

std::optional<std::filesystem::path> LevelEntry::replay_path() const {
    std::filesystem::path replay = path_;
    replay.replace_extension(".replay");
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

std::filesystem::path my_levels_folder(const std::filesystem::path& data_folder) {
    return data_folder / "levels";
}

std::vector<LevelEntry> list_levels(const std::filesystem::path& folder) {
    std::vector<LevelEntry> entries;
    if (is_missing(folder)) return entries;
    for (const std::filesystem::path& path : level_files_in(folder)) entries.emplace_back(file_key(path), path);
    return entries;
}

std::filesystem::path free_level_path(const std::filesystem::path& folder, const std::filesystem::path& stem) {
    for (int number = 1;; ++number) {
        std::filesystem::path path = folder / stem;
        path += number == 1 ? ".txt" : fmt::format("-{}.txt", number);
        std::error_code ignored;
        if (!exists(symlink_status(path, ignored))) return path;
    }
}

}  // namespace inkhop
