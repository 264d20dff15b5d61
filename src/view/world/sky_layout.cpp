#include "world/sky_layout.hpp"

#include <algorithm>
#include <cmath>

namespace inkhop {
namespace {

/// The sky runs on this far past each side of the screen, so that what comes round again does so unseen.
constexpr float sky_overhang_units = 230;
/// However long or tall the level, the sun moves no more than this.
constexpr Vec2f most_sun_drift_units{240, 70};
constexpr float low_sun_units = 46;
/// Doodles hang where he jumps, and must not be taken for things to touch.
constexpr float doodle_opacity = 0.6F;
// On a whole page the level's own drawing comes first, and only the sun and the clouds are left.
constexpr float page_sun_scale = 0.72F;
constexpr float page_thing_scale = 0.6F;

struct Hook {
    SkyThing thing;
    Vec2f share;               ///< of the sky's width, and of its height above the horizon
    float units_per_tick = 0;  ///< sideways
    float sway_units = 0;
};

constexpr std::array<Hook, 10> sky_hooks{{
    {SkyThing::doodle_0, {0.50F, 0.62F}},
    {SkyThing::doodle_1, {0.25F, 0.52F}},
    {SkyThing::doodle_2, {0.39F, 0.26F}},
    {SkyThing::doodle_3, {0.83F, 0.66F}},
    {SkyThing::doodle_4, {0.97F, 0.36F}},
    {SkyThing::cloud, {0.30F, 0.24F}, -0.10F},
    {SkyThing::cloud, {0.59F, 0.19F}, -0.13F},
    {SkyThing::cloud, {0.86F, 0.42F}, -0.16F},
    {SkyThing::cloud, {0.06F, 0.60F}, -0.19F},
    {SkyThing::flier, {0.37F, 0.70F}, 0.5F, 16},
}};

HungThing hang_sun(const SkyView& view) {
    const bool rising = view.variant == BackdropVariant::morning;
    const bool low = rising || view.variant == BackdropVariant::dusk;
    const float scale = std::lerp(1.0F, page_sun_scale, view.pulled_back);
    const float along = rising ? std::lerp(0.3F, 0.14F, view.pulled_back) : std::lerp(0.8F, 0.87F, view.pulled_back);
    const auto held = [](float drift, float most) { return most * std::tanh(drift / most); };
    const float x = std::lerp(view.page_left, view.page_right, along) +
                    held(std::min(view.drift.x, 0.0F) / 2, most_sun_drift_units.x);
    const float high = view.top + std::min(0.38F * (view.horizon - view.top), 150 * scale) +
                       held(view.drift.y, most_sun_drift_units.y);
    return {SkyThing::sun, {x, low ? view.horizon - low_sun_units * scale : high}, scale};
}

}  // namespace

std::array<HungThing, 11> hang_sky(const SkyView& view) {
    std::array<HungThing, sky_hooks.size() + 1> things{hang_sun(view)};
    const float span = std::max(view.width, 1280.0F) + 2 * sky_overhang_units;
    const float scale = std::lerp(1.0F, page_thing_scale, view.pulled_back);
    for (std::size_t i = 0; i < sky_hooks.size(); ++i) {
        const Hook& hook = sky_hooks[i];
        const float x = hook.share.x * span + view.drift.x + hook.units_per_tick * view.ticks;
        const float y = std::lerp(view.top, view.horizon, hook.share.y) + hook.sway_units * std::sin(view.ticks / 70);
        things[i + 1] = {hook.thing,
                         {x - span * std::floor(x / span) - sky_overhang_units, y},
                         scale,
                         hook.thing == SkyThing::cloud ? 1 : doodle_opacity * (1 - view.pulled_back)};
    }
    return things;
}

}  // namespace inkhop
