#include "inkhop/store/comics.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "inkhop/core/path.hpp"
#include "inkhop/formats/words.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/shelf.hpp"

namespace inkhop {
namespace {

/// "06-bats" gives "6", and "bats" nothing.
std::string number_in_front(const std::filesystem::path& file) {
    std::string digits = path_to_utf8(file.filename());
    digits.erase(std::min(digits.find_first_not_of("0123456789"), digits.size()));
    while (digits.size() > 1 && digits.front() == '0') digits.erase(0, 1);
    return digits;
}

void add_comic_in(std::vector<Comic>& comics, Comic comic) {
    std::error_code ignored;
    if (is_directory(comic.folder, ignored)) comics.push_back(std::move(comic));
}

void add_comics_at(std::vector<Comic>& comics, ComicMoment moment, const LevelEntry& level) {
    const std::string word = moment == ComicMoment::before ? "before-" : "after-";
    for (const std::string& name : std::set{number_in_front(level.path()), without_number(level.path().stem())}) {
        if (!name.empty())
            add_comic_in(comics, {level.path().parent_path() / "comics" / path_from_utf8(word + name), moment, &level});
    }
}

/// The last level before that place that the story waits for, or null.
const LevelEntry* story_level_before(const Notebook& notebook, std::size_t index) {
    while (index-- > 0) {
        if (!notebook.is_back_page(notebook.levels()[index])) return &notebook.levels()[index];
    }
    return nullptr;
}

void add_ending_comic(std::vector<Comic>& comics, const Notebook& notebook) {
    if (const LevelEntry* last = story_level_before(notebook, notebook.levels().size()))
        add_comic_in(comics, {notebook.folder() / "comics" / "ending", ComicMoment::ending, last});
}

bool is_finished_with(const Progress& progress, const LevelEntry& level) {
    return progress_on(progress, level).standing != Standing::unfinished;
}

bool has_been_begun(const Progress& progress, const LevelEntry& level) {
    return progress.last_played == level.key() || progress.of(level.key()).resume || is_finished_with(progress, level);
}

}  // namespace

std::vector<Comic> comics_of(const Notebook& notebook) {
    std::vector<Comic> comics;
    for (const LevelEntry& level : notebook.levels()) {
        for (const ComicMoment moment : {ComicMoment::before, ComicMoment::after}) add_comics_at(comics, moment, level);
    }
    add_ending_comic(comics, notebook);
    return comics;
}

std::vector<Comic> comics_reached(const Notebook& notebook, const Progress& progress) {
    std::vector<Comic> comics = comics_of(notebook);
    if (comics.empty()) return comics;
    const std::vector<Lock> locks = locks_of(notebook, progress);
    std::erase_if(comics, [&](const Comic& comic) {
        return comic.moment == ComicMoment::before ? locks[notebook.index_of(*comic.level)] != Lock::open
                                                   : !is_finished_with(progress, *comic.level);
    });
    return comics;
}

std::vector<Comic> comics_leading_to(const Notebook& notebook, const Progress& progress, const LevelEntry& level) {
    std::vector<Comic> comics;
    if (has_been_begun(progress, level)) return comics;
    const LevelEntry* before = story_level_before(notebook, notebook.index_of(level));
    if (before != nullptr && !notebook.is_back_page(level) && is_finished_with(progress, *before))
        add_comics_at(comics, ComicMoment::after, *before);
    add_comics_at(comics, ComicMoment::before, level);
    return comics;
}

std::vector<Comic> closing_comics(const Notebook& notebook) {
    std::vector<Comic> comics;
    if (const LevelEntry* last = story_level_before(notebook, notebook.levels().size()))
        add_comics_at(comics, ComicMoment::after, *last);
    add_ending_comic(comics, notebook);
    return comics;
}

std::vector<std::string> stray_comics(const Notebook& notebook) {
    std::set<std::filesystem::path> places{notebook.folder()};
    for (const LevelEntry& level : notebook.levels()) places.insert(level.path().parent_path());
    std::set<std::filesystem::path> used;
    for (const Comic& comic : comics_of(notebook)) used.insert(comic.folder);
    std::vector<std::string> faults;
    for (const std::filesystem::path& place : places) {
        for (const std::filesystem::path& folder : notebook_folders_in(place / "comics")) {
            if (used.contains(folder) || panels_in(folder).empty()) continue;
            faults.push_back(path_to_utf8(folder.lexically_relative(notebook.folder())) +
                             ": a comic is before-N or after-N, for a level N beside it, or the notebook's ending");
        }
    }
    return faults;
}

std::vector<PanelName> panels_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> pictures;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const std::string name = lower_case(path_to_utf8(entry->path().filename()));
        if (name.ends_with(".svg") && !name.ends_with(".float.svg") && !name.starts_with('.'))
            pictures.push_back(entry->path());
    }
    sort_by_number(pictures);

    std::vector<PanelName> panels;
    for (const std::filesystem::path& picture : pictures) {
        std::istringstream words(path_to_utf8(picture.stem()));
        std::string word;
        std::getline(words, word, '-');
        PanelName panel{picture, folder / path_from_utf8(word + ".float.svg"), {}};
        if (is_missing(panel.floating)) panel.floating.clear();
        while (std::getline(words, word, '-')) panel.cues.push_back(word);
        panels.push_back(std::move(panel));
    }
    return panels;
}

}  // namespace inkhop
