#include "inkhop/store/arranging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "inkhop/formats/level_name.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/shelf.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

using Path = std::filesystem::path;

/// "2-" of "2-first-steps".
std::string number_prefix(const Path& name) {
    const std::string text = path_to_utf8(name);
    return text.substr(0, text.size() - without_number(name).size());
}

/// The levels, or the notebooks, that share its folder, in order.
std::vector<Path> neighbours_of(const Path& path) {
    if (is_directory(path)) return notebook_folders_in(path.parent_path());
    std::vector<Path> levels = level_files_in(path.parent_path());
    std::erase_if(levels, [&](const Path& level) { return level.parent_path() != path.parent_path(); });
    return levels;
}

/// `original` is where it lies before the change begins.
void add_move(FileChange& change, const Path& original, const Path& from, const Path& to) {
    if (from == to) return;
    change.steps.emplace_back(FileMove{from, to});
    if (is_directory(original)) return;
    for (const ReplayKind kind : {ReplayKind::authors, ReplayKind::fast}) {
        if (!is_missing(replay_beside(original, kind)))
            change.steps.emplace_back(FileMove{replay_beside(from, kind), replay_beside(to, kind)});
    }
}

/// With its number kept.
Path path_named_after(const Path& path, const std::string& name) {
    const bool is_folder = is_directory(path);
    const Path old_stem = is_folder ? path.filename() : path.stem();
    const Path stem = path_from_utf8(number_prefix(old_stem) + file_name_for(name));
    return stem == old_stem ? path : free_path(path.parent_path(), stem, is_folder ? "" : ".txt");
}

}  // namespace

FileChange renaming_level(const LevelEntry& level, const std::string& name) {
    const std::string before = read_file(level.path(), max_level_bytes);
    const std::optional<std::string> after = with_level_name(before, name);
    if (!after) {
        throw std::runtime_error(
            fmt::format("{} cannot be given that name in its header", path_to_utf8(level.path().filename())));
    }
    FileChange change{"rename " + level.summary().name, {FileRewrite{level.path(), before, *after}}};
    add_move(change, level.path(), level.path(), path_named_after(level.path(), name));
    return change;
}

FileChange moving_level(const LevelEntry& level, const Notebook& destination) {
    FileChange change{"move " + level.summary().name};
    add_move(change, level.path(), level.path(), path_for_new_level(destination, without_number(level.path().stem())));
    return change;
}

FileChange setting_replay(const LevelEntry& level, const std::string& replay_text, ReplayKind kind) {
    const Path file = replay_beside(level.path(), kind);
    return {(kind == ReplayKind::fast ? "set the fast route of " : "set the author's run of ") + level.summary().name,
            {FileRewrite{file, is_missing(file) ? "" : read_file(file, max_replay_bytes), replay_text}}};
}

FileChange describing_notebook(const Notebook& notebook, std::string_view key, const std::string& value) {
    const Path file = notebook.folder() / notebook_file_name;
    const std::string before = is_missing(file) ? "" : read_file(file, max_notebook_file_bytes);
    const std::optional<std::string> after = with_notebook_value(before, key, value);
    if (!after) throw std::runtime_error(fmt::format("{} is too large, or is not text", path_to_utf8(file)));
    return {"change " + notebook.info().name, {FileRewrite{file, before, *after}}};
}

FileChange renaming_notebook(const Notebook& notebook, const std::string& name) {
    FileChange change = describing_notebook(notebook, "name", name);
    change.description = "rename " + notebook.info().name;
    add_move(change, notebook.folder(), notebook.folder(), path_named_after(notebook.folder(), name));
    return change;
}

bool can_shift(const Path& path, Shift shift) {
    try {
        const std::vector<Path> row = neighbours_of(path);
        return std::find(row.begin(), row.end(), path) != row.end() &&
               path != (shift == Shift::earlier ? row.front() : row.back());
    } catch (const std::runtime_error&) {
        return false;
    }
}

FileChange shifting(const Path& path, const std::string& name, Shift shift) {
    FileChange change{"move " + name};
    if (!can_shift(path, shift)) return change;
    std::vector<Path> row = neighbours_of(path);
    const auto place = std::find(row.begin(), row.end(), path);
    std::iter_swap(place, place + static_cast<int>(shift));

    // Two may differ only in their numbers, so one whose new name is still taken waits under another.
    std::vector<std::pair<Path, FileMove>> waiting;
    int number = 0;
    for (const Path& old : row) {
        const bool is_folder = is_directory(old);
        const std::string ending = is_folder ? "" : path_to_utf8(old.extension());
        const std::string stem =
            fmt::format("{}-{}", ++number, without_number(is_folder ? old.filename() : old.stem()));
        const Path wanted = old.parent_path() / path_from_utf8(stem + ending);
        const Path first = wanted == old || is_missing(wanted)
                               ? wanted
                               : free_path(old.parent_path(), path_from_utf8(stem + "-moving"), ending);
        add_move(change, old, old, first);
        waiting.push_back({old, {first, wanted}});
    }
    for (const auto& [old, move] : waiting) add_move(change, old, move.from, move.to);
    return change;
}

Path trash_folder(const Path& data_folder) {
    return data_folder / "trash";
}

FileChange deleting(const Path& path, const std::string& name, const Path& data_folder) {
    FileChange change{"delete " + name};
    const bool is_folder = is_directory(path);
    add_move(change, path, path,
             free_path(trash_folder(data_folder), is_folder ? path.filename() : path.stem(), is_folder ? "" : ".txt"));
    return change;
}

Path path_for_new_level(const Notebook& notebook, const std::string& stem) {
    // Loose levels are numbered only once they have been put in order.
    if (notebook.levels().empty() && notebook.owner() == Owner::my_levels)
        return free_level_path(notebook.folder(), path_from_utf8(stem));
    const Path last = notebook.levels().empty() ? notebook.folder() / "0-none" : notebook.levels().back().path();
    const std::string prefix = number_prefix(last.stem());
    std::uint32_t number = 0;
    const bool numbered = std::from_chars(prefix.data(), prefix.data() + prefix.size(), number).ec == std::errc();
    return free_level_path(last.parent_path(),
                           path_from_utf8(numbered ? fmt::format("{}-{}", std::uint64_t{number} + 1, stem) : stem));
}

Path make_notebook(const Path& data_folder, const std::string& name) {
    Path folder = free_path(my_levels_folder(data_folder), path_from_utf8(file_name_for(name)), "");
    make_folder(folder);
    write_file(folder / notebook_file_name, with_notebook_value("", "name", name).value_or(""));
    return folder;
}

}  // namespace inkhop
