#pragma once

#include <filesystem>
#include <memory>
#include <utility>

#include "inkhop/view/drawing/colours.hpp"
#include "inkhop/view/drawing/own_art.hpp"
#include "inkhop/view/drawing/workers.hpp"

namespace inkhop {

/// All that decides how the drawings look. A copy can go to another thread.
struct ArtSource {
    std::filesystem::path folder;
    std::shared_ptr<const OwnArt> own = std::make_shared<const OwnArt>();
    Colour ink = colours::hero;
};

/// `blocking` makes art when it is drawn, so that a picture is the same every time. `background` makes it on other
/// threads, and frames go without it, or use a stand-in, until it is there.
enum class Loading : std::uint8_t { blocking, background };

/// Where a canvas's art is made, and whether the frame has had all that it asked for.
class ArtLoader {
public:
    void set_loading(Loading loading) { loading_ = loading; }
    bool is_background() const { return loading_ == Loading::background; }

    /// Whether nobody is going to see what is being drawn, so that any art may be left out.
    bool is_hidden() const { return hidden_ && is_background(); }
    /// Returns what it was.
    bool set_hidden(bool hidden) { return std::exchange(hidden_, hidden); }

    template <typename Value>
    void start(const Job<Value>& job, Urgency urgency = Urgency::needed) {
        if (is_background()) workers_.add(job.task(), urgency);
    }
    /// Whether to `get` it now. If not, that counts as a gap.
    template <typename Value>
    bool has(const Job<Value>& job) {
        if (!is_background() || job.is_ready()) return true;
        note_gap();
        return false;
    }
    void finish_needed() { workers_.finish_needed(); }

    /// Something was left out of the frame, or stood in for.
    void note_gap() { ++gaps_; }
    /// Only ever grows.
    std::uint64_t gaps() const { return gaps_; }

private:
    Loading loading_ = Loading::blocking;
    bool hidden_ = false;
    std::uint64_t gaps_ = 0;
    Workers workers_;
};

}  // namespace inkhop
