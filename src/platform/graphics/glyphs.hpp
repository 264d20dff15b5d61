#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "graphics/typeface.hpp"
#include "inkhop/platform/graphics/atlas.hpp"
#include "inkhop/platform/resources.hpp"

namespace inkhop {

/// Picks a typeface for each character, and remembers what it said and drew.
class Glyphs {
public:
    struct Picture {
        Sprite sprite;
        Vec2i offset;  ///< from the pen to the sprite's corner
    };

    Glyphs(Atlas& atlas, const FontFiles& files);

    /// In ems.
    float advance(char32_t character) { return choice_for(character).advance; }
    float kerning(char32_t first, char32_t second);
    Picture picture(char32_t character, int size, int outline);

private:
    struct Choice {
        Typeface* typeface = nullptr;
        char32_t shown = 0;
        float advance = 0;
    };
    static constexpr char32_t ascii_end = 127;

    const Choice& choice_for(char32_t character);
    Choice choose(char32_t character);
    Picture make_picture(char32_t character, int size, int outline);

    Atlas& atlas_;
    Typeface main_;
    Typeface fallback_;
    std::unordered_map<char32_t, Choice> choices_;
    std::array<std::array<std::optional<float>, ascii_end>, ascii_end> kernings_;
    std::unordered_map<std::uint64_t, Picture> pictures_;
    int atlas_generation_ = 0;
};

}  // namespace inkhop
