#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "inkhop/platform/audio/sounds.hpp"
#include "inkhop/platform/handle.hpp"

namespace inkhop {

/// Each from 0 to 1.
struct Volumes {
    float effects = 1;
    float music = 1;

    friend constexpr bool operator==(Volumes, Volumes) = default;
};

enum class AudioState : std::uint8_t { starting, playing, silent };

/// Plays effects and music. The device is opened and worked on a thread of its own, so no call here waits for it or
/// allocates, and with no device the calls do nothing.
///
/// There may be one at a time. SDL cannot start two of its parts at once, so make it after the Window and Gamepads.
class Audio {
public:
    /// `assets` is Resources::assets. Throws when a sound's file is missing.
    explicit Audio(const std::filesystem::path& assets, Volumes volumes = {});
    /// Gives up on a device that does not close within half a second.
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// `loudness` is from 0 to 1. The same sound asked for many times at once plays once.
    void play(Sound sound, float loudness = 1);
    /// Fades from what is playing to `music`, which loops. Asking for what is playing changes nothing.
    void play_music(Music music);
    /// If a tune with steady bars is playing, moves it by at most half a bar, so that one began `time` ago.
    void keep_in_step(Seconds time);
    /// Fades out.
    void stop_music();
    void set_volumes(Volumes volumes);
    /// Plays what lies in a notebook's `sound` folder in place of the usual files; an empty path ends that. Returns a
    /// sentence for each file that is left out. This call does read files and allocate.
    std::vector<std::string> set_own_sounds(const std::filesystem::path& folder);
    /// A sentence for the next of those files that has since turned out not to decode.
    std::optional<std::string> take_notice();

    /// For when the device has gone: takes the system's new one, or waits for there to be one. The tune starts again.
    void reopen();
    AudioState state() const;

private:
    struct Mailbox;

    Subsystem events_;  ///< audio depends on it, and it must be started and stopped on the main thread
    std::shared_ptr<Mailbox> mailbox_;
    std::thread worker_;
};

}  // namespace inkhop
