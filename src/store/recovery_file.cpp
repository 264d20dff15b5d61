// A copy is plain level text, named LEVEL-OWNER-ORIGIN.txt. Its editor holds a lock on LEVEL-OWNER.lock, which the
// system lets go of however that editor ends. The first release wrote LEVEL.txt.

#include "inkhop/store/recovery_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <random>
#include <utility>
#include <vector>

#include "inkhop/core/hash.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/level_key.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"
#include "system.hpp"

namespace inkhop {
namespace {

std::uint64_t hash_of_text(std::string_view text) {
    Hasher hasher;
    hasher.add(text);
    return hasher.value();
}

struct FoundCopy {
    std::filesystem::path path;
    std::filesystem::file_time_type written;
    std::string owner;  ///< LEVEL-OWNER
    FileVersion origin = FileVersion::unknown;
};

/// The newest comes first.
std::vector<FoundCopy> copies_of(const std::string& level, const std::filesystem::path& folder) {
    std::vector<FoundCopy> copies;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const std::string stem = path_to_utf8(entry->path().stem());
        if (!stem.starts_with(level) || entry->path().extension() != ".txt") continue;
        std::error_code gone;
        FoundCopy copy{entry->path(), entry->last_write_time(gone), level + "-unnamed"};
        if (const std::size_t dash = stem.rfind('-'); dash != std::string::npos) {
            std::uint64_t origin = 0;
            std::from_chars(stem.data() + dash + 1, stem.data() + stem.size(), origin, 16);
            copy.owner = stem.substr(0, dash);
            copy.origin = FileVersion{origin};
        }
        copies.push_back(std::move(copy));
    }
    std::sort(copies.begin(), copies.end(), [](const auto& a, const auto& b) { return a.written > b.written; });
    return copies;
}

}  // namespace

/// One owner's lock and copy.
class RecoveryFile::Claim {
public:
    Claim(std::filesystem::path folder, std::string owner, std::filesystem::path copy = {})
        : folder_(std::move(folder)), owner_(std::move(owner)), copy_(std::move(copy)) {}

    /// False if a living editor has it.
    bool try_lock() {
        try {
            if (!lock_) lock_.emplace(lock_path(), SystemFile::Opening::new_or_existing);
            return lock_->try_lock();
        } catch (const std::system_error&) {
            return true;  // a folder that takes no lock is no reason to hide work
        }
    }

    void write(const UnsavedWork& work) {
        make_folder(folder_);
        if (!lock_) try_lock();
        const std::filesystem::path path =
            folder_ / fmt::format("{}-{}.txt", owner_, to_hex(static_cast<std::uint64_t>(work.origin)));
        write_file(path, work.bytes);
        std::error_code ignored;
        if (path != copy_) std::filesystem::remove(std::exchange(copy_, path), ignored);
    }

    void remove() {
        std::error_code ignored;
        std::filesystem::remove(copy_, ignored);
        lock_.reset();
        std::filesystem::remove(lock_path(), ignored);
    }

private:
    std::filesystem::path lock_path() const { return folder_ / (owner_ + ".lock"); }

    std::filesystem::path folder_;
    std::string owner_;
    std::filesystem::path copy_;
    std::optional<SystemFile> lock_;
};

FileVersion version_of(std::string_view bytes) {
    return FileVersion{hash_of_text(bytes)};
}

RecoveryFile::RecoveryFile(const std::filesystem::path& data_folder, const std::filesystem::path& level)
    : folder_(data_folder / "recovery"), level_(to_hex(hash_of_text(file_key(level).text))) {}

std::optional<UnsavedWork> RecoveryFile::adopt(std::string_view saved,
                                               FunctionRef<bool(const std::string&)> is_usable) {
    for (const FoundCopy& copy : copies_of(level_, folder_)) {
        auto claim = std::make_shared<Claim>(folder_, copy.owner, copy.path);
        if (!claim->try_lock()) continue;
        try {
            UnsavedWork work{read_file(copy.path, max_level_bytes), copy.origin};
            if (work.bytes == saved) {
                claim->remove();
            } else if (is_usable(work.bytes)) {
                claim_ = std::move(claim);
                return work;
            }
        } catch (const std::runtime_error&) {
            continue;  // its editor has just saved
        }
    }
    return std::nullopt;
}

bool RecoveryFile::keep(UnsavedWork work) {
    if (is_busy()) return false;
    if (!claim_) {
        std::random_device random;
        claim_ = std::make_shared<Claim>(folder_, fmt::format("{}-{:08x}{:08x}", level_, random(), random()));
    }
    writing_ = std::async(std::launch::async, [claim = claim_, work = std::move(work)]() -> std::optional<std::string> {
        try {
            claim->write(work);
            return std::nullopt;
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    });
    return true;
}

std::optional<std::string> RecoveryFile::take_error() {
    return writing_.valid() && !is_busy() ? writing_.get() : std::nullopt;
}

void RecoveryFile::discard() {
    if (writing_.valid()) writing_.wait();
    if (claim_) std::exchange(claim_, nullptr)->remove();
}

bool RecoveryFile::is_busy() const {
    return writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

}  // namespace inkhop
