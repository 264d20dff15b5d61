#include "inkhop/platform/audio/audio.hpp"

#include <condition_variable>
#include <deque>
#include <fstream>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "audio/mixer.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/platform/clock.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

constexpr Seconds longest_close{0.5};
constexpr std::size_t most_notices = 3;
constexpr Seconds time_between_reopenings{2};
constexpr Seconds fade_check_interval{0.03};

std::vector<std::filesystem::path> ogg_files(const std::filesystem::path& folder,
                                             std::span<const std::string_view> names) {
    std::vector<std::filesystem::path> files;
    for (const std::string_view name : names) {
        files.push_back((folder / name).replace_extension(".ogg"));
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(files.back(), ignored)) {
            throw std::runtime_error(path_to_utf8(files.back()) + ": this sound is missing");
        }
    }
    return files;
}

/// An empty path for each that the folder does not replace.
std::vector<std::filesystem::path> own_ogg_files(const std::filesystem::path& folder,
                                                 std::span<const std::string_view> names,
                                                 std::vector<std::string>& faults) {
    std::vector<std::filesystem::path> files(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::filesystem::path file = (folder / names[index]).replace_extension(".ogg");
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) continue;
        std::string signature(4, ' ');
        std::ifstream(file, std::ios::binary).read(signature.data(), std::ssize(signature));
        if (signature == "OggS") {
            files[index] = file;
        } else {
            faults.push_back(path_to_utf8(file) + ": not an Ogg sound");
        }
    }
    return files;
}

}  // namespace

/// What the game has asked for.
struct SoundRequests {
    std::array<float, sound_names.size()> loudness{};  ///< zero for a sound that is not to start
    std::optional<Music> music;
    std::optional<Seconds> downbeat;  ///< by clock_now, when a bar should have begun
    Volumes volumes;
    std::shared_ptr<const SoundFiles> own_files;
    bool reopen = false;
    bool quit = false;

    friend bool operator==(const SoundRequests&, const SoundRequests&) = default;
};

/// Shared with the thread, which may outlive the Audio. The lock is never held across a call to the device.
struct Audio::Mailbox {
    template <typename Change>
    void post(const Change& change) {
        {
            const std::scoped_lock lock(mutex);
            const SoundRequests before = requests;
            change(requests);
            if (requests == before) return;
            unread = true;
        }
        changed.notify_all();
    }

    /// Waits for news, though only briefly unless the music has `settled`.
    SoundRequests collect(bool settled) {
        std::unique_lock lock(mutex);
        const auto has_news = [this] { return unread; };
        if (settled) changed.wait(lock, has_news);
        changed.wait_for(lock, fade_check_interval, has_news);
        SoundRequests collected = requests;
        requests.loudness = {};
        requests.downbeat.reset();
        unread = false;
        return collected;
    }

    /// Effects that were asked for before there was a device are dropped: they would come late.
    void announce(AudioState new_state) {
        const std::scoped_lock lock(mutex);
        state = new_state;
        if (state == AudioState::playing) requests.reopen = false;
        requests.loudness = {};
        changed.notify_all();
    }

    void report_undecodable(const std::filesystem::path& file) {
        const std::filesystem::path in_notebook = "sound" / file.parent_path().filename() / file.filename();
        const std::scoped_lock lock(mutex);
        if (notices.size() == most_notices) return;
        notices.push_back(path_to_utf8(in_notebook) + ": damaged, or not Ogg Vorbis. It is left out.");
    }

    void serve(Mixer& mixer) {
        for (bool settled = false;;) {
            const SoundRequests now = collect(settled);
            if (now.quit || now.reopen) return;
            mixer.set_volumes(now.volumes);
            for (const auto& file : mixer.set_own_files(now.own_files)) report_undecodable(file);
            for (std::size_t index = 0; index < now.loudness.size(); ++index) {
                if (now.loudness[index] > 0) mixer.play(static_cast<Sound>(index), now.loudness[index]);
            }
            settled = mixer.fade_towards(now.music);
            if (now.downbeat) mixer.keep_in_step(*now.downbeat);
        }
    }

    /// False if there was no device, and the game goes on without one.
    bool open_and_serve(const SoundFiles& files) {
        try {
            Mixer mixer(files);
            announce(AudioState::playing);
            serve(mixer);
            return true;
        } catch (const std::runtime_error&) {
            announce(AudioState::silent);
            return false;
        }
    }

    /// After a failure, not at once.
    bool is_to_reopen(bool had_device) {
        std::unique_lock lock(mutex);
        if (!requests.reopen) return false;
        if (!had_device) changed.wait_for(lock, time_between_reopenings, [this] { return requests.quit; });
        unread = true;
        return !requests.quit;
    }

    void run(const SoundFiles& files) {
        while (is_to_reopen(open_and_serve(files))) continue;
        SDL_TLSCleanup();  // SDL does this itself only for threads that it made
        const std::scoped_lock lock(mutex);
        finished = true;
        changed.notify_all();
    }

    std::mutex mutex;
    std::condition_variable changed;
    SoundRequests requests;
    std::deque<std::string> notices;
    bool unread = false;
    bool finished = false;
    AudioState state = AudioState::starting;
};

Audio::Audio(const std::filesystem::path& assets, Volumes volumes)
    : events_(SDL_INIT_EVENTS, "cannot use sound"), mailbox_(std::make_shared<Mailbox>()) {
    SoundFiles files{ogg_files(assets / "sound" / "effects", sound_names),
                     ogg_files(assets / "sound" / "music", music_names)};
    set_volumes(volumes);
    worker_ = std::thread(&Mailbox::run, mailbox_, std::move(files));
}

Audio::~Audio() {
    mailbox_->post([](SoundRequests& requests) { requests.quit = true; });
    std::unique_lock lock(mailbox_->mutex);
    if (mailbox_->changed.wait_for(lock, longest_close, [this] { return mailbox_->finished; })) {
        worker_.join();
    } else {
        worker_.detach();
    }
}

void Audio::play(Sound sound, float loudness) {
    mailbox_->post([=](SoundRequests& requests) {
        float& asked = requests.loudness[static_cast<std::size_t>(sound)];
        asked = std::max(asked, std::min(loudness, 1.0F));
    });
}

void Audio::play_music(Music music) {
    mailbox_->post([=](SoundRequests& requests) { requests.music = music; });
}

void Audio::keep_in_step(Seconds time) {
    mailbox_->post([downbeat = clock_now() - time](SoundRequests& requests) { requests.downbeat = downbeat; });
}

void Audio::stop_music() {
    mailbox_->post([](SoundRequests& requests) { requests.music.reset(); });
}

void Audio::set_volumes(Volumes volumes) {
    mailbox_->post([=](SoundRequests& requests) { requests.volumes = volumes; });
}

std::vector<std::string> Audio::set_own_sounds(const std::filesystem::path& folder) {
    std::vector<std::string> faults;
    std::shared_ptr<const SoundFiles> files;
    if (!folder.empty()) {
        files = std::make_shared<const SoundFiles>(SoundFiles{own_ogg_files(folder / "effects", sound_names, faults),
                                                              own_ogg_files(folder / "music", music_names, faults)});
    }
    mailbox_->post([&](SoundRequests& requests) { requests.own_files = files; });
    return faults;
}

std::optional<std::string> Audio::take_notice() {
    const std::scoped_lock lock(mailbox_->mutex);
    if (mailbox_->notices.empty()) return std::nullopt;
    std::string notice = std::move(mailbox_->notices.front());
    mailbox_->notices.pop_front();
    return notice;
}

void Audio::reopen() {
    mailbox_->post([](SoundRequests& requests) { requests.reopen = true; });
}

AudioState Audio::state() const {
    const std::scoped_lock lock(mailbox_->mutex);
    return mailbox_->state;
}

}  // namespace inkhop
