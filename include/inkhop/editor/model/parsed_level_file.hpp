#pragma once

#include <memory>

#include "inkhop/editor/model/patch.hpp"
#include "inkhop/formats/level_text.hpp"

namespace inkhop {

/// One version of a level's file, read as far as editing needs, errors and all. It never changes, so threads may share
/// it.
class ParsedLevelFile {
public:
    using Ptr = std::shared_ptr<const ParsedLevelFile>;

    /// Null, with the reason among `diagnostics`, if the bytes are not text, are past the limits or are from a newer
    /// version. The start is what tells the dialects apart, so a grid that has none for now is read as `usual`.
    static Ptr read(std::string bytes, std::optional<Dialect> usual, Diagnostics& diagnostics);

    /// The version with that grid, made without reading the file again. Null unless the change is plain painting.
    Ptr repainted(const Patch& grid) const;

    ParsedLevelFile() = default;
    ParsedLevelFile(const ParsedLevelFile&) = delete;
    ParsedLevelFile& operator=(const ParsedLevelFile&) = delete;

    const std::string& bytes() const { return bytes_; }
    const Text& text() const { return *source_.text; }
    const LevelLayout& layout() const { return source_.layout; }
    Dialect dialect() const { return source_.grid.dialect; }
    const Legend& legend() const { return source_.grid.legend; }
    std::optional<Cell> named_start() const { return source_.grid.named_start; }
    /// At least one cell.
    const Patch& grid() const { return grid_; }
    /// What could be made of it. Characters that are not tiles are left empty.
    const Blueprint& blueprint() const { return blueprint_; }

    /// What is wrong with the text. Slips that show only once the level is built are left to `read_level`.
    const Diagnostics& faults() const { return source_.diagnostics; }

    /// Null for a character that is not a tile.
    const TileInfo* tile_of(char32_t character) const;
    /// The cells of the signs, in the order of their texts.
    std::vector<Cell> signs() const;
    /// The value of each header line with that key. A bare title counts as a name.
    std::vector<std::string> header_values(std::string_view key) const;
    /// The cell at a place in the file, if that is in the grid.
    std::optional<Cell> cell_at(Place place) const;

    /// Whether blanks are mostly written as dots, and not as spaces.
    bool is_dotted() const { return dot_is_blank() && lead_of_dots_ >= 0; }
    /// Whether a dot is a blank, as it is unless the legend says otherwise.
    bool dot_is_blank() const { return legend().at('.').symbol == '.'; }

private:
    void spell_out_grid();
    bool repaint_row(int y, std::u32string_view before, std::string& utf8);

    std::string bytes_;
    LevelSource source_;
    Blueprint blueprint_;
    Patch grid_;
    int lead_of_dots_ = 0;  ///< over spaces
    int things_ = 0;
};

/// What a new level begins as: one screen with a floor, a start and an exit.
std::string new_level_text(std::string_view name);

}  // namespace inkhop
