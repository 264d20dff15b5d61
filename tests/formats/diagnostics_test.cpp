#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

std::string printed(const std::string& text, std::string_view file_name = "cave.txt") {
    const LevelReading reading = read_level(text);
    return describe(reading.diagnostics, file_name, reading.text->utf8);
}

}  // namespace

TEST_CASE("a fault is printed as a compiler would with its line and a caret") {
    CHECK(printed("// a\n\n.+..x.\n######\n") ==
          "cave.txt:3:5: error: 'x' is not a tile; did you mean 'X' (exit)?\n"
          "    .+..x.\n"
          "        ^\n");
}

TEST_CASE("every fault is reported in one pass in the order of the file") {
    const LevelReading reading = read_level("par: soon\nthme: red\nlegend: a=lfit\n+.q+\n##x#\n");
    std::vector<int> lines;
    for (const Diagnostic& diagnostic : reading.diagnostics.all()) lines.push_back(diagnostic.place.line);
    CHECK(lines == std::vector{1, 2, 3, 4, 4, 5});
    CHECK_FALSE(reading.level);
    CHECK(reading.draft.value().map().width() == 4);
}

TEST_CASE("places count characters of the file whatever its encoding and line ends") {
    CHECK(reports(faults_of("legend: é=star\r\n\r\n+éé.x\r\n#####"), "3:5: error", "'x'"));
    CHECK(reports(faults_of("legend: \xE9=star\r\r+\xE9\xE9.x\r#####"), "3:5: error", "'x'"));
    CHECK(reports(faults_of("\xEF\xBB\xBF+x"), "1:2: error", "'x'"));
    CHECK(reports(faults_of(widened("\n+x", Encoding::utf16_be)), "2:2: error", "'x'"));
    CHECK(reports(faults_of("legend: é=star ü=stra\n+X"), "1:18: error", "'stra'"));
}

TEST_CASE("repeats of a fault fold into one message with a count") {
    CHECK(faults_of("+xx.\n#x#x\n") == "1:2: error: 'x' is not a tile; did you mean 'X' (exit)? (4 times in all)\n");
}

TEST_CASE("a flood of faults is cut short and says so") {
    std::string text;
    for (int line = 0; line < 500; ++line) text += "knob" + std::to_string(line) + ": 1\n";
    CHECK(read_level(text + "+X").diagnostics.all().size() == 100);
    CHECK(printed(text + "+X").ends_with("there may be more faults than these\n"));
}

TEST_CASE("a fault far along a line is shown with only its surroundings") {
    const std::string report = printed("+" + std::string(2000, '.') + "x" + std::string(2000, '.'));
    const std::size_t line = report.find('\n') + 1;
    const std::size_t caret_line = report.find('\n', line) + 1;
    CHECK(report.size() < 300);
    CHECK(report.find('x', line) - line == report.find('^') - caret_line);
}

TEST_CASE("control characters from a file are never printed raw") {
    const std::string report =
        printed("theme: \x1B[31m\nlegend: \x07=star\n+\x1B\t\xC2\x9B\xE2\x80\xAE.X\n", "a\x1B.txt");
    CHECK(reports(report, "a", "U+001B"));
    for (const char* raw : {"\x1B", "\x07", "\t", "\xC2\x9B", "\xE2\x80\xAE"})
        CHECK(report.find(raw) == std::string::npos);
}

TEST_CASE("what a word processor does to a grid is named") {
    CHECK(reports(faults_of("+….X"), "1:2: error", "three dots"));
    CHECK(reports(faults_of("+–.X"), "1:2: error", "did you mean '-'"));
    CHECK(reports(faults_of("+..\t..X\n#######"), "1:4: error", "a tab"));
}

TEST_CASE("a level that loads is warned of probable slips") {
    CHECK(reports(faults_of(".+\n##"), "1:2: warning", "no way to win"));
    CHECK(reports(faults_of("+DX\n###"), "1:2: warning", "no key"));
    CHECK(reports(faults_of("+kD.DX\n######"), "1:5: warning", "2 doors"));
    CHECK(reports(faults_of("sign: a\n+??X\n####"), "2:3: warning", "no text"));
    CHECK(reports(faults_of("sign: a\n+X\n##"), "1:1: warning", "no sign"));
    CHECK(reports(faults_of("+.eX\n####"), "1:1: warning", "within a second"));
    CHECK(reports(faults_of("+X#F..{\n#######"), "1:4: warning", "within a second"));
    CHECK(reports(faults_of("+Xe\n##."), "1:3: warning", "no ground"));
    CHECK(reports(faults_of("rules: xna\n+.X\n#ii"), "3:2: warning", "'ice' is guaranteed only"));
}

TEST_CASE("a sound level gets no warning") {
    CHECK(faults_of("sign: a\n...D.......\n+k?D.F...eX\n###########").empty());
    CHECK(faults_of("time: 0.5\n+.s\n###").empty());
    CHECK(faults_of("rules: xna\n+s...e.X\n###-####").empty());
}

}  // namespace inkhop::test
