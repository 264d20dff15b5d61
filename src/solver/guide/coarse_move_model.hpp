#pragma once

#include <vector>

#include "arc.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

enum class Support : std::uint8_t { none, ground, ladder, lift };

/// The hero as the coarse model sees him: the cell of his feet, and what is left of his flight.
struct Stance {
    Cell cell;
    Support support = Support::none;
    std::uint8_t rise = 0;   ///< rows that he can still go up
    std::uint8_t carry = 0;  ///< half columns that he can still go sideways; each row that he crosses adds more
    bool bottle = false;

    friend constexpr bool operator==(const Stance&, const Stance&) = default;
};

/// A rough model of how the hero gets about, a cell at a time, with every door open and every lift at hand.
/// It only guides the search, so it may be wrong either way.
class CoarseMoveModel {
public:
    using MoveVisitor = FunctionRef<void(const Stance& to, int ticks)>;
    static constexpr int longest_move_ticks = 200;

    explicit CoarseMoveModel(const Stage& stage);

    /// The map, and some sky above it.
    const CellRange& cells() const { return cells_; }
    std::size_t cell_count() const { return index_of(cells_.last) + 1; }
    std::size_t index_of(Cell cell) const {
        return static_cast<std::size_t>(cell.x * (cells_.last.y - cells_.first.y + 1) + cell.y - cells_.first.y);
    }
    int body_rows() const { return body_rows_; }
    int column_ticks() const { return column_ticks_; }

    /// Whether there is room for a hero with his feet in that cell.
    bool fits(Cell cell) const { return cells_.contains(cell) && marks_[index_of(cell)].fits; }
    bool offers(Cell cell, Support support) const;
    void visit_moves(const Stance& from, MoveVisitor visitor) const;

    Stance stance_of(const Player& player) const;
    /// What it costs a hero in stance `real` to be taken for one in stance `sketched`.
    static int shortfall_ticks(const Stance& real, const Stance& modelled);

private:
    struct Marks {
        bool fits = false;
        bool lift = false;   ///< a lift passes under it
        bool enemy = false;  ///< something to stomp passes through it
    };

    void mark_lanes();
    Stance take_off(const Stance& from, const Arc& arc, float extra_speed = 0) const;
    Stance flight(Cell cell, int rows, float seconds, float speed) const;
    void visit_supported_moves(const Stance& from, MoveVisitor visitor) const;
    void visit_flying_moves(const Stance& from, MoveVisitor visitor) const;
    void visit_boosts(const Stance& from, MoveVisitor visitor) const;

    const Stage& stage_;
    Arcs arcs_;
    CellRange cells_;
    float speed_;
    int body_rows_;
    int column_ticks_;
    int carry_per_row_;
    std::vector<Marks> marks_;
};

}  // namespace inkhop
