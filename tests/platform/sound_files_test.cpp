// Measures the shipped files as the game decodes them.

#include <SDL_mixer.h>

#include <cmath>
#include <span>

#include "fixtures.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/platform/audio/sounds.hpp"
#include "inkhop/platform/resources.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

constexpr int file_rate = 44100;
using Wave = std::span<const float>;

class Decoder {
public:
    Decoder() { REQUIRE(Mix_OpenAudioDevice(file_rate, AUDIO_F32SYS, 2, 512, nullptr, 0) == 0); }
    ~Decoder() { Mix_CloseAudio(); }

    /// Left and right.
    static std::array<std::vector<float>, 2> decode(std::string_view folder, std::string_view name) {
        const auto path = (find_resources().assets / "sound" / folder / name).replace_extension(".ogg");
        const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV(path_to_utf8(path).c_str()),
                                                                         Mix_FreeChunk);
        REQUIRE(chunk);
        const auto* both = reinterpret_cast<const float*>(chunk->abuf);
        const std::size_t frames = chunk->alen / (2 * sizeof(float));
        std::array<std::vector<float>, 2> channels{std::vector<float>(frames), std::vector<float>(frames)};
        for (std::size_t side = 0; side < 2; ++side) {
            float* samples = channels[side].data();
            for (std::size_t i = 0; i < frames; ++i) samples[i] = both[2 * i + side];
        }
        return channels;
    }

private:
    ScopedVariable driver_{"SDL_AUDIODRIVER", "dummy"};
    Subsystem audio_{SDL_INIT_AUDIO, "cannot decode"};
};

float peak_of(Wave wave) {
    float peak = 0;
    for (const float *at = wave.data(), *end = at + wave.size(); at != end; ++at) {
        if (*at > peak || -*at > peak) peak = std::abs(*at);
    }
    return peak;
}

/// The RMS, in decibels below full scale.
double level_of(Wave wave) {
    double energy = 0;
    for (const float *at = wave.data(), *end = at + wave.size(); at != end; ++at) energy += *at * *at;
    return 10 * std::log10(energy / static_cast<double>(wave.size()));
}

double loudest_50_ms(std::vector<float> wave) {
    constexpr std::size_t window = file_rate / 20;
    wave.resize(wave.size() + window);
    double loudest = -100;
    for (std::size_t start = 0; start + window <= wave.size(); start += window / 10) {
        loudest = std::max(loudest, level_of(Wave(wave).subspan(start, window)));
    }
    return loudest;
}

/// How far the first sample is from where the last two were heading. A click is a jump that the wave did not lead to.
float jump_at_loop(Wave wave) {
    return std::abs(wave.front() - (2 * wave.back() - wave[wave.size() - 2]));
}

/// Music at its peak and two effects at theirs stay under full scale.
constexpr float highest_peak = 1.0F / 3;
constexpr float inaudible = 0.003F;

}  // namespace

TEST_CASE_METHOD(Decoder, "each effect is short and soft and starts and ends without a click") {
    const std::string_view name = GENERATE(from_range(sound_names));
    INFO(name);
    const std::vector<float> wave = decode("effects", name)[0];
    CHECK(wave.size() < 2 * file_rate);
    CHECK(peak_of(wave) < highest_peak);
    CHECK(peak_of(Wave(wave).first(16)) < inaudible);
    CHECK(peak_of(Wave(wave).last(16)) < inaudible);

    const bool constant = name == "step" || name == "climb" || name == "paint" || name == "menu_move";
    CHECK(loudest_50_ms(wave) == (constant ? Approx(-31).margin(1) : Approx(-21.5).margin(3.5)));
}

TEST_CASE_METHOD(Decoder, "a tune that blocks swap to is whole bars long and strikes on the beat") {
    const Music music = GENERATE(Music::staves, Music::chase);
    REQUIRE(has_steady_bars(music));
    const std::vector<float> wave = decode("music", music_names[static_cast<std::size_t>(music)])[0];
    const auto bar = static_cast<std::size_t>(steady_bar.count() * file_rate);
    REQUIRE(wave.size() % bar == 0);
    constexpr std::size_t moment = file_rate / 25;
    int struck = 0;
    for (std::size_t beat = bar / 4; beat < wave.size(); beat += bar / 4)
        struck += level_of(Wave(wave).subspan(beat, moment)) > level_of(Wave(wave).subspan(beat - moment, moment));
    CHECK(struck > 90);  // of 95
}

TEST_CASE_METHOD(Decoder, "each tune is long and evenly quiet and loops without a click or a gap") {
    const std::string_view name = GENERATE(from_range(music_names));
    INFO(name);
    for (const Wave wave : decode("music", name)) {
        REQUIRE(wave.size() >= 45 * file_rate);
        CHECK(peak_of(wave) < highest_peak);
        CHECK(level_of(wave) == Approx(-28).margin(1));
        CHECK(jump_at_loop(wave) < inaudible);
        CHECK(level_of(wave.last(file_rate / 20)) > -55);
        CHECK(level_of(wave.first(file_rate / 20)) > -55);
        constexpr std::size_t phrase = 4 * file_rate;
        for (std::size_t start = 0; start + phrase <= wave.size(); start += phrase) {
            CHECK(level_of(wave.subspan(start, phrase)) == Approx(-28).margin(3));
        }
    }
}
