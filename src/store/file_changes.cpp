#include "inkhop/store/file_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

using FileStep = std::variant<FileMove, FileRewrite>;

void take_step(const FileMove& move) {
    std::error_code error;
    if (exists(symlink_status(move.to, error))) {
        error = make_error_code(std::errc::file_exists);
    } else {
        make_folder(move.to.parent_path());
        std::filesystem::rename(move.from, move.to, error);
    }
    if (!error) return;
    throw std::runtime_error(
        fmt::format("cannot move {} to {}: {}", path_to_utf8(move.from), path_to_utf8(move.to), error.message()));
}

void take_step(const FileRewrite& rewrite) {
    const std::string now = is_missing(rewrite.path) ? "" : read_file(rewrite.path, rewrite.before.size());
    if (now != rewrite.before)
        throw std::runtime_error(fmt::format("{} has been changed since", path_to_utf8(rewrite.path.filename())));
    if (rewrite.after.empty()) {
        std::filesystem::remove(rewrite.path);
        return;
    }
    make_folder(rewrite.path.parent_path());
    write_file(rewrite.path, rewrite.after);
}

std::vector<FileStep> reversed_steps(std::span<const FileStep> forward) {
    std::vector<FileStep> steps(forward.rbegin(), forward.rend());
    for (FileStep& step : steps) {
        if (auto* move = std::get_if<FileMove>(&step)) std::swap(move->from, move->to);
        if (auto* rewrite = std::get_if<FileRewrite>(&step)) std::swap(rewrite->before, rewrite->after);
    }
    return steps;
}

void take_all_or_none(std::span<const FileStep> steps) {
    const auto take = [](const FileStep& step) { std::visit([](const auto& each) { take_step(each); }, step); };
    std::size_t taken = 0;
    try {
        for (; taken < steps.size(); ++taken) take(steps[taken]);
    } catch (const std::runtime_error&) {
        for (const FileStep& step : reversed_steps(steps.first(taken))) take(step);
        throw;
    }
}

}  // namespace

void FileHistory::apply(FileChange change) {
    if (change.steps.empty()) return;
    take_all_or_none(change.steps);
    done_.push_back(std::move(change));
    if (done_.size() > most_changes) done_.pop_front();
}

void FileHistory::undo() {
    if (done_.empty()) return;
    const std::vector<FileStep> steps = reversed_steps(done_.back().steps);
    done_.pop_back();
    take_all_or_none(steps);
}

}  // namespace inkhop
