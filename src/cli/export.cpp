#include "inkhop/tiled/export.hpp"

#include <fmt/format.h>

#include "inkhop/cli/loading.hpp"
#include "inkhop/cli/map_commands.hpp"
#include "inkhop/cli/output.hpp"
#include "inkhop/cli/sealed_output.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

Image draw_tileset(Theme theme) {
    using namespace tileset_layout;
    Renderer renderer(picture_size);
    Canvas canvas(renderer, find_resources(), tile_pixels);
    renderer.clear(colours::paper);
    canvas.begin();
    for (int number = 0; number < std::ssize(tile_table); ++number) {
        const TileInfo& info = tile_table[static_cast<std::size_t>(number)];
        const Boxf box = Boxf::at(canvas.to_units(corner_of(number).as<float>()),
                                  canvas.to_units(Vec2i{tile_pixels, tile_pixels}.as<float>()));
        canvas.set_clip(box);
        draw_tile_icon(canvas, info, theme, box, info.usual);
    }
    canvas.end();
    return renderer.read_pixels();
}

}  // namespace

ExitStatus execute(const ExportCommand& command) {
    const std::filesystem::path& map = command.output;
    if (lower_case_extension(map) != ".tmx") {
        throw std::runtime_error(fmt::format("{} is not the name of a .tmx file, which is what export writes",
                                             in_quotes(path_to_utf8(map))));
    }
    const std::filesystem::path tileset = std::filesystem::path(map).replace_extension().concat("-tiles.tsx");
    const std::filesystem::path picture = std::filesystem::path(tileset).replace_extension(".png");
    for (const std::filesystem::path& path : {map, tileset, picture}) rehearse_write(path);

    const std::optional<Level> level = load_level(command.level).level;
    if (!level) return ExitStatus::bad_content;
    const std::string png = encode_png(draw_tileset(level->blueprint().theme));

    // The map goes last, so that it is never there without what it needs.
    const auto is_same = [&](const std::filesystem::path& old) { return read_file(old, png.size()) == png; };
    write_output(picture, png, {"this tileset's picture", is_same});
    write_sealed_output(tileset, export_tileset(path_to_utf8(picture.filename())), SealedKind::exported_xml);
    write_sealed_output(
        map, export_map(level->blueprint(), path_to_utf8(tileset.filename()), path_to_utf8(picture.filename())),
        SealedKind::exported_xml);
    return ExitStatus::success;
}

}  // namespace inkhop
