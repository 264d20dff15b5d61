#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "inkhop/core/enums.hpp"
#include "inkhop/sim/appearance.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {

enum class Setting : std::uint8_t { speed, period, phase, group, from, look, colour };

/// Which keys, doors, switches, blocks and holes belong together. Each has a colour as well as its shape.
enum class Group : std::uint8_t { circle, triangle, square, diamond, heart };
inline constexpr int group_count = 5;

enum class PageSide : std::uint8_t { left, right, top, bottom };
inline constexpr std::array<std::string_view, 4> page_side_names = {"left", "right", "top", "bottom"};

/// What a legend can say about a tile besides its name. Each tile takes some of these, and has usual values for them.
struct TileSettings {
    int speed = 0;         ///< pixels a second
    int period_ticks = 0;  ///< between shots or swaps; for a patrol the round trip, or 0 to go by `speed`
    int phase_ticks = 0;   ///< how late its timetable runs
    int group_number = 1;
    int side_number = 0;
    int look_number = 0;    ///< from 1; 0 for the usual one
    int colour_number = 0;  ///< likewise

    constexpr Group group() const { return static_cast<Group>(group_number - 1); }
    constexpr PageSide side() const { return static_cast<PageSide>(side_number); }
    constexpr std::optional<Look> look() const {
        return look_number == 0 ? std::nullopt : std::optional(static_cast<Look>(look_number - 1));
    }
    constexpr std::optional<Crayon> colour() const {
        return colour_number == 0 ? std::nullopt : std::optional(static_cast<Crayon>(colour_number - 1));
    }

    friend constexpr bool operator==(TileSettings, TileSettings) = default;
};

struct SettingInfo {
    Setting setting;
    std::string_view name;
    int TileSettings::*member;
    int least;
    int most;
    std::span<const std::string_view> words{};  ///< for a value that is written as a word and not as a number
};

template <std::size_t count>
constexpr auto after_usual(const std::array<std::string_view, count>& names) {
    std::array<std::string_view, count + 1> words{"usual"};
    std::copy(names.begin(), names.end(), words.begin() + 1);
    return words;
}
inline constexpr auto look_words = after_usual(look_names);
inline constexpr auto colour_words = after_usual(crayon_names);

/// The one description of the settings. The legend, the level's hash, the editor and the check on the docs read it.
inline constexpr auto setting_table = std::to_array<SettingInfo>({
    {Setting::speed, "speed", &TileSettings::speed, 10, tuning::fastest_mover},
    {Setting::period, "period", &TileSettings::period_ticks, 10, 3600},
    {Setting::phase, "phase", &TileSettings::phase_ticks, 0, 3600},
    {Setting::group, "group", &TileSettings::group_number, 1, group_count},
    {Setting::from, "from", &TileSettings::side_number, 0, page_side_names.size() - 1, page_side_names},
    {Setting::look, "look", &TileSettings::look_number, 0, look_names.size(), look_words},
    {Setting::colour, "colour", &TileSettings::colour_number, 0, crayon_names.size(), colour_words},
});
static_assert(is_in_order_of(setting_table, &SettingInfo::setting));

/// These change only the picture, and stay out of the hash.
inline constexpr EnumSet<Setting> picture_settings = {Setting::look, Setting::colour};

inline constexpr auto setting_names = names_in(setting_table);

}  // namespace inkhop
