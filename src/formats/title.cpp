#include "title.hpp"

#include <algorithm>

#include "first_release.hpp"
#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

constexpr std::size_t longest_title_bytes = 200;

std::size_t longest_run(std::string_view text) {
    std::size_t longest = 0;
    while (!text.empty()) {
        const std::size_t run = std::min(text.find_first_not_of(text.front()), text.size());
        longest = std::max(longest, run);
        text.remove_prefix(run);
    }
    return longest;
}

}  // namespace

bool is_all_tiles(std::string_view text, const Legend& defined) {
    const std::u32string characters = from_utf8(text);
    return std::all_of(characters.begin(), characters.end(), [&](char32_t character) {
        return defined.contains(character) || is_first_tile(character) ||
               legend_of(Dialect::monogame).contains(character);
    });
}

bool is_all_tiles_today(std::string_view text, const Legend& defined) {
    const std::u32string characters = from_utf8(text);
    return std::all_of(characters.begin(), characters.end(), [&](char32_t character) {
        return defined.contains(character) || legend_of(Dialect::inkhop).contains(character);
    });
}

bool is_row_of_newer_tiles(std::string_view text, const Legend& defined) {
    const bool has_gaps =
        text.find("  ") != std::string_view::npos || text.find_first_of(".=#") != std::string_view::npos;
    return has_gaps && is_all_tiles_today(text, defined);
}

bool reads_as_words(std::string_view text, const Legend& defined) {
    if (text.empty() || text.size() > longest_title_bytes || text.front() == '.' || text.front() == '+') return false;
    const auto letters = static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_letter_byte));
    // "Part III" has a run of three. A longer one is a row with a slip in it.
    if (!is_all_tiles(text, defined)) return letters * 2 >= text.size() && longest_run(text) <= 3;

    const std::size_t signs =
        text.size() - letters - static_cast<std::size_t>(std::count(text.begin(), text.end(), ' '));
    return is_letter_byte(text.front()) && longest_run(text) <= 2 && (signs == 0 || (signs == 1 && letters >= 4));
}

}  // namespace inkhop
