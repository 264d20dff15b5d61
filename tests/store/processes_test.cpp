// What only a second process can show: sudden death, and a user whom permissions bind.
#ifndef _WIN32

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "fixtures.hpp"
#include "inkhop/core/random.hpp"
#include "inkhop/store/file_watcher.hpp"
#include "inkhop/store/save_text.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;
namespace fs = std::filesystem;

namespace {

/// The child exits with 0 if `body` returns true.
template <typename Body>
pid_t start_child(const Body& body) {
    const pid_t child = fork();
    if (child != 0) return child;
    try {
        _exit(body() ? 0 : 1);
    } catch (...) {
        _exit(2);
    }
}

int wait_for_child(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

std::string level_filled_with(char symbol) {
    return "+X" + std::string(60'000, symbol) + '\n';
}

[[noreturn]] void save_for_ever(const fs::path& folder) {
    Saves saves(folder);
    for (int round = saves.progress().of({"level"}).most_stars + 1;; ++round) {
        saves.add_win({"level"}, {.stars = round});
        write_file(folder / "level.txt", level_filled_with(round % 2 == 0 ? '.' : '#'));
        saves.flush();
    }
}

/// Root may write anything, so a child of root first becomes nobody.
bool give_up_root() {
    constexpr uid_t nobody = 65534;
    return geteuid() != 0 || setuid(nobody) == 0;
}

}  // namespace

TEST_CASE("killed 200 times while saving it always leaves whole files") {
    const TempDir dir;
    Saves(dir.path()).add_win({"level"}, {.stars = 1});
    write_file(dir / "level.txt", level_filled_with('.'));
    Random random(8);
    int stars = 1;
    for (int kills = 0; kills < 200; ++kills) {
        FileWatcher level(dir / "level.txt");
        const pid_t child = start_child([&]() -> bool { save_for_ever(dir.path()); });
        REQUIRE(child > 0);
        // On a busy machine the child might otherwise die before it has begun.
        while (!level.changed()) {
            REQUIRE(waitpid(child, nullptr, WNOHANG) == 0);
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 6000)));
        kill(child, SIGKILL);
        const int status = wait_for_child(child);
        REQUIRE(WIFSIGNALED(status));

        const std::string bytes = slurp(dir / "level.txt");
        REQUIRE((bytes == level_filled_with('.') || bytes == level_filled_with('#')));
        REQUIRE(std::holds_alternative<Progress>(read_progress(slurp(dir / "progress.spare.json"))));
        Saves saves(dir.path());
        REQUIRE(notices_of(saves).empty());
        REQUIRE(saves.progress().of({"level"}).most_stars >= stars);
        stars = saves.progress().of({"level"}).most_stars;
    }
    CHECK(stars > 1);
}

TEST_CASE("two processes that save at once lose none of each other's wins") {
    const TempDir dir;
    const auto win_levels = [&](const std::string& prefix) {
        Saves saves(dir.path());
        for (int level = 0; level < 40; ++level) {
            saves.add_win({prefix + std::to_string(level)}, {});
            saves.flush();
        }
        return notices_of(saves).empty();
    };
    const pid_t child = start_child([&] { return win_levels("child"); });
    REQUIRE(child > 0);
    CHECK(win_levels("parent"));
    CHECK(wait_for_child(child) == 0);
    CHECK(Saves(dir.path()).progress().levels.size() == 80);
}

TEST_CASE("a read-only folder gives a notice and play goes on") {
    const TempDir dir;
    fs::permissions(dir.path(), static_cast<fs::perms>(0555));
    const pid_t child = start_child([&] {
        if (!give_up_root()) return false;
        Saves saves(dir.path());
        return saves.add_win({"level"}, win_after(1)) && mentions(notices_of(saves), "Permission denied");
    });
    REQUIRE(child > 0);
    CHECK(wait_for_child(child) == 0);
    CHECK(entries_in(dir.path()) == 0);
}

TEST_CASE("a read-only file is not replaced even in a folder that allows it") {
    const TempDir dir;
    spill(dir / "a.txt", "old");
    fs::permissions(dir.path(), fs::perms::all);
    fs::permissions(dir / "a.txt", static_cast<fs::perms>(0444));
    const pid_t child = start_child([&] {
        try {
            if (give_up_root()) write_file(dir / "a.txt", "new");
        } catch (const std::runtime_error& error) {
            return mentions(error.what(), "Permission denied");
        }
        return false;
    });
    REQUIRE(child > 0);
    CHECK(wait_for_child(child) == 0);
    CHECK(slurp(dir / "a.txt") == "old");
}

#endif
