#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
TEST_CASE("a file of more than 16 MB is refused") {
    std::string text = "+X\n##\n//";
    text.resize(max_level_bytes, '.');
    CHECK(faults_of(text).empty());
    CHECK(reports(faults_of(text + "."), "1:1: error", "16 MB"));
}

TEST_CASE("a grid may be 4096 tiles wide and 1024 high and no more") {
    CHECK(blueprint_of("+" + std::string(4095, '.')).map.width() == 4096);
    CHECK(reports(faults_of("+" + std::string(4096, '.')), "1:4097: error", "4096 x 1024"));
    CHECK(blueprint_of("+\n" + repeated("#\n", 1023) + repeated("\n", 5000)).map.height() == 1024);
    CHECK(reports(faults_of("+\n" + repeated("#\n", 1024)), "1025:1: error", "4096 x 1024"));
    CHECK(reports(faults_of("+\n" + repeated("\r\n", 5000) + "#"), "5002:1: error", "4096 x 1024"));
}

TEST_CASE("a level may have 20000 things and any amount of terrain") {
    const std::string rows = repeated(std::string(4000, 's') + "\n", 4) + repeated(std::string(4000, '^') + "\n", 6);
    CHECK(read_level(rows + "+" + std::string(3999, 's')).level);
    CHECK(reports(faults_of(rows + "+" + std::string(4000, 's')), "11:4001: error", "20000"));
}

TEST_CASE("an endless header or legend line is refused") {
    CHECK(reports(faults_of(repeated("sign: a\n", 30'000) + "+X"), "21001:1: error", "header is too long"));
    CHECK(reports(faults_of("legend: " + repeated("a=star ", 10'000) + "\n+X"), "1:9: error", "64 KB"));
}

TEST_CASE("a replay may last 24 hours and no longer") {
    CHECK(read_replay("5184000 right").replay.value().inputs.size() == 5'184'000);
    CHECK(reports(listing(read_replay("5184000 right\n1").diagnostics), "2:1: error", "24 hours"));
    CHECK(reports(listing(read_replay("99999999999999999999").diagnostics), "1:1: error", "24 hours"));
    CHECK(reports(listing(read_replay(std::string(6'000'000, '\n') + "1").diagnostics), "6000001:1: error",
                  "too many lines"));
}

}  // namespace inkhop::test
