#include "inkhop/view/world/place.hpp"

#include "inkhop/sim/blueprint.hpp"

namespace inkhop {
namespace {

constexpr float chalk_share = 0.7F;

constexpr Ruling ruled(float period, Colour colour, int lines = 1, float spacing = 0, float offset = 0) {
    return {Ruling::Way::level, period, colour, 1, lines, spacing, offset};
}

constexpr Ruling upright(float period, Colour colour, float width = 1) {
    return {Ruling::Way::upright, period, colour, width};
}

constexpr Grade rock_of(std::uint32_t black, std::uint32_t white) {
    return {Colour::rgb(black), Colour::rgb(white)};
}

// clang-format off
/// On the dark papers the rock's black is paler than its white, so that its lines come out as chalk.
constexpr auto place_table = std::to_array<PlaceInfo>({
    {Theme::blue, PaperTone::pale, {}, "cave", rock_of(0x0c1430, 0x4c6c94)},
    {Theme::green, PaperTone::pale, {ruled(36, {96, 160, 220, 70})}, "cave", rock_of(0x14101c, 0x6c6058)},
    {Theme::orange, PaperTone::pale, {upright(24, {120, 80, 40, 22}, 3)}, "cellar", rock_of(0x14141c, 0x5c646c)},
    {Theme::red, PaperTone::pale, {ruled(36, {130, 100, 180, 48})}, "cellar", rock_of(0x141024, 0x665c84)},
    {Theme::yellow, PaperTone::pale, {ruled(36, {70, 160, 190, 46}), upright(36, {70, 160, 190, 46})},
     "cellar", rock_of(0x20101c, 0x7c5c4c)},
    {Theme::copybook, PaperTone::pale, {ruled(120, {90, 150, 220, 64}, 3, 28), ruled(120, {230, 100, 120, 84}, 1, 0, 84)},
     "cave", rock_of(0x0c141c, 0x4c6c70)},
    {Theme::blueprint, PaperTone::dark, {ruled(48, {255, 255, 255, 22}), upright(48, {255, 255, 255, 22})},
     "cellar", rock_of(0x4c78b4, 0x0c2450)},
    {Theme::staves, PaperTone::pale, {ruled(156, {110, 84, 60, 62}, 5, 13)}, "cellar", rock_of(0x1c0c18, 0x7c5460)},
    {Theme::chart, PaperTone::pale, {ruled(240, {130, 90, 50, 56}), upright(240, {130, 90, 50, 56})},
     "cave", rock_of(0x08181c, 0x3c706c)},
    {Theme::blackboard, PaperTone::dark, {}, "cave", rock_of(0x6c7470, 0x14181c)},
});
// clang-format on

static_assert([] {
    for (std::size_t i = 0; i < theme_names.size(); ++i) {
        if (place_table.at(i).theme != static_cast<Theme>(i)) return false;
    }
    return true;
}());

}  // namespace

Colour Grade::operator()(Colour colour) const {
    const auto grey = static_cast<std::uint8_t>((77 * colour.r + 150 * colour.g + 29 * colour.b) >> 8);
    const Colour bleached = lerp(colour, {grey, grey, grey, colour.a}, bleach);
    const auto channel = [](int low, int high, int share) {
        return static_cast<std::uint8_t>(low + (high - low) * share / 255);
    };
    return {channel(black.r, white.r, bleached.r), channel(black.g, white.g, bleached.g),
            channel(black.b, white.b, bleached.b), colour.a};
}

const PlaceInfo& place_of(Theme theme) {
    return place_table[static_cast<std::size_t>(theme)];
}

BackdropChoice backdrop_of(const Blueprint& blueprint) {
    return {blueprint.theme, blueprint.backdrop};
}

bool is_dark(BackdropChoice choice) {
    return place_of(choice.theme).paper == PaperTone::dark || choice.variant == BackdropVariant::night ||
           choice.variant == BackdropVariant::underground;
}

Colour legible_ink(Colour ink, bool on_dark) {
    return on_dark ? lerp(ink, {255, 255, 255, ink.a}, chalk_share) : ink;
}

}  // namespace inkhop
