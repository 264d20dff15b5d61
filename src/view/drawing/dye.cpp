#include "inkhop/view/drawing/dye.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "inkhop/view/drawing/colours.hpp"

namespace inkhop {
namespace {

struct Tones {
    Colour dark;
    Colour base;
    Colour light;
};

constexpr Tones tones(std::uint32_t dark, std::uint32_t base, std::uint32_t light) {
    return {Colour::rgb(dark), Colour::rgb(base), Colour::rgb(light)};
}

/// By Crayon. Shade leans toward a richer hue, as it does in the rest of the art.
constexpr std::array crayon_tones{
    tones(0x2f5cb4, 0x4f8ee2, 0x94c6f8), tones(0x2c8246, 0x56b446, 0xa4de62), tones(0xc2561e, 0xf58a30, 0xffc070),
    tones(0xa62846, 0xe64a50, 0xfd9484), tones(0xdc9020, 0xfdca30, 0xffee90), tones(0x54309a, 0x9160d0, 0xcba8f2),
    tones(0xd24c80, 0xfc8cb0, 0xffcad8), tones(0x6c3e2c, 0xa96c3e, 0xdca66c), tones(0xaeb8d6, 0xf6f6f8, 0xffffff),
    tones(0x5f6786, 0x9aa3b8, 0xd4dae8), tones(0x26223c, 0x46435e, 0x7c7c9c),
};
static_assert(crayon_tones.size() == crayon_names.size());

/// White on a blueprint is a drawing in white lines, through which the paper shows.
constexpr Tones white_lines = tones(0xb4d2f6, 0x3f74c4, 0x86b0ea);
constexpr Colour pale_outline = Colour::rgb(0xf6f8ff);
/// By Paper: what scenery is watered down toward.
constexpr std::array waters{Colour::rgb(0xfcf9f8), Colour::rgb(0x30346c), Colour::rgb(0x1c4284), Colour::rgb(0x272e30)};
/// Scenery keeps only this much of its pattern.
constexpr float watered_pattern = 0.42F;
/// Of its water, what scenery keeps on a whole page. Dark water muddies it, so less of that.
constexpr float pale_water_on_page = 0.52F;
constexpr float dark_water_on_page = 0.32F;

Tones tones_of(const Dye& dye) {
    if (dye.paper == Paper::blueprint && dye.crayon == Crayon::white) return white_lines;
    return crayon_tones[static_cast<std::size_t>(dye.crayon)];
}

/// By night, black would be lost in its own outline.
bool is_outlined_pale(const Dye& dye) {
    return has_pale_outlines(dye.paper) || (dye.paper == Paper::night && dye.crayon == Crayon::black && !dye.watered);
}

float water_share(const Dye& dye) {
    switch (dye.paper) {
        case Paper::blackboard: return dye.crayon == Crayon::white ? 0.84F : 0.72F;
        case Paper::blueprint: return 0.7F;
        case Paper::night: return 0.64F;
        case Paper::light: break;
    }
    // Black is for caves and eyes, and would be mere grey with as much water as the rest.
    return dye.crayon == Crayon::black ? 0.46F : 0.6F;
}

Colour watered_down(Colour colour, const Dye& dye, float boldness) {
    const float on_page = dye.paper == Paper::light ? pale_water_on_page : dark_water_on_page;
    return lerp(colour, waters[static_cast<std::size_t>(dye.paper)],
                water_share(dye) * std::lerp(1.0F, on_page, boldness));
}

/// A tint can only darken, so scenery is rasterised as pale as it ever is, in each channel.
Colour palest_wash(Colour colour, const Dye& dye) {
    const Colour faint = watered_down(colour, dye, 0);
    const Colour bold = watered_down(colour, dye, 1);
    return {std::max(faint.r, bold.r), std::max(faint.g, bold.g), std::max(faint.b, bold.b), faint.a};
}

bool is_magenta(Colour colour) {
    return colour.r == colour.b && colour.g < colour.r;
}

/// Black, #800080, #ff00ff, #ff80ff and white stand for ink, the three tones and white.
Colour tone_for(Colour magenta, const Tones& tones) {
    const std::array stops{colours::ink, tones.dark, tones.base, tones.light, colours::white};
    const float place = static_cast<float>(magenta.r + magenta.g) / 510 * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return lerp(stops[stop], stops[stop + 1], place - static_cast<float>(stop));
}

}  // namespace

Colour Dye::applied_to(Colour drawn) const {
    const Tones tones = tones_of(*this);
    if (drawn == colours::ink && is_outlined_pale(*this)) drawn = pale_outline;
    if (is_magenta(drawn)) drawn = tone_for(drawn, tones);
    return watered ? palest_wash(lerp(tones.base, drawn, watered_pattern), *this) : drawn;
}

Colour Dye::seam() const {
    const Tones tones = tones_of(*this);
    // Dark even where outlines are pale, or it would be taken for an edge with air beyond.
    if (!watered) return lerp(tones.dark, colours::ink, 0.6F);
    return paper == Paper::light ? lerp(tones.dark, applied_to(tones.base), crayon == Crayon::white ? 0 : 0.1F)
                                 : lerp(tones.light, applied_to(tones.base), 0.55F);
}

Colour Dye::scenery_tint(float boldness) const {
    const Colour base = tones_of(*this).base;
    const Colour wanted = watered_down(base, *this, boldness);
    const Colour drawn = palest_wash(base, *this);
    const auto ratio = [](int to, int from) { return static_cast<std::uint8_t>(std::min(255, 255 * to / from)); };
    return {ratio(wanted.r, drawn.r), ratio(wanted.g, drawn.g), ratio(wanted.b, drawn.b)};
}

Svg dyed(const Svg& drawing, int dye) {
    if (dye == 0) return drawing;
    return drawing.recoloured([in = Dye::numbered(dye)](Colour drawn) { return in.applied_to(drawn); });
}

}  // namespace inkhop
