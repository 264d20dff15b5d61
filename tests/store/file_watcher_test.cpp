#include "inkhop/store/file_watcher.hpp"

#include "fixtures.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a watcher sees each write of the same size once however quickly they come") {
    const TempDir dir;
    spill(dir / "a.txt", "0");
    FileWatcher watcher(dir / "a.txt");
    for (int count = 1; count < 100; ++count) {
        REQUIRE_FALSE(watcher.changed());
        spill(dir / "a.txt", std::to_string(count % 10));
        REQUIRE(watcher.changed());
    }
}

TEST_CASE("a watcher sees a rename and a deletion and a return") {
    const TempDir dir;
    spill(dir / "a.txt", "one");
    FileWatcher watcher(dir / "a.txt");
    write_file(dir / "a.txt", "two");
    CHECK(watcher.changed());
    std::filesystem::remove(dir / "a.txt");
    CHECK(watcher.changed());
    CHECK_FALSE(watcher.changed());
    spill(dir / "a.txt", "two");
    CHECK(watcher.changed());
}

#ifndef _WIN32  // MinGW has no symbolic links
TEST_CASE("a watcher sees through a link") {
    const TempDir dir;
    spill(dir / "a.txt", "one");
    std::filesystem::create_symlink("a.txt", dir / "link.txt");
    FileWatcher watcher(dir / "link.txt");
    write_file(dir / "a.txt", "two");
    CHECK(watcher.changed());
}
#endif

TEST_CASE("a watcher does not allocate") {
    const TempDir dir;
    spill(dir / "a.txt", "one");
    FileWatcher present(dir / "a.txt");
    FileWatcher missing(dir / "b.txt");
    bool changed = false;
    CHECK(allocations_during([&] { changed = present.changed() || missing.changed(); }) == 0);
    CHECK_FALSE(changed);
}
