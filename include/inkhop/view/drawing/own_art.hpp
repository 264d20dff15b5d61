#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "inkhop/platform/graphics/svg.hpp"

namespace inkhop {

/// The pictures with which a notebook replaces the game's.
struct OwnArt {
    static constexpr std::uintmax_t max_file_bytes = std::uintmax_t{2} << 20;

    std::map<std::filesystem::path, Svg> pictures;  ///< by their paths below the folder of art
    std::vector<std::string> faults;                ///< one sentence for each that is left out
};

/// Never throws. A missing folder has no pictures and no faults.
OwnArt read_own_art(const std::filesystem::path& own_folder, const std::filesystem::path& game_folder);

}  // namespace inkhop
