#include "inkhop/formats/level_text.hpp"

#include <fmt/format.h>

#include "foreign_maps.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_lint.hpp"
#include "slope_rows.hpp"
#include "spreadsheet.hpp"

namespace inkhop {
namespace {

bool has_start(const TileMap& map) {
    for (const Cell cell : map.cells()) {
        if (map.tile(cell) == Tile::start) return true;
    }
    return false;
}

void warn_of_long_signs(const LevelLayout& layout, Diagnostics& diagnostics) {
    for (const Entry& entry : layout.header) {
        if (entry.name != "sign") continue;
        std::string_view rest = entry.value.text;
        for (int count = 0; count < longest_sign_text && !rest.empty(); ++count) take_utf8(rest);
        if (rest.empty()) continue;
        diagnostics.warning(entry.value.with(rest).place(),
                            fmt::format("a sign shows up to {} characters, so this text may be cut here; "
                                        "share it between two signs",
                                        longest_sign_text));
    }
}

}  // namespace

std::optional<Blueprint> read_blueprint(std::string_view bytes, const ReadOptions& options, LevelSource& source) {
    Diagnostics& diagnostics = source.diagnostics;
    if (bytes.size() > max_level_bytes) {
        diagnostics.error({}, fmt::format("the file is too large; the limit is {} MB", max_level_bytes >> 20));
        return std::nullopt;
    }
    std::optional<Text> text = decode_text(bytes, diagnostics);
    if (!text) return std::nullopt;
    if (is_tiled_map(text->utf8)) {
        diagnostics.error({}, "this is a Tiled map; use 'inkhop import' to make a level of it");
        return std::nullopt;
    }
    source.text = std::make_shared<const Text>(std::move(*text));

    std::optional<LevelLayout> layout = find_layout(source.text->utf8, diagnostics);
    if (!layout) return std::nullopt;
    source.layout = std::move(*layout);

    const std::optional<GridKeys> keys = read_grid_keys(source.layout, diagnostics);
    const Diagnostics above_grid = diagnostics;
    Blueprint blueprint;
    std::optional<GridReading> grid = keys ? read_grid(source.layout, *keys, blueprint, diagnostics) : std::nullopt;
    if (grid && !keys->dialect && options.usual_dialect && grid->dialect != options.usual_dialect &&
        !has_start(blueprint.map)) {
        blueprint = {};
        grid = read_grid(source.layout, {options.usual_dialect, keys->legend}, blueprint, diagnostics);
    }
    if (keys && !diagnostics.ok() && is_grid_of_numbers(source.layout, keys->legend)) {
        diagnostics = above_grid;
        diagnostics.error(source.place_of({0, 0}),
                          "this file's cells are numbers, not tiles; use 'inkhop import' to make a level of it");
    }
    if (!grid) return std::nullopt;
    source.grid = std::move(*grid);
    warn_of_slope_rows(source.text->utf8, source.layout, keys->legend, diagnostics);

    read_level_keys(source.layout, source.grid.dialect, options.forced_rules, blueprint, diagnostics);
    warn_of_long_signs(source.layout, diagnostics);
    return blueprint;
}

LevelReading read_level(std::string_view bytes, std::optional<RuleSet> forced_rules) {
    LevelReading reading;
    std::optional<Blueprint> blueprint = read_blueprint(bytes, {forced_rules}, reading);
    if (!blueprint) return reading;
    if (reading.diagnostics.ok()) {
        lint_level(reading.level.emplace(std::move(*blueprint)), reading.layout, reading.diagnostics);
    } else {
        reading.draft.emplace(std::move(*blueprint));
    }
    return reading;
}

}  // namespace inkhop
