#include "foreign_maps.hpp"

#include <algorithm>

#include "inkhop/formats/legend.hpp"

namespace inkhop {
namespace {

std::string_view past_white_space(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

/// Every line is a list of tiles' names and -1.
bool is_sheet_of_names(std::string_view text) {
    const bool has_list = text.find(',') != std::string_view::npos;
    bool has_name = false;
    while (has_list && !(text = past_white_space(text)).empty()) {
        const std::string_view cell = text.substr(0, text.find_first_of(",\r\n"));
        text.remove_prefix(std::min(cell.size() + 1, text.size()));
        if (cell == "-1") continue;
        if (std::find(tile_names().begin(), tile_names().end(), cell) == tile_names().end()) return false;
        has_name = true;
    }
    return has_name;
}

}  // namespace

bool is_tiled_map(std::string_view text) {
    text = past_white_space(text);
    const auto mentions = [text](std::string_view words) { return text.find(words) != std::string_view::npos; };
    // A row may begin with a belt '<' or a cannon '{', but does not go on like these.
    if (text.starts_with("<?xml") || text.starts_with("<map ")) return mentions("<map ") && mentions("tilewidth=");
    if (text.starts_with('{')) return past_white_space(text.substr(1)).starts_with('"') && mentions("\"layers\"");
    return is_sheet_of_names(text);
}

}  // namespace inkhop
