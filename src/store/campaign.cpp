#include "inkhop/store/campaign.hpp"

#include "inkhop/core/path.hpp"
#include "inkhop/store/read_file.hpp"

namespace inkhop {

Campaign::Campaign(const std::filesystem::path& levels_folder) {
    if (is_missing(levels_folder)) return;
    std::filesystem::path current_world;
    for (const std::filesystem::path& path : level_files_in(levels_folder)) {
        const std::filesystem::path world = path.lexically_relative(levels_folder).parent_path();
        const bool is_numbered = path_to_utf8(world).find_first_of("0123456789") == 0;
        if (!is_numbered || world.has_parent_path()) continue;
        if (world != current_world) worlds_.push_back({title_from_file_name(world), {}});
        current_world = world;

        // A name that an earlier level has taken is told apart by its world, and then by its number.
        LevelKey key = campaign_key(without_number(path.stem()));
        if (find(key) != nullptr) key = campaign_key(without_number(world) + '/' + without_number(path.stem()));
        if (find(key) != nullptr) key = campaign_key(path_to_utf8(world) + '/' + path_to_utf8(path.filename()));
        worlds_.back().levels.emplace_back(std::move(key), path);
    }
}

const LevelEntry* Campaign::find(const LevelKey& key) const {
    for (const World& world : worlds_) {
        for (const LevelEntry& level : world.levels) {
            if (level.key() == key) return &level;
        }
    }
    return nullptr;
}

const LevelEntry* Campaign::after(const LevelKey& key) const {
    bool passed = false;
    for (const World& world : worlds_) {
        for (const LevelEntry& level : world.levels) {
            if (passed) return &level;
            passed = level.key() == key;
        }
    }
    return nullptr;
}

LevelKey Campaign::key_of(const std::filesystem::path& path) const {
    for (const World& world : worlds_) {
        for (const LevelEntry& level : world.levels) {
            std::error_code ignored;
            if (equivalent(level.path(), path, ignored)) return level.key();
        }
    }
    return file_key(path);
}

}  // namespace inkhop
