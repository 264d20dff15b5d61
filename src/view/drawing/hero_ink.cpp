#include "inkhop/view/drawing/hero_ink.hpp"

#include <algorithm>

namespace inkhop {
namespace {

/// His outline is bluish too, but by less than this.
constexpr int least_blueness = 26;

float lightness_of(Colour colour) {
    return (0.3F * colour.r + 0.59F * colour.g + 0.11F * colour.b) / 255;
}

}  // namespace

Colour in_ink(Colour colour, Colour ink) {
    if (ink == colours::hero || colour.b - std::min(colour.r, colour.g) < least_blueness || colour.b < colour.r)
        return colour;
    const float own = lightness_of(colour);
    const float usual = lightness_of(colours::hero);
    Colour toned =
        own > usual ? lerp(ink, colours::white, (own - usual) / (1 - usual)) : lerp(Colour::rgb(0), ink, own / usual);
    toned.a = colour.a;
    return toned;
}

bool is_drawn_in_ink(Art art) {
    const ArtInfo& info = art_info(art);
    return info.shows_hero() || info.path.starts_with("stains/") || art == Art::droplet || art == Art::splat ||
           art == Art::blot;
}

}  // namespace inkhop
