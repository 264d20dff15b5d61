#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "inkhop/sim/appearance.hpp"

namespace inkhop {

/// Art is drawn in units of which a tile has this many. In a window 720 high a unit is a pixel.
inline constexpr float tile_units = 48;

/// Every drawing in assets/art but the backdrops. `art_table` says where each is, and has the same order.
enum class Art : std::uint8_t {
    // clang-format off
    hero_idle, hero_blink, hero_run, hero_jump, hero_fall, hero_climb, hero_die, hero_celebrate,
    hero_stroke, hero_cling, hero_bead,
    walker, flyer, monster, shot, spikes, cannon, charger, pin, hopper, rubber, chaser,
    boss_body, boss_face, boss_shot, boss_whole, compass_leg, compass_needle, compass_lead, stapler_jaw,
    boss_arrow, boss_shading, boss_teeth, boss_disc, boss_dial, boss_weak_spot, boss_feat, boss_heart, boss_snore, shut_exit,
    rubbed_edge,
    star, big_star, gem, key, bottle, spring, ladder, ladder_top, checkpoint, flag, sign, exit,
    cloud, lift, propeller, belt, door, door_frame, door_lock, start, stop, dashes,
    torn_edge,
    tissue, flap, inked, dotted, beat_inked, beat_dotted, block_switch, hole,
    fill, top, side, underside, top_corner, bottom_corner, top_nook, bottom_nook, join, seam, platform, buried, shadow, wall, mural, decoration,
    dust, droplet, sparkle, scrap, ring, splat, spot, stroke, dab, alert,
    footprint, landing, speck, smear, handprint, death_blot,
    big_star_empty, clock, hourglass, blot, medal, padlock, tick, cross,
    medal_silver, medal_bronze, inkpot, inkpot_ink, inkpot_empty,
    pointer, arrow, checkbox, knob, node, tape, bubble_tail, wipe, hatching, logo,
    desk, crayons, fountain_pen, torn_margin, wire,
    notebook_pages, notebook_cover, notebook_label, notebook_rosette, plank,
    tool_leave, tool_save, tool_undo, tool_brush, tool_eraser, tool_line, tool_rectangle, tool_fill,
    tool_pick, tool_select, tool_grid, tool_jump, tool_reach, tool_details, tool_keys, tool_play,
    tool_slope, tool_pen, tool_tune, tool_paths, group_badge,
    card, bubble, highlight, keycap, track,
    // clang-format on
};

/// The folders of ground: the first five colours in their order, three more with colours of their own, and the looks.
inline constexpr auto colour_folders = std::to_array<std::string_view>(
    {"blue",        "green",        "orange",      "red",        "yellow",     "ice",         "earth",
     "wax",         "looks/crayon", "looks/earth", "looks/wood", "looks/leaf", "looks/petal", "looks/stone",
     "looks/brick", "looks/metal",  "looks/cloth", "looks/snow", "looks/sand", "looks/ink",   "looks/chalk"});
inline constexpr int first_look_folder = 8;
static_assert(colour_folders.size() == first_look_folder + look_names.size());
/// Ice, earth and wax have no platforms, so their places are only held.
inline constexpr auto platform_folders = [] {
    auto folders = colour_folders;
    for (int folder = crayon_theme_count; folder < first_look_folder; ++folder) folders[folder] = folders.front();
    return folders;
}();
inline constexpr int ice_colour = 5;
inline constexpr int earth_colour = 6;
inline constexpr int wax_colour = 7;

/// The hero is pale while his stroke is spent.
inline constexpr auto hero_folders = std::to_array<std::string_view>({"hero", "hero/pale"});
inline constexpr int pale_colour = 1;

// By Group. The first group's key and door are the plain ones.
inline constexpr auto group_folders =
    std::to_array<std::string_view>({"groups/1", "groups/2", "groups/3", "groups/4", "groups/5"});
inline constexpr auto lock_folders =
    std::to_array<std::string_view>({"things", "groups/2", "groups/3", "groups/4", "groups/5"});

/// By Boss.
inline constexpr auto boss_folders = std::to_array<std::string_view>({"sharpener", "compass", "stapler", "eraser"});

struct ArtInfo {
    Art art;
    std::string_view path;  ///< below assets/art, less ".svg"; `*` stands for a colour, and frames add "_0" and on
    int frames = 1;         ///< of an animation, or variants
    int colours = 1;        ///< how many of `folders` it comes in
    std::span<const std::string_view> folders = colour_folders;

    constexpr bool shows_hero() const { return folders.data() == hero_folders.data(); }
};

// clang-format off
inline constexpr auto art_table = std::to_array<ArtInfo>({
    {Art::hero_idle, "*/idle", 4, 2, hero_folders},
    {Art::hero_blink, "*/blink", 1, 2, hero_folders},
    {Art::hero_run, "*/run", 8, 2, hero_folders},
    {Art::hero_jump, "*/jump", 1, 2, hero_folders},
    {Art::hero_fall, "*/fall", 2, 2, hero_folders},
    {Art::hero_climb, "*/climb", 4, 2, hero_folders},
    {Art::hero_die, "*/die", 1, 2, hero_folders},
    {Art::hero_celebrate, "*/celebrate", 4, 2, hero_folders},

    {Art::hero_stroke, "*/stroke", 2, 2, hero_folders},
    {Art::hero_cling, "*/cling", 2, 2, hero_folders},
    {Art::hero_bead, "*/bead", 2, 2, hero_folders},
    {Art::walker, "enemies/walker", 6},
    {Art::flyer, "enemies/flyer", 4},
    {Art::monster, "enemies/monster", 4},
    {Art::shot, "enemies/shot", 2},
    {Art::spikes, "enemies/spikes", 2},
    {Art::cannon, "enemies/cannon"},

    // Two frames for each Activity.
    {Art::charger, "enemies/charger", 8},
    {Art::pin, "enemies/pin", 8},
    {Art::hopper, "enemies/hopper", 8},
    {Art::rubber, "enemies/rubber", 8},
    {Art::chaser, "enemies/chaser", 4},
    {Art::boss_body, "bosses/*/body", 4, 4, boss_folders},  // by the hits taken
    {Art::boss_face, "bosses/*/face", 6, 4, boss_folders},
    {Art::boss_shot, "bosses/*/shot", 4, 4, boss_folders},
    {Art::boss_whole, "bosses/*/whole", 1, 4, boss_folders},
    {Art::compass_leg, "bosses/compass/leg"},
    {Art::compass_needle, "bosses/compass/needle"},
    {Art::compass_lead, "bosses/compass/lead"},
    {Art::stapler_jaw, "bosses/stapler/jaw"},
    {Art::boss_arrow, "bosses/arrow"},
    {Art::boss_shading, "bosses/shading"},
    {Art::boss_teeth, "bosses/teeth"},
    {Art::boss_disc, "bosses/disc"},
    {Art::boss_dial, "bosses/dial"},
    {Art::boss_weak_spot, "bosses/weak_spot"},
    {Art::boss_feat, "bosses/feat", 4},  // by Feat
    {Art::boss_heart, "bosses/heart", 2},
    {Art::boss_snore, "bosses/snore"},
    {Art::shut_exit, "bosses/shut_exit"},
    {Art::rubbed_edge, "enemies/rubbed_edge"},  // 96 high
    {Art::star, "things/star"},
    {Art::big_star, "things/big_star"},
    {Art::gem, "things/gem", 4},
    {Art::key, "*/key", 1, 5, lock_folders},
    {Art::bottle, "things/bottle"},
    {Art::spring, "things/spring", 4},
    {Art::ladder, "things/ladder"},
    {Art::ladder_top, "things/ladder_top"},
    {Art::checkpoint, "things/checkpoint"},
    {Art::flag, "things/flag", 4},
    {Art::sign, "things/sign"},
    {Art::exit, "things/exit", 4},
    {Art::cloud, "things/cloud"},
    {Art::lift, "things/lift"},
    {Art::propeller, "things/propeller", 3},
    {Art::belt, "things/belt", 6},
    {Art::door, "*/door", 1, 5, lock_folders},
    {Art::door_frame, "things/door_frame"},
    {Art::door_lock, "*/door_lock", 1, 5, lock_folders},
    {Art::start, "things/start"},
    {Art::stop, "things/stop"},
    {Art::dashes, "things/dashes"},
    {Art::torn_edge, "things/torn_edge", 6},  // the cells of one tear, from left to right
    {Art::tissue, "things/tissue"},
    {Art::flap, "things/flap"},
    {Art::inked, "*/inked", 1, 5, group_folders},
    {Art::dotted, "*/dotted", 1, 5, group_folders},
    {Art::beat_inked, "things/beat_inked"},
    {Art::beat_dotted, "things/beat_dotted"},
    {Art::block_switch, "*/switch", 2, 5, group_folders},
    {Art::hole, "*/hole", 1, 5, group_folders},

    {Art::fill, "ground/*/fill", 5, colour_folders.size()},
    {Art::top, "ground/*/top", 5, colour_folders.size()},
    {Art::side, "ground/*/side", 3, colour_folders.size()},
    {Art::underside, "ground/*/underside", 3, colour_folders.size()},
    {Art::top_corner, "ground/*/top_corner", 1, colour_folders.size()},
    {Art::bottom_corner, "ground/*/bottom_corner", 1, colour_folders.size()},
    {Art::top_nook, "ground/*/top_nook", 1, colour_folders.size()},
    {Art::bottom_nook, "ground/*/bottom_nook", 1, colour_folders.size()},
    {Art::join, "ground/*/join", 1, 8},
    {Art::seam, "ground/seam", 4},  // white, to tint
    {Art::platform, "ground/*/platform", 1, platform_folders.size(), platform_folders},
    {Art::buried, "ground/buried", 6},
    {Art::shadow, "ground/shadow"},
    {Art::wall, "themes/*/wall", 1, theme_names.size(), theme_names},
    {Art::mural, "themes/*/mural", 8, theme_names.size(), theme_names},
    {Art::decoration, "themes/*/decoration", 6, theme_names.size(), theme_names},

    {Art::dust, "effects/dust"},
    {Art::droplet, "effects/droplet"},
    {Art::sparkle, "effects/sparkle"},
    {Art::scrap, "effects/scrap", 6},
    {Art::ring, "effects/ring"},
    {Art::splat, "effects/splat"},
    {Art::spot, "effects/spot"},  // a white dot 16 across
    {Art::stroke, "effects/stroke"},  // white, and 192 long from its tail
    {Art::dab, "effects/dab"},    // white, and 8 across
    {Art::alert, "effects/alert"},

    {Art::footprint, "stains/footprint", 4},
    {Art::landing, "stains/landing", 4},
    {Art::speck, "stains/speck", 3},
    {Art::smear, "stains/smear", 3},
    {Art::handprint, "stains/handprint", 3},
    {Art::death_blot, "stains/death_blot", 4},

    // Icons about 36 across, but the empty star, which is 54 like the full one.
    {Art::big_star_empty, "interface/big_star_empty"},
    {Art::clock, "interface/clock"},
    {Art::hourglass, "interface/hourglass"},
    {Art::blot, "interface/blot"},
    {Art::medal, "interface/medal"},
    {Art::padlock, "interface/padlock"},
    {Art::tick, "interface/tick"},
    {Art::cross, "interface/cross"},
    {Art::medal_silver, "interface/medal_silver"},
    {Art::medal_bronze, "interface/medal_bronze"},
    {Art::inkpot, "interface/inkpot"},          // 54 across, and laid over its ink
    {Art::inkpot_ink, "interface/inkpot_ink"},  // white, to tint
    {Art::inkpot_empty, "interface/inkpot_empty"},

    {Art::pointer, "interface/pointer"},    // a crayon 42 long that points right
    {Art::arrow, "interface/arrow"},        // a triangle 24 high that points right
    {Art::checkbox, "interface/checkbox"},  // 30 square
    {Art::knob, "interface/knob"},          // 24 across
    {Art::node, "interface/node"},          // a white disc 74 across, to tint
    {Art::tape, "interface/tape"},          // 96 by 26
    {Art::bubble_tail, "interface/bubble_tail"},
    {Art::wipe, "interface/wipe"},
    {Art::hatching, "interface/hatching"},  // one cell of white strokes, to tint
    {Art::logo, "interface/logo"},          // 600 by 260

    {Art::desk, "interface/desk"},  // one board, which repeats both ways
    {Art::crayons, "interface/crayons"},
    {Art::fountain_pen, "interface/fountain_pen"},  // its point is its origin
    {Art::torn_margin, "interface/torn_margin"},    // 28 by 36, and repeats downward
    {Art::wire, "interface/wire"},                  // one ring of an open notebook

    // A notebook stands on its origin, 184 by 250, and is these three laid over each other.
    {Art::notebook_pages, "interface/notebook_pages"},
    {Art::notebook_cover, "interface/notebook_cover"},  // white, to tint
    {Art::notebook_label, "interface/notebook_label"},
    {Art::notebook_rosette, "interface/notebook_rosette"},
    {Art::plank, "interface/plank"},  // 240 long from its top left

    // The editor's buttons, 44 square.
    {Art::tool_leave, "editor/leave"},
    {Art::tool_save, "editor/save"},
    {Art::tool_undo, "editor/undo"},
    {Art::tool_brush, "editor/brush"},
    {Art::tool_eraser, "editor/eraser"},
    {Art::tool_line, "editor/line"},
    {Art::tool_rectangle, "editor/rectangle"},
    {Art::tool_fill, "editor/fill"},
    {Art::tool_pick, "editor/pick"},
    {Art::tool_select, "editor/select"},
    {Art::tool_grid, "editor/grid"},
    {Art::tool_jump, "editor/jump"},
    {Art::tool_reach, "editor/reach"},
    {Art::tool_details, "editor/details"},
    {Art::tool_keys, "editor/keys"},
    {Art::tool_play, "editor/play"},
    {Art::tool_slope, "editor/slope"},
    {Art::tool_pen, "editor/pen_line"},
    {Art::tool_tune, "editor/tune"},
    {Art::tool_paths, "editor/paths"},
    {Art::group_badge, "editor/badge", 5},

    // For Canvas::draw_panel.
    {Art::card, "interface/card"},
    {Art::bubble, "interface/bubble"},
    {Art::highlight, "interface/highlight"},  // white, to tint
    {Art::keycap, "interface/keycap"},
    {Art::track, "interface/track"},          // white, to tint; 14 high
});
// clang-format on

constexpr const ArtInfo& art_info(Art art) {
    return art_table[static_cast<std::size_t>(art)];
}

/// One file of a drawing.
struct ArtFrame {
    Art art;
    int frame = 0;  ///< any number: it wraps round
    int colour = 0;
    int dye = 0;  ///< a Dye's number, or 0 for the picture as it was drawn

    constexpr ArtFrame(Art drawing, int number = 0, int colour_index = 0, int dye_number = 0)
        : art(drawing), frame(number), colour(colour_index), dye(dye_number) {}
};

}  // namespace inkhop
