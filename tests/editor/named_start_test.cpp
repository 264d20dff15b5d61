#include "fixtures.hpp"
#include "inkhop/editor/model/rewrite.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a start in the header stays there until it is moved") {
    const std::string file = "start: 2,1\n...X\n####\n";
    CHECK(manuscript_of(file)->grid().at({1, 0}) == '+');
    CHECK(painted(file, {2, 0}, 's') == "start: 2,1\n..sX\n####\n");
    CHECK(painted(file, {0, 0}, '+') == "+..X\n####\n");
    CHECK(painted(file, {1, 0}, 's') == ".s.X\n####\n");
    CHECK(painted("start: 9,9\n...X\n####\n", {0, 0}, '+') == "+..X\n####\n");
    CHECK(with_margins(manuscript_of(file), {.right = 1})->bytes() == "start: 2,1\n...X.\n####.\n");
    CHECK(with_margins(manuscript_of(file), {.left = 1})->bytes() == "..+.X\n.####\n");
}
