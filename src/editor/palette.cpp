#include "inkhop/editor/palette.hpp"

namespace inkhop {

std::vector<Swatch> palette_of(const Manuscript& manuscript) {
    std::vector<Swatch> swatches;
    for (const TileInfo& info : tile_table) {
        for (const auto& [character, meaning] : manuscript.legend()) {
            const bool doubles_blank = character == '.' && manuscript.dot_is_blank();
            if (meaning.symbol == info.symbol && !doubles_blank) swatches.push_back({character, &info});
        }
    }
    return swatches;
}

std::optional<char32_t> ink_for(const Manuscript& manuscript, char32_t typed) {
    if (typed == '.' && manuscript.dot_is_blank()) return blank;
    if (manuscript.tile_of(typed) != nullptr) return typed;
    const auto usual = legend_of(Dialect::inkhop).find(typed);
    if (usual == legend_of(Dialect::inkhop).end()) return std::nullopt;
    for (const auto& [character, meaning] : manuscript.legend()) {
        if (meaning == usual->second) return character;
    }
    return std::nullopt;
}

}  // namespace inkhop
