// A file is read into a `TiledMap`. Its chosen layers are then stamped onto one grid, from the back to the front, and
// that grid is written as level text and read again, so that what is handed on is known to load.

#include "inkhop/tiled/import.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "document.hpp"
#include "inkhop/formats/level_text.hpp"
#include "map_header.hpp"
#include "map_reader.hpp"
#include "placing.hpp"
#include "sheet_reader.hpp"
#include "stamps.hpp"

namespace inkhop {
namespace {

Tile tile_of(const Stamp* stamp) {
    return stamp != nullptr ? tile_info(stamp->meaning.symbol).tile : Tile::empty;
}

std::string column_and_row(Cell cell) {
    return fmt::format("{},{}", cell.x + 1, cell.y + 1);
}

class LevelBuilder {
public:
    LevelBuilder(const TiledMap& map, const ImportOptions& options)
        : map_(map), options_(options), layers_(chosen_layers(map, options.layer)), finder_(map, options.tiles) {}

    ImportedLevel build() {
        warnings_ = map_.warnings;
        place_objects();
        frame();
        for (const MapLayer* layer : layers_) stamp_layer(*layer);
        finder_.check_all_known();
        if (std::string left_out = finder_.shapes_left_out(); !left_out.empty())
            warnings_.push_back(std::move(left_out));
        if (outside_ > 0)
            warnings_.push_back(fmt::format("tiles and objects outside the map are left out: {}", outside_));
        settle_start();
        read_header_properties(map_, blueprint_, warnings_);
        fill_map();
        fill_signs();
        return {write_level(blueprint_), std::move(warnings_)};
    }

private:
    struct PlacedObject {
        Stamp stamp;
        CellRange cells;
    };

    /// Terrain fills what its object covers. A thing is one thing, however large it is drawn.
    void place_objects() {
        for (const MapLayer* layer : layers_) {
            for (const MapObject& object : layer->objects) {
                const Stamp stamp = finder_.stamp_of(object);
                if (tile_of(&stamp) == Tile::empty) continue;
                const auto [covered, foot] = footprint_of(object, finder_.anchor_of(object), *layer, map_);
                const bool is_terrain = tile_info(stamp.meaning.symbol).role == Role::terrain;
                objects_[layer].push_back({stamp, is_terrain ? covered : CellRange{foot, foot}});
            }
        }
    }

    /// An infinite map is as large as what is in it. One that was a level keeps that level's empty edges too.
    void frame() {
        std::optional<CellRange> frame;
        if (map_.infinite) {
            frame = painted_cells(layers_, map_);
            for (const auto& [layer, objects] : objects_) {
                for (const PlacedObject& object : objects) frame = range_round(frame, object.cells);
            }
        }
        if (!map_.infinite || map_.was_exported())
            frame = range_round(frame, {{0, 0}, {map_.size.x - 1, map_.size.y - 1}});
        if (!frame) finder_.check_all_known();
        if (!frame) throw MapError("the map is empty");
        frame_ = *frame;
        const Vec2i size{frame_.last.x - frame_.first.x + 1, frame_.last.y - frame_.first.y + 1};
        check_map_size(size.x, size.y);
        blueprint_.map = TileMap(size.x, size.y);
        stamps_.resize(blueprint_.map.cell_count());
    }

    const Stamp*& stamp_at(Cell cell) { return stamps_[blueprint_.map.index_of(cell)]; }

    /// The front wins, but decoration does not take away the ground that it is drawn over.
    void put(Cell map_cell, const Stamp& stamp) {
        const Tile tile = tile_of(&stamp);
        if (tile == Tile::empty) return;
        if (!frame_.contains(map_cell)) {
            ++outside_;
            return;
        }
        const Stamp*& held = stamp_at(map_cell.shifted(-frame_.first.x, -frame_.first.y));
        if (tile != Tile::scenery || held == nullptr) held = &stamp;
    }

    void stamp_layer(const MapLayer& layer) {
        for (const Chunk& chunk : layer.chunks) {
            const Cell corner = corner_of(chunk, layer, map_);
            auto next = chunk.gids.begin();
            for (const Cell cell : CellRange{corner, corner.shifted(chunk.size.x - 1, chunk.size.y - 1)}) {
                if (const Gid gid = *next++; gid != 0) put(cell, finder_.stamp_of(gid));
            }
        }
        for (const PlacedObject& object : objects_[&layer]) {
            const CellRange inside = object.cells.clipped_to(frame_);
            if (inside.first.x > inside.last.x || inside.first.y > inside.last.y) {
                ++outside_;
                continue;
            }
            covered_ += (inside.last.x - inside.first.x + 1) * (inside.last.y - inside.first.y + 1);
            if (covered_ > most_map_cells) {
                throw MapError(fmt::format("the objects cover more than {} cells in all", most_map_cells));
            }
            for (const Cell cell : inside) put(cell, object.stamp);
        }
    }

    void settle_start() {
        std::vector<Cell> starts;
        for (const Cell cell : blueprint_.map.cells()) {
            if (tile_of(stamp_at(cell)) == Tile::start) starts.push_back(cell);
        }
        if (options_.start) return move_start(starts, *options_.start);
        if (starts.empty()) {
            throw MapError(fmt::format("the map has no start; place one in its {} x {} tiles with --start COLUMN,ROW",
                                       blueprint_.map.width(), blueprint_.map.height()));
        }
        if (starts.size() > 1) {
            throw MapError(
                fmt::format("the map has {} starts, the first two at {} and {}; choose with --start COLUMN,ROW",
                            starts.size(), column_and_row(starts[0]), column_and_row(starts[1])));
        }
    }

    void move_start(const std::vector<Cell>& own, Cell to) {
        static const Stamp start{{tile_info(Tile::start).symbol}};
        if (!blueprint_.map.contains(to)) {
            throw MapError(fmt::format("--start {} is outside the map, which is {} x {} tiles", column_and_row(to),
                                       blueprint_.map.width(), blueprint_.map.height()));
        }
        for (const Cell cell : own) stamp_at(cell) = nullptr;
        if (own.size() == 1 && own.front() != to) {
            warnings_.push_back(fmt::format("--start moves the map's own start from {}", column_and_row(own.front())));
        }
        if (const Tile under = tile_of(stamp_at(to)); under != Tile::empty && under != Tile::scenery) {
            warnings_.push_back(
                fmt::format("the start takes the place of the '{}' at {}", tile_info(under).name, column_and_row(to)));
        }
        stamp_at(to) = &start;
    }

    void fill_map() {
        int things = 0;
        for (const Cell cell : blueprint_.map.cells()) {
            const Stamp* stamp = stamp_at(cell);
            if (stamp == nullptr) continue;
            const Meaning& meaning = stamp->meaning;
            if (tile_info(meaning.symbol).role != Role::terrain && ++things > TileMap::max_things) {
                throw MapError(fmt::format("there are too many things (cells that are not terrain); the limit is {}",
                                           TileMap::max_things));
            }
            blueprint_.map.set(cell, meaning.symbol);
            if (meaning.settings) blueprint_.settings.set(blueprint_.map.index_of(cell), meaning.settings);
        }
    }

    void fill_signs() {
        std::vector<std::string>& texts = blueprint_.sign_texts;
        std::size_t bytes = 0;
        for (const Cell cell : signs_in_order(blueprint_.map)) {
            const std::string* text = stamp_at(cell)->sign_text;
            bytes += texts.emplace_back(text != nullptr ? on_one_line(*text) : "").size();
            if (bytes > max_level_bytes) throw MapError("the signs hold more text than a level can");
        }
        if (const auto spare = map_.properties.find(spare_signs_property); spare != map_.properties.end()) {
            LineReader reader(spare->second);
            while (const std::optional<Line> line = reader.next()) texts.push_back(on_one_line(line->text));
        }
        while (!texts.empty() && texts.back().empty()) texts.pop_back();
    }

    const TiledMap& map_;
    const ImportOptions& options_;
    std::vector<const MapLayer*> layers_;
    StampFinder finder_;
    std::map<const MapLayer*, std::vector<PlacedObject>> objects_;
    CellRange frame_;                   ///< the cells of the map that become the level
    std::vector<const Stamp*> stamps_;  ///< for each cell of the level; null if it is empty
    Blueprint blueprint_;
    std::vector<std::string> warnings_;
    std::int64_t outside_ = 0;
    std::int64_t covered_ = 0;
};

}  // namespace

ImportedLevel import_map(std::string_view bytes, const ImportOptions& options, NeighbourReader read_neighbour) {
    if (bytes.size() > max_map_bytes) {
        throw MapError(fmt::format("the file is too large; the limit is {} MB", max_map_bytes >> 20));
    }
    const std::string text = map_text(bytes);
    const TiledMap map = is_document(text) ? read_tiled_map(text, read_neighbour) : read_sheet(text);
    // Maps are often passed round without their tilesets, and numbers alone can be enough.
    if (!map.missing_tilesets.empty() && options.tiles.empty()) {
        throw MapError(fmt::format("a tileset is missing: {}; put it there, or say what the tiles are with --tiles",
                                   map.missing_tilesets.front()));
    }
    ImportedLevel level = LevelBuilder(map, options).build();
    for (const std::string& trouble : map.missing_tilesets) {
        level.warnings.push_back("a tileset is missing, so only --tiles names its tiles: " + trouble);
    }
    LevelSource source;
    read_blueprint(level.text, {}, source);
    if (const Diagnostic* fault = source.diagnostics.first_error()) {
        throw MapError("the map does not make a level: " + fault->message);
    }
    return level;
}

}  // namespace inkhop
