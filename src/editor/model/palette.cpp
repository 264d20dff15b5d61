#include "inkhop/editor/model/palette.hpp"

#include <algorithm>

#include "inkhop/editor/model/legend_edits.hpp"

namespace inkhop {
namespace {

TileKind kind_of(const TileInfo& info) {
    if (info.has(Trait::kills) || info.role == Role::actor) return TileKind::danger;
    if (info.settings.has(Setting::group) || info.tile == Tile::tissue) return TileKind::puzzle;
    if (info.collision == Collision::platform || info.has(Trait::lifts_hero) || info.tile == Tile::stop)
        return TileKind::way;
    return info.role == Role::terrain && info.tile != Tile::scenery ? TileKind::ground : TileKind::goal;
}

}  // namespace

std::vector<Swatch> palette_of(const ParsedLevelFile& parsed) {
    const Legend& usual = legend_of(parsed.dialect());
    std::vector<Swatch> swatches;
    for (const TileInfo& info : tile_table) {
        for (const auto& [character, meaning] : parsed.legend()) {
            const bool doubles_blank = character == '.' && parsed.dot_is_blank();
            if (meaning.symbol != info.symbol || doubles_blank) continue;
            const bool is_usual = usual.contains(character) && usual.at(character) == meaning;
            swatches.push_back({character, &info, settings_of(meaning), is_usual ? kind_of(info) : TileKind::legend});
        }
    }
    const auto place = [](const Swatch& swatch) { return std::pair(swatch.kind, swatch.info->colour.has_value()); };
    std::stable_sort(swatches.begin(), swatches.end(),
                     [&](const Swatch& a, const Swatch& b) { return place(a) < place(b); });
    return swatches;
}

std::optional<char32_t> character_for(const ParsedLevelFile& parsed, char32_t typed) {
    if (typed == '.' && parsed.dot_is_blank()) return blank;
    if (parsed.tile_of(typed) != nullptr) return typed;
    const auto usual = legend_of(Dialect::inkhop).find(typed);
    if (usual == legend_of(Dialect::inkhop).end()) return std::nullopt;
    for (const auto& [character, meaning] : parsed.legend()) {
        if (meaning == usual->second) return character;
    }
    return std::nullopt;
}

}  // namespace inkhop
