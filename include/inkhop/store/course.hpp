#pragma once

#include "inkhop/store/notebook_progress.hpp"

namespace inkhop {

/// Levels that are run against the clock, one after another: a chapter or a whole notebook, less its back pages and
/// whatever is broken.
struct Course {
    Notebook::Ptr notebook;
    std::string name;
    LevelKey key;                           ///< what its record is filed under
    std::vector<const LevelEntry*> levels;  ///< never empty

    std::vector<std::uint64_t> level_hashes() const;
    /// The first of its levels that is still shut, or null.
    const LevelEntry* first_shut(const std::vector<Lock>& locks) const;
    /// The best run of these very levels, wherever they lay; or else a stale one that was set here; or null.
    const CourseRecord* record(const Progress& progress) const;
};

/// The whole notebook and then, if it has several, each chapter.
std::vector<Course> courses_of(const Notebook::Ptr& notebook);

}  // namespace inkhop
