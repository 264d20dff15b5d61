#include "inkhop/tiled/export.hpp"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <pugixml.hpp>

#include "map_header.hpp"
#include "meanings.hpp"
#include "placing.hpp"

namespace inkhop {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) element.append_attribute(key) = value.c_str();
    return element;
}

pugi::xml_node add_root(pugi::xml_document& xml, const char* name, Attributes attributes) {
    pugi::xml_node declaration = xml.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node root = add_element(xml, name, attributes);
    root.prepend_attribute("version") = "1.8";
    root.append_attribute("tilewidth") = tileset_layout::tile_pixels;
    root.append_attribute("tileheight") = tileset_layout::tile_pixels;
    return root;
}

pugi::xml_node add_property(pugi::xml_node owner, std::string_view name, const std::string& value) {
    const pugi::xml_node list =
        owner.child("properties").empty() ? owner.append_child("properties") : owner.child("properties");
    return add_element(list, "property", {{"name", std::string(name)}, {"value", value}});
}

void add_setting(pugi::xml_node owner, const SettingInfo& setting, const TileSettings& settings) {
    pugi::xml_node property = add_property(owner, setting.name, setting_text(setting, settings));
    if (setting.words.empty()) property.append_attribute("type") = "int";
}

/// Not a stream, which would tie us to the standard library that pugixml was built with.
struct XmlText : pugi::xml_writer {
    void write(const void* bytes, std::size_t size) override { text.append(static_cast<const char*>(bytes), size); }

    std::string text;
};

std::string xml_text(const pugi::xml_document& xml) {
    XmlText writer;
    xml.save(writer, " ");
    return std::move(writer.text);
}

std::string gid_text(const TileInfo& info, int offset = 0) {
    return std::to_string(&info - tile_table.data() + 1 + offset);
}

/// A cell of a layer has no properties of its own, so whatever needs some is an object.
pugi::xml_node add_thing(pugi::xml_node things, int id, const TileMap& map, Cell cell) {
    constexpr int side = tileset_layout::tile_pixels;
    return add_element(things, "object",
                       {{"id", std::to_string(id)},
                        {"gid", gid_text(map.info(cell))},
                        {"x", std::to_string(cell.x * side)},
                        {"y", std::to_string((cell.y + 1) * side)},
                        {"width", std::to_string(side)},
                        {"height", std::to_string(side)}});
}

constexpr int tileset_size = tileset_layout::columns * tileset_layout::rows;

/// With a `dress`, the tiles that can take that look and colour have them.
void describe_tiles(pugi::xml_node tileset, std::string_view picture_name, const std::optional<TileSettings>& dress) {
    using namespace tileset_layout;
    tileset.append_attribute("tilecount") = tileset_size;
    tileset.append_attribute("columns") = columns;
    add_element(tileset, "image",
                {{"source", std::string(picture_name)},
                 {"width", std::to_string(picture_size.x)},
                 {"height", std::to_string(picture_size.y)}});
    for (std::size_t id = 0; id < std::size_t{tileset_size}; ++id) {
        // What fills up the picture's last row is empty.
        const TileInfo& info = id < tile_table.size() ? tile_table[id] : tile_info(Tile::empty);
        const pugi::xml_node tile =
            add_element(tileset, "tile", {{"id", std::to_string(id)}, {"type", std::string(info.name)}});
        // Tiled's CSV export writes this in place of the number.
        add_property(tile, "name", std::string(info.name));
        if (info.tile == Tile::sign) add_property(tile, sign_text_property, "");
        for (const SettingInfo& setting : setting_table) {
            const bool is_dressed = dress && picture_settings.has(setting.setting);
            if (info.settings.has(setting.setting)) add_setting(tile, setting, is_dressed ? *dress : info.usual);
        }
    }
}

/// Any number of cells may have a look and a colour, so they are not objects. Each pair has a copy of the tileset.
class Wardrobe {
public:
    Wardrobe(pugi::xml_node first_tileset, std::string_view picture_name)
        : last_(first_tileset), picture_name_(picture_name) {}

    std::string gid_text_for(const TileInfo& info, const TileSettings& settings) {
        const int next_offset = tileset_size * static_cast<int>(offsets_.size() + 1);
        const auto [entry, is_new] = offsets_.try_emplace({settings.look_number, settings.colour_number}, next_offset);
        if (is_new) add_tileset(settings, next_offset + 1);
        return gid_text(info, entry->second);
    }

private:
    void add_tileset(const TileSettings& dress, int first_gid) {
        last_ = last_.parent().insert_child_after("tileset", last_);
        last_.append_attribute("firstgid") = first_gid;
        last_.append_attribute("name") = fmt::format("{} {}", look_words[static_cast<std::size_t>(dress.look_number)],
                                                     colour_words[static_cast<std::size_t>(dress.colour_number)])
                                             .c_str();
        last_.append_attribute("tilewidth") = tileset_layout::tile_pixels;
        last_.append_attribute("tileheight") = tileset_layout::tile_pixels;
        describe_tiles(last_, picture_name_, dress);
    }

    pugi::xml_node last_;
    std::string_view picture_name_;
    std::map<std::pair<int, int>, int> offsets_;  ///< by look and colour
};

void add_header(pugi::xml_node root, const Blueprint& blueprint, std::size_t signs) {
    add_property(root, exported_property, "1");
    for (const auto& [key, value] : header_properties(blueprint)) add_property(root, key, on_one_line(value));
    std::string spare;
    for (std::size_t index = signs; index < blueprint.sign_texts.size(); ++index) {
        spare += on_one_line(blueprint.sign_texts[index]) + '\n';
    }
    if (!spare.empty()) add_property(root, spare_signs_property, spare);
}

}  // namespace

std::string export_map(const Blueprint& blueprint, std::string_view tileset_name, std::string_view picture_name) {
    const TileMap& map = blueprint.map;
    const std::vector<Cell> signs = signs_in_order(map);
    std::map<std::size_t, std::string> sign_texts;
    for (std::size_t index = 0; index < std::min(signs.size(), blueprint.sign_texts.size()); ++index) {
        sign_texts[map.index_of(signs[index])] = on_one_line(blueprint.sign_texts[index]);
    }
    const std::string width = std::to_string(map.width());
    const std::string height = std::to_string(map.height());
    pugi::xml_document xml;
    pugi::xml_node root = add_root(xml, "map",
                                   {{"orientation", "orthogonal"},
                                    {"renderorder", "right-down"},
                                    {"width", width},
                                    {"height", height},
                                    {"infinite", "0"},
                                    {"backgroundcolor", "#fffcf1"},
                                    {"nextlayerid", "3"}});
    add_header(root, blueprint, signs.size());
    Wardrobe wardrobe(add_element(root, "tileset", {{"firstgid", "1"}, {"source", std::string(tileset_name)}}),
                      picture_name);
    const pugi::xml_node tiles =
        add_element(root, "layer", {{"id", "1"}, {"name", "Tiles"}, {"width", width}, {"height", height}});
    const pugi::xml_node things = add_element(root, "objectgroup", {{"id", "2"}, {"name", "Things"}});

    std::string csv;
    int next_id = 1;
    for (const Cell cell : map.cells()) {
        const TileInfo& info = map.info(cell);
        const TileSettings settings = blueprint.settings_at(cell);
        const auto text = sign_texts.find(map.index_of(cell));
        const bool is_dressed = settings.look() || settings.colour();
        const bool is_object = (settings != info.usual && !is_dressed) || text != sign_texts.end();
        csv += cell.x == 0 ? "\n" : "";
        csv += is_object || info.tile == Tile::empty
                   ? "0"
                   : (is_dressed ? wardrobe.gid_text_for(info, settings) : gid_text(info));
        csv += cell == map.cells().last ? '\n' : ',';
        if (!is_object) continue;
        const pugi::xml_node thing = add_thing(things, next_id++, map, cell);
        if (text != sign_texts.end()) add_property(thing, sign_text_property, text->second);
        for (const SettingInfo& setting : setting_table) {
            if (settings.*setting.member != info.usual.*setting.member) add_setting(thing, setting, settings);
        }
    }
    add_element(tiles, "data", {{"encoding", "csv"}}).text() = csv.c_str();
    root.append_attribute("nextobjectid") = next_id;
    return xml_text(xml);
}

std::string export_tileset(std::string_view picture_name) {
    pugi::xml_document xml;
    describe_tiles(add_root(xml, "tileset", {{"name", "Inkhop"}}), picture_name, std::nullopt);
    return xml_text(xml);
}

}  // namespace inkhop
