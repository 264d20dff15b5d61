#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>

namespace inkhop {

/// A copy of the unsaved work on one level, kept in the data folder in case of a crash. Nothing here throws.
class RecoveryFile {
public:
    RecoveryFile(const std::filesystem::path& data_folder, const std::filesystem::path& level);

    /// What an earlier run left behind, if anything.
    std::optional<std::string> read() const;

    /// Starts writing on another thread. False, and nothing is done, while the last write is still under way.
    bool keep(std::string bytes);
    /// Why the last write failed, once.
    std::optional<std::string> take_error();

    void discard();

private:
    bool is_busy() const;

    std::filesystem::path path_;
    std::future<std::optional<std::string>> writing_;
};

}  // namespace inkhop
