// What tells one place from another, beyond its folder of art and its tune.

#pragma once

#include <array>
#include <string_view>

#include "inkhop/platform/graphics/colour.hpp"
#include "inkhop/sim/appearance.hpp"

namespace inkhop {

struct Blueprint;

enum class PaperTone : std::uint8_t { pale, dark };

/// One family of the lines that are printed on a paper. Lengths are units.
struct Ruling {
    enum class Way : std::uint8_t { level, upright };

    Way way = Way::level;
    float period = 0;  ///< 0 for no lines
    Colour colour = transparent;
    float width = 1;
    int lines = 1;      ///< in each period
    float spacing = 0;  ///< between those
    float offset = 0;   ///< of the first
};

/// Recolours a drawing: it loses a share of its own hues, and then its black and its white become these.
struct Grade {
    Colour black = Colour::rgb(0);
    Colour white{};
    float bleach = 0;

    Colour operator()(Colour colour) const;
};

struct PlaceInfo {
    Theme theme;
    PaperTone paper;
    std::array<Ruling, 3> rulings;
    std::string_view underground;  ///< a folder of assets/art/underground
    Grade rock;                    ///< for those drawings, which are grey
};

const PlaceInfo& place_of(Theme theme);

/// All that decides what is behind a level.
struct BackdropChoice {
    Theme theme = Theme::green;
    BackdropVariant variant = BackdropVariant::day;

    friend constexpr bool operator==(BackdropChoice, BackdropChoice) = default;
};

BackdropChoice backdrop_of(const Blueprint& blueprint);

/// Whether what is drawn straight on it must be pale to be seen.
bool is_dark(BackdropChoice choice);

/// A dark ink as it is; or on a dark backdrop, a chalk of the same hue.
Colour legible_ink(Colour ink, bool on_dark);

}  // namespace inkhop
