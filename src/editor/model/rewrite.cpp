#include "inkhop/editor/model/rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "model/splicing.hpp"

namespace inkhop {
namespace {

RefusedEdit past_the_limits() {
    return RefusedEdit(fmt::format("A level holds from 1 x 1 to {} x {} tiles, and at most {} things.",
                                   TileMap::max_width, TileMap::max_height, TileMap::max_things));
}

/// Saved the way `old` was, and read again. Null if that cannot be done.
ParsedLevelFile::Ptr successor(const ParsedLevelFile& old, std::string utf8) {
    Diagnostics ignored;
    const Text text{std::move(utf8), old.text().encoding, old.text().byte_order_mark};
    return ParsedLevelFile::read(encode_text(text), old.dialect(), ignored);
}

bool is_all_tiles(const ParsedLevelFile& parsed) {
    const Patch& grid = parsed.grid();
    for (const Cell cell : grid.cells()) {
        if (parsed.tile_of(grid.at(cell)) == nullptr) return false;
    }
    return true;
}

/// Whether the header's `start` line would no longer say where the start is.
bool leaves_named_start(const ParsedLevelFile& old, const Patch& grid, Vec2i origin) {
    if (const auto start = old.named_start()) return origin != Vec2i{} || grid.at(*start) != old.grid().at(*start);
    if (old.header_values("start").empty()) return false;
    // The line is at fault, and a start in the grid mends that.
    for (const Cell cell : grid.cells()) {
        const TileInfo* info = old.tile_of(grid.at(cell));
        if (info != nullptr && info->tile == Tile::start) return true;
    }
    return false;
}

/// The dialect is guessed from the characters in use. A guess that an edit would upset is written down.
ParsedLevelFile::Ptr in_same_dialect(const ParsedLevelFile& old, const ParsedLevelFile::Ptr& next) {
    if (next->dialect() == old.dialect() || !is_all_tiles(old)) return next;
    const std::string name(dialect_names[static_cast<std::size_t>(old.dialect())]);
    return with_header(next, "dialect", std::span(&name, 1));
}

/// Tries the lightest spelling first.
ParsedLevelFile::Ptr respelled(const ParsedLevelFile& old, const Patch& grid, Vec2i origin) {
    // Once a start that the header placed is moved, it is written in the grid like any other.
    if (leaves_named_start(old, grid, origin)) {
        const ParsedLevelFile::Ptr unnamed = successor(old, splice_header(old, "start", {}));
        if (unnamed) return respelled(*unnamed, grid, origin);
    }
    for (const Padding padding : {Padding::as_the_file_does, Padding::dots_where_changed, Padding::dots_at_edges}) {
        const ParsedLevelFile::Ptr next = successor(old, splice_grid(old, grid, origin, padding));
        if (!next) throw past_the_limits();
        if (next->grid() == grid) return in_same_dialect(old, next);
    }
    // A bare title that is as wide as the first row reads as a row.
    if (old.layout().title) {
        const ParsedLevelFile::Ptr named = successor(old, splice_header(old, "name", old.header_values("name")));
        if (named && !named->layout().title) return respelled(*named, grid, origin);
    }
    for (int y = 0; y < grid.size().y; ++y) {
        if (grid.row(y).starts_with(U"//"))
            throw RefusedEdit("A row that begins // is a comment. Start this slope one column further right.");
    }
    throw RefusedEdit("Written that way, a row would be read as something other than tiles.");
}

/// The texts for the signs of `next`, and after them any that have no sign.
std::vector<std::string> sign_texts_after(const ParsedLevelFile& old, const ParsedLevelFile& next,
                                          const std::optional<Carry>& carry) {
    const std::vector<Cell> old_signs = old.signs();
    std::vector<std::string> texts = old.header_values("sign");
    texts.resize(std::max(texts.size(), old_signs.size()));

    // A carried sign comes down on top of one that stays.
    std::map<std::pair<int, int>, std::size_t> text_at;
    for (std::size_t index = 0; index < old_signs.size(); ++index) {
        const Cell cell = old_signs[index];
        if (carry && carry->from.contains(cell)) {
            text_at[{cell.x + carry->by.x, cell.y + carry->by.y}] = index;
        } else {
            text_at.try_emplace({cell.x, cell.y}, index);
        }
    }
    std::vector<std::optional<std::string>> kept;
    for (const Cell cell : next.signs()) {
        const auto found = text_at.find({cell.x, cell.y});
        kept.push_back(found == text_at.end() ? std::nullopt : std::optional(std::exchange(texts[found->second], "")));
    }
    std::erase(texts, "");
    auto spare = texts.begin();
    std::vector<std::string> result;
    result.reserve(kept.size());
    for (const auto& text : kept) result.push_back(text ? *text : spare != texts.end() ? *spare++ : "");
    result.insert(result.end(), spare, texts.end());
    return result;
}

ParsedLevelFile::Ptr with_signs_kept(const ParsedLevelFile& old, const ParsedLevelFile::Ptr& next,
                                     const std::optional<Carry>& carry) {
    std::vector<std::string> before = old.header_values("sign");
    if (before.empty()) return next;
    std::vector<std::string> after = sign_texts_after(old, *next, carry);
    for (std::vector<std::string>* texts : {&before, &after}) {
        while (!texts->empty() && texts->back().empty()) texts->pop_back();
    }
    return before == after ? next : with_header(next, "sign", after);
}

}  // namespace

ParsedLevelFile::Ptr with_grid(const ParsedLevelFile::Ptr& old, const Patch& grid, const std::optional<Carry>& carry) {
    if (grid == old->grid()) return old;
    return with_signs_kept(*old, respelled(*old, grid, {}), carry);
}

ParsedLevelFile::Ptr with_margins(const ParsedLevelFile::Ptr& old, Margins margins) {
    if (margins == Margins{}) return old;
    const CellRange all = old->grid().cells();
    const CellRange kept{all.first.shifted(-margins.left, -margins.top),
                         all.last.shifted(margins.right, margins.bottom)};
    const Vec2i size = size_of(kept);
    const CellRange overlap = kept.clipped_to(all);
    if (size_of(overlap).x < 1 || size_of(overlap).y < 1 || size.x > TileMap::max_width ||
        size.y > TileMap::max_height) {
        throw past_the_limits();
    }
    const Vec2i origin{margins.left, margins.top};
    return with_signs_kept(*old, respelled(*old, old->grid().piece(kept), origin), Carry{all, origin});
}

ParsedLevelFile::Ptr with_header(const ParsedLevelFile::Ptr& old, std::string_view key,
                                 std::span<const std::string> values) {
    const auto holds_values = [&](const ParsedLevelFile& parsed) {
        const std::vector<std::string> held = parsed.header_values(key);
        return std::equal(held.begin(), held.end(), values.begin(), values.end());
    };
    if (holds_values(*old)) return old;
    ParsedLevelFile::Ptr next = successor(*old, splice_header(*old, key, values));
    if (!next || !holds_values(*next) || next->grid().size() != old->grid().size()) {
        throw RefusedEdit(fmt::format("That cannot be written as the level's {}.", key));
    }
    return next;
}

ParsedLevelFile::Ptr with_line(const ParsedLevelFile::Ptr& old, int number, std::string_view text) {
    Splicer splicer(old->text().utf8);
    LineReader reader(old->text().utf8);
    while (const std::optional<Line> line = reader.next()) {
        if (line->number == number) text.empty() ? splicer.remove(*line) : splicer.replace(line->text, text);
    }
    ParsedLevelFile::Ptr next = successor(*old, splicer.finish());
    if (!next) throw RefusedEdit("With that line the file could not be read as a level.");
    return next;
}

}  // namespace inkhop
