#pragma once

#include <string>
#include <vector>

#include "inkhop/solver/solve.hpp"
#include "inkhop/store/notebook.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"

namespace inkhop::test {

inline constexpr int story_chapters = 5;
inline constexpr int levels_in_a_chapter = 7;

struct StoryLevel {
    int chapter;  ///< from 1
    int number;   ///< in its chapter, from 1
    std::filesystem::path path;
    Level level;

    bool is_back_page() const { return number == levels_in_a_chapter; }
    /// `extension` is ".replay" for the run with every star, and ".fast.replay" for the fast one.
    std::vector<Input> inputs(const std::string& extension) const {
        const Replay replay =
            read_replay(slurp(std::filesystem::path(path).replace_extension(extension))).replay.value();
        REQUIRE(replay.level_hash == level.stage().hash());
        return replay.inputs;
    }
    Level after(const std::string& extension) const {
        Level played = level;
        play_through(played, inputs(extension));
        return played;
    }
};

inline const std::vector<StoryLevel>& story_levels() {
    static const std::vector<StoryLevel> levels = [] {
        const Notebook story(source_dir() / "levels/story", Owner::game);
        std::vector<StoryLevel> found;
        int chapter_number = 0;
        for (const Chapter& chapter : story.chapters()) {
            ++chapter_number;
            for (std::size_t index = 0; index < chapter.level_count; ++index) {
                const std::filesystem::path& path = story.levels()[chapter.first_level + index].path();
                found.push_back({chapter_number, static_cast<int>(index) + 1, path, level_of({slurp(path)})});
            }
        }
        return found;
    }();
    return levels;
}

}  // namespace inkhop::test
