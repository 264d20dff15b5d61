#include "fixtures.hpp"
#include "inkhop/store/notebook.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

void spill_levels(const TempDir& dir, std::initializer_list<const char*> names) {
    for (const char* name : names) spill(dir / name, "+sSX\n####\n");
}

}  // namespace

TEST_CASE("a file has one key however its path is spelt") {
    const TempDir dir;
    spill_levels(dir, {"a.txt", "inner/b.txt"});
    CHECK(file_key(dir / "inner/.././a.txt") == file_key(dir / "a.txt"));
}

#ifndef _WIN32  // where names are UTF-16, and MinGW has no symbolic links
TEST_CASE("any other file is keyed by its real path even if that is not UTF-8") {
    const TempDir dir;
    spill_levels(dir, {"a.txt"});
    std::filesystem::create_symlink("a.txt", dir / "link.txt");
    CHECK(file_key(dir / "./link.txt") == file_key(dir / "a.txt"));
    CHECK(file_key(dir / "\xe9.txt") != file_key(dir / "\xe8.txt"));
    Saves(dir.path()).set_last_played(file_key(dir / "\xe9.txt"));
    CHECK(Saves(dir.path()).progress().last_played == file_key(dir / "\xe9.txt"));
}
#endif

TEST_CASE("a level is read only when its summary is wanted") {
    const TempDir dir;
    spill_levels(dir, {"a.txt"});
    const std::vector<LevelEntry> levels = Notebook(dir.path(), Owner::other).levels();
    spill(dir / "a.txt", "name: Later\nauthor: Al\ntheme: red\npar: 2\n+ssSX\n#####\n");
    const LevelSummary& summary = levels.at(0).summary();
    CHECK(summary.name == "Later");
    CHECK(summary.author == "Al");
    CHECK(summary.theme == Theme::red);
    CHECK(summary.par_ticks == 120);
    CHECK(summary.stars == 3);
    CHECK(summary.big_stars == 1);
    CHECK(summary.hash == level_of({"+ssSX", "#####"}).stage().hash());
    CHECK_FALSE(levels[0].replay_path());
    spill(dir / "a.replay", "1");
    CHECK(levels[0].replay_path() == dir / "a.replay");
}

TEST_CASE("broken and vanished levels are listed with their first error") {
    const TempDir dir;
    spill(dir / "3-bad_one.txt", "+.xX\n####\n");
    spill_levels(dir, {"gone.txt"});
    const std::vector<LevelEntry> levels = Notebook(dir.path(), Owner::other).levels();
    std::filesystem::remove(dir / "gone.txt");
    CHECK(levels.at(0).summary().name == "Bad One");
    CHECK(mentions(levels.at(0).summary().error.value(), "line 1, column 3: 'x'"));
    CHECK(mentions(levels.at(1).summary().error.value(), "No such file"));
}

TEST_CASE("a free name is never that of an existing file") {
    const TempDir dir;
    CHECK(free_level_path(dir.path(), "v1.2") == dir / "v1.2.txt");
    spill_levels(dir, {"cave.txt", "cave-2.txt"});
    CHECK(free_level_path(dir.path(), "cave") == dir / "cave-3.txt");
}
