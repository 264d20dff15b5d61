#include "inkhop/store/recovery_file.hpp"

#include "inkhop/core/hash.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/level_key.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {

RecoveryFile::RecoveryFile(const std::filesystem::path& data_folder, const std::filesystem::path& level) {
    Hasher hasher;
    hasher.add(file_key(level).text);
    path_ = data_folder / "recovery" / (to_hex(hasher.value()) + ".txt");
}

std::optional<std::string> RecoveryFile::read() const {
    try {
        return read_file(path_, max_level_bytes);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

bool RecoveryFile::keep(std::string bytes) {
    if (is_busy()) return false;
    writing_ = std::async(std::launch::async, [path = path_, bytes = std::move(bytes)]() -> std::optional<std::string> {
        try {
            make_folder(path.parent_path());
            write_file(path, bytes);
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
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

bool RecoveryFile::is_busy() const {
    return writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

}  // namespace inkhop
