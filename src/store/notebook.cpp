#include "inkhop/store/notebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

bool is_asset_folder(const std::filesystem::path& name) {
    return name == "art" || name == "sound";
}

Notebook::Notebook(std::filesystem::path folder, Owner owner) : folder_(std::move(folder)), owner_(owner) {
    info_ = read_info({});
    if (info_.name.empty())
        info_.name = owner == Owner::my_levels ? "My levels" : title_from_file_name(folder_.filename());
    if (is_missing(folder_)) return;

    // The loose levels come first, as a chapter with no folder.
    std::vector<std::pair<std::filesystem::path, std::vector<std::filesystem::path>>> found(1);
    try {
        for (const std::filesystem::path& file : level_files_in(folder_)) {
            const std::filesystem::path inside = file.lexically_relative(folder_);
            const std::filesystem::path chapter = inside.has_parent_path() ? *inside.begin() : std::filesystem::path();
            if (is_asset_folder(chapter) || (owner == Owner::my_levels && !chapter.empty())) continue;
            if (!chapter.empty() && chapter != found.back().first) found.push_back({chapter, {}});
            (chapter.empty() ? found.front() : found.back()).second.push_back(file);
        }
    } catch (const std::runtime_error& error) {
        faults_.emplace_back(error.what());
    }
    for (const auto& [chapter, files] : found) {
        if (!files.empty()) add_chapter(chapter, files);
    }
}

Notebook::Ptr Notebook::read(const std::filesystem::path& folder, Owner owner) {
    return std::make_shared<const Notebook>(folder, owner);
}

NotebookInfo Notebook::read_info(const std::filesystem::path& chapter) {
    const std::filesystem::path file = chapter / notebook_file_name;
    if (is_missing(folder_ / file)) return {};
    try {
        NotebookInfoReading reading = read_notebook_info(read_file(folder_ / file, max_notebook_file_bytes));
        if (const Diagnostic* fault = reading.diagnostics.first_error())
            faults_.push_back(fmt::format("{}, {}", path_to_utf8(file), fault->with_place()));
        return std::move(reading.info);
    } catch (const std::runtime_error& error) {
        faults_.emplace_back(error.what());
        return {};
    }
}

void Notebook::add_chapter(const std::filesystem::path& chapter, const std::vector<std::filesystem::path>& files) {
    const NotebookInfo info = chapter.empty() ? NotebookInfo{} : read_info(chapter);
    chapters_.push_back({info.name.empty() ? title_from_file_name(chapter) : info.name, info.needs_stars,
                         levels_.size(), files.size()});
    for (const std::filesystem::path& file : files) levels_.emplace_back(key_for(chapter, file), file);
    const std::optional<int> back_page = chapter.empty() ? info_.back_page : info.back_page;
    if (files.size() > 1) {
        chapters_.back().back_page_stars = back_page;
    } else if (back_page) {
        faults_.push_back(fmt::format("{}: 'back_page' needs another level before the back page",
                                      path_to_utf8(chapter / notebook_file_name)));
    }
}

LevelKey Notebook::key_for(const std::filesystem::path& chapter, const std::filesystem::path& file) const {
    if (owner_ != Owner::game) return file_key(file);
    const auto key_named = [this](const std::string& name) {
        return game_level_key(path_to_utf8(folder_.filename()), name);
    };
    // A name that an earlier level has taken is told apart by its chapter, and then by its number.
    LevelKey key = key_named(without_number(file.stem()));
    if (find(key) != nullptr) key = key_named(without_number(chapter) + '/' + without_number(file.stem()));
    if (find(key) != nullptr) key = key_named(path_to_utf8(chapter) + '/' + path_to_utf8(file.filename()));
    return key;
}

bool Notebook::opens_in_order() const {
    return owner_ == Owner::game && !chapters_.empty() && !chapters_.back().name.empty();
}

std::span<const LevelEntry> Notebook::levels_of(const Chapter& chapter) const {
    return std::span(levels_).subspan(chapter.first_level, chapter.level_count);
}

const Chapter& Notebook::chapter_of(const LevelEntry& level) const {
    return *std::partition_point(chapters_.begin(), chapters_.end(), [&](const Chapter& chapter) {
        return chapter.first_level + chapter.level_count <= index_of(level);
    });
}

bool Notebook::is_back_page(const LevelEntry& level) const {
    const Chapter& chapter = chapter_of(level);
    return chapter.back_page_stars && &level == &levels_of(chapter).back();
}

const LevelEntry* Notebook::find(const LevelKey& key) const {
    const auto found =
        std::find_if(levels_.begin(), levels_.end(), [&](const LevelEntry& level) { return level.key() == key; });
    return found == levels_.end() ? nullptr : &*found;
}

const LevelEntry* Notebook::after(const LevelKey& key) const {
    const LevelEntry* level = find(key);
    return level == nullptr || level == &levels_.back() ? nullptr : level + 1;
}

const LevelEntry* Notebook::level_at(const std::filesystem::path& path) const {
    for (const LevelEntry& level : levels_) {
        std::error_code ignored;
        if (equivalent(level.path(), path, ignored)) return &level;
    }
    return nullptr;
}

}  // namespace inkhop
