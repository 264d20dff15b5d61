#include "inkhop/store/course.hpp"

#include <algorithm>

#include "inkhop/core/path.hpp"

namespace inkhop {
namespace {

/// `part` tells the courses of one notebook apart.
LevelKey course_key(const Notebook& notebook, const std::filesystem::path& part) {
    if (notebook.owner() != Owner::game) return file_key(notebook.folder() / part);
    return game_level_key(path_to_utf8(notebook.folder().filename()), without_number(part));
}

void add_course(std::vector<Course>& courses, Course course, std::span<const LevelEntry> levels) {
    for (const LevelEntry& level : levels) {
        if (!level.summary().error && !course.notebook->is_back_page(level)) course.levels.push_back(&level);
    }
    if (!course.levels.empty()) courses.push_back(std::move(course));
}

}  // namespace

std::vector<std::uint64_t> Course::level_hashes() const {
    std::vector<std::uint64_t> hashes;
    hashes.reserve(levels.size());
    for (const LevelEntry* level : levels) hashes.push_back(level->summary().hash);
    return hashes;
}

const LevelEntry* Course::first_shut(const std::vector<Lock>& locks) const {
    const auto shut = std::find_if(levels.begin(), levels.end(), [&](const LevelEntry* level) {
        return locks[notebook->index_of(*level)] != Lock::open;
    });
    return shut == levels.end() ? nullptr : *shut;
}

const CourseRecord* Course::record(const Progress& progress) const {
    const std::vector<std::uint64_t> hashes = level_hashes();
    const CourseRecord* best = nullptr;
    for (const auto& [other_key, run] : progress.courses) {
        if (!run.is_stale(hashes) && (best == nullptr || run.ticks() < best->ticks())) best = &run;
    }
    const auto own = progress.courses.find(key);
    return best != nullptr || own == progress.courses.end() ? best : &own->second;
}

std::vector<Course> courses_of(const Notebook::Ptr& notebook) {
    std::vector<Course> courses;
    add_course(courses, {notebook, notebook->info().name, course_key(*notebook, "(all)")}, notebook->levels());
    if (notebook->chapters().size() < 2) return courses;
    for (const Chapter& chapter : notebook->chapters()) {
        const std::span<const LevelEntry> levels = notebook->levels_of(chapter);
        const std::filesystem::path inside = levels.front().path().lexically_relative(notebook->folder());
        const bool is_loose = !inside.has_parent_path();
        add_course(courses,
                   {notebook, is_loose ? "The first pages" : chapter.name,
                    course_key(*notebook, is_loose ? "(loose)" : *inside.begin())},
                   levels);
    }
    return courses;
}

}  // namespace inkhop
