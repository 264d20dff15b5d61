#include "inkhop/editor/model/palette.hpp"

namespace inkhop {

std::vector<Swatch> palette_of(const ParsedLevelFile& parsed) {
    std::vector<Swatch> swatches;
    for (const TileInfo& info : tile_table) {
        for (const auto& [character, meaning] : parsed.legend()) {
            const bool doubles_blank = character == '.' && parsed.dot_is_blank();
            if (meaning.symbol == info.symbol && !doubles_blank)
                swatches.push_back({character, &info, meaning.settings.value_or(info.usual)});
        }
    }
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
