#include "inkhop/store/arranging.hpp"

#include <map>

#include "fixtures.hpp"
#include "inkhop/core/path.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

struct Desk {
    using Files = std::map<std::string, std::string>;

    Desk() {
        spill(dir / "levels/caves/1-hop.txt", "// mine\n+.X\n###\n");
        spill(dir / "levels/caves/1-hop.replay", "9 right\n");
        spill(dir / "levels/caves/2-hop.txt", "+..X\n####\n");
        spill(dir / "levels/caves/2-hop.replay", "19 right\n");
        at_first = files();
    }

    Files files() const {
        Files all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(dir.path())) {
            if (entry.is_regular_file())
                all[path_to_utf8(entry.path().lexically_relative(dir.path()).generic_u8string())] = slurp(entry);
        }
        return all;
    }
    Notebook caves() const { return {dir / "levels/caves", Owner::player}; }

    TempDir dir;
    FileHistory history;
    Files at_first;
};

}  // namespace

TEST_CASE("each change on the shelf takes the replay along and can be undone to the byte") {
    Desk desk;
    desk.history.apply(shifting(desk.dir / "levels/caves/1-hop.txt", "Hop", Shift::later));
    CHECK(desk.files().at("levels/caves/2-hop.replay") == "9 right\n");
    CHECK(desk.files().at("levels/caves/1-hop.txt") == "+..X\n####\n");
    CHECK_FALSE(can_shift(desk.dir / "levels/caves/2-hop.txt", Shift::later));

    desk.history.apply(renaming_level(desk.caves().levels()[1], "../Zoë's Leap!"));
    CHECK(desk.files().at("levels/caves/2-zoës-leap.txt") == "name: ../Zoë's Leap!\n// mine\n+.X\n###\n");
    desk.history.apply(moving_level(desk.caves().levels()[1], Notebook(desk.dir / "levels", Owner::my_levels)));
    CHECK(desk.files().at("levels/zoës-leap.replay") == "9 right\n");
    desk.history.apply(renaming_notebook(desk.caves(), "Art"));
    CHECK(desk.files().at("levels/art_/notebook.ini") == "name: Art\n");
    desk.history.apply(deleting(desk.dir / "levels/art_", "Art", desk.dir.path()));
    CHECK(desk.files().contains("trash/art_/1-hop.txt"));

    while (desk.history.last() != nullptr) desk.history.undo();
    CHECK(desk.files() == desk.at_first);
}

TEST_CASE("an undo never costs later work") {
    Desk desk;
    desk.history.apply(deleting(desk.dir / "levels/caves/2-hop.txt", "Hop", desk.dir.path()));
    desk.history.apply(renaming_level(desk.caves().levels()[0], "Skip"));
    spill(desk.dir / "levels/caves/1-skip.txt", "edited");
    spill(desk.dir / "levels/caves/2-hop.txt", "another");
    const Desk::Files before = desk.files();
    CHECK_THROWS_WITH(desk.history.undo(), "1-hop.txt has been changed since");
    CHECK_THROWS(desk.history.undo());
    CHECK(desk.files() == before);
}

TEST_CASE("a new level comes after the others") {
    const Desk desk;
    CHECK(path_for_new_level(desk.caves(), "new") == desk.dir / "levels/caves/3-new.txt");
    const Notebook made(make_notebook(desk.dir.path(), "Caves"), Owner::player);
    CHECK(path_for_new_level(made, "new") == desk.dir / "levels/caves-2/1-new.txt");
    CHECK(made.info().name == "Caves");
}
