#include "support/catch.hpp"
#include "support/session.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

constexpr std::string_view wasted_key = "##############\n#.D.+k..D.kX.#\n##############\n";

}  // namespace

TEST_CASE("live reload shows a dead end and plays the way into it") {
    Session session;
    session.play(stroll);
    const PlayScene& play = session.playing();
    const auto soundness_after = [&](std::string_view text) {
        spill(session.level_file(), text);
        session.ticks(1);
        REQUIRE(session.run_until([&] { return play.verdict().soundness(false) != Soundness::looking; }));
        return play.verdict().soundness(!play.file().faults().empty());
    };
    CHECK(soundness_after("+..X\n####\n") == Soundness::clean);
    CHECK(soundness_after(wasted_key) == Soundness::doubtful);
    CHECK(play.file().faults() ==
          std::vector<std::string>{
              "line 2, column 3: dead end: a hero who spends a key on the door at 2:3 can no longer win"});
    CHECK(play.verdict().reach().points_of_no_return == std::vector<Cell>{{2, 1}});
    push_key(Key::f7, true, KMOD_LSHIFT);
    CHECK(session.run_until([&] { return session.caption() == "A dead end"; }));
}

TEST_CASE("a stranded hero is told so until he starts again") {
    Session session;
    session.play(wasted_key);
    const PlayScene& play = session.playing();
    for (const auto& [key, ticks] : {std::pair(Key::right, 12), std::pair(Key::left, 60)}) {
        push_key(key, true);
        session.ticks(ticks);
        push_key(key, false);
    }
    REQUIRE(session.run_until([&] { return !play.stranded().words().empty(); }));
    CHECK(play.stranded().words() == "There is no way to win from here. Hold R to start again.");
    push_key(Key::r, true);
    CHECK(session.run_until([&] { return play.stranded().words().empty(); }));
    CHECK(play.level().state().taken == FlagSet());
}
