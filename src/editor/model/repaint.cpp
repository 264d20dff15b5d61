// The short way from one version of a file to the next, which keeps a brush stroke cheap in a level of any size.
//
// Reading a file takes a pass over every cell. But where one plain character replaces another in a full row, and
// neither bears on how the rest is read, the next version is a copy of this one with those bytes and cells changed.
// Whatever is in doubt is declined, and goes the long way. A property test holds the two ways to the same result.

#include <algorithm>

#include "inkhop/editor/model/parsed_level_file.hpp"

namespace inkhop {
namespace {

/// A start tells the dialect, signs have texts to keep in order, and the rest can make a row a spreadsheet's.
bool is_plain_paint(const ParsedLevelFile& parsed, char32_t character) {
    const TileInfo* info = parsed.tile_of(character);
    return info != nullptr && info->tile != Tile::start && info->tile != Tile::sign && character < 0x80 &&
           std::u32string_view(U"1,;\"").find(character) == std::u32string_view::npos;
}

/// Only the first row can be taken for a title, and none that begins with a dot or is very long.
bool is_surely_a_row(const Line& row, int y) {
    constexpr std::size_t longer_than_a_title = 256;
    if (is_comment(row.text) || is_header_line({row, trim(row.text)})) return false;
    return y > 0 || row.text.front() == '.' || (row.text.front() == '#' && row.text.size() > longer_than_a_title);
}

bool has_a_byte_a_cell(std::string_view row, int width) {
    unsigned char bits = 0;
    for (const char byte : row) bits |= static_cast<unsigned char>(byte);
    return std::ssize(row) == width && bits < 0x80;
}

void point_into(LevelLayout& layout, const std::string& from, const std::string& to) {
    const auto move_text = [&](std::string_view& text) {
        if (text.data() != nullptr) text = {to.data() + (text.data() - from.data()), text.size()};
    };
    const auto move_line = [&](Line& line) {
        move_text(line.text);
        move_text(line.end);
    };
    const auto move_token = [&](Token& token) {
        move_line(token.line);
        move_text(token.text);
    };
    if (layout.title) move_token(*layout.title);
    for (Entry& entry : layout.header) {
        move_token(entry.key);
        move_token(entry.value);
    }
    for (Line& row : layout.rows) move_line(row);
}

}  // namespace

ParsedLevelFile::Ptr ParsedLevelFile::repainted(const Patch& grid) const {
    // Uneven rows are warned of only while dots outnumber spaces.
    const bool plain_file = faults().ok() && dialect() == Dialect::inkhop && is_dotted() && lead_of_dots_ > 0 &&
                            !layout().separator && text().encoding == Encoding::utf8 && bytes_.ends_with(text().utf8);
    if (!plain_file || grid.size() != grid_.size()) return nullptr;

    auto next = std::make_shared<ParsedLevelFile>();
    const auto next_text = std::make_shared<Text>(text());
    next->source_ = source_;
    next->source_.text = next_text;
    point_into(next->source_.layout, text().utf8, next_text->utf8);
    next->bytes_ = bytes_;
    next->blueprint_ = blueprint_;
    next->grid_ = grid;
    next->lead_of_dots_ = lead_of_dots_;
    next->things_ = things_;
    for (int y = 0; y < grid.size().y; ++y) {
        if (!grid.has_row_of(grid_, y) && !next->repaint_row(y, grid_.row(y), next_text->utf8)) return nullptr;
    }
    return next->lead_of_dots_ > 0 && next->things_ <= TileMap::max_things ? next : nullptr;
}

bool ParsedLevelFile::repaint_row(int y, std::u32string_view before, std::string& utf8) {
    const Line& row = layout().rows[static_cast<std::size_t>(y)];
    if (!has_a_byte_a_cell(row.text, grid_.size().x) || !is_surely_a_row(row, y)) return false;
    const std::u32string_view after = grid_.row(y);
    for (std::size_t x = 0; x < after.size(); ++x) {
        if (after[x] == before[x]) continue;
        if (row.text[x] <= ' ' || !is_plain_paint(*this, before[x]) || !is_plain_paint(*this, after[x])) return false;
        const std::size_t place = static_cast<std::size_t>(row.text.data() - utf8.data()) + x;
        utf8[place] = after[x] == blank ? '.' : static_cast<char>(after[x]);
        bytes_[bytes_.size() - utf8.size() + place] = utf8[place];

        const Cell cell{static_cast<int>(x), y};
        const Meaning& meaning = legend().at(after[x]);
        TileMap& map = blueprint_.map;
        lead_of_dots_ += static_cast<int>(after[x] == blank) - static_cast<int>(before[x] == blank);
        things_ += static_cast<int>(tile_info(meaning.symbol).role != Role::terrain) -
                   static_cast<int>(map.info(cell).role != Role::terrain);
        map.set(cell, meaning.symbol);
        blueprint_.settings.set(map.index_of(cell), meaning.settings);
    }
    return is_surely_a_row(row, y);
}

}  // namespace inkhop
