#pragma once

#include "inkhop/solver/proof_scope.hpp"
#include "proof/flood.hpp"

namespace inkhop {

/// What can be proved about a level from the state that it is in. Not being able to prove a thing says nothing.
class Prover {
public:
    Prover(const Level& level, SearchBudget& budget)
        : level_(level), budget_(budget), bounds_(level), scope_(proof_scope(level)) {}

    /// Why the level cannot be won, or not with every star.
    std::optional<std::string> why_impossible(bool all_stars);
    /// Those of `cells` that the hero can never touch.
    std::vector<Cell> out_of_reach(std::span<const Cell> cells);
    /// Whether he can neither win nor die, but by `retry`.
    bool is_shut_in();

private:
    using Touched = std::vector<bool>;

    bool may_touch_exit();
    std::optional<std::string> why_too_slow() const;
    std::optional<Touched> flood(Obstacle respected);
    const std::optional<Touched>& strictest_flood();
    std::string_view obstacle_before(FunctionRef<bool(const Touched&)> is_cut_off);

    const Level& level_;
    SearchBudget& budget_;
    FlightBounds bounds_;
    ProofScope scope_;
    bool flooded_ = false;
    std::optional<Touched> strictest_;
};

}  // namespace inkhop
