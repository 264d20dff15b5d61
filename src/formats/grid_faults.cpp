#include "grid_faults.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

std::string quoted_character(char32_t character) {
    const std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    if (character == '\t') return "a tab";
    if (is_control(character)) return "the character " + code;
    return fmt::format("'{}'{}", to_utf8({&character, 1}), character < 0x80 ? "" : " (" + code + ")");
}

/// What may have been meant: a letter's other case, or a hyphen for a dash.
char32_t look_alike(char32_t character) {
    constexpr char32_t case_bit = 0x20;
    if (is_ascii_letter(character)) return character ^ case_bit;
    return character == U'–' || character == U'—' || character == '_' ? '-' : character;
}

std::string hint_for(char32_t character, const Legend& legend) {
    if (character == '\t') return "use dots or spaces";
    if (is_control(character)) return "delete it";
    if (character == U'…') return "did an editor turn three dots into one character?";
    if (const auto meant = legend.find(look_alike(character)); meant != legend.end()) {
        return fmt::format("did you mean {} ({})?", quoted_character(meant->first),
                           tile_info(meant->second.symbol).name);
    }
    return fmt::format("a header line such as 'legend: {}=star' would give it a meaning", to_utf8({&character, 1}));
}

/// The width of more than half of the rows that are not empty.
std::optional<int> width_of_most(std::vector<int> widths) {
    std::erase(widths, 0);
    if (widths.empty()) return std::nullopt;
    const auto middle = widths.begin() + std::ssize(widths) / 2;
    std::nth_element(widths.begin(), middle, widths.end());
    if (std::count(widths.begin(), widths.end(), *middle) * 2 <= std::ssize(widths)) return std::nullopt;
    return *middle;
}

}  // namespace

void report_unknown_characters(const GridCensus& census, const Legend& legend, Diagnostics& diagnostics) {
    for (const auto& [character, use] : census.uses) {
        if (legend.contains(character) || diagnostics.overflowing()) continue;
        diagnostics.add(Severity::error, census.place(use.first),
                        fmt::format("{} is not a tile; {}", quoted_character(character), hint_for(character, legend)),
                        use.count);
    }
}

void check_one_start(const GridCensus& census, const Legend& legend, Diagnostics& diagnostics) {
    std::vector<Place> starts;
    std::string remedy;
    for (const auto& [character, meaning] : legend) {
        if (tile_info(meaning.symbol).tile != Tile::start) continue;
        const GridCensus::Use use = census.use_of(character);
        if (use.count > 0) starts.push_back(census.place(use.first));
        if (use.count > 1) starts.push_back(census.place(use.second));
        if (remedy.empty() || census.defined.contains(character)) {
            remedy = fmt::format("put a {} in the grid", quoted_character(character));
        }
    }
    std::sort(starts.begin(), starts.end());
    if (starts.size() > 1) {
        diagnostics.error(starts[1], "a level has exactly one start, and there is one at " + in_words(starts[0]));
    } else if (starts.empty()) {
        if (remedy.empty()) remedy = "give it a character with 'legend: @=start'";
        diagnostics.error(census.place({0, 0}), "there is no start; " + remedy);
    }
}

void warn_of_uneven_rows(const GridCensus& census, Diagnostics& diagnostics) {
    // Spaces at the ends of rows cannot be seen, and a tab has no width to measure.
    if (census.use_of('.').count <= census.use_of(' ').count || census.count('\t') > 0) return;
    const std::vector<int>& widths = census.row_widths;
    const auto longest = std::max_element(widths.begin(), widths.end());
    const int usual = width_of_most(widths).value_or(*longest);
    const int longest_line = census.place({0, static_cast<int>(longest - widths.begin())}).line;
    for (int row = 0; row < std::ssize(widths); ++row) {
        const int width = widths[static_cast<std::size_t>(row)];
        if (width == usual || (width == 0 && census.layout.row_comments.contains(row))) continue;
        std::string message;
        if (width > usual) {
            message =
                fmt::format("this row is longer than most ({} tiles), so they are padded with empty cells", usual);
        } else if (usual < *longest) {
            message = fmt::format("this row is shorter than most ({} tiles), and is padded with empty cells", usual);
        } else {
            message = fmt::format(
                "this row is shorter than the longest ({} tiles, on line {}), and is padded with empty cells", usual,
                longest_line);
        }
        diagnostics.warning(census.place({std::min(width, usual), row}), message);
    }
}

void warn_of_unmodelled(const GridCensus& census, Diagnostics& diagnostics) {
    std::vector<Place> places;
    for (const char32_t character : {U';', U'4'}) {
        if (census.count(character) > 0) places.push_back(census.first_place(character));
    }
    if (places.empty()) return;
    diagnostics.warning(*std::min_element(places.begin(), places.end()),
                        "breaking and the power-up are not modelled: ';' is a plain platform and '4' a gem worth 100");
}

}  // namespace inkhop
