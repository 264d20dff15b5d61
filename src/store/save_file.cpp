#include "save_file.hpp"

#include <fmt/format.h>

#include "inkhop/core/hash.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {
namespace {

template <typename Value>
bool is_from_newer_version(const SaveReading<Value>& reading) {
    const SaveFault* fault = std::get_if<SaveFault>(&reading);
    return fault != nullptr && *fault == SaveFault::newer;
}

}  // namespace

template <typename Value>
SaveFile<Value>::SaveFile(const std::filesystem::path& folder, Format format, WriteFault fault, Notify notify)
    : path_(folder / fmt::format("{}.json", format.noun)),
      spare_(folder / fmt::format("{}.spare.json", format.noun)),
      format_(format),
      fault_(std::move(fault)),
      notify_(std::move(notify)) {}

template <typename Value>
const Value& SaveFile<Value>::load() {
    try {
        refresh();
    } catch (const std::runtime_error& error) {
        notify_(fmt::format("Your {} could not be loaded: {}.", format_.noun, error.what()));
    }
    return value_;
}

template <typename Value>
void SaveFile<Value>::refresh() {
    condition_ = Condition::sound;
    if (is_missing(path_)) return;
    const std::string bytes = read_file(path_, max_save_bytes);
    SaveReading<Value> reading = format_.read(bytes);
    if (Value* value = std::get_if<Value>(&reading)) {
        value_ = std::move(*value);
        return;
    }
    if (!is_from_newer_version(reading)) fall_back(bytes);
    if (condition_ == Condition::damaged) return;
    condition_ = Condition::newer;
    notify_(fmt::format("Your {} file is from a newer Inkhop. It is left as it is, so changes will not be saved.",
                        format_.noun));
}

template <typename Value>
std::optional<SaveReading<Value>> SaveFile<Value>::read_spare() const {
    try {
        return format_.read(read_file(spare_, max_save_bytes));
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

/// Leaves the condition alone if the spare is from a newer version, which must be the one to mend the damage.
template <typename Value>
void SaveFile<Value>::fall_back(std::string_view damaged_bytes) {
    std::optional<SaveReading<Value>> spare = read_spare();
    if (spare && is_from_newer_version(*spare)) return;
    Value* const good = spare ? std::get_if<Value>(&*spare) : nullptr;
    if (good != nullptr) value_ = std::move(*good);
    condition_ = Condition::damaged;

    // Named for its contents, so that one damaged file never takes the place of another.
    Hasher hasher;
    hasher.add(damaged_bytes);
    const std::string name = fmt::format("{}.damaged-{:.8}.json", format_.noun, to_hex(hasher.value()));
    aside_ = path_.parent_path() / name;
    notify_(fmt::format("Your {} file was damaged and is set aside as {}. {}", format_.noun, name,
                        good != nullptr ? "The last good copy is in use." : "There was no good copy to go back to."));
}

template <typename Value>
void SaveFile<Value>::save(const SaveChanges<Value>& changes) {
    refresh();
    if (condition_ == Condition::newer) return;
    // Copied, not moved: a crash after a move would leave no file, which reads as a new player.
    if (is_damaged()) write_file(aside_, read_file(path_, file_size(path_)));

    Value changed = value_;
    for (const auto& change : changes) change(changed);
    const std::string bytes = format_.write(changed);
    if (bytes.size() > max_save_bytes) {
        throw std::runtime_error(fmt::format("{} would pass {} MB", path_to_utf8(path_), max_save_bytes >> 20));
    }
    write_file(path_, bytes, fault_);
    value_ = std::move(changed);
    write_spare(bytes);
}

template <typename Value>
void SaveFile<Value>::write_spare(std::string_view bytes) const {
    if (const auto spare = read_spare(); spare && is_from_newer_version(*spare)) return;
    try {
        write_file(spare_, bytes, fault_);
    } catch (const std::runtime_error& error) {
        notify_(fmt::format("The spare copy of your {} could not be saved: {}.", format_.noun, error.what()));
    }
}

template class SaveFile<Settings>;
template class SaveFile<Progress>;

}  // namespace inkhop
