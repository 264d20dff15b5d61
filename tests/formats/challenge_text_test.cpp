#include "inkhop/formats/challenge_text.hpp"

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

ChallengeReading read_whole_challenge(std::string_view text) {
    const LevelReading reading = read_level(without_code_fence(text));
    return read_challenge(reading.text->utf8, reading.level.value());
}

std::string challenge_fault(const std::string& comments) {
    const ChallengeReading reading = read_whole_challenge("+....X\n######\n" + comments);
    CHECK_FALSE(reading.run);
    return reading.diagnostics.ok() ? "" : reading.diagnostics.first_error()->with_place();
}

}  // namespace

TEST_CASE("every shipped level and its run make a challenge that is still that level") {
    for (std::filesystem::path path : files_below(source_dir() / "levels", ".txt")) {
        CAPTURE(path);
        const Level level = read_level(slurp(path)).level.value();
        const Replay run = read_replay(slurp(path.replace_extension(".replay"))).replay.value();
        const std::string text = write_challenge(level.blueprint(), run);
        const LevelReading again = read_level(text);
        CHECK(again.diagnostics.all().empty());
        CHECK(again.level.value().stage().hash() == level.stage().hash());
        CHECK((read_challenge(text, *again.level).run == run));
    }
}

TEST_CASE("a challenge outlasts a chat message") {
    CHECK(read_whole_challenge("\r\n```text\r\n+..X\r\n####\r\n //inkhop-run: 5 /  200 right\r\n```\r\n")
              .run.value()
              .inputs.size() == 205);
}

TEST_CASE("a run that cannot be raced is refused with its line") {
    CHECK(challenge_fault("// run: only a comment\n").empty());
    CHECK(
        challenge_fault("// inkhop-run: 1 / 2\n// inkhop-run: 3 rihgt\n").starts_with("line 4, column 1: in the run,"));
    CHECK(challenge_fault("// inkhop-run: 3 right\n").ends_with("cut short"));
    CHECK(challenge_fault("// inkhop-run: level: 00000000000000ff / 300 right\n").ends_with("or of the game"));
    CHECK(challenge_fault("// inkhop-run: assists: no-harm / 300 right\n").ends_with("an assist"));
    CHECK(challenge_fault("// inkhop-run: 216001 right\n").ends_with("an hour"));
}
