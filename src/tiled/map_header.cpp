#include "map_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/tiled/tile_choices.hpp"

namespace inkhop {
namespace {

/// The other keys say how to read a grid of characters, or belong to single cells.
bool is_about_whole_level(std::string_view key) {
    constexpr std::array<std::string_view, 5> others = {"sign", "legend", "start", "dialect", "format"};
    return is_header_key(key) && std::find(others.begin(), others.end(), key) == others.end();
}

Diagnostics read_as_header(const Properties& properties, Blueprint& blueprint) {
    LevelLayout layout;
    for (const auto& [key, value] : properties) {
        layout.header.push_back({key, {{1, key, {}}, key}, {{1, value, {}}, value}});
    }
    Diagnostics diagnostics;
    read_level_keys(layout, Dialect::inkhop, std::nullopt, blueprint, diagnostics);
    return diagnostics;
}

}  // namespace

Properties header_properties(const Blueprint& blueprint) {
    const std::string text = write_level(blueprint);
    Properties properties;
    LineReader reader(text);
    for (auto line = reader.next(); line && !line->text.empty(); line = reader.next()) {
        const std::optional<Entry> entry = split_entry({*line, line->text});
        if (entry && is_about_whole_level(entry->name)) properties[entry->name] = entry->value.text;
    }
    return properties;
}

void read_header_properties(const TiledMap& map, Blueprint& blueprint, std::vector<std::string>& warnings) {
    Properties sound;
    for (const auto& [key, written] : map.properties) {
        if (!is_about_whole_level(key) || written.empty()) continue;
        const std::string value = on_one_line(written);
        Blueprint trial;
        const Diagnostics diagnostics = read_as_header({{key, value}}, trial);
        if (diagnostics.ok()) {
            sound[key] = value;
            continue;
        }
        const std::string& fault = diagnostics.first_error()->message;
        if (map.was_exported()) throw MapError(fmt::format("the map's property '{}': {}", key, fault));
        warnings.push_back(fmt::format("the map's property '{}' is left out: {}", key, fault));
    }
    const Diagnostics together = read_as_header(sound, blueprint);
    for (const Diagnostic& diagnostic : together.all()) warnings.push_back(diagnostic.message);
}

std::string on_one_line(std::string_view text) {
    std::u32string characters = from_utf8(text);
    std::replace_if(
        characters.begin(), characters.end(), [](char32_t c) { return c < ' ' && c != '\t'; }, U' ');
    return to_utf8(characters);
}

}  // namespace inkhop
