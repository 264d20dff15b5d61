#pragma once

#include <array>
#include <filesystem>
#include <vector>

#include "inkhop/platform/graphics/sprite_batch.hpp"
#include "inkhop/platform/graphics/svg.hpp"
#include "inkhop/sim/tile.hpp"

namespace inkhop {

/// One theme's paper and its three layers of landscape, in a texture of their own.
///
/// Without a graphics card a frame costs what it fills, so this draws in upright strips, and in each strip only what
/// shows: every pixel is filled once without blending, and blended only where a layer's skyline crosses.
class Backdrop {
public:
    /// Where the paper and the layers lie in one frame: each one's top left corner on the screen, in texels.
    using Scroll = std::array<Vec2i, 4>;

    /// Throws, naming the file.
    Backdrop(Renderer& renderer, const std::filesystem::path& art_folder, Theme theme, float pixels_per_unit);
    /// From the paper, and the far, middle and near layers.
    Backdrop(Renderer& renderer, const std::vector<Svg>& drawings, Theme theme, float pixels_per_unit);

    /// Throws if any theme lacks a file, so that this is known at the start and not in the middle of a game.
    static void check_files(const std::filesystem::path& art_folder);

    Theme theme() const { return theme_; }
    /// `travel` is how far, in units, the view is right of the level's left side and above its bottom.
    Scroll scroll(Vec2f travel, int screen_height) const;

    /// For a batch in Blend::opaque. `strip` is in pixels.
    void draw_solid(SpriteBatch& batch, const Scroll& scroll, const Boxi& strip) const;
    /// For a batch in Blend::alpha, after draw_solid.
    void draw_skylines(SpriteBatch& batch, const Scroll& scroll, const Boxi& strip) const;
    /// The paper's printed lines, which show through all that is drawn on it in crayon.
    void draw_ruling(SpriteBatch& batch, const Sprite& white, const Scroll& scroll, Vec2i screen) const;

private:
    /// For some columns of a layer, the first row with any paint, and the first from which all is opaque.
    struct Skyline {
        int paint = 0;
        int solid = 0;
    };
    struct Layer {
        Boxi source;
        int top = 0;  ///< texels from the bottom of the screen, at the foot of a level
        std::vector<Skyline> columns;
    };

    static std::vector<Skyline> trace(const Image& image);
    Boxi in_texels(const Boxi& strip) const;
    Skyline skyline(std::size_t layer, const Scroll& scroll, const Boxi& area) const;
    void copy(SpriteBatch& batch, std::size_t layer, const Scroll& scroll, const Boxi& area) const;
    void tile(SpriteBatch& batch, const Sprite& sprite, Vec2i corner, const Boxi& area) const;

    Theme theme_;

    int texel_pixels_;  ///< 1, unless the renderer's textures are too small for the window
    float texels_per_unit_;
    Texture texture_;
    std::array<Layer, 4> layers_;
};

}  // namespace inkhop
