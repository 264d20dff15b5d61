// A look is drawn once, in shades of magenta, and takes its colour as it is rasterised.

#pragma once

#include <cstdint>

#include "inkhop/platform/graphics/svg.hpp"
#include "inkhop/sim/appearance.hpp"

namespace inkhop {

/// What lies behind. On the last two, outlines are drawn pale.
enum class Paper : std::uint8_t { light, night, blueprint, blackboard };

constexpr Paper paper_of(Theme theme, BackdropVariant backdrop) {
    if (theme == Theme::blueprint) return Paper::blueprint;
    if (theme == Theme::blackboard) return Paper::blackboard;
    return backdrop == BackdropVariant::night || backdrop == BackdropVariant::underground ? Paper::night : Paper::light;
}

constexpr bool has_pale_outlines(Paper paper) {
    return paper == Paper::blueprint || paper == Paper::blackboard;
}

struct Dye {
    Crayon crayon = Crayon::blue;
    Paper paper = Paper::light;
    bool watered = false;  ///< for scenery, which must stay behind all that is solid

    /// For `ArtFrame::dye`, where 0 leaves a picture as it was drawn.
    constexpr int number() const {
        return 1 + static_cast<int>(crayon) + crayons * (static_cast<int>(watered) + 2 * static_cast<int>(paper));
    }
    static constexpr Dye numbered(int number) {
        const int kind = (number - 1) / crayons;
        return {static_cast<Crayon>((number - 1) % crayons), static_cast<Paper>(kind / 2), kind % 2 == 1};
    }

    /// What a colour of the drawing becomes.
    Colour applied_to(Colour drawn) const;
    /// For the line round a patch of this dye.
    Colour seam() const;
    /// Scenery is drawn with this: faint at a `boldness` of 0, for play, and strong at 1, for a whole page.
    Colour scenery_tint(float boldness) const;

private:
    static constexpr int crayons = crayon_names.size();
};

inline constexpr int dye_count = Dye{Crayon::black, Paper::blackboard, true}.number() + 1;

/// `dye` is as in `ArtFrame`. Any thread may call it.
Svg dyed(const Svg& drawing, int dye);

}  // namespace inkhop
