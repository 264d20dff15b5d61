#include <algorithm>

#include "model/splicing.hpp"

namespace inkhop {
namespace {

/// In quotes if reading would otherwise trim something off it.
std::string spelled_value(std::string_view value, std::optional<char> separator) {
    const bool padded = separator && (value.starts_with(*separator) || value.ends_with(*separator));
    if (!padded && unquoted(trim(value)) == value) return std::string(value);
    return '\'' + std::string(value) + '\'';
}

void replace_value(Splicer& splicer, const Entry& entry, std::string_view value, std::optional<char> separator) {
    if (entry.value.text == value) return;
    // A plain value for a plain value leaves the spacing and the quotes alone.
    const bool plain = !value.empty() && spelled_value(value, separator) == value &&
                       value.find_first_of("\"“”") == std::string_view::npos;
    if (plain && !entry.value.text.empty()) {
        splicer.replace(entry.value.text, value);
    } else {
        splicer.replace(entry.key.line.text, header_line(entry.key.text, value, separator));
    }
}

/// The last header line with that key, or else the last of any key, or else the title.
const Line* line_to_follow(const LevelLayout& layout, std::string_view key) {
    const auto& header = layout.header;
    const auto same =
        std::find_if(header.rbegin(), header.rend(), [&](const Entry& entry) { return entry.name == key; });
    if (same != header.rend()) return &same->key.line;
    const auto above = std::find_if(header.rbegin(), header.rend(), [&](const Entry& entry) {
        return layout.rows.empty() || entry.key.line.number < layout.rows.front().number;
    });
    if (above != header.rend()) return &above->key.line;
    return layout.title ? &layout.title->line : nullptr;
}

void add_header_lines(Splicer& splicer, const ParsedLevelFile& old, std::string_view key,
                      std::span<const std::string> values) {
    const std::string_view text = old.text().utf8;
    const Line* const previous = line_to_follow(old.layout(), key);
    const Line top = old.layout().rows.empty() ? Line{1, text} : old.layout().rows.front();
    for (const std::string& value : values) {
        const std::string line = header_line(key, value, old.layout().separator);
        previous != nullptr ? splicer.insert_after(*previous, line)
                            : splicer.insert_before(top, line + std::string(line_end_of(text)));
    }
}

}  // namespace

std::string header_line(std::string_view key, std::string_view value, std::optional<char> separator) {
    return std::string(key) + (value.empty() ? ":" : ": ") + spelled_value(value, separator);
}

std::string splice_header(const ParsedLevelFile& old, std::string_view key, std::span<const std::string> values) {
    const LevelLayout& layout = old.layout();
    Splicer splicer(old.text().utf8);
    const auto is_name = [](const Entry& entry) { return entry.name == "name"; };
    if (key == "name" && layout.title && std::none_of(layout.header.begin(), layout.header.end(), is_name)) {
        values.empty() ? splicer.remove(layout.title->line)
                       : splicer.replace(layout.title->line.text, header_line(key, values.front(), layout.separator));
        return splicer.finish();
    }
    for (const Entry& entry : layout.header) {
        if (entry.name != key) continue;
        if (values.empty()) {
            splicer.remove(entry.key.line);
        } else {
            replace_value(splicer, entry, values.front(), layout.separator);
            values = values.subspan(1);
        }
    }
    add_header_lines(splicer, old, key, values);
    return splicer.finish();
}

}  // namespace inkhop
