#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "inkhop/sim/tile_settings.hpp"

namespace inkhop {

/// What a cell means, whatever its colour or worth.
enum class Tile : std::uint8_t {
    empty,
    start,
    exit,
    solid,
    platform,
    scenery,
    ice,
    belt_left,
    belt_right,
    cloud,
    spring,
    ladder,
    spikes,
    walker,
    flyer,
    flyer_vertical,
    cannon_left,
    cannon_right,
    lift,
    lift_vertical,
    stop,
    star,
    big_star,
    key,
    door,
    checkpoint,
    sign,
    bottle,
    gem,
    monster,
    line,
    slope_up,
    slope_down,
    wax,
    tissue,
    flap,
    inked,
    dotted,
    block_switch,
    hole,
    cannon_up,
    cannon_down,
    charger,
    pin,
    hopper,
    rubber,
    chaser,
    sharpener,
    compass,
    stapler,
    eraser,
};

enum class Collision : std::uint8_t { passable, platform, solid };

/// What standing on a tile does.
enum class Surface : std::uint8_t { plain, ice, belt_left, belt_right, wax, wet_ink };

enum class Role : std::uint8_t {
    terrain,  ///< does not count toward the limit on things
    fixture,  ///< a thing that stays in its cell
    mover,    ///< a thing that runs on a timetable
    actor,    ///< a thing that reacts to the hero
    boss,     ///< a thing that must be beaten before the exit opens
    kit,      ///< a thing of the XNA starter kit, with no character in the `inkhop` dialect
};

/// What the rest of the program asks about a tile, instead of naming it.
enum class Trait : std::uint8_t {
    looks_only,         ///< plays, and is hashed, as an empty cell
    changes_collision,  ///< `Terrain` says what it is at any moment
    unlocks,            ///< is gone once a key has opened it
    swaps,              ///< between a solid block and its outline
    slopes,             ///< is solid only below its surface; to all that does not ask, it is a whole block
    repels_ink,         ///< cannot be clung to
    lifts_hero,         ///< can send him higher than a jump from the ground does
    carries_hero,       ///< can move him sideways
    kills,
    collected,  ///< once, and kept through deaths
    classic,    ///< works under the classic rule sets
};

struct TileInfo {
    char symbol;  ///< what the tile map holds; also the tile's character in the `inkhop` dialect
    std::string_view name;
    Tile tile;
    Role role;
    Collision collision;
    EnumSet<Trait> traits;
    std::string_view help;
    Surface surface = Surface::plain;
    std::optional<Crayon> colour{};  ///< none: the level's theme
    int points = 0;
    EnumSet<Setting> settings{};
    TileSettings usual{};

    constexpr bool has(Trait trait) const { return traits.has(trait); }

    // For the table's rows.
    constexpr TileInfo with(Surface value) && { return surface = value, *this; }
    constexpr TileInfo in(Crayon value) && { return colour = value, settings = {Setting::look}, *this; }
    constexpr TileInfo worth(int value) && { return points = value, *this; }
    constexpr TileInfo taking(EnumSet<Setting> taken, TileSettings values = {}) && {
        return settings = taken, usual = values, *this;
    }
};

// clang-format off
/// The one description of the tiles. The parser, the palette, the help, the property tests and the check on the docs
/// all read it. A symbol is part of a level's hash, so a released one never changes.
inline constexpr auto tile_table = [] {
    using enum Role;
    using enum Trait;
    using Row = TileInfo;
    constexpr auto passable = Collision::passable;
    constexpr auto platform = Collision::platform;
    constexpr auto solid = Collision::solid;
    constexpr EnumSet<Setting> timing = {Setting::speed, Setting::period, Setting::phase};
    constexpr EnumSet<Setting> beat = {Setting::group, Setting::period, Setting::phase};
    constexpr EnumSet<Setting> drawn = {Setting::look, Setting::colour};
    constexpr TileSettings firing = {tuning::shot_speed, tuning::cannon_period_ticks};
    return std::array{
    Row{'.', "empty",           Tile::empty,          terrain, passable, {classic},                      "Open air"},
    Row{'+', "start",           Tile::start,          fixture, passable, {classic},                      "Where the hero begins; exactly one"},
    Row{'X', "exit",            Tile::exit,           fixture, passable, {classic},                      "Touching it wins"},
    Row{'#', "solid",           Tile::solid,          terrain, solid,    {classic},                      "Ground in the theme's colour"}.taking(drawn),
    Row{'b', "solid-blue",      Tile::solid,          terrain, solid,    {classic},                      "Blue ground"}.in(Crayon::blue),
    Row{'g', "solid-green",     Tile::solid,          terrain, solid,    {classic},                      "Green ground"}.in(Crayon::green),
    Row{'o', "solid-orange",    Tile::solid,          terrain, solid,    {classic},                      "Orange ground"}.in(Crayon::orange),
    Row{'r', "solid-red",       Tile::solid,          terrain, solid,    {classic},                      "Red ground"}.in(Crayon::red),
    Row{'y', "solid-yellow",    Tile::solid,          terrain, solid,    {classic},                      "Yellow ground"}.in(Crayon::yellow),
    Row{'-', "platform",        Tile::platform,       terrain, platform, {classic},                      "Holds from above; down and jump drops through"}.taking(drawn),
    Row{'B', "platform-blue",   Tile::platform,       terrain, platform, {classic},                      "Blue platform"}.in(Crayon::blue),
    Row{'G', "platform-green",  Tile::platform,       terrain, platform, {classic},                      "Green platform"}.in(Crayon::green),
    Row{'O', "platform-orange", Tile::platform,       terrain, platform, {classic},                      "Orange platform"}.in(Crayon::orange),
    Row{'R', "platform-red",    Tile::platform,       terrain, platform, {classic},                      "Red platform"}.in(Crayon::red),
    Row{'Y', "platform-yellow", Tile::platform,       terrain, platform, {classic},                      "Yellow platform"}.in(Crayon::yellow),
    Row{':', "scenery",         Tile::scenery,        terrain, passable, {looks_only, classic},          "A back wall, for looks only"}.taking(drawn),
    Row{'i', "ice",             Tile::ice,            terrain, solid,    {repels_ink},                   "Slow to speed up on and to stop on"}.with(Surface::ice),
    Row{'<', "belt-left",       Tile::belt_left,      terrain, solid,    {carries_hero},                 "Carries the hero left"}.with(Surface::belt_left),
    Row{'>', "belt-right",      Tile::belt_right,     terrain, solid,    {carries_hero},                 "Carries the hero right"}.with(Surface::belt_right),
    Row{'~', "cloud",           Tile::cloud,          terrain, platform, {changes_collision},            "A platform that fades when stood on"},
    Row{'H', "ladder",          Tile::ladder,         terrain, passable, {changes_collision, lifts_hero}, "Up or down grabs it; its top is a platform"},
    Row{'^', "spikes",          Tile::spikes,         terrain, passable, {kills},                        "Kill; they sit on the solid beside them"},
    Row{'=', "line",            Tile::line,           terrain, passable, {lifts_hero, carries_hero},     "A pen line; the ink button rides it"},
    Row{'/', "slope-up",        Tile::slope_up,       terrain, solid,    {slopes, carries_hero},         "Rises to the right; a longer run is gentler"}.taking(drawn),
    Row{'\\', "slope-down",      Tile::slope_down,     terrain, solid,    {slopes, carries_hero},         "Falls to the right; a longer run is gentler"}.taking(drawn),
    Row{'w', "wax",             Tile::wax,            terrain, solid,    {repels_ink},                   "No clinging, and no stroke back"}.with(Surface::wax),
    Row{'%', "flap",            Tile::flap,           terrain, passable, {looks_only, classic},          "Looks like ground, but is open air"}.taking(drawn),
    Row{'t', "tissue",          Tile::tissue,         fixture, solid,    {changes_collision},            "Solid until a stroke or a burst tears it"},
    Row{'I', "inked",           Tile::inked,          fixture, solid,    {changes_collision, swaps},     "A block that a switch or a beat opens"}.taking(beat),
    Row{'d', "dotted",          Tile::dotted,         fixture, solid,    {changes_collision, swaps},     "An outline that a switch or a beat fills"}.taking(beat),
    Row{'!', "spring",          Tile::spring,         fixture, passable, {lifts_hero},                   "Launches the hero six tiles up"},
    Row{'*', "bottle",          Tile::bottle,         fixture, passable, {lifts_hero},                   "Gives one jump in mid-air"},
    Row{'s', "star",            Tile::star,           fixture, passable, {collected, classic},           "100 points"}.worth(100),
    Row{'S', "big-star",        Tile::big_star,       fixture, passable, {collected, classic},           "1000 points"}.worth(1000),
    Row{'k', "key",             Tile::key,            fixture, passable, {collected},                    "Opens one door of its group"}.taking({Setting::group}),
    Row{'D', "door",            Tile::door,           fixture, solid,    {changes_collision, unlocks},   "Solid until a key opens it and the doors joined to it"}.taking({Setting::group}),
    Row{'F', "checkpoint",      Tile::checkpoint,     fixture, passable, {},                             "The hero comes back here after a death"},
    Row{'?', "sign",            Tile::sign,           fixture, passable, {looks_only, classic},          "Shows a sign line of the header"},
    Row{'j', "switch",          Tile::block_switch,   fixture, passable, {},                             "Swaps the inked and dotted blocks of its group"}.taking({Setting::group}),
    Row{'Q', "hole",            Tile::hole,           fixture, passable, {lifts_hero, carries_hero},     "Leads to the other hole of its group"}.taking({Setting::group}),
    Row{'e', "walker",          Tile::walker,         mover,   passable, {kills, lifts_hero, classic},   "Patrols the ground below it; can be stomped"}.taking(timing, {tuning::walker_speed}),
    Row{'f', "flyer",           Tile::flyer,          mover,   passable, {kills, lifts_hero},            "Patrols its row; can be stomped"}.taking(timing, {tuning::flyer_speed}),
    Row{'v', "flyer-vertical",  Tile::flyer_vertical, mover,   passable, {kills, lifts_hero},            "Patrols its column; can be stomped"}.taking(timing, {tuning::flyer_speed}),
    Row{'{', "cannon-left",     Tile::cannon_left,    mover,   solid,    {kills},                        "Fires to the left at a steady beat"}.taking(timing, firing),
    Row{'}', "cannon-right",    Tile::cannon_right,   mover,   solid,    {kills},                        "Fires to the right at a steady beat"}.taking(timing, firing),
    Row{'u', "cannon-up",       Tile::cannon_up,      mover,   solid,    {kills},                        "Fires upward at a steady beat"}.taking(timing, firing),
    Row{'n', "cannon-down",     Tile::cannon_down,    mover,   solid,    {kills},                        "Fires downward at a steady beat"}.taking(timing, firing),
    Row{'m', "lift",            Tile::lift,           mover,   passable, {lifts_hero, carries_hero},     "A platform that travels its row"}.taking(timing, {tuning::lift_speed}),
    Row{'M', "lift-vertical",   Tile::lift_vertical,  mover,   passable, {lifts_hero},                   "A platform that travels its column"}.taking(timing, {tuning::lift_speed}),
    Row{'|', "stop",            Tile::stop,           fixture, passable, {classic},                      "Unseen; turns lifts, walkers and flyers"},
    Row{'C', "charger",         Tile::charger,        actor,   passable, {kills, lifts_hero},            "Rushes when it sees him; only a stomp beats it"},
    Row{'T', "pin",             Tile::pin,            actor,   passable, {kills, lifts_hero},            "Drops when he passes below, and is then a step"},
    Row{'h', "hopper",          Tile::hopper,         actor,   passable, {kills},                        "Hops toward him; only a stroke beats it"},
    Row{'z', "rubber",          Tile::rubber,         actor,   passable, {},                             "Flies at his wet stroke and rubs it out"},
    Row{'E', "chaser",          Tile::chaser,         actor,   passable, {kills},                        "Rubs the level out from one side"}.taking({Setting::speed, Setting::from}, {tuning::chaser_speed}),
    Row{'W', "sharpener",       Tile::sharpener,      boss,    passable, {kills, lifts_hero},            "A boss that strokes beat"},
    Row{'V', "compass",         Tile::compass,        boss,    passable, {kills, lifts_hero},            "A boss that wall kicks beat"},
    Row{'U', "stapler",         Tile::stapler,        boss,    passable, {kills, lifts_hero},            "A boss that drops from holes beat"},
    Row{'Z', "eraser",          Tile::eraser,         boss,    passable, {kills, lifts_hero},            "A boss that takes every move to beat"},
    Row{'1', "gem-10",          Tile::gem,            kit,     passable, {collected, classic},           "A gem worth 10"}.worth(10),
    Row{'2', "gem",             Tile::gem,            kit,     passable, {collected, classic},           "A gem worth 30"}.worth(30),
    Row{'3', "gem-50",          Tile::gem,            kit,     passable, {collected, classic},           "A gem worth 50"}.worth(50),
    Row{'4', "gem-100",         Tile::gem,            kit,     passable, {collected, classic},           "A gem worth 100"}.worth(100),
    Row{'A', "monster",         Tile::monster,        kit,     passable, {kills, classic},               "Patrols its row; cannot be defeated"},
    };
}();
// clang-format on

/// The row for a symbol; the `empty` row for a character that is none.
inline const TileInfo& tile_info(char symbol) {
    static constexpr auto rows = [] {
        std::array<const TileInfo*, 256> by_symbol{};
        by_symbol.fill(tile_table.data());
        for (const TileInfo& info : tile_table) by_symbol[static_cast<unsigned char>(info.symbol)] = &info;
        return by_symbol;
    }();
    return *rows[static_cast<unsigned char>(symbol)];
}

/// The first row with that meaning: the one in no particular colour.
constexpr const TileInfo& tile_info(Tile tile) {
    for (const TileInfo& info : tile_table) {
        if (info.tile == tile) return info;
    }
    return tile_table.front();
}

/// What counts toward "every star".
constexpr bool is_star(Tile tile) {
    return tile == Tile::star || tile == Tile::big_star || tile == Tile::gem;
}

constexpr bool is_cannon(Tile tile) {
    return tile == Tile::cannon_left || tile == Tile::cannon_right || tile == Tile::cannon_up ||
           tile == Tile::cannon_down;
}

}  // namespace inkhop
