#include "inkhop/store/packed_notebook.hpp"

#include "fixtures.hpp"
#include "inkhop/core/path.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a notebook comes out of its zip as it went in and is shelved once") {
    const TempDir dir;
    const FileSet files = {{"notebook.ini", "name: Dark Caves\n"},
                           {"1-a/1-пещера.txt", "+.X\r\n###\r\n"},
                           {"1-a/1-пещера.replay", ""},
                           {"sound/effects/jump.ogg", std::string("OggS\0\xff", 6)}};
    for (const auto& [name, bytes] : files) spill(dir / "mine" / path_from_utf8(name), bytes);
    for (const char* name : {".secret.txt", "old.txt.bak", ".git/notes.txt"}) spill(dir / "mine" / name, "private");

    const auto zip = write_notebook_zip(pack_notebook({dir / "mine", Owner::player}), dir / "out");
    CHECK(zip == dir / "out/dark-caves.zip");
    PackedNotebook packed = read_notebook_zip(zip);
    CHECK(packed.files == files);
    CHECK(shelve(packed, dir / "shelf") == dir / "shelf/dark-caves");
    CHECK(shelve(packed, dir / "shelf") == dir / "shelf/dark-caves");
    packed.files["2.txt"] = "+X\n##\n";
    CHECK(shelve(packed, dir / "shelf") == dir / "shelf/dark-caves-2");
    CHECK(entries_in(dir / "shelf") == 2);
}

TEST_CASE("sharing My levels leaves out the notebooks inside it") {
    const TempDir dir;
    for (const char* name : {"a.txt", "art/things/star.svg", "other/b.txt"}) spill(dir / name, "x");
    CHECK(pack_notebook({dir.path(), Owner::my_levels}).files == FileSet{{"a.txt", "x"}, {"art/things/star.svg", "x"}});
}

TEST_CASE("a zip that is cut off anywhere is refused") {
    const std::string zip = write_zip("a", {{"1.txt", "+.X\n###\n"}, {"2.txt", std::string(500, '#')}});
    REQUIRE(read_zip(zip).size() == 2);
    for (std::size_t size = 0; size < zip.size(); ++size)
        CHECK_THROWS_AS(read_zip(zip.substr(0, size)), std::runtime_error);
}

TEST_CASE("a notebook that cannot be unpacked leaves nothing on the shelf") {
    const TempDir dir;
    CHECK_THROWS(shelve({"a", {{"1.txt", "x"}, {"1.txt/2.txt", "x"}}}, dir.path()));
    CHECK(entries_in(dir.path()) == 0);
}
