#include "map_reader.hpp"

#include <fmt/format.h>

#include "document.hpp"
#include "inkhop/core/path.hpp"
#include "layer_data.hpp"

namespace inkhop {
namespace {

constexpr int most_neighbours = 1000;
/// Roughly what even an empty string takes in memory.
constexpr std::size_t string_overhead = 32;

/// Puts `context` before the message of whatever `read` throws.
template <typename Read>
auto within(const std::string& context, const Read& read) {
    try {
        return read();
    } catch (const MapError& error) {
        throw MapError(fmt::format("{}: {}", context, error.what()));
    }
}

/// Before Tiled 1.2, JSON had an object where it now has a list.
void add_properties(const Node& listed, Properties& properties) {
    if (!listed.is_structured()) return;
    for (auto entry = listed.begin(); entry != listed.end(); ++entry) {
        if (listed.is_object()) {
            properties[lower_case(entry.key())] = text_of(*entry);
        } else {
            properties[lower_case(text_of(field_of(*entry, "name")))] = text_of(field_of(*entry, "value"));
        }
    }
}

/// Tiled 1.9 alone calls the type a class.
void add_description(const Node& node, Description& description) {
    for (const char* const name : {"type", "class"}) {
        if (std::string text = text_of(field_of(node, name)); !text.empty()) description.class_name = std::move(text);
    }
    add_properties(field_of(node, "properties"), description.properties);
}

Vec2<double> anchor_named(std::string_view name) {
    if (name.empty() || name == "unspecified") return Tileset{}.anchor;
    const auto share = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
    return {share(name.ends_with("left"), name.ends_with("right")),
            share(name.starts_with("top"), name.starts_with("bottom"))};
}

std::shared_ptr<const Tileset> tileset_in(const Node& node) {
    auto tileset = std::make_shared<Tileset>();
    tileset->anchor = anchor_named(text_of(field_of(node, "objectalignment")));
    for (const Node& tile : list_of(node, "tiles")) add_description(tile, tileset->tiles[gid_of(field_of(tile, "id"))]);
    if (const Node& tiles = field_of(node, "tiles"); tiles.is_object()) {
        for (const auto& tile : tiles.items()) add_description(tile.value(), tileset->tiles[gid_of(tile.key())]);
    }
    if (const Node& tiles = field_of(node, "tileproperties"); tiles.is_object()) {
        for (const auto& tile : tiles.items())
            add_properties(tile.value(), tileset->tiles[gid_of(tile.key())].properties);
    }
    return tileset;
}

void check_is_grid(const Node& root) {
    const std::string type = text_of(field_of(root, "type"));
    if (type == "tileset" || type == "template") {
        throw MapError(fmt::format("this is a Tiled {}; import the map that uses it", type));
    }
    if ((!type.empty() && type != "map") || !root.contains("width") || !root.contains("tilewidth")) {
        throw MapError("this is not a Tiled map: it does not give a map's size and the size of its tiles");
    }
    const std::string orientation = text_of(field_of(root, "orientation"));
    if (!orientation.empty() && orientation != "orthogonal") {
        throw MapError(
            fmt::format("the map's orientation is {}, and a level is a grid of upright squares; "
                        "only an orthogonal map can be imported",
                        in_quotes(orientation)));
    }
}

/// Sets what `node` says, and leaves the rest as a template gave it.
void add_object_fields(const Node& node, MapObject& object) {
    add_description(node, object.description);
    if (node.contains("gid")) object.gid = gid_of(field_of(node, "gid")), object.tileset = nullptr;
    object.position = {number_of(node, "x"), number_of(node, "y")};
    object.size = {number_of(node, "width", object.size.x), number_of(node, "height", object.size.y)};
    object.degrees = number_of(node, "rotation", object.degrees);
    object.is_outline = object.is_outline || node.contains("polygon") || node.contains("polyline");
}

/// Of a template, whose XML has a list of one where its JSON has the thing itself.
const Node& only_one(const Node& root, const char* name, const char* list) {
    return list_of(root, list).empty() ? field_of(root, name) : list_of(root, list).front();
}

class MapReader {
public:
    explicit MapReader(NeighbourReader read_neighbour) : read_neighbour_(read_neighbour) {}

    TiledMap read(std::string_view text) {
        bytes_ = text.size();
        const Node root = parse_document(text);
        check_is_grid(root);
        map_.infinite = flag_of(root, "infinite", false);
        map_.size = {whole_number_of(root, "width"), whole_number_of(root, "height")};
        if (!map_.infinite) check_map_size(map_.size.x, map_.size.y);
        map_.tile_size = {number_of(root, "tilewidth"), number_of(root, "tileheight")};
        if (map_.tile_size.x < 1 || map_.tile_size.y < 1) throw MapError("the map's tiles have no size");
        add_properties(field_of(root, "properties"), map_.properties);
        for (const Node& entry : list_of(root, "tilesets")) map_.tilesets[first_gid_of(entry)] = tileset_of(entry, {});
        add_layers(root, {});
        return std::move(map_);
    }

private:
    static Gid first_gid_of(const Node& entry) {
        return entry.contains("firstgid") ? gid_of(field_of(entry, "firstgid")) : 1;
    }

    /// Counts memory or work against the limit on a map's size.
    void spend(std::size_t bytes) {
        bytes_ += bytes;
        if (bytes_ <= max_map_bytes) return;
        throw MapError(
            fmt::format("with its tilesets and templates the map is larger than {} MB", max_map_bytes >> 20));
    }

    /// Nothing, with the reason in `trouble`, if the file cannot be read.
    std::optional<std::string> fetch(const std::filesystem::path& path, std::string& trouble) {
        if (++neighbours_ > most_neighbours) {
            throw MapError(fmt::format("the map uses more than {} other files", most_neighbours));
        }
        try {
            return read_neighbour_(path);
        } catch (const std::runtime_error& error) {
            trouble = error.what();
            return std::nullopt;
        }
    }

    Node parse_neighbour(std::string_view bytes, std::string_view type) {
        spend(bytes.size());
        Node root = parse_document(map_text(bytes));
        if (text_of(field_of(root, "type")) != type) throw MapError(fmt::format("this is not a Tiled {}", type));
        return root;
    }

    std::shared_ptr<const Tileset> tileset_of(const Node& entry, const std::filesystem::path& folder) {
        const std::string source = text_of(field_of(entry, "source"));
        if (source.empty()) return tileset_in(entry);
        const std::filesystem::path path = (folder / path_from_utf8(source)).lexically_normal();
        if (const auto known = tilesets_.find(path); known != tilesets_.end()) return known->second;
        std::string trouble;
        const std::optional<std::string> bytes = fetch(path, trouble);
        if (!bytes) map_.missing_tilesets.push_back(trouble);
        return tilesets_[path] = within("tileset " + in_quotes(source), [&] {
                   return tileset_in(bytes ? parse_neighbour(*bytes, "tileset") : Node());
               });
    }

    MapObject read_template(const std::filesystem::path& path) {
        std::string trouble;
        const std::optional<std::string> bytes = fetch(path, trouble);
        if (!bytes) throw MapError(trouble);
        const Node root = parse_neighbour(*bytes, "template");
        MapObject object;
        add_object_fields(only_one(root, "object", "objects"), object);
        if (const Node& entry = only_one(root, "tileset", "tilesets"); !entry.is_null()) {
            object.tileset = tileset_of(entry, path.parent_path());
            object.first_gid = first_gid_of(entry);
        }
        return object;
    }

    MapObject from_template(const std::string& source) {
        if (!templates_.contains(source)) {
            MapObject read =
                within("template " + in_quotes(source), [&] { return read_template(path_from_utf8(source)); });
            templates_.emplace(source, std::move(read));
        }
        const MapObject& object = templates_.at(source);
        spend(object.description.class_name.size());
        for (const auto& [name, value] : object.description.properties)
            spend(string_overhead + name.size() + value.size());
        return object;
    }

    void add_object(const Node& node, MapLayer& layer) {
        if (!flag_of(node, "visible", true)) return;
        const std::string source = text_of(field_of(node, "template"));
        MapObject object = source.empty() ? MapObject{} : from_template(source);
        object.label =
            fmt::format("object {}", whole_number_of(node, "id", static_cast<int>(layer.objects.size()) + 1));
        within(object.label, [&] { add_object_fields(node, object); });
        layer.objects.push_back(std::move(object));
    }

    Chunk chunk_of(const Node& node, const Node& layer) {
        Chunk chunk{{whole_number_of(node, "x"), whole_number_of(node, "y")},
                    {whole_number_of(node, "width", map_.size.x), whole_number_of(node, "height", map_.size.y)}};
        check_map_size(chunk.size.x, chunk.size.y);
        cells_ += chunk.size.x * chunk.size.y;
        if (cells_ > most_map_cells) {
            throw MapError(fmt::format("the layers hold more than {} cells in all", most_map_cells));
        }
        chunk.gids = decode_tiles(field_of(node, "data"), layer, static_cast<std::size_t>(chunk.size.x) * chunk.size.y);
        return chunk;
    }

    void add_contents(const Node& node, MapLayer& layer) {
        for (const Node& object : list_of(node, "objects")) add_object(object, layer);
        for (const Node& chunk : list_of(node, "chunks")) layer.chunks.push_back(chunk_of(chunk, node));
        if (!map_.infinite && layer.chunks.empty() && text_of(field_of(node, "type")) == "tilelayer") {
            layer.chunks.push_back(chunk_of(node, node));
        }
    }

    void add_layers(const Node& parent, const MapLayer& group) {
        if (group.names.size() > deepest_group) {
            throw MapError(fmt::format("groups lie more than {} deep", deepest_group));
        }
        for (const Node& node : list_of(parent, "layers")) {
            const std::string type = text_of(field_of(node, "type"));
            if (type == "imagelayer") continue;
            MapLayer layer = group;
            for (const std::string& name : layer.names) spend(string_overhead + name.size());
            layer.names.push_back(text_of(field_of(node, "name")));
            if (!flag_of(node, "visible", true)) layer.hidden_depth = static_cast<int>(layer.names.size());
            within("layer " + in_quotes(layer.names.back()), [&] {
                layer.offset = {layer.offset.x + number_of(node, "offsetx"),
                                layer.offset.y + number_of(node, "offsety")};
                if (type != "group") add_contents(node, layer);
            });
            type == "group" ? add_layers(node, layer) : map_.layers.push_back(std::move(layer));
        }
    }

    NeighbourReader read_neighbour_;
    TiledMap map_;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::string, MapObject> templates_;
    std::size_t bytes_ = 0;
    std::int64_t cells_ = 0;
    int neighbours_ = 0;
};

}  // namespace

TiledMap read_tiled_map(std::string_view text, NeighbourReader read_neighbour) {
    return MapReader(read_neighbour).read(text);
}

}  // namespace inkhop
