#include "inkhop/shell/stranded_notice.hpp"

#include <fmt/format.h>

#include "inkhop/core/hash.hpp"
#include "inkhop/platform/input/labels.hpp"
#include "inkhop/platform/thread_priority.hpp"
#include "inkhop/solver/solve.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr int ticks_before_look = 2 * ticks_per_second;
/// One look serves for this many columns of a floor.
constexpr int columns_per_look = 4;
constexpr std::size_t look_memory_bytes = std::size_t{128} << 20;

std::string stranding_in_words(Stranding stranding, const Controls& controls) {
    const bool lost = stranding.kind == Stranding::Kind::lost;
    const std::string button = prompt_label(controls, lost ? Action::restart : Action::retry);
    const std::string advice = button.empty() ? "Pause to start again"
                               : lost         ? button + " to start again"
                                              : "Press " + button + " to try again";
    return fmt::format("There {} no way {}. {}.", stranding.proved ? "is" : "seems to be",
                       lost ? "to win from here" : "out of here", advice);
}

}  // namespace

void StrandedNotice::follow(const Level& level, const Events& events, const Controls& controls) {
    const bool stays_lost = stranding_ && stranding_->kind == Stranding::Kind::lost;
    if (events.has(EventKind::restarted) || level.won() || (events.has(EventKind::died) && !stays_lost)) forget();
    if (look_.valid() && look_.wait_for(Seconds(0)) == std::future_status::ready) {
        const std::optional<Stranding> found = look_.get();
        // A search that saw no way can be wrong, so that notice goes when a later look does not bear it out.
        if (!outdated_ && (found || (stranding_ && !stranding_->proved))) {
            stranding_ = found;
            words_ = found ? stranding_in_words(*found, controls) : "";
        }
    }
    look_if_due(level);
}

void StrandedNotice::look_if_due(const Level& level) {
    const TileMap& map = level.map();
    const LevelState& state = level.state();
    const Cell cell = level.stage().grid().cell_at(level.hero_box().centre());
    visited_.resize(map.cell_count());
    if (map.contains(cell) && !visited_[map.index_of(cell)]) {
        visited_[map.index_of(cell)] = true;
        idle_ticks_ = 0;
    }
    if (++idle_ticks_ < ticks_before_look || look_.valid() || state.status != RunStatus::playing) return;
    // A flag over a pit never lets him land.
    if (!level.player().on_ground() && state.patrol_tick > 0) return;
    if (stranding_ == Stranding{Stranding::Kind::lost, true}) return;
    std::uint64_t situation = state.taken.digest() + state.defeated.digest() + state.changes.torn.digest();
    for (const int part : {cell.x / columns_per_look, cell.y, state.respawn_cell.x, state.respawn_cell.y,
                           static_cast<int>(state.changes.flipped.bits())})
        situation = scramble(situation + static_cast<std::uint64_t>(part) + 1);
    if (!looked_from_.insert(situation).second) return;
    idle_ticks_ = 0;
    outdated_ = false;
    look_ = std::async(std::launch::async, [this, level] {
        give_way_to_frames();
        return find_stranding(level, {.memory_bytes = look_memory_bytes, .cancelled = &outdated_});
    });
}

void StrandedNotice::forget() {
    // Where he was stranded before, he must be told again.
    if (stranding_ || look_.valid()) looked_from_.clear();
    outdated_ = true;
    stranding_.reset();
    words_.clear();
}

void StrandedNotice::draw(Canvas& canvas) const {
    if (!words_.empty()) draw_slip(canvas, words_, {canvas.size().x / 2, hud_bottom + 130}, 1, text_size::body);
}

}  // namespace inkhop
