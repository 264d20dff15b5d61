// A place is drawn once, by day. Another hour recolours those drawings before they are rasterised, lights their lamps,
// lays its own sky over the paper, and then works on the pixels of each strip: mist in its hollows, and a bright rim on
// the side that faces a low sun. Underground, a shared set of grey drawings takes the colour of the place's rock.

#include "inkhop/view/world/backdrop_images.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <vector>

#include "drawing/raster.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {
namespace {

/// Two colours that a drawing uses as signals: a pane that is lit after dark, and a glow that is seen only then.
constexpr Colour lamp_key = Colour::rgb(0xffecb0);
constexpr Colour glow_key = Colour::rgb(0xffecb1);
constexpr Colour lamplight = Colour::rgb(0xf4cc7c);

constexpr std::array strip_files{"far.svg", "middle.svg", "near.svg"};
/// For each strip, the heights between which mist thickens: from its usual skyline to that of the next.
constexpr std::array<std::array<float, 2>, 3> mist_units{{{-370, -245}, {-255, -170}, {-175, -60}}};
/// A notebook's drawings may be twice the size of the game's, and must all fit in one texture.
constexpr float most_stacked_units = 5000;
constexpr float finest_worthwhile_scale = 2;

struct Light {
    Grade far_strip{};
    Grade near_strip{};
    Grade sky{};                ///< for the cloud, the flier and the doodles
    Colour mist = transparent;  ///< as opaque as it is at its thickest
    Colour rim = transparent;
    int rim_side = 0;  ///< -1 when the light comes from the left
    bool lamps = false;
};

constexpr Grade graded(std::uint32_t black, std::uint32_t white, float bleach) {
    return {Colour::rgb(black), Colour::rgb(white), bleach};
}

// clang-format off
/// By PaperTone, and then for morning, dusk and night.
constexpr std::array<std::array<Light, 3>, 2> hour_lights{{
    {{{graded(0x484c88, 0xe8e4fc, 0.55F), graded(0x103848, 0xecf8f8, 0.25F), graded(0x402840, 0xfff4ec, 0.2F),
       {255, 250, 240, 140}, {255, 244, 190, 235}, -1},
      {graded(0x683878, 0xfcccc8, 0.7F), graded(0x40306c, 0xe8ccec, 0.55F), graded(0x582050, 0xffdcc8, 0.5F),
       {255, 220, 190, 80}, {255, 224, 150, 240}, 1, true},
      {graded(0x000018, 0x44508c, 0.65F), graded(0x000000, 0x303e6c, 0.5F), graded(0x101440, 0x606ca8, 0.7F),
       {84, 100, 156, 70}, {130, 150, 208, 130}, 1, true}}},
    {{{graded(0x1c282c, 0xfff4dc, 0.15F), graded(0x04181c, 0xf0fff8, 0.1F), graded(0x101818, 0xfff4dc, 0),
       {84, 124, 136, 120}, {240, 220, 160, 110}, -1},
      {graded(0x341020, 0xffc8b0, 0.55F), graded(0x1c0420, 0xe8b8c8, 0.45F), graded(0x280c18, 0xffd0b8, 0.4F),
       {132, 72, 84, 70}, {255, 170, 120, 120}, 1, true},
      {graded(0x040410, 0x9098c8, 0.3F), graded(0x000008, 0x7880b0, 0.3F), graded(0x040410, 0xb0b8e8, 0.3F),
       transparent, {150, 170, 220, 80}, 1, true}}},
}};
// clang-format on

Light light_of(BackdropChoice choice) {
    const PlaceInfo& place = place_of(choice.theme);
    const auto& hours = hour_lights[static_cast<std::size_t>(place.paper)];
    switch (choice.variant) {
        case BackdropVariant::morning: return hours[0];
        case BackdropVariant::dusk: return hours[1];
        case BackdropVariant::night: return hours[2];
        case BackdropVariant::underground:
            return {.far_strip = place.rock, .near_strip = place.rock, .sky = place.rock, .lamps = true};
        case BackdropVariant::day: break;
    }
    return {};
}

/// Paths below the folder of art.
struct BackdropFiles {
    std::filesystem::path paper;
    std::filesystem::path tinted_sky;  ///< laid over the paper; empty by day and underground
    std::array<std::filesystem::path, 3> strips;
    std::array<std::filesystem::path, sky_thing_count> sky;
};

BackdropFiles files_of(BackdropChoice choice) {
    using Path = std::filesystem::path;
    const PlaceInfo& place = place_of(choice.theme);
    const bool underground = choice.variant == BackdropVariant::underground;
    const Path folder = underground ? Path("underground") / place.underground : Path("themes") / name_of(choice.theme);
    BackdropFiles files{.paper = folder / "paper.svg", .tinted_sky = {}, .strips = {}, .sky = {}};
    for (std::size_t i = 0; i < files.strips.size(); ++i) files.strips[i] = folder / strip_files[i];
    files.sky = {folder / "sun.svg",      folder / "cloud.svg",    folder / "flier.svg",    folder / "doodle_0.svg",
                 folder / "doodle_1.svg", folder / "doodle_2.svg", folder / "doodle_3.svg", folder / "doodle_4.svg"};
    if (!underground && choice.variant != BackdropVariant::day) {
        const Path hour = Path("skies") / (place.paper == PaperTone::dark ? "dark" : "pale") / name_of(choice.variant);
        files.tinted_sky = hour / "sky.svg";
        files.sky[static_cast<std::size_t>(SkyThing::sun)] = hour / "sun.svg";
    }
    return files;
}

Svg in_light(const Svg& drawing, const Grade& grade, bool lamps) {
    return drawing.recoloured([&](Colour colour) {
        if (colour == glow_key) return lamps ? lamplight : transparent;
        return colour == lamp_key && lamps ? lamplight : grade(colour);
    });
}

void mix_in(Colour& pixel, Colour with, int share_of_256) {
    const auto channel = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * share_of_256 / 256);
    };
    pixel = {channel(pixel.r, with.r), channel(pixel.g, with.g), channel(pixel.b, with.b), pixel.a};
}

Colour mean_colour(const Image& image) {
    std::array<std::size_t, 3> sums{};
    for (const Colour pixel : image.pixels()) sums = {sums[0] + pixel.r, sums[1] + pixel.g, sums[2] + pixel.b};
    const auto mean = [&](std::size_t sum) {
        return static_cast<std::uint8_t>(sum / std::max<std::size_t>(image.pixels().size(), 1));
    };
    return {mean(sums[0]), mean(sums[1]), mean(sums[2])};
}

/// `from` and `to` are rows.
void add_mist(Image& strip, Colour mist, float from, float to) {
    for (int y = std::max(0, static_cast<int>(from)); y < strip.size().y; ++y) {
        const float depth = std::clamp((static_cast<float>(y) - from) / (to - from), 0.0F, 1.0F);
        const auto share = static_cast<int>(depth * depth * (3 - 2 * depth) * static_cast<float>(mist.a));
        for (Colour& pixel : strip.pixels().subspan(static_cast<std::size_t>(y) * strip.size().x, strip.size().x))
            mix_in(pixel, mist, share);
    }
}

/// A pixel is lit as far as there is open sky at three steps from it toward the light.
void add_rim(Image& strip, const Light& light, float texels_per_unit) {
    const Vec2i size = strip.size();
    for (const float reach : {3.0F, 6.0F, 11.0F}) {
        const int across = light.rim_side * static_cast<int>(std::ceil(reach * texels_per_unit));
        const int up = static_cast<int>(std::ceil(reach * texels_per_unit / 2));
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0, toward = (across % size.x + size.x) % size.x; x < size.x; ++x) {
                const int open = y < up ? 255 : 255 - strip.at({toward, y - up}).a;
                if (open > 0 && strip.at({x, y}).a > 0) mix_in(strip.at({x, y}), light.rim, open * light.rim.a / 700);
                if (++toward == size.x) toward = 0;
            }
        }
    }
}

}  // namespace

BackdropScale BackdropScale::for_screen(Vec2i screen, float art_scale, int max_texture_side) {
    // A whole level may be drawn many times wider than high. Larger scenery then repeats less.
    const float wanted =
        static_cast<float>(Canvas::tile_pixels_for(screen.y)) / tile_units * (screen.x > 4 * screen.y ? 2.0F : 1.0F);
    const float finest = std::min(std::max(finest_worthwhile_scale, art_scale),
                                  static_cast<float>(max_texture_side) / most_stacked_units);
    const float texel_pixels = std::ceil(wanted / finest);
    return {wanted / texel_pixels, static_cast<int>(texel_pixels)};
}

BackdropImages paint_backdrop(BackdropChoice choice, BackdropScale scale, const std::filesystem::path& art_folder,
                              const OwnArt& own_art) {
    const BackdropFiles files = files_of(choice);
    const Light light = light_of(choice);
    const bool underground = choice.variant == BackdropVariant::underground;
    BackdropImages made{.choice = choice, .scale = scale, .layers = {}, .sky = {}};
    BackdropImages::Drawing tinted_sky;

    std::vector<Svg> drawings;
    std::vector<BackdropImages::Drawing*> homes;
    const auto add = [&](const std::filesystem::path& file, const Grade& grade, BackdropImages::Drawing& home) {
        const auto own = own_art.pictures.find(file);
        drawings.push_back(
            in_light(own != own_art.pictures.end() ? own->second : Svg::load(art_folder / file), grade, light.lamps));
        homes.push_back(&home);
    };
    add(files.paper, underground ? light.far_strip : Grade{}, made.layers[0]);
    if (!files.tinted_sky.empty()) add(files.tinted_sky, {}, tinted_sky);
    const Grade middle{lerp(light.far_strip.black, light.near_strip.black, 0.5F),
                       lerp(light.far_strip.white, light.near_strip.white, 0.5F),
                       (light.far_strip.bleach + light.near_strip.bleach) / 2};
    const std::array grades{light.far_strip, middle, light.near_strip};
    for (std::size_t i = 0; i < grades.size(); ++i) add(files.strips[i], grades[i], made.layers[i + 1]);
    for (std::size_t i = 0; i < sky_thing_count; ++i) {
        const bool of_the_hour = files.sky[i].parent_path() != files.paper.parent_path();
        // A notebook that brings its own paper has drawn its own sky on it.
        if (of_the_hour || !own_art.pictures.contains(files.paper) || own_art.pictures.contains(files.sky[i]))
            add(files.sky[i], of_the_hour ? Grade{} : light.sky, made.sky[i]);
    }

    std::vector<const Svg*> sources;
    sources.reserve(drawings.size());
    for (const Svg& drawing : drawings) sources.push_back(&drawing);
    std::vector<Image> images = rasterise_on_paper(sources, scale.texels_per_unit);
    for (std::size_t i = 0; i < images.size(); ++i) {
        *homes[i] = {std::move(images[i]), (drawings[i].view_box().corner() * scale.texels_per_unit).as<int>()};
    }

    // Morning and dusk fade to the place's own paper, a little whiter. What is dark stays so, for its chalk to show.
    Image& paper = made.layers[0].image;
    made.bare_paper = lerp(mean_colour(paper), colours::paper, is_dark(choice) ? 0 : 0.5F);
    std::future<void> tinting = std::async(std::launch::async, [&] { paper.blend(tinted_sky.image, {}); });
    for (std::size_t i = 0; i < grades.size(); ++i) {
        auto& [strip, corner] = made.layers[i + 1];
        const auto row = [&, top = corner.y](float units) {
            return units * scale.texels_per_unit - static_cast<float>(top);
        };
        if (light.mist.a > 0) add_mist(strip, light.mist, row(mist_units[i][0]), row(mist_units[i][1]));
        if (light.rim.a > 0) add_rim(strip, light, scale.texels_per_unit);
    }
    tinting.get();
    if (choice.variant == BackdropVariant::night) made.bare_paper = mean_colour(paper);
    return made;
}

std::set<std::filesystem::path> backdrop_files() {
    std::set<std::filesystem::path> all;
    for (std::size_t theme = 0; theme < theme_names.size(); ++theme) {
        for (std::size_t variant = 0; variant < backdrop_names.size(); ++variant) {
            const BackdropFiles files = files_of({static_cast<Theme>(theme), static_cast<BackdropVariant>(variant)});
            all.insert({files.paper, files.tinted_sky});
            all.insert(files.strips.begin(), files.strips.end());
            all.insert(files.sky.begin(), files.sky.end());
        }
    }
    all.erase(std::filesystem::path());
    return all;
}

void check_backdrop_files(const std::filesystem::path& art_folder) {
    for (const std::filesystem::path& file : backdrop_files()) {
        // Reading them all would slow the start. Loading one that is not there says so in the usual words.
        if (!is_regular_file(art_folder / file)) Svg::load(art_folder / file);
    }
}

}  // namespace inkhop
