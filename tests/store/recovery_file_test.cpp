#include "inkhop/store/recovery_file.hpp"

#include <thread>

#include "fixtures.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("unsaved work is found again for its own level until it is discarded") {
    const TempDir dir;
    REQUIRE(RecoveryFile(dir / "data", dir / "a.txt").keep("work"));
    CHECK_FALSE(RecoveryFile(dir / "data", dir / "b.txt").read());
    RecoveryFile again(dir / "data", dir / "./a.txt");
    CHECK(again.read() == "work");
    again.keep("more work");
    again.discard();
    CHECK_FALSE(again.read());
}

TEST_CASE("work that cannot be kept is reported") {
    const TempDir dir;
    spill(dir / "data", "a file where the folder should be");
    RecoveryFile recovery(dir / "data", dir / "a.txt");
    recovery.keep("work");
    std::optional<std::string> error;
    for (int tries = 0; tries < 60'000 && !(error = recovery.take_error()); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    CHECK(mentions(error.value(), "cannot write"));
}
