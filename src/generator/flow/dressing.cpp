#include "flow/dressing.hpp"

#include <array>

namespace inkhop {
namespace {

struct Material {
    Look look;
    Crayon colour;
};

struct Outfit {
    Theme theme;
    std::array<Material, 5> parts;  ///< by SketchPart
};

// clang-format off
constexpr auto outfits = [] {
    using L = Look;
    using C = Crayon;
    return std::to_array<Outfit>({
    //                     land                   deep land              buildings              trunks                 crowns
    {Theme::green,      {{{L::earth, C::green},  {L::earth, C::green},  {L::wood, C::brown},   {L::wood, C::brown},   {L::leaf, C::green}}}},
    {Theme::green,      {{{L::leaf, C::green},   {L::earth, C::brown},  {L::brick, C::red},    {L::wood, C::brown},   {L::petal, C::pink}}}},
    {Theme::yellow,     {{{L::sand, C::yellow},  {L::stone, C::orange}, {L::brick, C::orange}, {L::wood, C::brown},   {L::leaf, C::green}}}},
    {Theme::blue,       {{{L::snow, C::white},   {L::stone, C::blue},   {L::wood, C::red},     {L::wood, C::brown},   {L::snow, C::blue}}}},
    {Theme::orange,     {{{L::wood, C::orange},  {L::brick, C::brown},  {L::metal, C::grey},   {L::metal, C::grey},   {L::cloth, C::yellow}}}},
    {Theme::red,        {{{L::brick, C::red},    {L::stone, C::grey},   {L::metal, C::blue},   {L::wood, C::brown},   {L::leaf, C::orange}}}},
    {Theme::copybook,   {{{L::crayon, C::purple}, {L::cloth, C::pink},  {L::wood, C::yellow},  {L::wood, C::brown},   {L::petal, C::pink}}}},
    {Theme::blueprint,  {{{L::chalk, C::white},  {L::chalk, C::white},  {L::metal, C::yellow}, {L::chalk, C::white},  {L::chalk, C::white}}}},
    {Theme::staves,     {{{L::cloth, C::red},    {L::wood, C::brown},   {L::metal, C::yellow}, {L::wood, C::black},   {L::petal, C::purple}}}},
    {Theme::chart,      {{{L::sand, C::yellow},  {L::stone, C::brown},  {L::wood, C::red},     {L::wood, C::brown},   {L::leaf, C::green}}}},
    {Theme::blackboard, {{{L::chalk, C::white},  {L::chalk, C::blue},   {L::chalk, C::yellow}, {L::chalk, C::white},  {L::chalk, C::pink}}}},
    });
}();
// clang-format on

constexpr std::array open_air_backdrops = {BackdropVariant::day, BackdropVariant::morning, BackdropVariant::dusk,
                                           BackdropVariant::night};

/// The half width of each row of a crown, from the top: a round tree, a fir, a parasol, a poplar and a bush.
constexpr std::array<std::string_view, 5> crown_shapes = {"1221", "00112", "13", "01110", "011"};

/// On level ground, away from its edges, and with nothing else near, so that it hides nothing.
bool try_to_plant_tree(FlowSketch& sketch, int x, std::string_view crown, int trunk_rows) {
    const std::optional<int> ground = sketch.surface_at(x);
    if (!ground || sketch.map().tile({x, *ground}) != Tile::solid) return false;
    if (sketch.surface_at(x - 1) != ground || sketch.surface_at(x + 1) != ground) return false;
    const Cell root = {x, *ground - 1};
    const Cell fork = root.shifted(0, 1 - trunk_rows);
    Cell row = fork.shifted(0, -static_cast<int>(crown.size()));
    for (const CellRange& room : {CellRange{fork, root}, CellRange{row.shifted(-3, 0), fork.shifted(3, -1)}}) {
        for (const Cell cell : room) {
            if (!sketch.map().contains(cell) || sketch.map().tile(cell) != Tile::empty) return false;
        }
    }
    sketch.fill({fork, root}, Tile::scenery, SketchPart::trunk);
    for (const char half : crown) {
        sketch.fill({row.shifted('0' - half, 0), row.shifted(half - '0', 0)}, Tile::scenery, SketchPart::crown);
        row = row.shifted(0, 1);
    }
    return true;
}

}  // namespace

Blueprint dressed(FlowSketch sketch, Random& random) {
    const Outfit outfit = random.pick(outfits);
    Blueprint blueprint{.theme = outfit.theme, .backdrop = random.pick(open_air_backdrops)};
    for (int x = random.between(0, 20); x < sketch.map().width(); x += random.between(1, 3)) {
        const std::string_view crown = random.pick(crown_shapes);
        if (try_to_plant_tree(sketch, x, crown, random.between(1, 3))) x += random.between(3, 36);
    }
    blueprint.map = sketch.map();
    for (const Cell cell : blueprint.map.cells()) {
        const TileInfo& info = blueprint.map.info(cell);
        if (!info.settings.has(Setting::look)) continue;
        const Material material = outfit.parts[static_cast<std::size_t>(sketch.part_at(cell))];
        TileSettings settings = info.usual;
        settings.look_number = static_cast<int>(material.look) + 1;
        settings.colour_number = static_cast<int>(material.colour) + 1;
        blueprint.settings.set(blueprint.map.index_of(cell), settings);
    }
    return blueprint;
}

}  // namespace inkhop
