#include "inkhop/platform/resources.hpp"

#include "fixtures.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a program that is not installed uses the checkout") {
    const TempDir folder;
    const Resources found = find_resources(folder / "bin");
    CHECK(found.assets == source_dir() / "assets");
    CHECK(found.levels == source_dir() / "levels");
    CHECK(std::filesystem::is_regular_file(found.fonts.usual));
}

TEST_CASE("an installed program looks only in its own tree even when files are missing there") {
    const TempDir folder;
#ifdef _WIN32
    const auto shared = folder / "bin" / "data";
#else
    const auto shared = folder / "share" / "inkhop";
#endif
    std::filesystem::create_directories(shared);
    const Resources found = find_resources(folder / "bin" / "");
    CHECK(found.assets == shared / "assets");
    CHECK(found.levels == shared / "levels");
    CHECK(found.fonts.usual.parent_path() == shared / "fonts");
    CHECK(found.fonts.fallback.parent_path() == shared / "fonts");
}

#ifdef __linux__
TEST_CASE("the data folder follows XDG_DATA_HOME unless that is empty or relative") {
    const auto folder_with = [](const char* data_home, const char* home) {
        const ScopedVariable first("XDG_DATA_HOME", data_home);
        const ScopedVariable second("HOME", home);
        return default_data_folder().value_or("none").string();
    };
    CHECK(folder_with("/data", "/home/me") == "/data/inkhop");
    CHECK(folder_with("", "/home/me") == "/home/me/.local/share/inkhop");
    CHECK(folder_with("data", "/home/me") == "/home/me/.local/share/inkhop");
    CHECK(folder_with("", "") == "none");
}
#endif
