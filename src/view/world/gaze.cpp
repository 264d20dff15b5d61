#include "inkhop/view/world/gaze.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace inkhop {
namespace {

// Where the middle of the view goes, from his feet. Both leave him in sight, clear of the HUD.
constexpr float gaze_down_tiles = 4.6F;
constexpr float gaze_up_tiles = 6.2F;
constexpr float gaze_ease = 0.09F;
constexpr float gaze_return_ease = 0.16F;
constexpr float fastest_standing = 5;  // pixels a second

}  // namespace

void Gaze::advance(const Level& level, const Events& events, Vertical held) {
    const Player& hero = level.player();
    if (std::exchange(held_, held) != held) {
        spent_ = false;
        held_ticks_ = 0;
    }
    spent_ = spent_ || hero.climbing() || hero.mode() == Mode::riding || events.has(EventKind::dropped_through);
    const bool standing = level.state().status == RunStatus::playing && hero.on_ground() &&
                          std::abs(hero.velocity().x - hero.drift()) < fastest_standing;
    held_ticks_ = standing && !spent_ && held != Vertical::none ? held_ticks_ + 1 : 0;

    const bool looking = held_ticks_ > delay_ticks;
    if (looking) feet_ = hero_feet(level).y;
    previous_share_ = share_;
    share_ =
        looking ? std::lerp(share_, held == Vertical::up ? -1.0F : 1.0F, gaze_ease) : share_ * (1 - gaze_return_ease);
    if (std::abs(share_) < 0.001F || events.has(EventKind::respawned) || events.has(EventKind::restarted))
        share_ = previous_share_ = 0;
}

Camera Gaze::turn(Camera camera, const Level& level, float alpha) const {
    const float share = std::lerp(previous_share_, share_, alpha);
    const auto tile = static_cast<float>(level.rules().tile_px.y);
    const float half = camera.visible().height() / 2;
    const float now = camera.centre.y;
    const float lowest = to_pixels(level.stage().bounds().bottom) - half;
    const float wanted = share > 0 ? std::max(now, std::min(feet_ + gaze_down_tiles * tile, lowest))
                                   : std::min(now, std::max(feet_ - gaze_up_tiles * tile, half));
    camera.centre.y += (wanted - now) * std::abs(share);
    return camera;
}

}  // namespace inkhop
