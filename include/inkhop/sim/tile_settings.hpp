#pragma once

#include <array>
#include <string_view>

#include "inkhop/core/enums.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {

enum class Setting : std::uint8_t { speed, period, phase };

/// What a legend can say about a tile besides its name. Each tile takes some of these, and has usual values for them.
struct TileSettings {
    int speed = 0;         ///< pixels a second
    int period_ticks = 0;  ///< between shots; for a patrol the round trip, or 0 to go by `speed`
    int phase_ticks = 0;   ///< how late its timetable runs

    friend constexpr bool operator==(TileSettings, TileSettings) = default;
};

struct SettingInfo {
    Setting setting;
    std::string_view name;
    int TileSettings::*member;
    int least;
    int most;
};

/// The one description of the settings. The legend, the level's hash, the editor and the check on the docs read it.
inline constexpr auto setting_table = std::to_array<SettingInfo>({
    {Setting::speed, "speed", &TileSettings::speed, 10, tuning::fastest_mover},
    {Setting::period, "period", &TileSettings::period_ticks, 10, 3600},
    {Setting::phase, "phase", &TileSettings::phase_ticks, 0, 3600},
});
static_assert(is_in_order_of(setting_table, &SettingInfo::setting));

inline constexpr auto setting_names = names_in(setting_table);

}  // namespace inkhop
