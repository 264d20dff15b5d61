#include "inkhop/store/saves.hpp"

#include <atomic>
#include <future>

#include "fixtures.hpp"
#include "inkhop/core/path.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("everything is there the next day in a folder named in any script") {
    const TempDir dir;
    const std::filesystem::path folder = dir / path_from_utf8("ゲーム/حفظ");
    Settings settings;
    settings.assists.rewind = true;
    Progress expected;
    {
        Saves saves(folder);
        saves.set_settings(settings);
        CHECK(saves.add_win({"one"}, win_after(5)));
        saves.skip({"two"});
        saves.set_resume_point({"three"}, ResumePoint{*win_after(1).run, Aid::assisted});
        saves.set_last_played({"three"});
        expected = saves.progress();
    }
    Saves saves(folder);
    CHECK(saves.settings() == settings);
    CHECK(saves.progress() == expected);
    CHECK(expected.levels.size() == 3);
    CHECK(notices_of(saves).empty());
}

TEST_CASE("a win drops the resume point and a skip never lowers a standing") {
    Saves saves(std::nullopt);
    saves.set_resume_point({"one"}, ResumePoint{*win_after(1).run});
    saves.add_win({"one"}, win_after(5));
    saves.skip({"one"});
    CHECK_FALSE(saves.progress().of({"one"}).resume);
    CHECK(saves.progress().of({"one"}).standing == Standing::finished);
}

TEST_CASE("two running copies keep each other's progress and settings") {
    const TempDir dir;
    {
        Saves first(dir.path());
        Saves second(dir.path());
        first.add_win({"shared"}, win_after(5));
        first.set_settings({.music_percent = 5});
        first.flush();
        second.add_win({"shared"}, win_after(50));
        second.skip({"other"});
        second.set_settings({.fullscreen = true});
    }
    const Saves saves(dir.path());
    CHECK(saves.progress().of({"shared"}).records == std::vector{*win_after(5).run});
    CHECK(saves.progress().of({"other"}).standing == Standing::skipped);
    CHECK(saves.settings() == Settings{.music_percent = 5, .fullscreen = true});
}

TEST_CASE("a damaged file is set aside and the last good copy is used") {
    for (const std::string damage : {"", "{\"version\": 1, \"lev", "\xff\xfe garbage"}) {
        const TempDir dir;
        Saves(dir.path()).add_win({"one"}, win_after(5));
        const std::string good = slurp(dir / "progress.json");
        spill(dir / "progress.json", damage);

        Saves saves(dir.path());
        CHECK(saves.progress().of({"one"}).standing == Standing::finished);
        const std::string notices = notices_of(saves);
        const std::filesystem::path aside = files_below(dir.path(), ".json").front();
        CHECK(notices == "Your progress file was damaged and is set aside as " + aside.filename().string() +
                             ". The last good copy is in use.\n");
        CHECK(slurp(aside) == damage);
        CHECK(slurp(dir / "progress.json") == good);
    }
}

TEST_CASE("damaged settings with no good copy start afresh and say so") {
    const TempDir dir;
    spill(dir / "settings.json", "nonsense");
    Saves saves(dir.path());
    CHECK(saves.settings() == Settings{});
    CHECK(mentions(notices_of(saves), "no good copy"));
}

TEST_CASE("a file from a newer version is never overwritten") {
    const TempDir dir;
    const std::string newer = R"({"version": 3, "anything": []})";
    spill(dir / "progress.json", newer);
    Saves saves(dir.path());
    spill(dir / "settings.json", newer);
    saves.add_win({"one"}, win_after(5));
    saves.set_settings({.vsync = false});
    const std::string notices = notices_of(saves);
    CHECK(mentions(notices, "progress file is from a newer"));
    CHECK(mentions(notices, "settings file is from a newer"));
    CHECK(slurp(dir / "progress.json") == newer);
    CHECK(slurp(dir / "settings.json") == newer);
}

TEST_CASE("a full disk is reported once and what it refused is saved when there is room") {
    for (const WriteStage failing : all_write_stages) {
        const TempDir dir;
        Saves(dir.path()).skip({"old"});
        const std::string before = slurp(dir / "progress.json");
        std::atomic<bool> full = true;
        {
            Saves saves(dir.path(),
                        [&](WriteStage stage) { return full ? full_disk_at(failing)(stage) : std::error_code{}; });
            saves.skip({"one"});
            CHECK(mentions(notices_of(saves), "No space left"));
            saves.skip({"two"});
            CHECK(notices_of(saves).empty());
            CHECK(slurp(dir / "progress.json") == before);
            full = false;
        }
        CHECK(Saves(dir.path()).progress().levels.size() == 3);
    }
}

TEST_CASE("a data folder that is a file gives a notice") {
    const TempDir dir;
    spill(dir / "file", "");
    Saves saves(dir / "file");
    saves.skip({"one"});
    CHECK(mentions(notices_of(saves), "could not be saved"));
}

TEST_CASE("play does not wait for a slow disk") {
    const TempDir dir;
    std::promise<void> disk_wakes;
    const std::shared_future<void> awake = disk_wakes.get_future();
    Saves saves(dir.path(), [awake](WriteStage /*stage*/) {
        awake.wait();
        return std::error_code{};
    });
    saves.set_resume_point({"one"}, ResumePoint{*win_after(1).run});
    saves.add_win({"two"}, win_after(1));
    CHECK_FALSE(saves.take_notice());
    CHECK_FALSE(exists(dir / "progress.json"));
    disk_wakes.set_value();
    saves.flush();
    CHECK(Saves(dir.path()).progress() == saves.progress());
}
