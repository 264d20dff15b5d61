#include <stdexcept>

#include "fuzz/targets.hpp"
#include "inkhop/formats/level_text.hpp"
#include "inkhop/tiled/export.hpp"
#include "inkhop/tiled/import.hpp"

namespace inkhop::test {
namespace {

/// The only exception allowed is `MapError`, and only on the way in.
void import_and_go_round(std::string_view bytes, const ImportOptions& options, const std::string& neighbour) {
    ImportedLevel imported;
    try {
        imported = import_map(bytes, options, [&](const std::filesystem::path&) { return neighbour; });
    } catch (const MapError&) {
        return;
    }
    const Level level = read_level(imported.text).level.value();
    const ImportedLevel again = import_map(export_map(level.blueprint(), "a.tsx", "a.png"), {},
                                           [](const std::filesystem::path&) { return export_tileset("a.png"); });
    if (read_level(again.text).level.value().stage().hash() != level.stage().hash()) {
        throw std::logic_error("an exported level comes back with the same hash");
    }
}

ImportOptions lenient_options() {
    ImportOptions options{.start = Cell{}};
    read_tile_choices("4=cannon-left *=solid", options.tiles);
    return options;
}

}  // namespace

void fuzz_map(std::string_view bytes) {
    const std::size_t split = std::min(bytes.find('\f'), bytes.size());
    import_and_go_round(bytes.substr(0, split), lenient_options(),
                        std::string(bytes.substr(std::min(split + 1, bytes.size()))));
}

void fuzz_sheet(std::string_view bytes) {
    import_and_go_round("//\n" + std::string(bytes), lenient_options(), "");
}

void fuzz_choices(std::string_view bytes) {
    ImportOptions options{.start = Cell{}};
    try {
        read_tile_choices(bytes, options.tiles);
    } catch (const MapError&) {
        return;
    }
    import_and_go_round("-1,1\n30,spider\n", options, "");
}

}  // namespace inkhop::test
