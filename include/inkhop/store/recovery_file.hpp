#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "inkhop/core/function_ref.hpp"

namespace inkhop {

/// Tells one content of a level's file from another.
enum class FileVersion : std::uint64_t { unknown = 0 };

/// A missing file counts as an empty one.
FileVersion version_of(std::string_view bytes);

struct UnsavedWork {
    std::string bytes;
    FileVersion origin = FileVersion::unknown;  ///< what the file held when the work began

    friend bool operator==(const UnsavedWork&, const UnsavedWork&) = default;
};

/// One editor's copy of its unsaved work on one level, kept in the data folder in case of a crash. No other editor
/// sees the copy for as long as this object lives. Nothing here throws.
class RecoveryFile {
public:
    RecoveryFile(const std::filesystem::path& data_folder, const std::filesystem::path& level);

    /// Takes over the newest usable copy whose editor is gone, if there is one. Copies that only repeat `saved` are
    /// cleared away. Call it only while this has no copy.
    std::optional<UnsavedWork> adopt(std::string_view saved, FunctionRef<bool(const std::string&)> is_usable);

    /// Starts writing on another thread. False, and nothing is done, while the last write is still under way.
    bool keep(UnsavedWork work);
    /// Why the last write failed, once.
    std::optional<std::string> take_error();

    void discard();

private:
    class Claim;

    bool is_busy() const;

    std::filesystem::path folder_;
    std::string level_;             ///< begins the name of each copy of this level
    std::shared_ptr<Claim> claim_;  ///< null while there is no copy; the writing thread's while that runs
    std::future<std::optional<std::string>> writing_;
};

}  // namespace inkhop
