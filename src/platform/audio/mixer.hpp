#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "inkhop/core/seconds.hpp"
#include "inkhop/platform/audio/audio.hpp"

namespace inkhop {

/// In the order of Sound and of Music.
struct SoundFiles {
    std::vector<std::filesystem::path> effects;
    std::vector<std::filesystem::path> music;
};

/// The open sound device. Any call may wait for it, so only Audio's thread uses it. An effect is decoded when it is
/// first played, and a tune as it plays. A file that cannot be decoded is silent.
class Mixer {
public:
    /// Throws when there is no device.
    explicit Mixer(const SoundFiles& files);

    void set_volumes(Volumes volumes);
    /// These are played instead, where a path is not empty and its file can be decoded. Null for none.
    /// Returns those that cannot be.
    std::vector<std::filesystem::path> set_own_files(const std::shared_ptr<const SoundFiles>& files);
    void play(Sound sound, float loudness);
    /// Takes the next step from what is playing to `wanted`. False while it needs calling again.
    bool fade_towards(std::optional<Music> wanted);
    /// See Audio::keep_in_step. `downbeat` is by clock_now.
    void keep_in_step(Seconds downbeat);

private:
    struct OpenDevice {
        OpenDevice();
        ~OpenDevice();
        OpenDevice(const OpenDevice&) = delete;
        OpenDevice& operator=(const OpenDevice&) = delete;
    };
    struct Effect {
        std::filesystem::path file;
        std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk{nullptr, Mix_FreeChunk};
        std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> own_chunk{nullptr, Mix_FreeChunk};
        Seconds last_played{};
    };

    std::filesystem::path own_music(Music music) const;

    std::vector<std::filesystem::path> music_files_;
    std::shared_ptr<const SoundFiles> own_files_;
    Subsystem subsystem_;
    OpenDevice device_;
    std::vector<Effect> effects_;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> stream_;
    std::optional<Music> music_;  ///< nothing once it has begun to fade out
    std::optional<Seconds> last_jump_;
    Volumes volumes_;
};

}  // namespace inkhop
