#include "document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <pugixml.hpp>

#include "inkhop/tiled/tile_choices.hpp"

namespace inkhop {
namespace {

/// Objects and lists take far more room in memory than in a file. A level's 20,000 things need a fraction of these.
constexpr std::ptrdiff_t most_nodes = 500'000;

MapError too_many_nodes() {
    return MapError(fmt::format("the file has more than {} parts, which is more than a level can use", most_nodes));
}

char first_mark(std::string_view text) {
    const std::size_t at = text.find_first_not_of(" \t\r\n");
    return at == std::string_view::npos ? ' ' : text[at];
}

MapError damaged(std::string_view language, std::string_view text, std::size_t offset) {
    if (offset + 1 >= text.find_last_not_of(" \t\r\n")) {
        return MapError(fmt::format("the file is cut off: its {} ends early", language));
    }
    Place place;
    LineReader reader(text.substr(0, offset + 1));
    while (const std::optional<Line> line = reader.next()) {
        place = Token{*line, line->text.substr(std::max<std::size_t>(line->text.size(), 1) - 1)}.place();
    }
    return MapError(fmt::format("{}: the {} is damaged or cut off here", in_words(place), language));
}

class XmlConverter {
public:
    /// Attributes become fields, and the children that matter go where the JSON spelling has them.
    Node convert(pugi::xml_node element, int depth) {
        if (depth > deepest_group + 8) throw MapError(fmt::format("groups lie more than {} deep", deepest_group));
        if (++nodes_ > most_nodes) throw too_many_nodes();
        Node node = Node::object();
        for (const pugi::xml_attribute attribute : element.attributes()) node[attribute.name()] = attribute.value();
        for (const pugi::xml_node child : element.children()) take(child, node, depth + 1);
        return node;
    }

private:
    static void append(Node& node, const char* list, Node item) {
        if (!node[list].is_array()) node[list] = Node::array();
        node[list].push_back(std::move(item));
    }

    void take(pugi::xml_node child, Node& node, int depth) {
        const std::string_view name = child.name();
        if (name == "layer" || name == "objectgroup" || name == "group") {
            Node layer = convert(child, depth);
            layer["type"] = name == "layer" ? "tilelayer" : name;
            append(node, "layers", std::move(layer));
        } else if (name == "tileset" || name == "tile" || name == "object") {
            append(node, fmt::format("{}s", name).c_str(), convert(child, depth));
        } else if (name == "polygon" || name == "polyline") {
            node[child.name()] = true;
        } else if (name == "data") {
            take_data(child, node, depth);
        } else if (name == "properties") {
            for (const pugi::xml_node property : child.children("property")) {
                Node entry = convert(property, depth);
                // A value of several lines is the element's text.
                if (!entry.contains("value")) entry["value"] = property.text().get();
                append(node, "properties", std::move(entry));
            }
        }
    }

    void take_data(pugi::xml_node data, Node& layer, int depth) {
        layer["encoding"] = data.attribute("encoding").value();
        layer["compression"] = data.attribute("compression").value();
        const auto cells_in = [encoded = !data.attribute("encoding").empty()](pugi::xml_node parent) {
            if (encoded) return Node(parent.text().get());
            Node gids = Node::array();
            for (const pugi::xml_node tile : parent.children("tile")) {
                gids.push_back(gid_of(tile.attribute("gid").as_string("0")));
            }
            return gids;
        };
        for (const pugi::xml_node element : data.children("chunk")) {
            Node cells = cells_in(element);
            pugi::xml_node(element).remove_children();
            Node chunk = convert(element, depth);
            chunk["data"] = std::move(cells);
            append(layer, "chunks", std::move(chunk));
        }
        if (!layer.contains("chunks")) layer["data"] = cells_in(data);
    }

    std::ptrdiff_t nodes_ = 0;
};

Node parse_xml(std::string_view text) {
    pugi::xml_document xml;
    const pugi::xml_parse_result result =
        xml.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) throw damaged("XML", text, static_cast<std::size_t>(result.offset));
    Node root = XmlConverter().convert(xml.document_element(), 0);
    root["type"] = xml.document_element().name();
    return root;
}

Node parse_json(std::string_view text) {
    if (std::count_if(text.begin(), text.end(), [](char c) { return c == '{' || c == '['; }) > most_nodes) {
        throw too_many_nodes();
    }
    try {
        return Node::parse(text);
    } catch (const Node::parse_error& error) {
        throw damaged("JSON", text, error.byte - 1);
    } catch (const Node::out_of_range&) {
        throw MapError("the JSON has a number that is too large to read");
    }
}

std::optional<double> number_in(const Node& value) {
    return value.is_number() ? value.get<double>() : parse_number(trim(text_of(value)));
}

}  // namespace

std::string map_text(std::string_view bytes) {
    Diagnostics diagnostics;
    std::optional<Text> text = decode_text(bytes, diagnostics);
    if (!text) throw MapError(diagnostics.first_error()->message);
    return std::move(text->utf8);
}

bool is_document(std::string_view text) {
    return std::string_view("<{[").find(first_mark(text)) != std::string_view::npos;
}

Node parse_document(std::string_view text) {
    if (!is_document(text)) throw MapError("it is neither XML nor JSON");
    return first_mark(text) == '<' ? parse_xml(text) : parse_json(text);
}

const Node& field_of(const Node& node, const char* name) {
    static const Node none;
    const auto found = node.find(name);
    return found == node.end() ? none : *found;
}

const Node::array_t& list_of(const Node& node, const char* name) {
    static const Node::array_t none;
    const Node& list = field_of(node, name);
    return list.is_array() ? list.get_ref<const Node::array_t&>() : none;
}

std::string text_of(const Node& value) {
    if (value.is_string()) return value.get<std::string>();
    return value.is_number() || value.is_boolean() ? value.dump() : "";
}

double number_of(const Node& node, const char* name, double otherwise) {
    // Small enough that sums of a few stay inside an int.
    constexpr double largest = 1 << 26;
    const Node& value = field_of(node, name);
    const std::optional<double> number = value.is_null() ? otherwise : number_in(value);
    if (number && std::abs(*number) <= largest) return *number;
    throw MapError(fmt::format("{} is {}, which is {}", name, in_quotes(text_of(value)),
                               number ? "far more than a level can hold" : "not a number"));
}

int whole_number_of(const Node& node, const char* name, int otherwise) {
    const double number = number_of(node, name, otherwise);
    if (number != std::floor(number)) throw MapError(fmt::format("{} is {}, which is not whole", name, number));
    return static_cast<int>(number);
}

bool flag_of(const Node& node, const char* name, bool otherwise) {
    const std::string text = text_of(field_of(node, name));
    return text.empty() ? otherwise : text != "0" && text != "false";
}

Gid gid_of(const Node& value) {
    const double number = number_in(value).value_or(-1);
    if (number < 0 || number > std::numeric_limits<Gid>::max() || number != std::floor(number)) {
        throw MapError(fmt::format("{} is not a tile's ID", in_quotes(text_of(value))));
    }
    return static_cast<Gid>(number);
}

}  // namespace inkhop
