#include "inkhop/platform/audio/audio.hpp"

#include <SDL_mixer.h>

#include <cmath>
#include <mutex>

#include "fixtures.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/platform/clock.hpp"
#include "inkhop/platform/resources.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#ifdef __linux__
#include <sys/stat.h>
#endif

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// Waits for the audio threads. The limit only stops a broken test from hanging.
template <typename Condition>
bool eventually(const Condition& condition) {
    for (const Seconds limit = clock_now() + Seconds(60); clock_now() < limit; sleep_for(Seconds(0.002))) {
        if (condition()) return true;
    }
    return false;
}

#ifdef _WIN32
/// SDL lets nothing else open a file that it is writing, so the sound is copied on its way there.
class Recording {
public:
    Recording() { Mix_SetPostMix(append, this); }
    ~Recording() { Mix_SetPostMix(nullptr, nullptr); }

    std::string bytes() const {
        const std::scoped_lock lock(mutex_);
        return bytes_;
    }
    void clear() {
        const std::scoped_lock lock(mutex_);
        bytes_.clear();
    }

private:
    static void append(void* self, Uint8* stream, int length) {
        Recording& recording = *static_cast<Recording*>(self);
        const std::scoped_lock lock(recording.mutex_);
        recording.bytes_.append(stream, stream + length);
    }

    mutable std::mutex mutex_;
    std::string bytes_;
};
#endif

/// SDL's disk driver, which writes what would be heard into a file, faster than real time.
struct Tape {
    Tape() { SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, static_cast<SDL_LogPriority>(SDL_NUM_LOG_PRIORITIES)); }

#ifdef _WIN32
    Recording recording;
    std::string heard() const {
        return recording.bytes();
    }
#else
    std::string heard() const {
        return slurp(file);
    }
#endif
    std::size_t length() const {
        return heard().size();
    }
    bool has_sound() const {
        return heard().find_first_not_of('\0') != std::string::npos;
    }
    bool ends_in_silence() const {
        return heard().ends_with(std::string(20000, '\0'));
    }

    TempDir folder;
    std::filesystem::path file = folder / "tape.raw";
    ScopedVariable driver{"SDL_AUDIODRIVER", "disk"};
    ScopedVariable target{"SDL_DISKAUDIOFILE", path_to_utf8(file)};
#ifndef _WIN32  // where SDL reads both variables into one buffer, and takes the delay for the file's name
    ScopedVariable delay{"SDL_DISKAUDIODELAY", "2"};
#endif
    std::filesystem::path assets = find_resources().assets;
};

bool starts(const Audio& audio) {
    return eventually([&] { return audio.state() != AudioState::starting; }) && audio.state() == AudioState::playing;
}

}  // namespace

TEST_CASE_METHOD(Tape, "an effect reaches the device and ends") {
    Audio audio(assets, {.effects = 1, .music = 0});
    REQUIRE(starts(audio));
    CHECK_FALSE(has_sound());
    audio.play(Sound::star);
    CHECK(eventually([&] { return has_sound(); }));
    CHECK(eventually([&] { return ends_in_silence(); }));
}

TEST_CASE_METHOD(Tape, "music that is asked for before the device opens plays and can be changed and stopped") {
    Audio audio(assets, {.effects = 0, .music = 1});
    audio.play_music(Music::title);
    REQUIRE(starts(audio));
    CHECK(eventually([&] { return has_sound(); }));
    audio.stop_music();
    CHECK(eventually([&] { return Mix_PlayingMusic() == 0 && ends_in_silence(); }));
    audio.play_music(Music::blue);
    CHECK(eventually([&] { return !ends_in_silence(); }));
}

TEST_CASE_METHOD(Tape, "the tune goes on in the next device, even one that comes late") {
    Audio audio(assets, {.effects = 0, .music = 1});
    audio.play_music(Music::title);
    REQUIRE(starts(audio));
    file = folder / "later/tape.raw";
    const ScopedVariable next_device{"SDL_DISKAUDIOFILE", path_to_utf8(file)};
    audio.reopen();
    REQUIRE(eventually([&] { return audio.state() == AudioState::silent; }));
#ifdef _WIN32
    recording.clear();
#endif
    std::filesystem::create_directory(folder / "later");
    REQUIRE(eventually([&] { return audio.state() == AudioState::playing; }));
    CHECK(eventually([&] { return has_sound(); }));
}

TEST_CASE_METHOD(Tape, "at no volume nothing is heard") {
    Audio audio(assets, {.effects = 0, .music = 0});
    REQUIRE(starts(audio));
    audio.play(Sound::win);
    audio.play_music(Music::red);
    REQUIRE(eventually([] { return Mix_PlayingMusic() != 0; }));
    const std::size_t start = length();
    REQUIRE(eventually([&] { return length() > start + 100000; }));
    CHECK_FALSE(has_sound());
}

TEST_CASE_METHOD(Tape, "a steady tune is moved to the level's place in the bar") {
    // A device that takes three buffers a second all but stands still, so the tune stays where it is put.
    const ScopedVariable slow("SDL_DISKAUDIODELAY", "300");
    Audio audio(assets);
    audio.play_music(Music::staves);
    REQUIRE(starts(audio));
    const auto comes_to = [&](Seconds level_time, double position) {
        return eventually([&] {
            audio.keep_in_step(level_time);
            return Mix_PlayingMusic() != 0 && std::abs(Mix_GetMusicPosition(nullptr) - position) < 0.1;
        });
    };
    CHECK(comes_to(Seconds(20.7), 0.7));
    CHECK(comes_to(Seconds(1.4), 1.4));
    CHECK(comes_to(Seconds(0), 2));  // a death goes to the nearest bar line, and not back to the top
}

TEST_CASE_METHOD(Tape, "a notebook's sounds that will not decode are named, and the game's own are played") {
    spill(folder / "sound/effects/jump.ogg", "OggS and then nonsense");
    spill(folder / "sound/effects/star.ogg", slurp(assets / "sound/effects/key.ogg"));
    spill(folder / "sound/music/red.ogg", slurp(assets / "sound/music/red.ogg").substr(0, 500));
    Audio audio(assets);
    CHECK(audio.set_own_sounds(folder / "sound").empty());
    for (const char* name : {"jump.ogg: damaged", "red.ogg: damaged"}) {
        std::optional<std::string> notice;
        REQUIRE(eventually([&] { return (notice = audio.take_notice()).has_value(); }));
        CHECK(mentions(*notice, name));
    }
    audio.play_music(Music::red);
    CHECK(eventually([&] { return has_sound(); }));
    CHECK_FALSE(audio.take_notice());
}

TEST_CASE("without a sound device everything is accepted in silence") {
    const ScopedVariable driver("SDL_AUDIODRIVER", "tin can");
    Audio audio(find_resources().assets);
    CHECK_FALSE(starts(audio));
    audio.play(Sound::jump);
    audio.play_music(Music::green);
    CHECK(audio.state() == AudioState::silent);
}

TEST_CASE("a missing sound is reported by name") {
    const TempDir empty;
    CHECK(mentions(error_of([&] { Audio audio(empty.path()); }), "jump.ogg"));
}

#ifdef __linux__
TEST_CASE_METHOD(Tape, "a device that goes away in the middle of a tune is closed on quitting") {
    const ScopedVariable failing("SDL_DISKAUDIOFILE", "/dev/full");
    {
        Audio audio(assets);
        audio.play_music(Music::green);
        REQUIRE(starts(audio));
        REQUIRE(eventually([] {
            SDL_PumpEvents();
            return SDL_HasEvent(SDL_AUDIODEVICEREMOVED) == SDL_TRUE;
        }));
        audio.play(Sound::death);
        audio.play_music(Music::red);
    }
    CHECK(eventually([] { return SDL_WasInit(SDL_INIT_AUDIO) == 0; }));
}

TEST_CASE_METHOD(Tape, "a stuck device holds up neither play nor quitting") {
    // Opening a pipe for writing waits until something reads it.
    REQUIRE(mkfifo(file.c_str(), S_IRUSR | S_IWUSR) == 0);
    {
        Audio audio(assets);
        audio.play(Sound::jump);
        CHECK(audio.state() == AudioState::starting);
    }
    CHECK_FALSE(has_sound());
    CHECK(eventually([] { return SDL_WasInit(SDL_INIT_AUDIO) == 0; }));
}
#endif
