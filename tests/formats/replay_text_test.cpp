#include "inkhop/core/random.hpp"
#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

std::string replay_faults(std::string_view text) {
    return listing(read_replay(text).diagnostics);
}

std::string misfits(const std::string& header, const Level& level) {
    ReplayReading reading = read_replay(header);
    warn_of_misfit(reading, level);
    CHECK(fits(reading.replay.value(), level) == reading.diagnostics.all().empty());
    return listing(reading.diagnostics);
}

}  // namespace

TEST_CASE("each line of a replay is a count of ticks and the buttons held") {
    const std::vector<Input> expected = {{},
                                         {},
                                         {.tilt = 100, .jump = true},
                                         {.tilt = -62, .vertical = Vertical::down},
                                         {.vertical = Vertical::up, .restart = true}};
    CHECK(inputs_of("2 / 1 right jump / 0 left / 1 down left=0.62 / 1 up restart") == expected);
}

TEST_CASE("opposite buttons cancel") {
    CHECK(inputs_of("1 left right up down") == inputs_of("1"));
    CHECK(inputs_of("1 left=0.25 right") == inputs_of("1 right=0.75"));
}

TEST_CASE("a replay loads alike however it was saved") {
    const std::string clean = "format: 1\nlevel: 9f2c41d07be3a655\nrules: arcade\n10\n14 right=0.62 jump\n";
    const Replay expected = read_replay(clean).replay.value();
    CHECK(expected.level_hash == 0x9f2c41d07be3a655);
    CHECK(expected.rules == RuleSet::arcade);
    for (const std::string& saved : {
             replaced(clean, "\n", "\r\n"),
             replaced(clean, "\n", "\r"),
             replaced(clean, "\n", "  // caf\xE9\n\n"),
             "\xEF\xBB\xBF" + replaced(clean, " ", "\u00A0"),
             widened(clean, Encoding::utf16_le),
             replaced(clean, "0.62", "0,62"),
             replaced(replaced(clean, " ", ";"), "\n", ";;\n"),
             replaced(clean, " ", "\t"),
             std::string("FORMAT = 1\nLevel='9F2C41D07BE3A655'\nRules : \"Arcade\"\n 10\n14 Right = \"0.62\", JUMP"),
             std::string("\"format: 1\",,\nlevel: 9f2c41d07be3a655,,\nrules: arcade,,\n10,,\n14,right=0.62,jump\n,,\n"),
         }) {
        CAPTURE(saved, replay_faults(saved));
        CHECK(read_replay(saved).replay == expected);
    }
}

TEST_CASE("the faults of a replay are reported at their places") {
    CHECK(reports(replay_faults("10\n5 rihgt"), "2:3: error", "did you mean 'right'"));
    CHECK(reports(replay_faults("right 5"), "1:1: error", "count of ticks"));
    CHECK(reports(replay_faults("-5 right"), "1:1: error", "count of ticks"));
    CHECK(reports(replay_faults("1.5 right"), "1:1: error", "whole number"));
    CHECK(reports(replay_faults("1,000 right"), "1:1: error", "whole number"));
    CHECK(reports(replay_faults("5 left=62"), "1:8: error", "from 0 to 1"));
    CHECK(reports(replay_faults("5 jump=1"), "1:8: error", "only left and right"));
    CHECK(reports(replay_faults("level: 9f2c"), "1:8: error", "16 hex digits"));
    CHECK(reports(replay_faults("levle: 1"), "1:1: error", "did you mean 'level'"));
    CHECK(reports(replay_faults("assists: flight"), "1:10: error", "no-harm"));
    CHECK(reports(replay_faults("assists: no-harm=9-3"), "1:20: error", "last tick"));
    CHECK_FALSE(read_replay("10\n5 rihgt").replay);
}

TEST_CASE("a replay in a newer format is refused as such and for nothing else") {
    CHECK(read_replay("format: 2\n5 dash").diagnostics.all().size() == 1);
    CHECK(reports(replay_faults("format: 2\n5 dash"), "1:9: error", "newer version"));
}

TEST_CASE("an assist covers the whole run or the ticks that it names") {
    const auto unharmed = [](const std::string& text) {
        std::string ticks;
        for (const Input input : inputs_of(text)) ticks += input.no_harm ? 'x' : '.';
        return ticks;
    };
    CHECK(unharmed("assists: no-harm / 3") == "xxx");
    CHECK(unharmed("assists: no-harm=5-99 no-harm=2-3 / 6") == ".xx.xx");
}

TEST_CASE("a replay from another level or other rules or other physics is warned of") {
    const Level level = level_of({"+X", "##"});
    CHECK(misfits(write_replay(make_replay(level, {})), level).empty());
    CHECK(misfits("10 right", level).empty());
    CHECK(reports(misfits("level: 0000000000000001", level), "1:8: warning", to_hex(level.stage().hash())));
    CHECK(reports(misfits("rules: xna", level), "1:8: warning", "xna"));
    CHECK(reports(misfits("physics: 2", level), "1:10: warning", "physics 2"));
}

TEST_CASE("a replay is written with one line for each run of equal ticks") {
    CHECK(write_replay({inputs_of("4 / 6 / 2 jump right / 1 left=0.05 down")}) ==
          "format: 1\n10\n2 right jump\n1 left=0.05 down\n");
}

TEST_CASE("any replay reads back as it was written") {
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        Replay replay{{}, 1, random.next() >> (round % 64), static_cast<RuleSet>(round % 5)};
        for (int line = random.between(0, 40); line > 0; --line) {
            const Input input{static_cast<std::int8_t>(random.between(-100, 100)),
                              static_cast<Vertical>(random.between(-1, 1)), random.chance(50), random.chance(5),
                              random.chance(round)};
            replay.inputs.insert(replay.inputs.end(), static_cast<std::size_t>(random.between(1, 9)), input);
        }
        REQUIRE(read_replay(write_replay(replay)).replay == replay);
    }
}

}  // namespace inkhop::test
