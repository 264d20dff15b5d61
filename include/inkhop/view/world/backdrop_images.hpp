// A place's drawings in the light of one of its variants, as pixels. Nothing here needs a renderer.

#pragma once

#include <array>
#include <filesystem>
#include <set>

#include "inkhop/view/drawing/own_art.hpp"
#include "inkhop/view/world/place.hpp"

namespace inkhop {

/// What hangs in the sky, each drawn about its centre.
enum class SkyThing : std::uint8_t { sun, cloud, flier, doodle_0, doodle_1, doodle_2, doodle_3, doodle_4 };
inline constexpr std::size_t sky_thing_count = 8;

/// How finely a backdrop is made.
struct BackdropScale {
    float texels_per_unit = 1;
    int texel_pixels = 1;  ///< more than 1 only where the picture is too large for a texture, or for its worth

    /// For a screen of that many pixels, whose other art has `art_scale` pixels to a unit.
    static BackdropScale for_screen(Vec2i screen, float art_scale, int max_texture_side);

    friend bool operator==(const BackdropScale&, const BackdropScale&) = default;
};

struct BackdropImages {
    struct Drawing {
        Image image;
        Vec2i corner;  ///< texels from the drawing's origin
    };

    BackdropChoice choice;
    BackdropScale scale;
    std::array<Drawing, 4> layers;             ///< the paper, and the far, middle and near strips
    std::array<Drawing, sky_thing_count> sky;  ///< by SkyThing; one that is left out is empty
    Colour bare_paper{};                       ///< what it all fades toward on a whole page
};

/// On any thread. Throws, naming the file.
BackdropImages paint_backdrop(BackdropChoice choice, BackdropScale scale, const std::filesystem::path& art_folder,
                              const OwnArt& own_art);

/// Those of every place and variant, below the folder of art.
std::set<std::filesystem::path> backdrop_files();
/// Throws if any backdrop lacks a file, so that this is known at the start and not in the middle of a game.
void check_backdrop_files(const std::filesystem::path& art_folder);

}  // namespace inkhop
