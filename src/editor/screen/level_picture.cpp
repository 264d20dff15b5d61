#include "inkhop/editor/screen/level_picture.hpp"

#include <algorithm>

namespace inkhop {
namespace {

constexpr float largest_minimap_cell = 3;

Level level_to_show(const ParsedLevelFile& parsed, std::optional<RuleSet> forced_rules) {
    Blueprint blueprint = parsed.blueprint();
    if (forced_rules) {
        Diagnostics ignored;
        blueprint.sign_texts.clear();
        read_level_keys(parsed.layout(), parsed.dialect(), forced_rules, blueprint, ignored);
    }
    return Level(std::move(blueprint));
}

}  // namespace

float minimap_scale(Vec2i size) {
    const Vec2f cells = size.as<float>();
    return std::min({minimap_room.x / cells.x, minimap_room.y / cells.y, largest_minimap_cell});
}

LevelPicture::LevelPicture(ParsedLevelFile::Ptr version, std::optional<RuleSet> forced_rules)
    : parsed(std::move(version)),
      level(level_to_show(*parsed, forced_rules)),
      view(level),
      minimap(level.blueprint(), level.map().cells(), Overview::step_for(minimap_scale(parsed->grid().size()))) {
    visit_ranges(level.stage(), level.stage().bounds(), [this](const MoverRange& range) {
        longest_period_ticks = std::max(longest_period_ticks, range.period_ticks);
    });
    const Patch& grid = parsed->grid();
    for (const Cell cell : grid.cells()) {
        const TileInfo& info = level.map().info(cell);
        if (!info.settings.has(Setting::group)) continue;
        const int beat_ticks = level.blueprint().settings_at(cell).period_ticks;
        longest_period_ticks = std::max(longest_period_ticks, 2 * beat_ticks);
        const bool goes_on = info.collision == Collision::solid && (grid.at(cell.shifted(-1, 0)) == grid.at(cell) ||
                                                                    grid.at(cell.shifted(0, -1)) == grid.at(cell));
        if (beat_ticks == 0 && !goes_on) grouped.push_back(cell);
    }
}

}  // namespace inkhop
