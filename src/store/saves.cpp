#include "inkhop/store/saves.hpp"

#include <algorithm>

#include "save_writer.hpp"

namespace inkhop {

Saves::Saves(const std::optional<std::filesystem::path>& folder, const WriteFault& fault)
    : writer_(folder ? std::make_unique<SaveWriter>(*folder, fault, settings_, progress_) : nullptr) {}

Saves::~Saves() = default;

void Saves::set_settings(const Settings& settings) {
    if (settings == settings_) return;
    if (writer_) {
        writer_->change_settings(
            [before = settings_, after = settings](Settings& saved) { carry_changes(before, after, saved); });
    }
    settings_ = settings;
}

void Saves::set_last_played(const LevelKey& key) {
    if (progress_.last_played == key) return;
    change([key](Progress& progress) { progress.last_played = key; });
}

void Saves::set_resume_point(const LevelKey& key, const std::optional<ResumePoint>& point) {
    if (progress_.of(key).resume == point) return;
    change([key, point](Progress& progress) { progress.levels[key].resume = point; });
}

void Saves::skip(const LevelKey& key, std::optional<std::uint64_t> level_hash) {
    change([key, level_hash](Progress& progress) {
        LevelProgress& level = progress.levels[key];
        if (level.standing > Standing::skipped) return;
        level.standing = Standing::skipped;
        level.level_hash = level_hash;
    });
}

void Saves::gather(const LevelKey& key, std::uint64_t level_hash) {
    if (progress_.following(key, level_hash) == progress_.of(key)) return;
    change([key, level_hash](Progress& progress) { progress.gather(key, level_hash); });
}

bool Saves::add_win(const LevelKey& key, const Win& win) {
    if (writer_) writer_->change_progress([key, win](Progress& progress) { progress.levels[key].add(win); });
    return progress_.levels[key].add(win);
}

void Saves::add_effort(const LevelKey& key, Effort effort) {
    if (effort == Effort{}) return;
    change([key, effort](Progress& progress) { progress.levels[key].effort.add(effort); });
}

void Saves::add_course_run(const LevelKey& key, const CourseRecord& run) {
    change([key, run](Progress& progress) { progress.add_course_run(key, run); });
}

std::optional<std::string> Saves::take_notice() {
    return writer_ ? writer_->take_notice() : std::nullopt;
}

void Saves::flush() {
    if (writer_) writer_->flush();
}

void Saves::change(const std::function<void(Progress&)>& edit) {
    edit(progress_);
    if (writer_) writer_->change_progress(edit);
}

}  // namespace inkhop
