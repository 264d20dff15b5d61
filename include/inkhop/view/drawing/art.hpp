#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace inkhop {

/// Art is drawn in units of which a tile has this many. In a window 720 high a unit is a pixel.
inline constexpr float tile_units = 48;

/// Every drawing in assets/art but the backdrops. `art_table` says where each is, and has the same order.
enum class Art : std::uint8_t {
    // clang-format off
    hero_idle, hero_blink, hero_run, hero_jump, hero_fall, hero_climb, hero_die, hero_celebrate,
    walker, flyer, monster, shot, spikes, cannon,
    star, big_star, gem, key, bottle, spring, ladder, ladder_top, checkpoint, flag, sign, exit,
    cloud, lift, propeller, belt, door, door_frame, door_lock, start, stop, dashes,
    fill, top, side, underside, top_corner, bottom_corner, top_nook, bottom_nook, join, platform, buried, shadow, wall, mural, decoration,
    dust, droplet, sparkle, scrap, ring, splat, spot,
    big_star_empty, clock, hourglass, blot, medal, padlock, tick, cross,
    pointer, arrow, checkbox, knob, node, tape, bubble_tail, wipe, hatching, logo,
    tool_leave, tool_save, tool_undo, tool_brush, tool_eraser, tool_line, tool_rectangle, tool_fill,
    tool_pick, tool_select, tool_grid, tool_jump, tool_reach, tool_details, tool_keys, tool_play,
    card, bubble, highlight, keycap, track,
    // clang-format on
};

/// The folders of ground: the five themes in their order, and then these two.
inline constexpr auto colour_folders =
    std::to_array<std::string_view>({"blue", "green", "orange", "red", "yellow", "ice", "earth"});
inline constexpr int ice_colour = 5;
inline constexpr int earth_colour = 6;

struct ArtInfo {
    Art art;
    std::string_view path;  ///< below assets/art, less ".svg"; `*` stands for a colour, and frames add "_0" and on
    int frames = 1;         ///< of an animation, or variants
    int colours = 1;        ///< how many of `colour_folders` it comes in
};

// clang-format off
inline constexpr auto art_table = std::to_array<ArtInfo>({
    {Art::hero_idle, "hero/idle", 4},
    {Art::hero_blink, "hero/blink"},
    {Art::hero_run, "hero/run", 8},
    {Art::hero_jump, "hero/jump"},
    {Art::hero_fall, "hero/fall", 2},
    {Art::hero_climb, "hero/climb", 4},
    {Art::hero_die, "hero/die"},
    {Art::hero_celebrate, "hero/celebrate", 4},

    {Art::walker, "enemies/walker", 6},
    {Art::flyer, "enemies/flyer", 4},
    {Art::monster, "enemies/monster", 4},
    {Art::shot, "enemies/shot", 2},
    {Art::spikes, "enemies/spikes", 2},
    {Art::cannon, "enemies/cannon"},

    {Art::star, "things/star"},
    {Art::big_star, "things/big_star"},
    {Art::gem, "things/gem", 4},
    {Art::key, "things/key"},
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
    {Art::door, "things/door"},
    {Art::door_frame, "things/door_frame"},
    {Art::door_lock, "things/door_lock"},
    {Art::start, "things/start"},
    {Art::stop, "things/stop"},
    {Art::dashes, "things/dashes"},

    {Art::fill, "ground/*/fill", 5, 7},
    {Art::top, "ground/*/top", 5, 7},
    {Art::side, "ground/*/side", 3, 7},
    {Art::underside, "ground/*/underside", 3, 7},
    {Art::top_corner, "ground/*/top_corner", 1, 7},
    {Art::bottom_corner, "ground/*/bottom_corner", 1, 7},
    {Art::top_nook, "ground/*/top_nook", 1, 7},
    {Art::bottom_nook, "ground/*/bottom_nook", 1, 7},
    {Art::join, "ground/*/join", 1, 7},
    {Art::platform, "ground/*/platform", 1, 5},
    {Art::buried, "ground/buried", 6},
    {Art::shadow, "ground/shadow"},
    {Art::wall, "themes/*/wall", 1, 5},
    {Art::mural, "themes/*/mural", 8, 5},
    {Art::decoration, "themes/*/decoration", 6, 5},

    {Art::dust, "effects/dust"},
    {Art::droplet, "effects/droplet"},
    {Art::sparkle, "effects/sparkle"},
    {Art::scrap, "effects/scrap", 6},
    {Art::ring, "effects/ring"},
    {Art::splat, "effects/splat"},
    {Art::spot, "effects/spot"},  // a white dot 16 across

    // Icons about 36 across, but the empty star, which is 54 like the full one.
    {Art::big_star_empty, "interface/big_star_empty"},
    {Art::clock, "interface/clock"},
    {Art::hourglass, "interface/hourglass"},
    {Art::blot, "interface/blot"},
    {Art::medal, "interface/medal"},
    {Art::padlock, "interface/padlock"},
    {Art::tick, "interface/tick"},
    {Art::cross, "interface/cross"},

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

    constexpr ArtFrame(Art drawing, int number = 0, int colour_index = 0)
        : art(drawing), frame(number), colour(colour_index) {}
};

}  // namespace inkhop
