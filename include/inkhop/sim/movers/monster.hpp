#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "inkhop/sim/blueprint.hpp"
#include "inkhop/sim/movers/mover.hpp"

namespace inkhop {

/// A monster of the XNA starter kit. Its single-precision x drifts and forms no clean cycle, so its walk is
/// recorded by stepping, as far as anyone near it has asked. Safe to share between threads.
class Monster {
public:
    /// `blueprint` must outlive this.
    Monster(const Blueprint& blueprint, int id, Cell home);

    Cell home() const { return home_; }
    Boxi bounds() const { return bounds_; }
    Mover mover(int tick) const;
    void visit(const Boxi& area, int tick, MoverVisitor visitor) const;

private:
    struct Walk {
        float x = 0;
        float wait_seconds = 0;
        Facing facing = Facing::left;
    };
    struct Recording {
        std::mutex mutex;
        std::vector<Walk> walks;  ///< one for every `stride_ticks_`
        Walk latest;              ///< the last one asked for, as play asks for each tick in turn
        int latest_tick = 0;
    };

    bool can_enter(int column) const;
    Walk stepped(Walk walk) const;
    Walk walk_at(int tick) const;
    Boxi box_at(float x) const;

    const Blueprint* blueprint_;
    int id_;
    Cell home_;
    int stride_ticks_;
    Boxi bounds_;
    std::unique_ptr<Recording> recording_ = std::make_unique<Recording>();
};

}  // namespace inkhop
