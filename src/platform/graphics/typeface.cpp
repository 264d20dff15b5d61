#include "graphics/typeface.hpp"

#include <string>

#include "inkhop/core/path.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

constexpr int measuring_size = 1000;

}  // namespace

Typeface::Library::Library() {
    if (TTF_Init() != 0) throw_sdl_error("cannot use fonts");
}

Typeface::Typeface(const std::filesystem::path& path) : for_measuring_(open(path)), for_drawing_(open(path)) {}

Typeface::FontHandle Typeface::open(const std::filesystem::path& path) {
    const std::string name = path_to_utf8(path);
    FontHandle font(TTF_OpenFont(name.c_str(), measuring_size), TTF_CloseFont);
    if (!font) throw_sdl_error("cannot read the font " + name);
    // Hinting would bend the letters to whole pixels, away from the widths that they are measured at.
    TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
    return font;
}

bool Typeface::has(char32_t character) const {
    return TTF_GlyphIsProvided32(for_measuring_.get(), character) != 0;
}

float Typeface::advance(char32_t character) const {
    int pixels = 0;
    TTF_GlyphMetrics32(for_measuring_.get(), character, nullptr, nullptr, nullptr, nullptr, &pixels);
    return static_cast<float>(pixels) / measuring_size;
}

// SDL_ttf's own kerning call misses the tables of OpenType fonts, but its layout of whole strings reads them.
float Typeface::kerning(char first, char second) const {
    const auto between_bars = [&](const std::string& text) {
        int pixels = 0;
        TTF_SizeUTF8(for_measuring_.get(), ('|' + text + '|').c_str(), &pixels, nullptr);
        return static_cast<float>(pixels) / measuring_size;
    };
    return between_bars({first, second}) - between_bars({first}) - between_bars({second}) + between_bars({});
}

Typeface::Ink Typeface::ink(char32_t character, int size, int outline) {
    TTF_Font* font = for_drawing_.get();
    if (size != drawing_size_) TTF_SetFontSize(font, size);
    drawing_size_ = size;

    const Image plain = render(character, 0);
    const Boxi painted = plain.painted_bounds();
    if (painted.empty()) return {};
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, character, &left, nullptr, nullptr, &top, nullptr);
    const Vec2i pen{std::max(0, -left), std::max(TTF_FontAscent(font), top)};
    if (outline == 0) return {plain.cropped(painted), painted.corner() - pen};

    // SDL_ttf strokes the letter's edge and leaves the middle hollow.
    const Image stroked = render(character, outline);
    Image halo = stroked.cropped(stroked.painted_bounds());
    const Vec2i inset = (halo.size() - painted.size()) / 2;
    halo.blend(plain, inset - painted.corner());
    return {std::move(halo), painted.corner() - pen - inset};
}

Image Typeface::render(char32_t character, int outline) {
    TTF_Font* font = for_drawing_.get();
    if (TTF_GetFontOutline(font) != outline) TTF_SetFontOutline(font, outline);
    // A character without width or paint gives no surface.
    const Handle<SDL_Surface> surface(TTF_RenderGlyph32_Blended(font, character, {255, 255, 255, 255}));
    return surface ? to_image(*surface) : Image{};
}

}  // namespace inkhop
