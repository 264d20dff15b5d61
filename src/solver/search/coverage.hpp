#pragma once

#include "inkhop/sim/level.hpp"
#include "inkhop/solver/reach.hpp"

namespace inkhop {

/// Remembers where all the searches of one `solve` have taken the hero.
class Coverage {
public:
    explicit Coverage(const Stage& stage) : stage_(stage), marks_(stage.map().cell_count()) {}

    /// For a tick that he has survived.
    void note(const LevelState& state, const Events& events);

    /// For a star, a key or an exit.
    bool touched(Cell cell) const { return marks_[stage_.map().index_of(cell)].touched; }
    /// Where he stands, if he does and that is on the map.
    std::optional<Cell> standing_cell(const Player& player) const;
    /// The cell that he has passed through that is nearest to any of `goals`.
    std::optional<Cell> closest_to(std::span<const Cell> goals) const;
    void fill(Reach& reach) const;

private:
    struct Marks {
        bool passed = false;
        bool stood = false;
        bool touched = false;
    };

    const Stage& stage_;
    std::vector<Marks> marks_;
};

}  // namespace inkhop
