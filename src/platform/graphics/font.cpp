#include "inkhop/platform/graphics/font.hpp"

#include <cmath>

#include "graphics/glyphs.hpp"
#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

constexpr float line_height_ems = 1.2F;
/// Puts the capitals in the middle of their line.
constexpr float baseline_ems = 0.93F;
/// Text must still fit a box that was made from its own measure, after rounding errors.
constexpr float width_tolerance = 0.01F;
constexpr std::string_view ellipsis = "…";

/// Walks along a line. Measuring and drawing share it, so they cannot disagree.
class Pen {
public:
    Pen(Glyphs& glyphs, int size) : glyphs_(glyphs), size_(static_cast<float>(size)) {}

    /// Moves over the first character of `text` and takes it off.
    char32_t take(std::string_view& text) {
        const char32_t character = take_utf8(text).value_or(replacement_character);
        start_ = end_ + glyphs_.kerning(last_, character) * size_;
        end_ = start_ + glyphs_.advance(character) * size_;
        last_ = character;
        return character;
    }
    /// The sides of the character last taken.
    float start() const { return start_; }
    float end() const { return end_; }

private:
    Glyphs& glyphs_;
    float size_;
    float start_ = 0;
    float end_ = 0;
    char32_t last_ = 0;
};

/// How much of the text lies before its position: 0, a half or all.
template <typename Side>
float share_before(Side side) {
    return static_cast<float>(side) / 2;
}

std::string_view without_trailing_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

struct Font::Line {
    std::string_view text;
    float width = 0;  ///< with the ellipsis
    bool shortened = false;
};

Font::Font(Atlas& atlas, const FontFiles& files) : glyphs_(std::make_unique<Glyphs>(atlas, files)) {}

Font::~Font() = default;

float Font::line_height(int size) {
    return static_cast<float>(size) * line_height_ems;
}

float Font::width(std::string_view text, int size) const {
    Pen pen(*glyphs_, size);
    while (!text.empty()) pen.take(text);
    return pen.end();
}

/// Stops at a newline.
std::size_t Font::fitting_bytes(std::string_view text, int size, float max_width) const {
    Pen pen(*glyphs_, size);
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t taken = text.size() - rest.size();
        if (pen.take(rest) == '\n' || pen.end() > max_width + width_tolerance) return taken;
    }
    return text.size();
}

std::string_view Font::take_line(std::string_view& text, int size, float max_width) const {
    std::size_t length = fitting_bytes(text, size, max_width);
    const bool wraps = length < text.size() && text[length] != '\n';
    if (const auto space = text.rfind(' ', length); wraps && space != std::string_view::npos && space > 0) {
        length = space;
    } else if (wraps && length == 0) {
        std::string_view rest = text;
        take_utf8(rest);
        length = text.size() - rest.size();
    }
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
    return wraps ? without_trailing_spaces(line) : line;
}

Font::Line Font::next_line(std::string_view& text, int index, const TextStyle& style) const {
    const std::string_view all = text;
    const std::string_view line = take_line(text, style.size, style.max_width);
    if (text.empty() || index + 1 < style.max_lines) return {line, width(line, style.size)};

    text = {};
    const float ellipsis_width = width(ellipsis, style.size);
    const auto kept =
        without_trailing_spaces(all.substr(0, fitting_bytes(all, style.size, style.max_width - ellipsis_width)));
    return {kept, width(kept, style.size) + ellipsis_width, true};
}

Vec2f Font::measure(std::string_view text, const TextStyle& style) const {
    float widest = 0;
    int lines = 0;
    while (!text.empty()) widest = std::max(widest, next_line(text, lines++, style).width);
    return Vec2f{widest, line_height(style.size) * std::max(lines, 1)} * style.scale;
}

Boxf Font::draw(SpriteBatch& batch, std::string_view text, Vec2f position, const TextStyle& style) const {
    const Vec2f size = measure(text, style);
    const Vec2f top{position.x, position.y - size.y * share_before(style.anchor)};
    // All outlines go first, or each would cover a little of the letter before it.
    if (style.outline > 0) draw_layer(batch, text, top, style, Layer::outline);
    draw_layer(batch, text, top, style, Layer::letters);
    return Boxf::at({top.x - size.x * share_before(style.align), top.y}, size);
}

Boxf Font::draw_in(SpriteBatch& batch, std::string_view text, const Boxf& box, TextStyle style) const {
    style.max_width = std::min(style.max_width, box.width());
    const float lines = (box.height() + width_tolerance) / line_height(std::max(style.size, 1));
    style.max_lines = std::min(style.max_lines, static_cast<int>(lines));
    const Vec2f inside{box.width() * share_before(style.align), box.height() * share_before(style.anchor)};
    return draw(batch, text, box.corner() + inside, style);
}

void Font::draw_layer(SpriteBatch& batch, std::string_view text, Vec2f top, const TextStyle& style, Layer layer) const {
    for (int index = 0; !text.empty(); ++index) {
        const Line line = next_line(text, index, style);
        Vec2f start{-line.width * share_before(style.align),
                    line_height(style.size) * index + baseline_ems * style.size};
        draw_run(batch, line.text, top + start * style.scale, style, layer);
        if (line.shortened) {
            start.x += width(line.text, style.size);
            draw_run(batch, ellipsis, top + start * style.scale, style, layer);
        }
    }
}

void Font::draw_run(SpriteBatch& batch, std::string_view text, Vec2f start, const TextStyle& style, Layer layer) const {
    const int outline = layer == Layer::outline ? style.outline : 0;
    const Colour colour = layer == Layer::outline ? style.outline_colour : style.colour;
    // On whole pixels the letters are sharp, and they keep their spacing as the text moves.
    const Vec2f origin{std::round(start.x), std::round(start.y)};
    Pen pen(*glyphs_, style.size);
    while (!text.empty()) {
        const Glyphs::Picture glyph = glyphs_->picture(pen.take(text), style.size, outline);
        const Vec2f corner = Vec2f{std::round(pen.start()), 0} + glyph.offset.as<float>();
        batch.draw(glyph.sprite, Boxf::at(origin + corner * style.scale, glyph.sprite.size().as<float>() * style.scale),
                   colour);
    }
}

}  // namespace inkhop
