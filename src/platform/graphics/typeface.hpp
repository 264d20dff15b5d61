#pragma once

#include <SDL_ttf.h>

#include <filesystem>
#include <memory>

#include "inkhop/platform/graphics/image.hpp"

namespace inkhop {

/// One font file. Its measures are in ems, taken at a large size so that they are not rounded to pixels.
class Typeface {
public:
    struct Ink {
        Image image;   ///< white, and trimmed to the paint
        Vec2i offset;  ///< from the pen, which is on the baseline, to the image's corner
    };

    explicit Typeface(const std::filesystem::path& path);

    bool has(char32_t character) const;
    float advance(char32_t character) const;
    float kerning(char first, char second) const;
    Ink ink(char32_t character, int size, int outline);

private:
    struct Library {
        Library();
        ~Library() { TTF_Quit(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };
    using FontHandle = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;

    static FontHandle open(const std::filesystem::path& path);
    Image render(char32_t character, int outline);

    Library library_;
    FontHandle for_measuring_;
    FontHandle for_drawing_;
    int drawing_size_ = 0;
};

}  // namespace inkhop
