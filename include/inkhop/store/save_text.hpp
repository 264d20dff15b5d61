#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "inkhop/store/progress.hpp"
#include "inkhop/store/settings.hpp"

// Settings and progress as JSON, and back. Nothing here touches a file, and no input makes a reader throw.

namespace inkhop {

// The newest version of each file that this program reads, and the one that it writes.
inline constexpr int settings_format = 1;
inline constexpr int progress_format = 2;

inline constexpr std::size_t max_save_bytes = std::size_t{32} << 20;

enum class SaveFault : std::uint8_t { damaged, newer };

template <typename Value>
using SaveReading = std::variant<Value, SaveFault>;

/// A setting that is left out has its default, and a number out of range is brought into it.
SaveReading<Settings> read_settings(std::string_view bytes);
SaveReading<Progress> read_progress(std::string_view bytes);

std::string write_settings(const Settings& settings);
std::string write_progress(const Progress& progress);

/// Gives `target` each setting that differs between `before` and `after`, and leaves its others alone.
void carry_changes(const Settings& before, const Settings& after, Settings& target);

}  // namespace inkhop
