#include "graphics/glyphs.hpp"

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

constexpr int largest_glyph_size = 1024;
constexpr int widest_outline = 64;

bool is_ascii_letter(char32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

bool is_ascii_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

}  // namespace

Glyphs::Glyphs(Atlas& atlas, const FontFiles& files) : atlas_(atlas), main_(files.usual), fallback_(files.fallback) {}

// Only after a letter, so that a running number does not jiggle; and not after f, whose pairs may be ligatures.
float Glyphs::kerning(char32_t first, char32_t second) {
    if (!is_ascii_letter(first) || first == 'f' || second <= ' ' || second >= ascii_end) return 0;
    std::optional<float>& known = kernings_[first][second];
    if (!known) known = main_.kerning(static_cast<char>(first), static_cast<char>(second));
    return *known;
}

Glyphs::Picture Glyphs::picture(char32_t character, int size, int outline) {
    if (atlas_generation_ != atlas_.generation()) pictures_.clear();
    atlas_generation_ = atlas_.generation();
    size = std::clamp(size, 1, largest_glyph_size);
    outline = std::clamp(outline, 0, widest_outline);

    const std::uint64_t look = static_cast<std::uint64_t>(size) << 48 | static_cast<std::uint64_t>(outline) << 32;
    const char32_t shown = choice_for(character).shown;
    if (const auto found = pictures_.find(look | shown); found != pictures_.end()) return found->second;
    // One digit brings in all ten, so that a running clock never stops to draw a new one.
    const char32_t first = is_ascii_digit(shown) ? U'0' : shown;
    const char32_t last = is_ascii_digit(shown) ? U'9' : shown;
    for (char32_t each = first; each <= last; ++each) pictures_[look | each] = make_picture(each, size, outline);
    return pictures_[look | shown];
}

Glyphs::Picture Glyphs::make_picture(char32_t character, int size, int outline) {
    const Typeface::Ink ink = choice_for(character).typeface->ink(character, size, outline);
    if (ink.image.bounds().empty()) return {};
    // A clear margin keeps the edge smooth when the text is scaled.
    constexpr Vec2i margin{1, 1};
    Image padded(ink.image.size() + margin * 2, Colour{}.faded(0));
    padded.blend(ink.image, margin);
    return {atlas_.add(padded), ink.offset - margin};
}

const Glyphs::Choice& Glyphs::choice_for(char32_t character) {
    const auto found = choices_.find(character);
    return found != choices_.end() ? found->second : choices_.emplace(character, choose(character)).first->second;
}

Glyphs::Choice Glyphs::choose(char32_t character) {
    if (character == '\t' || character == '\r' || character == '\n') character = ' ';
    if (is_control(character) || !(main_.has(character) || fallback_.has(character))) character = replacement_character;
    Typeface& typeface = main_.has(character) ? main_ : fallback_;
    return {&typeface, character, typeface.advance(character)};
}

}  // namespace inkhop
