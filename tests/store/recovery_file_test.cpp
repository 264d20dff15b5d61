#include "inkhop/store/recovery_file.hpp"

#include <set>
#include <thread>

#include "fixtures.hpp"
#include "inkhop/core/hash.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::optional<UnsavedWork> adopted_by(RecoveryFile& recovery, std::string_view saved = "saved") {
    return recovery.adopt(saved, [](const std::string& bytes) { return bytes != "unusable"; });
}

std::optional<UnsavedWork> found_in(const TempDir& dir, const std::string& level = "a.txt") {
    RecoveryFile recovery(dir / "data", dir / level);
    return adopted_by(recovery);
}

void leave_behind(const TempDir& dir, const UnsavedWork& work) {
    REQUIRE(RecoveryFile(dir / "data", dir / "a.txt").keep(work));
}

}  // namespace

TEST_CASE("unsaved work is found again with its origin for its own level until it is discarded") {
    const TempDir dir;
    const UnsavedWork work{"work", version_of("saved")};
    leave_behind(dir, work);
    CHECK_FALSE(found_in(dir, "b.txt"));
    RecoveryFile again(dir / "data", dir / "./a.txt");
    CHECK(adopted_by(again) == work);
    again.keep({"more work", version_of("changed")});
    again.discard();
    CHECK(entries_in(dir / "data/recovery") == 0);
}

TEST_CASE("the copy of a living editor is neither offered to another nor discarded by it") {
    const TempDir dir;
    leave_behind(dir, {"first"});
    {
        RecoveryFile first(dir / "data", dir / "a.txt");
        REQUIRE(adopted_by(first));
        RecoveryFile second(dir / "data", dir / "a.txt");
        CHECK_FALSE(adopted_by(second));
        second.keep({"second"});
        second.discard();
    }
    CHECK(found_in(dir) == UnsavedWork{"first"});
}

TEST_CASE("each copy that was left behind is offered in turn unless it holds nothing new") {
    const TempDir dir;
    for (const char* bytes : {"one", "saved", "unusable", "two"}) leave_behind(dir, {bytes});
    std::multiset<std::string> offered;
    RecoveryFile recovery(dir / "data", dir / "a.txt");
    while (const std::optional<UnsavedWork> work = adopted_by(recovery)) {
        offered.insert(work->bytes);
        recovery.discard();
    }
    CHECK(offered == std::multiset<std::string>{"one", "two"});
    CHECK(files_below(dir / "data/recovery", ".txt").size() == 1);
}

TEST_CASE("a copy left by the first release is offered and then replaced") {
    const TempDir dir;
    Hasher name;
    name.add(file_key(dir / "a.txt").text);
    spill(dir / "data/recovery" / (to_hex(name.value()) + ".txt"), "old work");
    {
        RecoveryFile recovery(dir / "data", dir / "a.txt");
        CHECK(adopted_by(recovery) == UnsavedWork{"old work", FileVersion::unknown});
        recovery.keep({"more work"});
    }
    CHECK(files_below(dir / "data/recovery", ".txt").size() == 1);
    CHECK(found_in(dir) == UnsavedWork{"more work"});
}

TEST_CASE("work that cannot be kept is reported") {
    const TempDir dir;
    spill(dir / "data", "a file where the folder should be");
    RecoveryFile recovery(dir / "data", dir / "a.txt");
    recovery.keep({"work"});
    std::optional<std::string> error;
    for (int tries = 0; tries < 60'000 && !(error = recovery.take_error()); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    CHECK(mentions(error.value(), "cannot write"));
}
