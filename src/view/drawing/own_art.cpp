#include "inkhop/view/drawing/own_art.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "inkhop/core/path.hpp"

namespace inkhop {
namespace {

/// A picture's size is its size in the game, and the atlas has only so much room.
bool is_near_in_size(Vec2f own, Vec2f usual) {
    return own.x >= usual.x / 4 && own.y >= usual.y / 4 && own.x <= usual.x * 2 && own.y <= usual.y * 2;
}

Svg load_replacement(const std::filesystem::path& own, const std::filesystem::path& usual) {
    const auto refusal = [&](std::string_view cause) {
        return std::runtime_error(fmt::format("{}: {}", path_to_utf8(own), cause));
    };
    if (!exists(usual)) throw refusal("the game has no picture by that path");
    if (file_size(own) > OwnArt::max_file_bytes)
        throw refusal(fmt::format("too large; the limit is {} MB", OwnArt::max_file_bytes >> 20));
    Svg picture = Svg::load(own);
    const Vec2f size = Svg::load(usual).size();
    if (!is_near_in_size(picture.size(), size) || !is_near_in_size(picture.view_box().size(), size))
        throw refusal(fmt::format("it must be from a quarter to twice the usual size, {} x {}", size.x, size.y));
    picture.rasterise({8, 8});  // so that it fails now, and not in the middle of a frame
    return picture;
}

}  // namespace

OwnArt read_own_art(const std::filesystem::path& own_folder, const std::filesystem::path& game_folder) {
    OwnArt art;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(own_folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const std::filesystem::path inside = entry->path().lexically_relative(own_folder);
        if (inside.extension() != ".svg" || path_to_utf8(inside.filename()).starts_with('.')) continue;
        try {
            art.pictures.emplace(inside, load_replacement(entry->path(), game_folder / inside));
        } catch (const std::runtime_error& fault) {
            art.faults.emplace_back(fault.what());
        }
    }
    return art;
}

}  // namespace inkhop
