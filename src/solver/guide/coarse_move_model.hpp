#pragma once

#include <vector>

#include "arc.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

enum class Support : std::uint8_t { none, ground, ladder, lift, line };

/// The hero as the coarse model sees him: the cell of his feet, and what is left of his flight.
struct Stance {
    Cell cell;
    Support support = Support::none;
    std::uint8_t rise = 0;   ///< rows that he can still go up
    std::uint8_t carry = 0;  ///< half columns that he can still go sideways; each row that he crosses adds more
    bool bottle = false;
    bool stroke = false;     ///< he has the ability, and has not spent it
    std::int8_t dart = 0;    ///< the columns left of a stroke that is under way; negative to the left
    std::int8_t kicked = 0;  ///< the side of the wall that he last kicked off in this flight
    EnumSet<Group> flipped{};

    /// Equal for stances that differ at most in where he is and how he is flying.
    constexpr std::uint32_t means() const {
        const int moves = ((dart + 8) * 4 + kicked + 1) * 2 + (stroke ? 1 : 0);
        return static_cast<std::uint32_t>(moves) << 16U | flipped.bits();
    }
    /// The same hero in another cell, with no flight left.
    constexpr Stance at(Cell to, Support on = Support::none) const {
        return {to, on, 0, 0, bottle, stroke, 0, kicked, flipped};
    }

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
    bool fits(Cell cell, EnumSet<Group> flipped) const;
    bool offers(Cell cell, Support support, EnumSet<Group> flipped) const;
    /// Having come to rest there.
    Stance settled(Stance stance, Cell cell, Support support) const;
    void visit_moves(const Stance& from, MoveVisitor visitor) const;

    Stance stance_of(const LevelState& state) const;
    /// What it costs a hero in stance `real` to be taken for one in stance `modelled`.
    static int shortfall_ticks(const Stance& real, const Stance& modelled);

private:
    struct Marks {
        bool fits = false;
        bool lift = false;   ///< a lift passes under it, or a pin will stick there
        bool enemy = false;  ///< something to stomp passes through it
    };

    void mark_lanes();
    void mark_actors();
    bool is_filled_block(Cell cell, EnumSet<Group> flipped) const;
    bool can_go(Cell from, const Stance& to) const;
    Stance take_off(const Stance& from, const Arc& arc, float extra_speed = 0) const;
    Stance flight(const Stance& from, int rows, float seconds, float speed) const;
    Stance flight_left(const Stance& here, const Player& player, Fixed feet, float extra_speed) const;
    void visit_supported_moves(const Stance& from, MoveVisitor visitor) const;
    void visit_flying_moves(const Stance& from, MoveVisitor visitor) const;
    void visit_boosts(const Stance& from, MoveVisitor visitor) const;
    void visit_ink_moves(const Stance& from, MoveVisitor visitor) const;
    void visit_line_moves(const Stance& from, MoveVisitor visitor) const;
    void visit_dart(const Stance& from, MoveVisitor visitor) const;
    void visit_things(const Stance& from, MoveVisitor visitor) const;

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
