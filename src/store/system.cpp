#include "system.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <system_error>
#include <utility>

#include "inkhop/core/hash.hpp"
#include "inkhop/store/terminal.hpp"

#ifdef _WIN32
#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace inkhop {
namespace {

template <typename Result>
Result or_throw_errno(Result result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

/// `read_block` fills the start of a buffer and says how much, as `read` does.
template <typename ReadBlock>
std::uint64_t hash_of_blocks(const ReadBlock& read_block) {
    constexpr int most_blocks = 64;
    std::array<char, 16'384> block;
    Hasher hasher;
    for (int count = 0; count < most_blocks; ++count) {
        const auto size = read_block(block.data(), static_cast<unsigned>(block.size()));
        if (size <= 0) break;
        hasher.add(std::string_view(block.data(), static_cast<std::size_t>(size)));
    }
    return hasher.value();
}

}  // namespace

bool is_fresh(const FileStamp& stamp) {
    using namespace std::chrono_literals;
    // A stamp in whole seconds may come from FAT, which counts them in twos.
    const std::chrono::nanoseconds touched(stamp.touched);
    const std::chrono::nanoseconds grain = touched % 1s == 0s ? 2100ms : 30ms;
    return std::chrono::abs(std::chrono::system_clock::now().time_since_epoch() - touched) < grain;
}

#ifdef _WIN32

bool errors_go_to_terminal() {
    return _isatty(2) != 0;
}

std::FILE* standard_stream_at(const std::filesystem::path& path) {
    return path == "/dev/stdout" ? stdout : path == "/dev/stderr" ? stderr : nullptr;
}

void make_binary(std::FILE* stream) {
    std::fflush(stream);
    _setmode(_fileno(stream), _O_BINARY);
}

SystemFile::SystemFile(const std::filesystem::path& path, Opening opening)
    : descriptor_(or_throw_errno(
          _wopen(path.c_str(),
                 _O_WRONLY | _O_CREAT | _O_BINARY | _O_NOINHERIT | (opening == Opening::must_be_new ? _O_EXCL : 0),
                 _S_IREAD | _S_IWRITE))) {}

SystemFile::~SystemFile() {
    if (descriptor_ >= 0) _close(descriptor_);
}

// A new file inherits the access rules of its folder.
void SystemFile::imitate(const std::filesystem::path& /*other*/) const {}

void SystemFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const auto part = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1U << 30));
        bytes.remove_prefix(static_cast<std::size_t>(or_throw_errno(_write(descriptor_, bytes.data(), part))));
    }
}

void SystemFile::sync() const {
    or_throw_errno(_commit(descriptor_));
}

bool SystemFile::try_lock() const {
    OVERLAPPED from_start{};
    return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_)),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &from_start) != 0;
}

void SystemFile::close() {
    or_throw_errno(_close(std::exchange(descriptor_, -1)));
}

void require_writable(const std::filesystem::path& path) {
    constexpr int for_writing = 2;
    or_throw_errno(_waccess(path.c_str(), for_writing));
}

void replace_file(const std::filesystem::path& source, const std::filesystem::path& target) {
    if (MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    }
}

std::optional<FileStamp> stamp_of(const std::filesystem::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data) == 0) return std::nullopt;
    const auto joined = [](DWORD high, DWORD low) { return static_cast<std::int64_t>(high) << 32 | low; };
    constexpr std::int64_t from_1601_to_1970 = 116'444'736'000'000'000;  // in units of 100 ns
    const std::int64_t written =
        (joined(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime) - from_1601_to_1970) * 100;
    return FileStamp{data.ftCreationTime.dwLowDateTime, joined(data.nFileSizeHigh, data.nFileSizeLow), written,
                     written};
}

std::uint64_t hash_of_contents(const std::filesystem::path& path) {
    const int file = _wopen(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
    if (file < 0) return 0;
    const std::uint64_t hash = hash_of_blocks([&](char* block, unsigned size) { return _read(file, block, size); });
    _close(file);
    return hash;
}

#else

bool errors_go_to_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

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

std::uint64_t hash_of_contents(const std::filesystem::path& path) {
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return 0;
    const std::uint64_t hash = hash_of_blocks([&](char* block, unsigned size) { return ::read(file, block, size); });
    ::close(file);
    return hash;
}

#endif

}  // namespace inkhop
