#pragma once

#include <cerrno>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>

#include "inkhop/store/file_watcher.hpp"

// What the standard library cannot do with files. Failures throw std::system_error.

namespace inkhop {

/// For a call that returns less than 0 and sets errno when it fails.
template <typename Result>
Result or_throw_errno(Result result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

/// A file that is open for reading, while others may still write, rename or delete it. It never throws or allocates;
/// errno has the cause of a failure.
class SharedFile {
public:
    explicit SharedFile(const std::filesystem::path& path);
    ~SharedFile();
    SharedFile(const SharedFile&) = delete;
    SharedFile& operator=(const SharedFile&) = delete;

    bool is_open() const { return descriptor_ >= 0; }
    /// Fills the start of `buffer` and says how much: 0 at the end, and less if it fails.
    std::ptrdiff_t read(std::span<char> buffer) const;

private:
    int descriptor_;
};

/// A file that is open for writing.
class SystemFile {
public:
    enum class Opening : std::uint8_t { must_be_new, new_or_existing };

    SystemFile(const std::filesystem::path& path, Opening opening);
    ~SystemFile();
    SystemFile(const SystemFile&) = delete;
    SystemFile& operator=(const SystemFile&) = delete;

    /// Takes the permissions and the owner of another file, as far as that is allowed.
    void imitate(const std::filesystem::path& other) const;
    void write(std::string_view bytes) const;
    /// Returns when the bytes are on the disk.
    void sync() const;
    /// False if someone else has the lock. It ends with this object, or with the process.
    bool try_lock() const;
    void close();

private:
    int descriptor_;
};

/// Throws if the file's permissions forbid writing to it.
void require_writable(const std::filesystem::path& path);

/// Renames over `target` in one step that outlasts a power cut.
void replace_file(const std::filesystem::path& source, const std::filesystem::path& target);

/// Nothing if there is no such file. Never throws or allocates.
std::optional<FileStamp> stamp_of(const std::filesystem::path& path);

/// A hash of the first megabyte, or of as much as can be read. Never throws or allocates.
std::uint64_t hash_of_contents(const std::filesystem::path& path);

/// Whether the file changed so lately that its clock may not have moved since.
bool is_fresh(const FileStamp& stamp);

}  // namespace inkhop
