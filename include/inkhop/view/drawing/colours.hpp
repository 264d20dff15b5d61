#pragma once

#include "inkhop/platform/graphics/colour.hpp"
#include "inkhop/sim/tile.hpp"

/// The colours of the art, for text and plain shapes to match it.
namespace inkhop::colours {

inline constexpr Colour ink = Colour::rgb(0x26213d);
inline constexpr Colour pencil = Colour::rgb(0x76809f);
inline constexpr Colour paper = Colour::rgb(0xfffcf1);
inline constexpr Colour desk = Colour::rgb(0x3b2a2a);  ///< under the notebook
inline constexpr Colour white{};
inline constexpr Colour highlighter = Colour::rgb(0xffe45c);
inline constexpr Colour hero = Colour::rgb(0x3554e0);

inline constexpr Colour blue = Colour::rgb(0x4690e6);
inline constexpr Colour green = Colour::rgb(0x69c23c);
inline constexpr Colour dark_green = Colour::rgb(0x23863a);  ///< for words
inline constexpr Colour orange = Colour::rgb(0xf5862a);
inline constexpr Colour red = Colour::rgb(0xe8434b);
inline constexpr Colour yellow = Colour::rgb(0xffcd2e);
inline constexpr Colour pink = Colour::rgb(0xff7fa0);
inline constexpr Colour teal = Colour::rgb(0x2fc1b4);

inline constexpr Colour wet_ink = Colour::rgb(0x2441e8);
inline constexpr Colour dry_ink = Colour::rgb(0x27308f);

constexpr Colour crayon(Crayon which) {
    return std::array{blue,
                      green,
                      orange,
                      red,
                      yellow,
                      Colour::rgb(0x9552cf),
                      pink,
                      Colour::rgb(0xa9693a),
                      Colour::rgb(0xf4f1ea),
                      Colour::rgb(0x9aa0b0),
                      Colour::rgb(0x3c3852)}[static_cast<std::size_t>(which)];
}

/// For headings and the like, on white paper.
constexpr Colour crayon(Theme theme) {
    return crayon(crayon_of(theme) == Crayon::white ? Crayon::blue : crayon_of(theme));
}

}  // namespace inkhop::colours
