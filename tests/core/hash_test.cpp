#include "inkhop/core/hash.hpp"

#include "inkhop/core/random.hpp"
#include "support/catch.hpp"

using namespace inkhop;

TEST_CASE("the hash is FNV-1a") {
    Hasher hasher;
    hasher.add("foobar");
    CHECK(to_hex(hasher.value()) == "85944171f73967e8");
}

TEST_CASE("numbers are hashed as four little-endian bytes") {
    Hasher number;
    Hasher text;
    number.add(0x64636261);
    text.add("abcd");
    CHECK(number.value() == text.value());
}

TEST_CASE("the random numbers are those of SplitMix64") {
    CHECK(Random(0).next() == 0xe220a8397b1dcdaf);
}
