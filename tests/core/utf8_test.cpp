#include "inkhop/core/utf8.hpp"

#include "support/catch.hpp"

using namespace inkhop;

TEST_CASE("characters of every length survive a round trip") {
    CHECK(to_utf8(U"aé☃😀") == "aé☃😀");
    CHECK((from_utf8("aé☃😀") == U"aé☃😀"));
}

TEST_CASE("overlong or cut-off sequences and surrogates become replacement characters") {
    CHECK((from_utf8("\xC0\xAF") == U"\uFFFD\uFFFD"));
    CHECK((from_utf8("a\xE2\x98") == U"a\uFFFD\uFFFD"));
    CHECK((from_utf8("\xED\xA0\x80") == U"\uFFFD\uFFFD\uFFFD"));
}

TEST_CASE("printable text holds nothing that a terminal obeys") {
    CHECK(printable("a\x1b[2Jé\n\xC2\x9B") == "a␛[2Jé␊\uFFFD");
}
