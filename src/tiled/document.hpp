// Tiled has two spellings of one structure. XML is turned into the JSON spelling, so that one reader serves both.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "tiled_map.hpp"

namespace inkhop {

using Node = nlohmann::json;

/// How deep groups may lie in groups.
inline constexpr int deepest_group = 32;

/// As UTF-8. Throws `MapError`, as all that follow do.
std::string map_text(std::string_view bytes);

/// Whether the text begins as XML or JSON does.
bool is_document(std::string_view text);

/// A map, a tileset or a template, with which of them it is as its `type`.
Node parse_document(std::string_view text);

/// Null if there is none.
const Node& field_of(const Node& node, const char* name);
/// Empty if there is none.
const Node::array_t& list_of(const Node& node, const char* name);
/// A string, a number or a truth value, spelled out. Empty for anything else.
std::string text_of(const Node& value);
/// XML spells numbers and truth values as text, so these take either.
double number_of(const Node& node, const char* name, double otherwise = 0);
int whole_number_of(const Node& node, const char* name, int otherwise = 0);
bool flag_of(const Node& node, const char* name, bool otherwise);
Gid gid_of(const Node& value);

}  // namespace inkhop
