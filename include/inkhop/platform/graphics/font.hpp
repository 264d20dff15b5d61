#pragma once

#include <limits>
#include <memory>
#include <string_view>

#include "inkhop/platform/graphics/atlas.hpp"
#include "inkhop/platform/graphics/sprite_batch.hpp"
#include "inkhop/platform/resources.hpp"

namespace inkhop {

/// Which side of the text is at the position that it is drawn at.
enum class Align : std::uint8_t { left, centre, right };
enum class Anchor : std::uint8_t { top, middle, bottom };

/// Lengths are pixels.
struct TextStyle {
    int size = 24;  ///< each size and outline takes its own room in the atlas, so animate `scale` instead
    Colour colour = Colour::rgb(0x000000);
    Align align = Align::left;
    Anchor anchor = Anchor::top;
    float max_width = std::numeric_limits<float>::infinity();  ///< longer lines wrap, at a space where there is one
    int max_lines = std::numeric_limits<int>::max();           ///< text that needs more ends in an ellipsis
    int outline = 0;                                           ///< drawn around the letters, and not measured
    Colour outline_colour;
    float scale = 1;  ///< stretches the laid-out text about its position
};

class Glyphs;

/// Lays out and draws any UTF-8 text; a newline starts a line. What no font has, or is not UTF-8, shows as U+FFFD.
/// Glyphs go into the atlas when first drawn, and again after it is cleared. Nothing is allocated after that.
class Font {
public:
    /// Throws, naming the file.
    Font(Atlas& atlas, const FontFiles& files);
    ~Font();

    static float line_height(int size);
    /// Of `text` on one line. It is in proportion to `size`, so a layout holds in any window.
    float width(std::string_view text, int size) const;
    /// Of the block that draw would fill.
    Vec2f measure(std::string_view text, const TextStyle& style) const;
    /// Takes the next line, of at least one character, off the front of `text`, with the break that ends it.
    std::string_view take_line(std::string_view& text, int size, float max_width) const;

    /// Returns the block that was filled. The batch should be in Blend::alpha.
    Boxf draw(SpriteBatch& batch, std::string_view text, Vec2f position, const TextStyle& style) const;
    /// Wraps and shortens the text to fit `box`, and places it there by the style's align and anchor.
    Boxf draw_in(SpriteBatch& batch, std::string_view text, const Boxf& box, TextStyle style) const;

private:
    struct Line;
    enum class Layer : std::uint8_t { outline, letters };

    std::size_t fitting_bytes(std::string_view text, int size, float max_width) const;
    Line next_line(std::string_view& text, int index, const TextStyle& style) const;
    void draw_layer(SpriteBatch& batch, std::string_view text, Vec2f top, const TextStyle& style, Layer layer) const;
    void draw_run(SpriteBatch& batch, std::string_view text, Vec2f start, const TextStyle& style, Layer layer) const;

    std::unique_ptr<Glyphs> glyphs_;
};

}  // namespace inkhop
