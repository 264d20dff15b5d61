#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "inkhop/core/path.hpp"
#include "inkhop/platform/clock.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

/// That of the files, so that nothing is resampled.
constexpr int sample_rate = 44100;
constexpr int buffer_samples = 512;
constexpr int voices = 16;
constexpr int fade_in_ms = 400;
constexpr int fade_out_ms = 500;
/// Copies of a sound that start closer together than this add up to one that is too loud.
constexpr Seconds shortest_repeat{0.03};
/// A little more than a frame and two buffers, which is how closely the two clocks can be compared.
constexpr Seconds widest_slip{0.05};
/// So that a machine that cannot keep up does not make the tune stutter.
constexpr Seconds shortest_time_between_jumps{1};
constexpr int jump_fade_ms = 30;

/// Squared, so that the middle of a slider sounds about half as loud.
int mixer_volume(float share) {
    const float clamped = share > 0 ? std::min(share, 1.0F) : 0;
    return static_cast<int>(std::ceil(clamped * clamped * MIX_MAX_VOLUME));
}

/// Without a sound card ALSA prints a page of complaints, when all that follows is silence.
std::uint32_t prepared_audio() {
#ifdef __linux__
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    struct Quiet {
        static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                           const char* /*format*/, ...) {}
    };
    if (void* alsa = SDL_LoadObject("libasound.so.2")) {
        const auto set_handler =
            reinterpret_cast<int (*)(Handler)>(SDL_LoadFunction(alsa, "snd_lib_error_set_handler"));
        if (set_handler != nullptr) set_handler(Quiet::ignore);
    }
#endif
    return SDL_INIT_AUDIO;
}

/// Mix_FreeMusic alone would wait for a fade to end, which on a stuck device is never.
void halt_and_free(Mix_Music* music) {
    Mix_HaltMusic();
    Mix_FreeMusic(music);
}

bool is_undecodable_tune(const std::filesystem::path& file) {
    if (file.empty()) return false;
    return !std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)>(Mix_LoadMUS(path_to_utf8(file).c_str()),
                                                                 Mix_FreeMusic);
}

}  // namespace

Mixer::OpenDevice::OpenDevice() {
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_samples, nullptr, 0) != 0) {
        throw_sdl_error("cannot open the sound device");
    }
    Mix_AllocateChannels(voices);
}

Mixer::OpenDevice::~OpenDevice() {
    Mix_CloseAudio();
    Mix_Quit();
}

Mixer::Mixer(const SoundFiles& files)
    : music_files_(files.music), subsystem_(prepared_audio(), "cannot use sound"), stream_(nullptr, halt_and_free) {
    for (const auto& file : files.effects) effects_.push_back({file});
}

void Mixer::set_volumes(Volumes volumes) {
    volumes_ = volumes;
    Mix_VolumeMusic(mixer_volume(volumes.music));
}

std::filesystem::path Mixer::own_music(Music music) const {
    return own_files_ ? own_files_->music[static_cast<std::size_t>(music)] : std::filesystem::path();
}

std::vector<std::filesystem::path> Mixer::set_own_files(const std::shared_ptr<const SoundFiles>& files) {
    if (files == own_files_) return {};
    const std::filesystem::path playing = music_ ? own_music(*music_) : std::filesystem::path();
    own_files_ = files;
    std::vector<std::filesystem::path> undecodable;
    for (std::size_t index = 0; index < effects_.size(); ++index) {
        const bool replaced = files && !files->effects[index].empty();
        effects_[index].own_chunk.reset(replaced ? Mix_LoadWAV(path_to_utf8(files->effects[index]).c_str()) : nullptr);
        if (replaced && !effects_[index].own_chunk) undecodable.push_back(files->effects[index]);
    }
    if (files) std::ranges::copy_if(files->music, std::back_inserter(undecodable), is_undecodable_tune);
    if (music_ && own_music(*music_) != playing) fade_towards(std::nullopt);
    return undecodable;
}

void Mixer::play(Sound sound, float loudness) {
    Effect& effect = effects_[static_cast<std::size_t>(sound)];
    const int voice = Mix_GroupAvailable(-1);
    const Seconds now = clock_now();
    if (voice < 0 || now - effect.last_played < shortest_repeat) return;
    if (!effect.chunk) effect.chunk.reset(Mix_LoadWAV(path_to_utf8(effect.file).c_str()));
    if (!effect.chunk) return;
    effect.last_played = now;
    Mix_Volume(voice, mixer_volume(volumes_.effects * loudness));
    Mix_PlayChannel(voice, (effect.own_chunk ? effect.own_chunk : effect.chunk).get(), 0);
}

bool Mixer::fade_towards(std::optional<Music> wanted) {
    if (music_ == wanted) return true;
    if (music_) Mix_FadeOutMusic(fade_out_ms);
    music_.reset();
    if (!wanted) return true;
    if (Mix_PlayingMusic() != 0) return false;

    stream_.reset();
    if (const std::filesystem::path own = own_music(*wanted); !own.empty())
        stream_.reset(Mix_LoadMUS(path_to_utf8(own).c_str()));
    if (!stream_) stream_.reset(Mix_LoadMUS(path_to_utf8(music_files_[static_cast<std::size_t>(*wanted)]).c_str()));
    if (stream_) Mix_FadeInMusic(stream_.get(), -1, fade_in_ms);
    music_ = wanted;
    return true;
}

void Mixer::keep_in_step(Seconds downbeat) {
    const Seconds now = clock_now();
    if (!music_ || !stream_ || !has_steady_bars(*music_)) return;
    if (last_jump_ && now - *last_jump_ < shortest_time_between_jumps) return;
    const double position = Mix_GetMusicPosition(stream_.get());
    const double length = Mix_MusicDuration(stream_.get());
    const double lead = std::remainder(position - (now - downbeat).count(), steady_bar.count());
    if (position < 0 || length < steady_bar.count() || std::abs(lead) < widest_slip.count()) return;
    Mix_FadeInMusicPos(stream_.get(), -1, jump_fade_ms, std::fmod(position - lead + length, length));
    last_jump_ = now;
}

}  // namespace inkhop
