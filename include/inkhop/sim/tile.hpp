#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace inkhop {

/// The five crayons. Each is a colour of ground and a world.
enum class Theme : std::uint8_t { blue, green, orange, red, yellow };

inline constexpr std::array<std::string_view, 5> theme_names = {"blue", "green", "orange", "red", "yellow"};

constexpr std::string_view name_of(Theme theme) {
    return theme_names[static_cast<std::size_t>(theme)];
}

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
};

enum class Collision : std::uint8_t { passable, platform, solid };

/// What standing on a tile does.
enum class Surface : std::uint8_t { plain, ice, belt_left, belt_right };

enum class Role : std::uint8_t {
    terrain,  ///< does not count toward the limit on things
    fixture,  ///< a thing that stays in its cell
    mover,    ///< a thing that runs on a timetable, and takes settings
    kit,      ///< a thing of the XNA starter kit, with no character in the `inkhop` dialect
};

struct TileInfo {
    char symbol;  ///< what the tile map holds; also the tile's character in the `inkhop` dialect
    std::string_view name;
    Tile tile;
    Role role;
    Collision collision;
    std::string_view help;
    Surface surface = Surface::plain;
    std::optional<Theme> colour{};  ///< none: the level's theme
    int points = 0;
};

// clang-format off
/// The one description of the tiles. The parser, the palette, the help and the check on the docs all read it.
inline constexpr auto tile_table = [] {
    using enum Role;
    constexpr auto passable = Collision::passable;
    constexpr auto platform = Collision::platform;
    constexpr auto solid = Collision::solid;
    constexpr auto plain = Surface::plain;
    return std::to_array<TileInfo>({
    {'.', "empty",           Tile::empty,          terrain, passable, "Open air"},
    {'+', "start",           Tile::start,          fixture, passable, "Where the hero begins; exactly one"},
    {'X', "exit",            Tile::exit,           fixture, passable, "Touching it wins"},
    {'#', "solid",           Tile::solid,          terrain, solid,    "Ground in the theme's colour"},
    {'b', "solid-blue",      Tile::solid,          terrain, solid,    "Blue ground", plain, Theme::blue},
    {'g', "solid-green",     Tile::solid,          terrain, solid,    "Green ground", plain, Theme::green},
    {'o', "solid-orange",    Tile::solid,          terrain, solid,    "Orange ground", plain, Theme::orange},
    {'r', "solid-red",       Tile::solid,          terrain, solid,    "Red ground", plain, Theme::red},
    {'y', "solid-yellow",    Tile::solid,          terrain, solid,    "Yellow ground", plain, Theme::yellow},
    {'-', "platform",        Tile::platform,       terrain, platform, "Holds from above; down and jump drops through"},
    {'B', "platform-blue",   Tile::platform,       terrain, platform, "Blue platform", plain, Theme::blue},
    {'G', "platform-green",  Tile::platform,       terrain, platform, "Green platform", plain, Theme::green},
    {'O', "platform-orange", Tile::platform,       terrain, platform, "Orange platform", plain, Theme::orange},
    {'R', "platform-red",    Tile::platform,       terrain, platform, "Red platform", plain, Theme::red},
    {'Y', "platform-yellow", Tile::platform,       terrain, platform, "Yellow platform", plain, Theme::yellow},
    {':', "scenery",         Tile::scenery,        terrain, passable, "A back wall, for looks only"},
    {'i', "ice",             Tile::ice,            terrain, solid,    "Slow to speed up on and to stop on", Surface::ice},
    {'<', "belt-left",       Tile::belt_left,      terrain, solid,    "Carries the hero left", Surface::belt_left},
    {'>', "belt-right",      Tile::belt_right,     terrain, solid,    "Carries the hero right", Surface::belt_right},
    {'~', "cloud",           Tile::cloud,          terrain, platform, "A platform that fades when stood on"},
    {'H', "ladder",          Tile::ladder,         terrain, passable, "Up or down grabs it; its top is a platform"},
    {'^', "spikes",          Tile::spikes,         terrain, passable, "Kill; they sit on the solid beside them"},
    {'!', "spring",          Tile::spring,         fixture, passable, "Launches the hero six tiles up"},
    {'*', "bottle",          Tile::bottle,         fixture, passable, "Gives one jump in mid-air"},
    {'s', "star",            Tile::star,           fixture, passable, "100 points", plain, {}, 100},
    {'S', "big-star",        Tile::big_star,       fixture, passable, "1000 points", plain, {}, 1000},
    {'k', "key",             Tile::key,            fixture, passable, "Opens one door"},
    {'D', "door",            Tile::door,           fixture, solid,    "Solid until a key opens it and the doors joined to it"},
    {'F', "checkpoint",      Tile::checkpoint,     fixture, passable, "The hero comes back here after a death"},
    {'?', "sign",            Tile::sign,           fixture, passable, "Shows a sign line of the header"},
    {'e', "walker",          Tile::walker,         mover,   passable, "Patrols the ground below it; can be stomped"},
    {'f', "flyer",           Tile::flyer,          mover,   passable, "Patrols its row; can be stomped"},
    {'v', "flyer-vertical",  Tile::flyer_vertical, mover,   passable, "Patrols its column; can be stomped"},
    {'{', "cannon-left",     Tile::cannon_left,    mover,   solid,    "Fires to the left at a steady beat"},
    {'}', "cannon-right",    Tile::cannon_right,   mover,   solid,    "Fires to the right at a steady beat"},
    {'m', "lift",            Tile::lift,           mover,   passable, "A platform that travels its row"},
    {'M', "lift-vertical",   Tile::lift_vertical,  mover,   passable, "A platform that travels its column"},
    {'|', "stop",            Tile::stop,           fixture, passable, "Unseen; turns lifts, walkers and flyers"},
    {'1', "gem-10",          Tile::gem,            kit,     passable, "A gem worth 10", plain, {}, 10},
    {'2', "gem",             Tile::gem,            kit,     passable, "A gem worth 30", plain, {}, 30},
    {'3', "gem-50",          Tile::gem,            kit,     passable, "A gem worth 50", plain, {}, 50},
    {'4', "gem-100",         Tile::gem,            kit,     passable, "A gem worth 100", plain, {}, 100},
    {'A', "monster",         Tile::monster,        kit,     passable, "Patrols its row; cannot be defeated"},
    });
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
    return tile == Tile::cannon_left || tile == Tile::cannon_right;
}

}  // namespace inkhop
