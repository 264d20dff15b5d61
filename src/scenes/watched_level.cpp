#include "inkhop/scenes/watched_level.hpp"

#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

std::optional<Level> WatchedLevel::poll() {
    if (!file_ || !file_->watcher.changed()) return std::nullopt;
    ++changes_;
    std::optional<Level> level = reload();
    broken_ = !level;
    return level;
}

std::optional<Level> WatchedLevel::reload() {
    faults_.clear();
    try {
        LevelReading reading = read_level(read_file(file_->watcher.path(), max_level_bytes), file_->forced_rules);
        for (const Diagnostic& fault : reading.diagnostics.all()) {
            if (reading.level || fault.severity == Severity::error) faults_.push_back(fault.with_place());
        }
        return std::move(reading.level);
    } catch (const std::runtime_error& error) {
        faults_.emplace_back(error.what());
        return std::nullopt;
    }
}

}  // namespace inkhop
