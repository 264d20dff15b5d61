#include "inkhop/sim/contacts.hpp"

#include <cstdlib>

#include "inkhop/sim/movers/movers.hpp"

namespace inkhop {
namespace {

/// A longer move is looked at in several places, so that overridden speeds skip nothing.
constexpr Fixed longest_unseen_move = pixels(28);

bool touches_gem(const Grid& grid, Cell cell, const Boxi& body) {
    const Vec2f centre = to_pixels(grid.box_of(cell).centre());
    const Boxf box = to_pixels(body);
    const Vec2f gap =
        centre - Vec2f{std::clamp(centre.x, box.left, box.right), std::clamp(centre.y, box.top, box.bottom)};
    const float radius = to_pixels(grid.tile.x) / 3;
    return gap.x * gap.x + gap.y * gap.y < radius * radius;
}

/// Flush against a side; corner to corner is not enough.
bool rests_against(const Boxi& body, const Boxi& other) {
    return body.grown(1, 0).overlaps(other) || body.grown(0, 1).overlaps(other);
}

/// One tick's meeting of the hero with the things round him.
class Contacts {
public:
    Contacts(const Stage& stage, LevelState& state, const Boxi& before, Mode mode_before, Events& events)
        : stage_(stage),
          grid_(stage.grid()),
          state_(state),
          player_(state.player),
          events_(events),
          before_(before),
          wants_bottle_(!player_.has_air_jump() || player_.stroke_spent()),
          striking_(mode_before == Mode::stroking || player_.mode() == Mode::stroking),
          riding_(player_.mode() == Mode::riding) {}

    Outcome outcome() const { return {hurt_ || (bitten_ && !stomped_), at_exit_, far_hole_.has_value()}; }

    bool at_flag() const { return at_flag_; }
    /// The hole that he is to come out of, if he has gone into one.
    std::optional<Cell> far_hole() const { return far_hole_; }

    void touch_at(const Boxi& body) {
        if (riding_) gather_round(body);
        body_ = body;
        const CellRange cells = grid_.cells_in(body.grown(1, 1));
        for (const Cell cell : cells) touch_cell(cell);
        if (near_door_) touch_doors(cells);
        visit_enemies({stage_, state_}, body.grown(tuning::stomp_reach, 0),
                      [this](const Mover& mover) { touch_mover(mover); });
    }

private:
    void gather_round(const Boxi& bead) {
        const Vec2i reach = grid_.fitted({tuning::bead_reach_px, tuning::bead_reach_px});
        body_ = bead.grown(reach.x, reach.y);
        for (const Cell cell : grid_.cells_in(body_)) {
            if (stage_.map().info(cell).has(Trait::collected)) touch_cell(cell);
        }
    }

    Boxi tender_part() const { return riding_ ? bead_hurt_box(grid_, body_) : hurt_box(body_); }

    /// Whether he touches it now and did not a tick ago.
    bool comes_to(Cell cell, Vec2i size_px) const {
        return overlaps(cell, size_px) && !before_.overlaps(grid_.centred_in(cell, size_px));
    }

    void touch_cell(Cell cell) {
        switch (stage_.map().tile(cell)) {
            case Tile::star: return take(cell, overlaps(cell, tuning::star_px), EventKind::took_star);
            case Tile::big_star: return take(cell, overlaps(cell, tuning::big_star_px), EventKind::took_big_star);
            case Tile::gem: return take(cell, touches_gem(grid_, cell, body_), EventKind::took_star);
            case Tile::key: return take(cell, overlaps(cell, tuning::key_px), EventKind::took_key);
            case Tile::door: near_door_ = true; return;
            case Tile::bottle: return touch_bottle(cell);
            case Tile::spring: return touch_spring(cell);
            case Tile::cloud: return touch_cloud(cell);
            case Tile::checkpoint: return touch_checkpoint(cell);
            case Tile::exit: return touch_exit(cell);
            case Tile::tissue: return touch_tissue(cell);
            case Tile::block_switch: return touch_switch(cell);
            case Tile::hole: return touch_hole(cell);
            case Tile::spikes: hurt_ = hurt_ || touches_spikes(grid_, stage_.map(), cell, tender_part()); return;
            default: return;
        }
    }

    bool overlaps(Cell cell, Vec2i size_px) const { return body_.overlaps(grid_.centred_in(cell, size_px)); }
    void report(EventKind kind, Cell cell) { events_.add(kind, grid_.box_of(cell).centre()); }

    /// How far he must rise to peak that high above `base`, however deep into a thing this tick has carried him.
    Fixed rise_to(int height_px, Fixed base) const {
        return std::max(player_.box(stage_.rules()).bottom - base + grid_.fitted({0, height_px}).y, 0);
    }

    void take(Cell cell, bool touched, EventKind kind) {
        if (!touched || state_.taken.contains(stage_.id_at(cell))) return;
        collect(stage_, state_, cell);
        report(kind, cell);
    }

    /// After all else, so that a key taken on this tick opens a door on either side of it.
    void touch_doors(const CellRange& cells) {
        for (const Cell cell : cells) {
            if (stage_.map().is_door(cell)) touch_door(cell);
        }
    }

    void touch_door(Cell cell) {
        const Boxi door = grid_.box_of(cell);
        if (!rests_against(body_, door) || state_.taken.contains(stage_.id_at(cell))) return;
        if (state_.keys.spend(stage_.group_at(cell))) {
            state_.taken.insert(stage_.id_at(cell));
            report(EventKind::opened_door, cell);
        } else if (!before_.grown(1, 1).overlaps(door) && !events_.has(EventKind::door_locked)) {
            report(EventKind::door_locked, cell);
        }
    }

    void touch_bottle(Cell cell) {
        if (!wants_bottle_ || !overlaps(cell, tuning::bottle_px)) return;
        if (state_.timers.ticks_left(cell, state_.patrol_tick) > 0) return;
        state_.timers.start(cell, state_.patrol_tick, tuning::bottle_gone_ticks);
        player_.refill();
        report(EventKind::took_bottle, cell);
    }

    void touch_spring(Cell cell) {
        const Boxi spring = grid_.standing_in(cell, tuning::spring_px);
        if (riding_ || !body_.overlaps(spring)) return;
        const Fixed height = rise_to(tuning::spring_height_px, spring.bottom);
        if (player_.launch(height, stage_.rules())) report(EventKind::sprang, cell);
    }

    void touch_cloud(Cell cell) {
        const Boxi cloud = grid_.box_of(cell);
        if (!player_.on_ground() || body_.bottom != cloud.top || !body_.overlaps_in_x(cloud)) return;
        if (state_.timers.ticks_left(cell, state_.patrol_tick) > 0) return;
        state_.timers.start(cell, state_.patrol_tick, tuning::cloud_holds_ticks + tuning::cloud_gone_ticks);
        report(EventKind::cloud_touched, cell);
    }

    /// It is his middle that counts, and one to a tick, so that flags side by side do not take turns.
    void touch_checkpoint(Cell cell) {
        const auto touched = [&](Cell flag) {
            return body_.overlaps(grid_.box_of(flag)) && middle_column(grid_, body_, player_.steered()) == flag.x;
        };
        const bool at_own_flag =
            stage_.map().tile(state_.respawn_cell) == Tile::checkpoint && touched(state_.respawn_cell);
        if (!touched(cell)) return;
        at_flag_ = true;
        if (at_own_flag) return;
        state_.respawn_cell = cell;
        report(EventKind::reached_checkpoint, cell);
    }

    /// He can be in it only if it gave way to him.
    void touch_tissue(Cell cell) {
        if (!body_.overlaps(grid_.box_of(cell)) || stage_.rules().is_classic() ||
            state_.changes.torn.contains(stage_.id_at(cell)))
            return;
        state_.changes.torn.insert(stage_.id_at(cell));
        report(EventKind::tore_tissue, cell);
    }

    void touch_switch(Cell cell) {
        if (!comes_to(cell, tuning::switch_px) || flipped_.has(stage_.group_at(cell))) return;
        flipped_.insert(stage_.group_at(cell));
        state_.changes.flipped.toggle(stage_.group_at(cell));
        report(EventKind::flipped_switch, cell);
    }

    void touch_hole(Cell cell) {
        if (riding_ || !comes_to(cell, tuning::hole_px) || !stage_.other_hole(cell)) return;
        // Of two at once, the nearer; and of two as near, the one ahead.
        const auto rank = [this](Cell hole) {
            const Vec2i gap = grid_.box_of(hole).centre() - body_.centre();
            return std::pair(std::abs(gap.x) + std::abs(gap.y), -gap.x * static_cast<int>(player_.facing(stage_)));
        };
        if (!far_hole_ || rank(cell) < rank(*stage_.other_hole(*far_hole_))) far_hole_ = stage_.other_hole(cell);
    }

    void touch_exit(Cell cell) {
        const bool reached = stage_.rules().is_kit()
                                 ? player_.on_ground() && body_.contains(grid_.box_of(cell).centre())
                                 : overlaps(cell, tuning::exit_px);
        at_exit_ = at_exit_ || reached;
    }

    void touch_mover(const Mover& mover) {
        if (striking_ && can_be_struck(mover.kind)) return strike(mover);
        if (riding_ || !can_be_stomped(mover.kind)) {
            hurt_ = hurt_ ||
                    (mover.harms() && mover.box.overlaps(mover.kind == MoverKind::monster ? body_ : tender_part()));
            return;
        }
        const bool was_above = before_.bottom <= mover.box.centre().y - mover.moved.y;
        // A stomp can leave his feet deep in the next enemy of a row.
        const bool bouncing_clear = player_.rise() == Rise::bounce && body_.centre().y < mover.box.top;
        if (was_above) {
            if (body_.bottom - before_.bottom >= mover.moved.y) stomp(mover);
        } else if (!bouncing_clear) {
            bitten_ = bitten_ || (mover.harms() && mover.box.overlaps(tender_part()));
        }
    }

    void strike(const Mover& enemy) {
        state_.defeated.insert(enemy.id);
        events_.add(EventKind::struck_enemy, enemy.box.centre());
    }

    void stomp(const Mover& enemy) {
        state_.defeated.insert(enemy.id);
        stomped_ = true;
        // Of two patrols the last decides, as released. An actor never lowers the bounce, so that their order is no
        // matter.
        const Fixed height = rise_to(tuning::bounce_height_px, enemy.box.top);
        highest_bounce_ = enemy.kind == MoverKind::charger ? std::max(highest_bounce_, height) : height;
        if (player_.rise() != Rise::launch) player_.bounce(highest_bounce_, stage_.rules());
        events_.add(EventKind::stomped, enemy.box.centre());
    }

    const Stage& stage_;
    const Grid& grid_;
    LevelState& state_;
    Player& player_;
    Events& events_;
    Boxi before_;
    Boxi body_;
    bool wants_bottle_;
    bool striking_;
    bool riding_;
    EnumSet<Group> flipped_;
    std::optional<Cell> far_hole_;
    bool near_door_ = false;
    bool hurt_ = false;
    bool bitten_ = false;  ///< by an enemy, which a stomp on the same tick forgives
    bool stomped_ = false;
    bool at_exit_ = false;
    bool at_flag_ = false;
    Fixed highest_bounce_ = 0;
};

}  // namespace

Outcome touch_things(const Stage& stage, LevelState& state, const Boxi& before, Mode mode_before, Events& events) {
    Contacts contacts(stage, state, before, mode_before, events);
    const Boxi after = state.player.box(stage.rules());
    const Vec2i moved = after.corner() - before.corner();
    const int looks = std::max(std::abs(moved.x), std::abs(moved.y)) / longest_unseen_move + 1;
    const Terrain terrain{stage, state};
    for (int look = 1; look < looks && !stage.rules().is_classic(); ++look) {
        // The straight line may cut a corner that he really went round.
        const Boxi between = before.moved(moved * look / looks);
        if (!terrain.overlaps_solid(between)) contacts.touch_at(between);
    }
    contacts.touch_at(after);
    if (contacts.at_flag()) state.changes_at_flag = state.changes;
    if (const std::optional<Cell> hole = contacts.far_hole()) {
        state.player.come_out_at(stage.rules().start_position(*hole), terrain);
        events.add(EventKind::went_through_hole, stage.grid().box_of(*hole).centre());
    }
    return contacts.outcome();
}

void collect(const Stage& stage, LevelState& state, Cell cell) {
    const TileInfo& info = stage.map().info(cell);
    state.taken.insert(stage.id_at(cell));
    state.score += info.points;
    if (info.tile == Tile::key) state.keys.add(stage.group_at(cell));
    if (is_star(info.tile)) ++state.stars;
}

}  // namespace inkhop
