#include "inkhop/editor/model/rewrite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "inkhop/editor/model/legend_edits.hpp"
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

/// The first cell of each row that would be a comment. Dots before the slashes prevent that, but spaces do not.
std::vector<Cell> comment_openers(const ParsedLevelFile& old, const Patch& grid, Padding padding) {
    std::vector<Cell> cells;
    for (int y = 0; y < grid.size().y; ++y) {
        const bool dots_lead = old.is_dotted() && padding == Padding::as_the_file_does;
        const std::size_t x = dots_lead ? 0 : grid.row(y).find_first_not_of(blank);
        if (x != std::u32string_view::npos && grid.row(y).substr(x).starts_with(U"//"))
            cells.push_back({static_cast<int>(x), y});
    }
    return cells;
}

/// Tries the lightest spelling first.
ParsedLevelFile::Ptr respelled(const ParsedLevelFile::Ptr& file, const Patch& grid, Vec2i origin) {
    const ParsedLevelFile& old = *file;
    // Once a start that the header placed is moved, it is written in the grid like any other.
    if (leaves_named_start(old, grid, origin)) {
        const ParsedLevelFile::Ptr unnamed = successor(old, splice_header(old, "start", {}));
        if (unnamed) return respelled(unnamed, grid, origin);
    }
    for (const Padding padding : {Padding::as_the_file_does, Padding::dots_where_changed, Padding::dots_at_edges}) {
        if (const std::vector<Cell> openers = comment_openers(old, grid, padding);
            !openers.empty() && old.tile_of('/') != nullptr) {
            Speller speller(file);
            for (const char32_t character : characters_in(grid)) speller.reserve(character);
            Patch guarded = grid;
            for (const Cell cell : openers) guarded.set(cell, speller.character_for(old.legend().at('/'), '/'));
            return respelled(speller.finish(), guarded, origin);
        }
        const ParsedLevelFile::Ptr next = successor(old, splice_grid(old, grid, origin, padding));
        if (!next) throw past_the_limits();
        if (next->grid() == grid) return in_same_dialect(old, next);
    }
    // A bare title that is as wide as the first row reads as a row.
    if (old.layout().title) {
        const ParsedLevelFile::Ptr named = successor(old, splice_header(old, "name", old.header_values("name")));
        if (named && !named->layout().title) return respelled(named, grid, origin);
    }
    throw RefusedEdit("Written that way, a row would be read as something other than tiles.");
}

/// The texts for the signs of `next`, and after them any that have no sign.
std::vector<std::string> sign_texts_after(const ParsedLevelFile& old, const ParsedLevelFile& next,
                                          const std::optional<Carry>& carry, std::span<const SignText> brought) {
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
    std::map<std::pair<int, int>, std::string> brought_at;
    for (const SignText& sign : brought) brought_at[{sign.cell.x, sign.cell.y}] = sign.text;
    std::vector<std::optional<std::string>> kept;
    for (const Cell cell : next.signs()) {
        if (const auto own = brought_at.find({cell.x, cell.y}); own != brought_at.end()) {
            kept.emplace_back(own->second);
            continue;
        }
        const auto found = text_at.find({cell.x, cell.y});
        kept.push_back(found == text_at.end() ? std::nullopt : std::optional(std::exchange(texts[found->second], "")));
    }
    // A sign that was cut or flipped has left its text behind, and now has it back.
    for (const SignText& sign : brought) {
        if (const auto left = std::find(texts.begin(), texts.end(), sign.text); left != texts.end()) left->clear();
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
                                     const std::optional<Carry>& carry, std::span<const SignText> brought = {}) {
    std::vector<std::string> before = old.header_values("sign");
    if (before.empty() && brought.empty()) return next;
    std::vector<std::string> after = sign_texts_after(old, *next, carry, brought);
    for (std::vector<std::string>* texts : {&before, &after}) {
        while (!texts->empty() && texts->back().empty()) texts->pop_back();
    }
    return before == after ? next : with_header(next, "sign", after);
}

Vec2i step_along(Axis axis) {
    return axis == Axis::x ? Vec2i{1, 0} : Vec2i{0, 1};
}

/// What belongs in a gap that opens just before `cell`.
char32_t carried_across(const ParsedLevelFile& parsed, Cell cell, Vec2i step) {
    const TileMap& map = parsed.blueprint().map;
    const Cell before = clamped_to(map.cells(), cell.shifted(-step));
    if (map.info(cell).role != Role::terrain || map.tile(cell) == Tile::empty) return blank;
    if (map.symbol(before) == map.symbol(cell)) return parsed.grid().at(cell);
    if (!map.is_wall(before) || !map.is_wall(cell)) return blank;
    return parsed.grid().at(map.is_slope(cell) && !map.is_slope(before) ? before : cell);
}

/// `spliced` leaves the other rows and the comments where they belong. If it reads as another size or dialect, the
/// cells are moved along instead.
ParsedLevelFile::Ptr finished_as(const ParsedLevelFile::Ptr& old, std::string spliced, const Patch& grid) {
    const ParsedLevelFile::Ptr next = successor(*old, std::move(spliced));
    const bool sound = next && next->grid().size() == grid.size() && next->dialect() == old->dialect() &&
                       next->layout().title.has_value() == old->layout().title.has_value();
    return respelled(sound ? next : old, grid, {});
}

}  // namespace

ParsedLevelFile::Ptr with_grid(const ParsedLevelFile::Ptr& old, const Patch& grid, const std::optional<Carry>& carry,
                               std::span<const SignText> brought) {
    if (grid == old->grid()) return brought.empty() ? old : with_signs_kept(*old, old, carry, brought);
    if (!carry && brought.empty()) {
        if (ParsedLevelFile::Ptr repainted = old->repainted(grid)) return repainted;
    }
    return with_signs_kept(*old, respelled(old, grid, {}), carry, brought);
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
    return with_signs_kept(*old, respelled(old, old->grid().piece(kept), origin), Carry{all, origin});
}

ParsedLevelFile::Ptr with_band_inserted(const ParsedLevelFile::Ptr& old, Band band) {
    const Vec2i step = step_along(band.axis);
    const Vec2i size = old->grid().size() + step * band.count;
    if (size.x > TileMap::max_width || size.y > TileMap::max_height) throw past_the_limits();
    const Carry carry{{Cell{}.shifted(step * band.first), old->grid().cells().last}, step * band.count};
    Patch grid(size);
    for (const Cell cell : grid.cells()) {
        const int past = (band.axis == Axis::x ? cell.x : cell.y) - band.first;
        const Cell source = cell.shifted(step * -std::clamp(past, 0, band.count));
        const bool is_new = past >= 0 && past < band.count;
        grid.set(cell, is_new ? carried_across(*old, source, step) : old->grid().at(source));
    }
    return with_signs_kept(*old, finished_as(old, splice_band_in(*old, band), grid), carry);
}

ParsedLevelFile::Ptr with_band_deleted(const ParsedLevelFile::Ptr& old, Band band) {
    const Vec2i step = step_along(band.axis);
    const Vec2i size = old->grid().size() - step * band.count;
    if (size.x < 1 || size.y < 1) throw past_the_limits();
    const Carry carry{{Cell{}.shifted(step * (band.first + band.count)), old->grid().cells().last}, step * -band.count};
    Patch grid(size);
    for (const Cell cell : grid.cells()) {
        const bool moves = (band.axis == Axis::x ? cell.x : cell.y) >= band.first;
        grid.set(cell, old->grid().at(moves ? cell.shifted(step * band.count) : cell));
    }
    return with_signs_kept(*old, finished_as(old, splice_band_out(*old, band), grid), carry);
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

ParsedLevelFile::Ptr without_header_line(const ParsedLevelFile::Ptr& old, std::string_view key, std::size_t index) {
    for (const Entry& entry : old->layout().header) {
        if (entry.name == key && index-- == 0) return with_line(old, entry.key.line.number, "");
    }
    return old;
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
