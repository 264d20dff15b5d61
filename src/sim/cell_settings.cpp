#include "inkhop/sim/cell_settings.hpp"

#include <algorithm>

namespace inkhop {
namespace {

constexpr int colour_choices = colour_words.size();
static_assert(look_words.size() * colour_words.size() < 255);

TileSettings unpacked_picture(int packed) {
    return {.look_number = (packed - 1) / colour_choices, .colour_number = (packed - 1) % colour_choices};
}

/// 0 for settings that are more than a look and a colour.
std::uint8_t packed_picture(const TileSettings& settings) {
    const auto packed = static_cast<std::uint8_t>(1 + settings.look_number * colour_choices + settings.colour_number);
    return unpacked_picture(packed) == settings ? packed : 0;
}

}  // namespace

std::optional<TileSettings> CellSettings::find(std::size_t index) const {
    if (index < of_pictures_.size() && of_pictures_[index] != 0) return unpacked_picture(of_pictures_[index]);
    const auto found = of_things_.find(index);
    return found == of_things_.end() ? std::nullopt : std::optional(found->second);
}

void CellSettings::set(std::size_t index, const std::optional<TileSettings>& settings) {
    const std::uint8_t packed = settings ? packed_picture(*settings) : 0;
    if (packed != 0 && index >= of_pictures_.size()) of_pictures_.resize(index + 1);
    if (index < of_pictures_.size()) of_pictures_[index] = packed;
    if (settings && packed == 0) {
        of_things_[index] = *settings;
    } else {
        of_things_.erase(index);
    }
}

bool operator==(const CellSettings& one, const CellSettings& other) {
    const auto [mine, theirs] = std::ranges::mismatch(one.of_pictures_, other.of_pictures_);
    const auto is_none = [](std::uint8_t packed) { return packed == 0; };
    const bool one_ended = mine == one.of_pictures_.end() || theirs == other.of_pictures_.end();
    return one.of_things_ == other.of_things_ && one_ended && std::all_of(mine, one.of_pictures_.end(), is_none) &&
           std::all_of(theirs, other.of_pictures_.end(), is_none);
}

}  // namespace inkhop
