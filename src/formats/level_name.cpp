#include "inkhop/formats/level_name.hpp"

#include <algorithm>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/sim/hashes.hpp"

namespace inkhop {

std::optional<std::string> with_level_name(std::string_view bytes, std::string_view name) {
    LevelSource source;
    const std::optional<Blueprint> before = read_blueprint(bytes, {}, source);
    if (!before) return std::nullopt;
    const std::vector<Entry>& header = source.layout.header;
    const auto named = std::find_if(header.begin(), header.end(), [](const Entry& e) { return e.name == "name"; });
    const std::optional<Token> old = named != header.end() ? std::optional(named->key) : source.layout.title;

    Text text = *source.text;
    const std::string line = "name: " + std::string(name);
    if (old) {
        const auto start = static_cast<std::size_t>(old->line.text.data() - source.text->utf8.data());
        text.utf8.replace(start, old->line.text.size(), line);
    } else {
        text.utf8.insert(0, line + (text.utf8.find("\r\n") == std::string::npos ? "\n" : "\r\n"));
    }
    std::string renamed = encode_text(text);
    LevelSource reread;
    const std::optional<Blueprint> after = read_blueprint(renamed, {}, reread);
    if (!after || after->name != name || level_hash(*after) != level_hash(*before)) return std::nullopt;
    return renamed;
}

}  // namespace inkhop
