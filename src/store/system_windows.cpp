#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <utility>

#include "inkhop/store/terminal.hpp"
#include "system.hpp"

namespace inkhop {
namespace {

constexpr std::size_t most_bytes_at_once = 1U << 30;

bool leads_somewhere(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

/// The C library cannot ask for FILE_SHARE_DELETE, without which a text editor could not save over the file.
int open_shared(const std::filesystem::path& path) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE) return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_RDONLY);
    const DWORD error = GetLastError();
    errno = error == ERROR_FILE_NOT_FOUND ? ENOENT : (error == ERROR_SHARING_VIOLATION ? EBUSY : EACCES);
    return -1;
}

}  // namespace

bool errors_go_to_terminal() {
    return _isatty(2) != 0;
}

bool errors_go_nowhere() {
    return !leads_somewhere(stderr);
}

void use_terminal() {
    const bool has_output = leads_somewhere(stdout);
    const bool has_errors = leads_somewhere(stderr);
    if (has_errors && has_output) return;
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
    if (!has_output) std::freopen("CONOUT$", "w", stdout);
    if (!has_errors) std::freopen("CONOUT$", "w", stderr);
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
        const auto part = static_cast<unsigned>(std::min(bytes.size(), most_bytes_at_once));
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
    // A virus scanner or the search index holds a new file for a moment.
    constexpr DWORD longest_wait_ms = 512;
    constexpr DWORD replacing = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (DWORD wait_ms = 1; MoveFileExW(source.c_str(), target.c_str(), replacing) == 0; wait_ms *= 2) {
        const DWORD error = GetLastError();
        if ((error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) || wait_ms > longest_wait_ms)
            throw std::system_error(static_cast<int>(error), std::system_category());
        Sleep(wait_ms);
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

SharedFile::SharedFile(const std::filesystem::path& path) : descriptor_(open_shared(path)) {}

SharedFile::~SharedFile() {
    if (is_open()) _close(descriptor_);
}

std::ptrdiff_t SharedFile::read(std::span<char> buffer) const {
    return _read(descriptor_, buffer.data(), static_cast<unsigned>(std::min(buffer.size(), most_bytes_at_once)));
}

}  // namespace inkhop

#endif
