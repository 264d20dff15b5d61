#include "inkhop/editor/model/history.hpp"

#include <algorithm>

namespace inkhop {

History::Step History::differences(std::string_view before, std::string_view after) {
    if (before.size() != after.size()) {
        const auto start = static_cast<std::size_t>(
            std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin());
        before.remove_prefix(start);
        after.remove_prefix(start);
        const auto [old_end, new_end] = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend());
        return {{start, {before.begin(), old_end.base()}, {after.begin(), new_end.base()}}};
    }
    // In blocks, so that a line down a wide level does not keep every row that it crosses.
    constexpr std::size_t block = 64;
    Step step;
    for (std::size_t offset = 0; offset < before.size(); offset += block) {
        const std::string_view was = before.substr(offset, block);
        const std::string_view is = after.substr(offset, block);
        if (was != is) step.push_back({offset, std::string(was), std::string(is)});
    }
    return step;
}

void History::record(std::string_view before, std::string_view after) {
    if (before == after) return;
    steps_.resize(done_++);
    steps_.push_back(differences(before, after));
}

std::string History::undo(std::string bytes) {
    for (const Difference& part : steps_[--done_]) bytes.replace(part.offset, part.after.size(), part.before);
    return bytes;
}

std::string History::redo(std::string bytes) {
    for (const Difference& part : steps_[done_++]) bytes.replace(part.offset, part.before.size(), part.after);
    return bytes;
}

}  // namespace inkhop
