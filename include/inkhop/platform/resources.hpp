#pragma once

#include <filesystem>
#include <optional>

namespace inkhop {

struct FontFiles {
    std::filesystem::path usual;
    std::filesystem::path fallback;  ///< for the characters that `usual` lacks
};

/// Where the files that ship with the game are. Whoever opens one reports it if it is missing.
struct Resources {
    std::filesystem::path assets;
    std::filesystem::path levels;
    FontFiles fonts;
    bool installed = false;  ///< and not in the checkout that the program was built from
};

/// All from ../share/inkhop beside `program_folder` if that exists, and otherwise all from where the build found them.
Resources find_resources(const std::filesystem::path& program_folder);
/// The same for the running program.
Resources find_resources();

/// The system's place for this user's saves, which may not exist yet. Nothing when the user has no home.
std::optional<std::filesystem::path> default_data_folder();

}  // namespace inkhop
