#include "inkhop/platform/resources.hpp"

#include "inkhop/core/path.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

/// CMake defines these three names for this file alone.
Resources resources_of_the_build() {
    const std::filesystem::path checkout = path_from_utf8(INKHOP_CHECKOUT);
    return {
        checkout / "assets", checkout / "levels", {path_from_utf8(INKHOP_FONT), path_from_utf8(INKHOP_FALLBACK_FONT)}};
}

/// An empty or relative value counts as unset, as the XDG specification asks.
[[maybe_unused]] std::optional<std::filesystem::path> folder_in_variable(const char* name) {
    const char* value = SDL_getenv(name);
    std::filesystem::path folder = path_from_utf8(value != nullptr ? value : "");
    if (!folder.is_absolute()) return std::nullopt;
    return folder;
}

}  // namespace

Resources find_resources(const std::filesystem::path& program_folder) {
    Resources built = resources_of_the_build();
#ifdef _WIN32
    const std::filesystem::path shared = program_folder / "data";
#else
    const std::filesystem::path shared = (program_folder / ".." / "share" / "inkhop").lexically_normal();
#endif
    std::error_code ignored;
    if (!std::filesystem::is_directory(shared, ignored)) return built;
    const std::filesystem::path fonts = shared / "fonts";
    return {shared / "assets",
            shared / "levels",
            {fonts / built.fonts.usual.filename(), fonts / built.fonts.fallback.filename()},
            true};
}

Resources find_resources() {
    const SdlString folder(SDL_GetBasePath(), SDL_free);
    return folder ? find_resources(path_from_utf8(folder.get())) : resources_of_the_build();
}

std::optional<std::filesystem::path> default_data_folder() {
#if defined(_WIN32) || defined(__APPLE__)
    const SdlString folder(SDL_GetPrefPath("", "inkhop"), SDL_free);
    if (folder) return path_from_utf8(folder.get());
#else
    // SDL_GetPrefPath would take an empty XDG_DATA_HOME to mean the root folder.
    if (const auto data = folder_in_variable("XDG_DATA_HOME")) return *data / "inkhop";
    if (const auto home = folder_in_variable("HOME")) return *home / ".local" / "share" / "inkhop";
#endif
    return std::nullopt;
}

}  // namespace inkhop
