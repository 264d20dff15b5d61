#pragma once

#include <memory>
#include <optional>

#include "inkhop/formats/level_grid.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

inline constexpr std::size_t max_level_bytes = std::size_t{16} << 20;

/// In characters. A longer text gets a warning, since its bubble may not hold it.
inline constexpr int longest_sign_text = 400;

/// How a level's text was taken apart.
struct LevelSource {
    Diagnostics diagnostics;

    std::shared_ptr<const Text> text = std::make_shared<Text>();  ///< never null; `layout` points into it
    LevelLayout layout;
    GridReading grid;

    Place place_of(Cell cell) const { return inkhop::place_of(layout, cell.x, cell.y); }
};

struct ReadOptions {
    std::optional<RuleSet> forced_rules{};
    /// The start is what tells the dialects apart, so an editor names one for a grid that has no start for now.
    std::optional<Dialect> usual_dialect{};
};

/// As much as can be made of the bytes, errors and all. Nothing if they are not text, are past the limits or are from
/// a newer version.
std::optional<Blueprint> read_blueprint(std::string_view bytes, const ReadOptions& options, LevelSource& source);

/// All that was learned from a level's text.
struct LevelReading : LevelSource {
    std::optional<Level> level;  ///< only if there are no errors
    std::optional<Level> draft;  ///< with errors: as much as could be read, for an editor to show
};

/// Reads the bytes of a level file. Every fault is reported in one pass.
LevelReading read_level(std::string_view bytes, std::optional<RuleSet> forced_rules = std::nullopt);

/// Level text in the `inkhop` dialect that reads back as `blueprint`.
std::string write_level(const Blueprint& blueprint);

}  // namespace inkhop
