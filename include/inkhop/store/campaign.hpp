#pragma once

#include "inkhop/store/level_list.hpp"

namespace inkhop {

struct World {
    std::string name;                ///< "Meadow", from the folder `1-meadow`
    std::vector<LevelEntry> levels;  ///< never empty
};

/// The levels that ship with the game. The folders are the list: each numbered one is a world.
class Campaign {
public:
    /// Opens no level. Has no worlds if the folder is missing; throws if it cannot be read.
    explicit Campaign(const std::filesystem::path& levels_folder);

    const std::vector<World>& worlds() const { return worlds_; }

    /// Null if that level is not in the campaign.
    const LevelEntry* find(const LevelKey& key) const;
    /// The level after that one, in its world or the next. Null at the end, or if it is not in the campaign.
    const LevelEntry* after(const LevelKey& key) const;
    /// The key of any level file, in the campaign or not.
    LevelKey key_of(const std::filesystem::path& path) const;

private:
    std::vector<World> worlds_;
};

}  // namespace inkhop
