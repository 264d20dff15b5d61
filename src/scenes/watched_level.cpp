#include "inkhop/scenes/watched_level.hpp"

#include <stdexcept>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/shell/findings.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

std::optional<Level> WatchedLevel::poll() {
    if (!file_ || !file_->watcher.changed()) return std::nullopt;
    ++changes_;
    std::optional<Level> level = reload();
    broken_ = !level;
    return level;
}

void WatchedLevel::take_findings(const Solution& solution, const Level& level) {
    if (!file_ || broken_) return;
    if (!source_) reload();
    if (!source_) return;
    Diagnostics all = source_->diagnostics;
    warn_of_findings(solution, level, source_->layout, all);
    faults_.clear();
    for (const Diagnostic& fault : all.all()) faults_.push_back(fault.with_place());
}

std::optional<Level> WatchedLevel::reload() {
    faults_.clear();
    try {
        LevelReading reading = read_level(read_file(file_->watcher.path(), max_level_bytes), file_->forced_rules);
        for (const Diagnostic& fault : reading.diagnostics.all()) {
            if (reading.level || fault.severity == Severity::error) faults_.push_back(fault.with_place());
        }
        if (reading.level) source_ = static_cast<const LevelSource&>(reading);
        return std::move(reading.level);
    } catch (const std::runtime_error& error) {
        faults_.emplace_back(error.what());
        return std::nullopt;
    }
}

}  // namespace inkhop
