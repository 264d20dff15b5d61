#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "inkhop/generator/generate.hpp"
#include "inkhop/scenes/play_scene.hpp"

namespace inkhop {

/// Generates one level on a thread of its own.
class LevelMaker {
public:
    explicit LevelMaker(Recipe recipe);
    LevelMaker(const LevelMaker&) = delete;
    LevelMaker& operator=(const LevelMaker&) = delete;
    /// Stops the work, and waits the moment that takes.
    ~LevelMaker() { cancelled_ = true; }

    /// Hands the level over, once. Throws what the generator threw.
    std::optional<GeneratedLevel> poll();

private:
    std::atomic<bool> cancelled_ = false;
    std::future<GeneratedLevel> work_;
};

/// The solver's route stands for a fast route, and sets the medals.
PlayRequest request_to_play(const GeneratedLevel& made, LevelKey key);

/// "Gentle" to "Fierce", for a difficulty from 1 to 5.
std::string_view difficulty_name(int difficulty);

}  // namespace inkhop
