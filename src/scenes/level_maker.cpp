#include "level_maker.hpp"

#include <array>
#include <chrono>

namespace inkhop {

LevelMaker::LevelMaker(Recipe recipe)
    : work_(std::async(std::launch::async,
                       [this, recipe = std::move(recipe)] { return generate_with_route(recipe, &cancelled_); })) {}

std::optional<GeneratedLevel> LevelMaker::poll() {
    if (!work_.valid() || work_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return work_.get();
}

PlayRequest request_to_play(const GeneratedLevel& made, LevelKey key) {
    return {.level = Level(made.blueprint), .key = std::move(key), .fast_ticks = static_cast<int>(made.route.size())};
}

std::string_view difficulty_name(int difficulty) {
    static_assert(RandomLevelChoice::hardest == Recipe::hardest);
    constexpr std::array<std::string_view, Recipe::hardest> names = {"Gentle", "Easy", "Brisk", "Hard", "Fierce"};
    return names[static_cast<std::size_t>(difficulty - 1)];
}

}  // namespace inkhop
