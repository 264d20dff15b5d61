#include "inkhop/store/shelf.hpp"

#include <algorithm>

#include "inkhop/core/path.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

std::filesystem::path given_notebooks_folder(const std::filesystem::path& data_folder) {
    return data_folder / "notebooks";
}

std::filesystem::path outbox_folder(const std::filesystem::path& data_folder) {
    return data_folder / "shared";
}

std::vector<std::filesystem::path> notebook_folders_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> folders;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const std::filesystem::path name = entry->path().filename();
        std::error_code unreadable;
        if (entry->is_directory(unreadable) && !path_to_utf8(name).starts_with('.') && !is_asset_folder(name))
            folders.push_back(entry->path());
    }
    sort_by_number(folders);
    return folders;
}

Shelf::Shelf(const std::filesystem::path& game_levels, std::optional<std::filesystem::path> data_folder)
    : data_folder_(std::move(data_folder)) {
    for (const std::filesystem::path& folder : notebook_folders_in(game_levels)) {
        Notebook::Ptr notebook = Notebook::read(folder, Owner::game);
        if (notebook->levels().empty()) continue;
        game_notebooks_.insert(folder.filename() == "story" ? game_notebooks_.begin() : game_notebooks_.end(),
                               std::move(notebook));
    }
}

std::vector<Notebook::Ptr> Shelf::all() const {
    std::vector<Notebook::Ptr> notebooks = game_notebooks_;
    if (!data_folder_) return notebooks;
    const std::filesystem::path mine = my_levels_folder(*data_folder_);
    notebooks.push_back(Notebook::read(mine, Owner::my_levels));
    for (const auto& folder : notebook_folders_in(mine)) notebooks.push_back(Notebook::read(folder, Owner::player));
    for (const auto& folder : notebook_folders_in(given_notebooks_folder(*data_folder_)))
        notebooks.push_back(Notebook::read(folder, Owner::other));
    return notebooks;
}

Notebook::Ptr Shelf::current(const Progress& progress) const {
    for (const Notebook::Ptr& notebook : game_notebooks_) {
        if (progress.last_played && notebook->find(*progress.last_played) != nullptr) return notebook;
    }
    return game_notebooks_.empty() ? nullptr : game_notebooks_.front();
}

Notebook::Ptr Shelf::game_notebook_with(const std::filesystem::path& level) const {
    for (const Notebook::Ptr& notebook : game_notebooks_) {
        if (notebook->level_at(level) != nullptr) return notebook;
    }
    return nullptr;
}

LevelKey Shelf::key_of(const std::filesystem::path& level) const {
    const Notebook::Ptr notebook = game_notebook_with(level);
    return notebook ? notebook->level_at(level)->key() : file_key(level);
}

Notebook::Ptr Shelf::notebook_at(const std::filesystem::path& folder) const {
    std::error_code error;
    for (const Notebook::Ptr& notebook : all()) {
        if (equivalent(notebook->folder(), folder, error)) return notebook;
    }
    // "." and "caves/" have no name of their own.
    const std::filesystem::path full = canonical(folder, error);
    return Notebook::read(error ? folder : full, Owner::other);
}

}  // namespace inkhop
