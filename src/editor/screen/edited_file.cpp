#include "inkhop/editor/screen/edited_file.hpp"

#include <fmt/core.h>

#include <utility>

#include "inkhop/core/path.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/level_list.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {
namespace {

constexpr Seconds time_to_finish_saving{0.06};

ParsedLevelFile::Ptr parsed_if_any(const std::optional<std::string>& bytes) {
    Diagnostics ignored;
    return bytes && !bytes->empty() ? ParsedLevelFile::read(*bytes, std::nullopt, ignored) : nullptr;
}

}  // namespace

EditedFile::EditedFile(const std::filesystem::path& path, std::optional<std::filesystem::path> data_folder)
    : watcher_(path), data_folder_(std::move(data_folder)) {
    if (!is_missing(path)) on_disk_ = read_file(path, max_level_bytes);
    const bool is_new = !on_disk_ || on_disk_->empty();
    Diagnostics diagnostics;
    opened_ = ParsedLevelFile::read(is_new ? new_level_text(title_from_file_name(path.stem())) : *on_disk_,
                                    std::nullopt, diagnostics);
    if (!opened_) {
        const auto is_error = [](const Diagnostic& fault) { return fault.severity == Severity::error; };
        const auto last = std::find_if(diagnostics.all().rbegin(), diagnostics.all().rend(), is_error);
        throw std::runtime_error(fmt::format("{} cannot be edited: {}", path_to_utf8(path.filename()), last->message));
    }
    if (data_folder_) recovery_.emplace(*data_folder_, path);
}

void EditedFile::move_to_my_levels() {
    if (!data_folder_) throw std::runtime_error("there is no data folder to keep a copy of the level in");
    watcher_ =
        FileWatcher(free_level_path(my_levels_folder(*data_folder_), path_from_utf8(without_number(path().stem()))));
    on_disk_.reset();
}

void EditedFile::save(const ParsedLevelFile& parsed) {
    if (path().has_parent_path()) make_folder(path().parent_path());
    write_file(path(), parsed.bytes());
    on_disk_ = parsed.bytes();
    drop_recovery();
    // Until now a copy's work was kept under the name of its original, which is what would be opened again.
    if (data_folder_) recovery_.emplace(*data_folder_, path());
}

std::optional<EditedFile::OutsideChange> EditedFile::poll(Seconds now) {
    if (watcher_.changed()) stirred_at_ = now;
    if (!stirred_at_ || now - *stirred_at_ < time_to_finish_saving) return std::nullopt;
    stirred_at_.reset();
    return look();
}

std::optional<EditedFile::OutsideChange> EditedFile::look() {
    std::optional<std::string> bytes;
    try {
        bytes = read_file(path(), max_level_bytes);
    } catch (const std::runtime_error&) {
        bytes.reset();  // a file that cannot be read is as good as gone
    }
    if (bytes == on_disk_) return std::nullopt;
    on_disk_ = std::move(bytes);
    return OutsideChange{parsed_if_any(on_disk_)};
}

ParsedLevelFile::Ptr EditedFile::recovered() const {
    const ParsedLevelFile::Ptr work = recovery_ ? parsed_if_any(recovery_->read()) : nullptr;
    return work && work->bytes() != opened_->bytes() ? work : nullptr;
}

std::optional<std::string> EditedFile::guard(const Document& document) {
    if (!recovery_) return std::nullopt;
    const std::optional<std::string> error = recovery_->take_error();
    if (!document.is_unsaved()) {
        if (guarded_) drop_recovery();
    } else if (guarded_ != document.settled() && recovery_->keep(document.settled()->bytes())) {
        guarded_ = document.settled();
    }
    if (!error || std::exchange(warned_, true)) return std::nullopt;
    return fmt::format("Unsaved work cannot be kept safe from a crash, so save often: {}.", *error);
}

void EditedFile::drop_recovery() {
    if (recovery_) recovery_->discard();
    guarded_.reset();
}

}  // namespace inkhop
