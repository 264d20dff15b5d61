#include "inkhop/formats/level_text.hpp"

#include <fmt/core.h>

#include "inkhop/formats/level_lint.hpp"

namespace inkhop {
namespace {

std::optional<Blueprint> read_blueprint(std::string_view bytes, std::optional<RuleSet> forced_rules,
                                        LevelReading& reading) {
    Diagnostics& diagnostics = reading.diagnostics;
    if (bytes.size() > max_level_bytes) {
        diagnostics.error({}, fmt::format("the file is too large; the limit is {} MB", max_level_bytes >> 20));
        return std::nullopt;
    }
    std::optional<Text> text = decode_text(bytes, diagnostics);
    if (!text) return std::nullopt;
    reading.text = std::make_shared<const Text>(std::move(*text));

    std::optional<LevelLayout> layout = find_layout(reading.text->utf8, diagnostics);
    if (!layout) return std::nullopt;
    reading.layout = std::move(*layout);

    const std::optional<GridKeys> keys = read_grid_keys(reading.layout, diagnostics);
    Blueprint blueprint;
    std::optional<GridReading> grid = keys ? read_grid(reading.layout, *keys, blueprint, diagnostics) : std::nullopt;
    if (!grid) return std::nullopt;
    reading.grid = std::move(*grid);

    read_level_keys(reading.layout, reading.grid.dialect, forced_rules, blueprint, diagnostics);
    return blueprint;
}

}  // namespace

LevelReading read_level(std::string_view bytes, std::optional<RuleSet> forced_rules) {
    LevelReading reading;
    std::optional<Blueprint> blueprint = read_blueprint(bytes, forced_rules, reading);
    if (!blueprint) return reading;
    if (reading.diagnostics.ok()) {
        lint_level(reading.level.emplace(std::move(*blueprint)), reading.layout, reading.diagnostics);
    } else {
        reading.draft.emplace(std::move(*blueprint));
    }
    return reading;
}

}  // namespace inkhop
