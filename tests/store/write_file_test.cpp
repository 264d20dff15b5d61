#include "inkhop/store/write_file.hpp"

#include "fixtures.hpp"
#include "inkhop/core/path.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;
namespace fs = std::filesystem;

namespace {

std::string write_error(const fs::path& path, const WriteFault& fault = {}) {
    return error_of([&] { write_file(path, "new", fault); });
}

}  // namespace

TEST_CASE("a write that fails at any stage keeps the old file and leaves no litter") {
    const TempDir dir;
    spill(dir / "a.txt", "old");
    for (const WriteStage stage : all_write_stages) {
        const std::string error = write_error(dir / "a.txt", full_disk_at(stage));
        CHECK(mentions(error, "a.txt: No space left"));
        CHECK(slurp(dir / "a.txt") == "old");
        CHECK(entries_in(dir.path()) == 1);
    }
}

TEST_CASE("each backup gets a name of its own beside the file") {
    const TempDir dir;
    CHECK_FALSE(write_file_with_backup(dir / "a.txt", "one"));
    CHECK(write_file_with_backup(dir / "a.txt", "two") == dir / "a.txt.bak");
    CHECK(write_file_with_backup(dir / "a.txt", "three") == dir / "a.txt.2.bak");
    CHECK(slurp(dir / "a.txt.bak") == "one");
    CHECK(slurp(dir / "a.txt.2.bak") == "two");
    CHECK(slurp(dir / "a.txt") == "three");
}

TEST_CASE("a write that fails and a rehearsal leave no backup and no litter") {
    const TempDir dir;
    spill(dir / "a.txt", "old");
    for (const WriteStage stage : all_write_stages) {
        CHECK_THROWS(write_file_with_backup(dir / "a.txt", "new", full_disk_at(stage)));
    }
    rehearse_write(dir / "a.txt");
    rehearse_write(dir / "b.txt");
    CHECK_THROWS(rehearse_write(dir / "absent/b.txt"));
    CHECK(slurp(dir / "a.txt") == "old");
    CHECK(entries_in(dir.path()) == 1);
}

TEST_CASE("a hundred quick writes leave the last one") {
    const TempDir dir;
    const fs::path path = dir / path_from_utf8("уровень 一.txt");
    for (int count = 1; count <= 100; ++count) {
        write_file(path, std::to_string(count));
        REQUIRE(slurp(path) == std::to_string(count));
    }
    CHECK(entries_in(dir.path()) == 1);
}

// Windows has no permission bits, MinGW has no symbolic links, and there the whole path is limited, not the name.
#ifndef _WIN32
TEST_CASE("a write keeps the permissions of the file") {
    const TempDir dir;
    const fs::perms unusual = fs::perms::owner_all | fs::perms::group_read;
    spill(dir / "a.txt", "old");
    fs::permissions(dir / "a.txt", unusual);
    write_file(dir / "a.txt", "new");
    CHECK(fs::status(dir / "a.txt").permissions() == unusual);
}

TEST_CASE("a write goes through links and leaves them links") {
    const TempDir dir;
    fs::create_directory(dir / "real");
    fs::create_symlink("real/a.txt", dir / "first");
    fs::create_symlink("first", dir / "second");
    write_file(dir / "second", "made");
    write_file(dir / "second", "replaced");
    CHECK(slurp(dir / "real/a.txt") == "replaced");
    CHECK(fs::is_symlink(dir / "first"));
    CHECK(fs::is_symlink(dir / "second"));
}

TEST_CASE("a file with the longest name can be written") {
    const TempDir dir;
    write_file(dir / std::string(255, 'n'), "new");
    CHECK(slurp(dir / std::string(255, 'n')) == "new");
}

TEST_CASE("a file with the longest name gets a backup") {
    const TempDir dir;
    spill(dir / std::string(255, 'n'), "old");
    CHECK(slurp(write_file_with_backup(dir / std::string(255, 'n'), "new").value()) == "old");
}

TEST_CASE("a name that is too long and a loop of links are named as the cause") {
    const TempDir dir;
    fs::create_symlink("loop", dir / "loop");
    CHECK(mentions(write_error(dir / std::string(300, 'n')), "too long"));
    CHECK(mentions(write_error(dir / "loop"), "symbolic links"));
    CHECK(entries_in(dir.path()) == 1);
}
#endif

TEST_CASE("a place that cannot be written is named with the cause") {
    const TempDir dir;
    CHECK(mentions(write_error(dir.path()), "it is a folder"));
    CHECK(mentions(write_error(dir / "missing/a.txt"), "a.txt: No such file"));
    CHECK(entries_in(dir.path()) == 0);
}
