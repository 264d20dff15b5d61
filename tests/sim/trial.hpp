#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/levels.hpp"

namespace inkhop::test {

using Lines = std::vector<std::string>;

/// The two rule sets under which movement and mechanics are guaranteed.
inline const Lines mended_rules = {"modern", "arcade"};

inline Lines with_rules(const std::string& rules, Lines lines) {
    lines.insert(lines.begin(), "rules: " + rules);
    return lines;
}

/// One tick's input from its buttons: "right jump".
inline Input held(const std::string& buttons) {
    return inputs_of("1 " + buttons).front();
}

/// A level under test, with a record of what happened. Lengths are in pixels. Copy one to try another way on.
class Trial {
public:
    /// Takes the first tick, on which a hero who starts on the ground finds it, and leaves that off the record.
    explicit Trial(const Lines& lines) : level(level_of(lines)) {
        level.step({});
        forget();
    }
    Trial(const std::string& rules, const Lines& lines) : Trial(with_rules(rules, lines)) {}

    Trial& step(Input input) {
        for (const LevelEvent& event : level.step(input)) seen_.push_back(event.kind);
        peak_y_ = std::min(peak_y_, y());
        if (!level.rules().is_classic() && level.terrain().overlaps_solid(level.hero_box())) {
            throw std::logic_error("the hero is inside a solid on tick " + std::to_string(level.state().tick));
        }
        return *this;
    }
    /// Plays replay text, with a slash for each new line.
    Trial& play(const std::string& text) {
        for (const Input input : inputs_of(text)) step(input);
        return *this;
    }
    Trial& hold(int ticks, const std::string& buttons = "") {
        return ticks > 0 ? play(std::to_string(ticks) + " " + buttons) : *this;
    }
    /// Holds those buttons until `done()`, and returns how many ticks that took. Throws after twenty seconds.
    template <typename Done>
    int until(const Done& done, const std::string& buttons = "") {
        const Input input = held(buttons);
        int ticks = 0;
        for (; !done(); ++ticks) {
            if (ticks == 20 * ticks_per_second) throw std::logic_error("what the test waits for never happens");
            step(input);
        }
        return ticks;
    }
    int until(EventKind kind, const std::string& buttons = "") {
        const int before = count(kind);
        return until([&] { return count(kind) > before; }, buttons);
    }
    /// Puts the middle of the hero's feet there, keeping his motion.
    Trial& put(float x_px, float y_px) {
        level.place_hero({to_fixed(x_px), to_fixed(y_px)});
        return forget();
    }
    /// Starts the record of events and of the rise again from here.
    Trial& forget() {
        seen_.clear();
        start_y_ = peak_y_ = y();
        return *this;
    }

    int count(EventKind kind) const { return static_cast<int>(std::count(seen_.begin(), seen_.end(), kind)); }
    bool saw(EventKind kind) const { return count(kind) > 0; }
    float peak_y() const { return peak_y_; }
    float rise() const { return start_y_ - peak_y_; }

    const Player& hero() const { return level.player(); }
    const LevelState& state() const { return level.state(); }
    float tile() const { return static_cast<float>(level.rules().tile_px.x); }
    Boxf box() const { return to_pixels(level.hero_box()); }
    float x() const { return box().centre().x; }
    float y() const { return box().bottom; }
    float vx() const { return hero().velocity().x; }
    float vy() const { return hero().velocity().y; }
    bool on_ground() const { return hero().on_ground(); }
    bool stands_on_row(int row) const { return on_ground() && y() == static_cast<float>(row) * tile(); }

    /// Every mover of that kind that is in play now.
    std::vector<Mover> movers(MoverKind kind) const {
        std::vector<Mover> found;
        level.visit_movers(level.stage().bounds(), [&](const Mover& mover) {
            if (mover.kind == kind) found.push_back(mover);
        });
        return found;
    }
    Boxf box_of(MoverKind kind) const { return to_pixels(movers(kind).at(0).box); }

    Level level;

private:
    std::vector<EventKind> seen_;
    float start_y_ = 0;
    float peak_y_ = 0;
};

}  // namespace inkhop::test
