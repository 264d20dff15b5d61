#include "inkhop/editor/screen/edited_file.hpp"

#include <fmt/format.h>

#include <algorithm>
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

/// Whether "Make a new level" chose the file's name, and the author has named the level since.
bool has_outgrown_its_name(const std::filesystem::path& path, const ParsedLevelFile& parsed) {
    const std::string stem = path_to_utf8(path.stem());
    const std::size_t dash = stem.rfind('-');
    const bool made_up =
        stem == unnamed_level_stem || (dash == unnamed_level_stem.size() && stem.starts_with(unnamed_level_stem) &&
                                       parse_number(stem.substr(dash + 1)));
    return made_up && parsed.blueprint().name != title_from_file_name(path.stem());
}

}  // namespace

EditedFile::EditedFile(const std::filesystem::path& path, std::optional<std::filesystem::path> data_folder)
    : watcher_(path), data_folder_(std::move(data_folder)) {
    if (!is_missing(path)) note_on_disk(read_file(path, max_level_bytes));
    origin_ = version_;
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

std::filesystem::path EditedFile::free_path_in_my_levels() const {
    if (!data_folder_) throw std::runtime_error("there is no data folder to keep a copy of the level in");
    return free_level_path(my_levels_folder(*data_folder_), path_from_utf8(without_number(path().stem())));
}

void EditedFile::move_to_my_levels() {
    watcher_ = FileWatcher(free_path_in_my_levels());
    on_disk_.reset();
}

std::optional<std::filesystem::path> EditedFile::save(const ParsedLevelFile& parsed) {
    if (!on_disk_ && has_outgrown_its_name(path(), parsed)) {
        save_and_move_to(path_named_after(parsed), parsed);
        return std::nullopt;
    }
    if (path().has_parent_path()) make_folder(path().parent_path());
    const bool holds_nothing_else = on_disk_ && (on_disk_->empty() || *on_disk_ == parsed.bytes());
    std::optional<std::filesystem::path> backup;
    if (holds_nothing_else || (on_disk_ && origin_ == version_)) {
        write_file(path(), parsed.bytes());
    } else {
        backup = write_file_with_backup(path(), parsed.bytes());
    }
    note_saved(parsed);
    return backup;
}

void EditedFile::save_in_my_levels(const ParsedLevelFile& parsed) {
    save_and_move_to(free_path_in_my_levels(), parsed);
}

void EditedFile::save_as(std::string_view name, const ParsedLevelFile& parsed) {
    name = trim(name);
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\:*?\"<>|") != std::string_view::npos)
        throw std::runtime_error("A name cannot be empty, begin with a dot, or have any of / \\ : * ? \" < > | in it.");
    std::filesystem::path copy = path().parent_path() / path_from_utf8(name);
    if (!lower_case(name).ends_with(".txt")) copy += ".txt";
    if (!is_missing(copy))
        throw std::runtime_error(
            fmt::format("There is already a {}. Choose another name.", path_to_utf8(copy.filename())));
    save_and_move_to(copy, parsed);
}

std::filesystem::path EditedFile::path_named_after(const ParsedLevelFile& parsed) const {
    return free_level_path(path().parent_path(), path_from_utf8(file_name_for(parsed.blueprint().name)));
}

void EditedFile::save_and_move_to(const std::filesystem::path& copy, const ParsedLevelFile& parsed) {
    if (copy.has_parent_path()) make_folder(copy.parent_path());
    write_file(copy, parsed.bytes());
    watcher_ = FileWatcher(copy);
    note_saved(parsed);
}

void EditedFile::note_on_disk(std::optional<std::string> bytes) {
    on_disk_ = std::move(bytes);
    version_ = on_disk_ ? version_of(*on_disk_) : version_of("");
}

void EditedFile::note_saved(const ParsedLevelFile& parsed) {
    note_on_disk(parsed.bytes());
    origin_ = version_;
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
    note_on_disk(std::move(bytes));
    return OutsideChange{parsed_if_any(on_disk_)};
}

std::optional<EditedFile::Recovered> EditedFile::recover() {
    if (!recovery_) return std::nullopt;
    ParsedLevelFile::Ptr parsed;
    const std::optional<UnsavedWork> work = recovery_->adopt(opened_->bytes(), [&](const std::string& bytes) {
        parsed = parsed_if_any(bytes);
        return parsed != nullptr;
    });
    return work ? std::optional(Recovered{parsed, work->origin}) : std::nullopt;
}

std::optional<std::string> EditedFile::guard(const Document& document) {
    if (!document.is_unsaved()) origin_ = version_;
    if (!recovery_) return std::nullopt;
    const std::optional<std::string> error = recovery_->take_error();
    if (!document.is_unsaved()) {
        if (guarded_) drop_recovery();
    } else if (guarded_ != document.settled() && recovery_->keep({document.settled()->bytes(), origin_})) {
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
