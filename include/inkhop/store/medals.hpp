#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Each counts as that many medals, since it comes with those below it.
enum class Medal : std::uint8_t { none, bronze, silver, gold };
inline constexpr std::array all_medals = {Medal::bronze, Medal::silver, Medal::gold};

constexpr std::string_view name_of(Medal medal) {
    return std::array{"no medal", "bronze", "silver", "gold"}[static_cast<std::size_t>(medal)];
}

/// The slowest win, in ticks, that earns each. Gold is always the least, and no two are equal.
struct MedalTimes {
    /// How much slower than the fast route a run for gold may be.
    static constexpr int allowance_percent = 5;

    int bronze = 0;
    int silver = 0;
    int gold = 0;

    Medal earned_by(int ticks) const;
    /// `medal` must not be none.
    int ticks_for(Medal medal) const { return std::array{bronze, silver, gold}[static_cast<std::size_t>(medal) - 1]; }

    friend bool operator==(const MedalTimes&, const MedalTimes&) = default;
};

/// From the time of a fast route and the par, as far as there are any.
std::optional<MedalTimes> medal_times(std::optional<int> fast_ticks, std::optional<int> par_ticks);
/// From those and the replays beside the level's file. One that cannot be used counts as missing.
std::optional<MedalTimes> medal_times(const Level& level, const std::filesystem::path& level_file);

/// The runs that may lie beside a level's file.
enum class ReplayKind : std::uint8_t { authors, fast };
std::filesystem::path replay_beside(std::filesystem::path level_file, ReplayKind kind);

/// The inputs of that replay, from its last restart to its win. Nothing if there is no such file. Throws one line that
/// names the file unless it wins this version of the level, unassisted and within an hour.
std::optional<std::vector<Input>> read_winning_run(const Level& level, const std::filesystem::path& replay_file);

}  // namespace inkhop
