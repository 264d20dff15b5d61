#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include "inkhop/store/terminal.hpp"
#include "system.hpp"

namespace inkhop {

bool errors_go_to_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

bool errors_go_nowhere() {
    return false;  // a desktop gives a log, which cannot be told from a script's
}

void use_terminal() {}

std::FILE* standard_stream_at(const std::filesystem::path& path) {
    struct stat named {};
    if (::stat(path.c_str(), &named) != 0) return nullptr;
    for (std::FILE* stream : {stdout, stderr}) {
        struct stat open {};
        if (::fstat(::fileno(stream), &open) == 0 && open.st_dev == named.st_dev && open.st_ino == named.st_ino) {
            return stream;
        }
    }
    return nullptr;
}

void make_binary(std::FILE* /*stream*/) {}

SystemFile::SystemFile(const std::filesystem::path& path, Opening opening)
    : descriptor_(or_throw_errno(::open(
          path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | (opening == Opening::must_be_new ? O_EXCL : 0), 0666))) {}

SystemFile::~SystemFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

void SystemFile::imitate(const std::filesystem::path& other) const {
    struct stat status {};
    if (::stat(other.c_str(), &status) != 0) return;
    // Only root may give a file away, and FAT has no permissions. Neither is a reason not to save.
    if (::fchown(descriptor_, status.st_uid, status.st_gid) != 0) {
        [[maybe_unused]] const int ignored = ::fchown(descriptor_, static_cast<uid_t>(-1), status.st_gid);
    }
    ::fchmod(descriptor_, status.st_mode & 0777);
}

void SystemFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        bytes.remove_prefix(static_cast<std::size_t>(or_throw_errno(written)));
    }
}

void SystemFile::sync() const {
#ifdef F_FULLFSYNC
    if (::fcntl(descriptor_, F_FULLFSYNC) == 0) return;
#endif
    // EINVAL: this file system has nothing to sync.
    if (::fsync(descriptor_) != 0 && errno != EINVAL) or_throw_errno(-1);
}

bool SystemFile::try_lock() const {
    // Where there are no locks, as on some network folders, saving without one is better than not saving.
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void SystemFile::close() {
    or_throw_errno(::close(std::exchange(descriptor_, -1)));
}

void require_writable(const std::filesystem::path& path) {
    or_throw_errno(::access(path.c_str(), W_OK));
}

void replace_file(const std::filesystem::path& source, const std::filesystem::path& target) {
    or_throw_errno(::rename(source.c_str(), target.c_str()));
    // The new file is in place by now, so a folder that cannot be synced is not a failed save.
    const int folder = ::open(target.has_parent_path() ? target.parent_path().c_str() : ".", O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    ::fsync(folder);
    ::close(folder);
}

std::optional<FileStamp> stamp_of(const std::filesystem::path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return std::nullopt;
    // Unsigned, so that a date centuries away wraps round.
    const auto nanoseconds = [](const timespec& time) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U + time.tv_nsec);
    };
#ifdef __APPLE__
    return FileStamp{status.st_ino, status.st_size, nanoseconds(status.st_mtimespec), nanoseconds(status.st_ctimespec)};
#else
    return FileStamp{status.st_ino, status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
#endif
}

SharedFile::SharedFile(const std::filesystem::path& path)
    : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}

SharedFile::~SharedFile() {
    if (is_open()) ::close(descriptor_);
}

std::ptrdiff_t SharedFile::read(std::span<char> buffer) const {
    ssize_t size = 0;
    do size = ::read(descriptor_, buffer.data(), buffer.size());
    while (size < 0 && errno == EINTR);
    return size;
}

}  // namespace inkhop

#endif
