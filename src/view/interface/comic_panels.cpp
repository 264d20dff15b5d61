#include "inkhop/view/interface/comic_panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "drawing/raster.hpp"
#include "inkhop/core/path.hpp"

namespace inkhop {
namespace {

constexpr float shortest_panel_side = 100;
constexpr float longest_panel_side = 2000;
constexpr float gutter_share = 0.018F;  // of the room's height

struct PanelDrawings {
    std::size_t file;
    Svg picture;
    std::optional<Svg> floating;
};

/// `shapes` in rows, where bit N of `breaks` starts a new one after the Nth.
std::vector<std::span<const float>> rows_broken_at(std::span<const float> shapes, unsigned breaks) {
    std::vector<std::span<const float>> rows;
    for (std::size_t first = 0, last = 0; last < shapes.size(); ++last) {
        if (last + 1 < shapes.size() && (breaks >> last & 1U) == 0) continue;
        rows.push_back(shapes.subspan(first, last + 1 - first));
        first = last + 1;
    }
    return rows;
}

float row_length(std::span<const float> row, float height, float gutter) {
    float length = -gutter;
    for (const float shape : row) length += shape * height + gutter;
    return length;
}

/// The panel's size must be `size`, if one is given.
std::optional<Svg> load_panel(const std::filesystem::path& file, std::optional<Vec2f> size,
                              std::vector<std::string>& faults) {
    const auto refusal = [&](std::string_view cause) {
        return std::runtime_error(fmt::format("{}: {}", path_to_utf8(file), cause));
    };
    try {
        if (is_regular_file(file) && file_size(file) > max_panel_bytes)
            throw refusal(fmt::format("too large; the limit is {} MB", max_panel_bytes >> 20));
        Svg panel = Svg::load(file);
        const Vec2f sides = panel.size();
        if (std::min(sides.x, sides.y) < shortest_panel_side || std::max(sides.x, sides.y) > longest_panel_side)
            throw refusal(fmt::format("each side must be from {} to {}", shortest_panel_side, longest_panel_side));
        if (size && sides != *size)
            throw refusal(fmt::format("it must be its panel's size, {} x {}", size->x, size->y));
        panel.rasterise({8, 8});  // so that it fails before it is given a place
        return panel;
    } catch (const std::runtime_error& fault) {
        faults.emplace_back(fault.what());
        return std::nullopt;
    }
}

PanelImages rasterise_panel(const PanelDrawings& drawings, const Boxf& box) {
    const auto pixels_of = [scale = box.height() / drawings.picture.size().y](const Svg& drawing) {
        return std::move(rasterise_on_paper(std::array{&drawing}, scale).front());
    };
    PanelImages images{drawings.file, box.corner().as<int>(), pixels_of(drawings.picture), {}, {}};
    if (!drawings.floating) return images;
    const Image floating = pixels_of(*drawings.floating);
    if (const Boxi painted = floating.painted_bounds(); !painted.empty()) {
        images.floating = floating.cropped(painted);
        images.floating_corner = painted.corner();
    }
    return images;
}

}  // namespace

std::vector<Boxf> lay_out_panels(std::span<const float> shapes, Vec2f room, float gutter) {
    std::vector<std::span<const float>> best;
    float height = 0;
    for (unsigned breaks = 0; breaks < (1U << shapes.size()) / 2; ++breaks) {
        const std::vector<std::span<const float>> rows = rows_broken_at(shapes, breaks);
        float fits = (room.y + gutter) / static_cast<float>(rows.size()) - gutter;
        for (const std::span<const float> row : rows)
            fits = std::min(fits, (room.x - row_length(row, 0, gutter)) / row_length(row, 1, 0));
        if (fits <= height) continue;
        height = fits;
        best = rows;
    }
    std::vector<Boxf> boxes;
    float top = (room.y + gutter - static_cast<float>(best.size()) * (height + gutter)) / 2;
    for (const std::span<const float> row : best) {
        float left = (room.x - row_length(row, height, gutter)) / 2;
        for (const float shape : row) {
            boxes.push_back(Boxf::at({left, top}, {shape * height, height}));
            left = boxes.back().right + gutter;
        }
        top += height + gutter;
    }
    return boxes;
}

ComicImages rasterise_comic(std::span<const PanelFiles> files, Vec2i room) {
    ComicImages comic;
    std::vector<PanelDrawings> drawings;
    std::vector<float> shapes;
    for (std::size_t index = 0; index < std::min(files.size(), most_comic_panels); ++index) {
        std::optional<Svg> picture = load_panel(files[index].picture, std::nullopt, comic.faults);
        if (!picture) continue;
        const Vec2f size = picture->size();
        shapes.push_back(size.x / size.y);
        drawings.push_back({index, std::move(*picture), std::nullopt});
        if (!files[index].floating.empty())
            drawings.back().floating = load_panel(files[index].floating, size, comic.faults);
    }
    if (files.size() > most_comic_panels) {
        comic.faults.push_back(fmt::format("{}: a comic ends after {} panels",
                                           path_to_utf8(files[most_comic_panels].picture), most_comic_panels));
    }

    const std::vector<Boxf> boxes = lay_out_panels(shapes, room.as<float>(), static_cast<float>(room.y) * gutter_share);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        try {
            comic.panels.push_back(rasterise_panel(drawings[index], boxes[index]));
        } catch (const std::runtime_error& fault) {
            comic.faults.emplace_back(fault.what());
        }
    }
    return comic;
}

}  // namespace inkhop
