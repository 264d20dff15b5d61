#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inkhop/platform/graphics/image.hpp"

// Turning a comic's files into pixels. It takes a while, and needs no renderer, so any thread may do it.

namespace inkhop {

inline constexpr std::size_t most_comic_panels = 8;
inline constexpr std::uintmax_t max_panel_bytes = std::uintmax_t{1} << 20;

struct PanelFiles {
    std::filesystem::path picture;
    std::filesystem::path floating;  ///< laid over it; empty for none
};

struct PanelImages {
    std::size_t file = 0;  ///< its place among those that were asked for
    Vec2i corner;          ///< in the room
    Image picture;
    std::optional<Image> floating;  ///< less its empty margins
    Vec2i floating_corner;          ///< in the picture
};

struct ComicImages {
    std::vector<PanelImages> panels;
    std::vector<std::string> faults;  ///< a sentence for each file that is left out
};

/// Boxes of those widths to heights, in reading order and centred in `room`. They all have one height, and the rows
/// break where that is greatest. There may be up to `most_comic_panels`.
std::vector<Boxf> lay_out_panels(std::span<const float> shapes, Vec2f room, float gutter);

/// Never throws.
ComicImages rasterise_comic(std::span<const PanelFiles> files, Vec2i room);

}  // namespace inkhop
