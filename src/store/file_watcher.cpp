#include "inkhop/store/file_watcher.hpp"

#include <utility>

#include "system.hpp"

namespace inkhop {

FileWatcher::FileWatcher(std::filesystem::path path) : path_(std::move(path)) {
    changed();
}

bool FileWatcher::changed() {
    const std::optional<FileStamp> stamp = stamp_of(path_);
    const bool stamp_differs = std::exchange(stamp_, stamp) != stamp;
    if (!stamp_differs && !fresh_contents_) return false;

    // File clocks move in steps. Until the next one, only the contents can show a second write of the same size.
    const std::optional<std::uint64_t> before = std::exchange(fresh_contents_, std::nullopt);
    const bool fresh = stamp && is_fresh(*stamp);
    if (stamp_differs && !fresh) return true;
    const std::uint64_t contents = hash_of_contents(path_);
    if (fresh) fresh_contents_ = contents;
    return stamp_differs || contents != before;
}

}  // namespace inkhop
