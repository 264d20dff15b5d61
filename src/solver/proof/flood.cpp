// A flood over half-columns and rows, in which each wave carries a Ceiling: the heights that the hero's feet cannot be
// above, given the last thing that lifted him. Going sideways takes time, so the sinking ceiling comes down; going up
// or down is free. Anything that could lift him starts a new wave. A place is entered again only by a wave with a
// higher ceiling, so the flood ends. Every rounding is in his favour: what it does not reach, no play reaches.

#include "proof/flood.hpp"

#include "inkhop/sim/contacts.hpp"

namespace inkhop {
namespace {

constexpr Ceiling open_sky = {Ceiling::none, Ceiling::none};

/// Whether nothing that came before can still lift him.
bool is_at_rest(const Player& hero) {
    const bool falling = hero.velocity().y >= 0 && hero.rise() == Rise::none && hero.coyote_ticks() == 0;
    return falling && !hero.has_air_jump() && !hero.climbing();
}

}  // namespace

Flood::Flood(const Level& level, const FlightBounds& bounds, Obstacle respected, SearchBudget& budget)
    : level_(level),
      stage_(level.stage()),
      bounds_(bounds),
      respected_(bounds.bound_height() && is_at_rest(level.player()) ? respected
                                                                     : std::min(respected, Obstacle::doors)),
      budget_(budget),
      memories_(static_cast<std::size_t>(2 * level.map().width() - 1)),
      touched_(level.map().cell_count()),
      opened_(level.state().taken),
      keys_(level.state().keys.total()) {}

bool Flood::spread_with_deaths(Watcher watcher) {
    may_die_ = true;
    add_hero(Player(stage_.rules().start_position(level_.state().respawn_cell)));
    return spread_alive(watcher);
}

bool Flood::spread_alive(Watcher watcher) {
    add_hero(level_.player());
    do {
        for (; !waves_.empty() && !ended_; waves_.pop_front()) {
            budget_.count_chore();
            const Wave wave = waves_.front();
            pass_on(wave, watcher);
        }
    } while (!ended_ && open_doors());
    return ended_;
}

/// Whether standing anywhere in that place kills him, which it does on the tick that he lands.
bool Flood::is_deadly_floor(Place place) const {
    if (respected_ < Obstacle::spikes) return false;
    const Vec2i spikes = stage_.grid().fitted(tuning::spikes_px);
    const Fixed tender_width = hurt_box(level_.hero_box()).width();
    if (tender_width <= stage_.grid().tile.x - spikes.x || spikes.y <= tuning::hurt_margin) return false;
    for (const Cell cell : place.columns()) {
        if (stage_.map().tile(cell) != Tile::spikes || spike_base(stage_.map(), cell) != SpikeBase::floor) return false;
    }
    return true;
}

void Flood::add_hero(const Player& hero) {
    const Boxi box = hero.box(stage_.rules());
    const CellRange cells = stage_.grid().cells_in(box);
    const Place place = {cells.first.x + cells.last.x, std::clamp(cells.last.y, -1, stage_.map().height() - 1)};
    // After a live reload he may have the footing of ground that is no longer there, or that has grown spikes.
    const Ceiling ceiling =
        hero.on_ground() && (is_deadly_floor(place) || !find_footing(level_.terrain(), box, hero.steered()))
            ? bounds_.most_from(box.bottom)
            : bounds_.falling_from(box.bottom);
    enter({place, Heading::either, ceiling});
}

Flood::Memory& Flood::memory_of(Place place) {
    std::vector<Memory>& column = memories_[static_cast<std::size_t>(place.x)];
    if (column.empty()) {
        column.resize(static_cast<std::size_t>(stage_.map().height()) + 1);
        bytes_ += column.size() * sizeof(Memory);
        budget_.check_memory(bytes_ + waves_.size() * sizeof(Wave));
    }
    return column[static_cast<std::size_t>(place.row) + 1];
}

void Flood::enter(Wave wave) {
    const TileMap& map = stage_.map();
    const Place place = wave.place;
    if (place.x < 0 || place.x >= std::ssize(memories_) || place.row < -1 || place.row >= map.height()) return;
    const Boxi row = stage_.grid().box_of(place.columns());
    if (place.row >= 0) {
        // The ceiling dates from when he came to this half-column, and crossing it is paid for later.
        Ceiling most = bounds_.most_from(row.top);
        most.sinking -= bounds_.sinking_over(stage_.grid().tile.x);
        wave.ceiling = wave.ceiling.or_lower(most);
    }
    if (respected_ < Obstacle::distance) wave.ceiling.sinking = Ceiling::none;
    if (respected_ < Obstacle::height) wave.ceiling = open_sky;
    const Fixed lowest_feet = row.bottom + (place.row == map.height() - 1 ? bounds_.deepest_fall() : 0);
    if (wave.ceiling.lower() > lowest_feet) return;

    for (const Cell cell : place.columns()) {
        if (map.is_wall(cell) && !map.is_slope(cell)) return;
        if (!map.is_door(cell) || respected_ < Obstacle::doors || opened_.contains(stage_.id_at(cell))) continue;
        knocking_.emplace_back(stage_.id_at(cell), wave);
        return;
    }
    std::optional<Ceiling>& known = memory_of(place).by_heading[static_cast<std::size_t>(wave.heading)];
    if (known) wave.ceiling = wave.ceiling.or_higher(*known);
    if (known == wave.ceiling) return;
    known = wave.ceiling;
    waves_.push_back(wave);
}

void Flood::pass_on(const Wave& wave, Watcher watcher) {
    const Place place = wave.place;
    Memory& memory = memory_of(place);
    if (memory.by_heading[static_cast<std::size_t>(wave.heading)] != wave.ceiling) return;  // a better one follows
    if (!std::exchange(memory.visited, true)) {
        if (const std::optional<Ceiling> lift =
                bounds_.lift_at(place.columns(), is_deadly_floor(place) ? Floor::deadly : Floor::safe))
            enter({place, Heading::either, *lift});
    }
    const Fixed highest_head = wave.ceiling.lower() - pixels(stage_.rules().hero_px.height());
    for (const Cell cell : place.columns()) {
        touch(cell, watcher);
        if (highest_head < stage_.grid().box_of(cell).top) touch(cell.shifted(0, -1), watcher);
    }
    for (const int rows : {-1, 1}) enter({{place.x, place.row + rows}, wave.heading, wave.ceiling});
    for (const Heading heading : {Heading::left, Heading::right}) go_sideways(wave, heading);
}

void Flood::go_sideways(const Wave& wave, Heading heading) {
    Ceiling ceiling = wave.ceiling;
    if (heading == wave.heading) {
        const bool astride = wave.place.x % 2 != 0;
        const Fixed body = pixels(stage_.rules().hero_px.width());
        Fixed distance = astride ? body : stage_.grid().tile.x - body;
        // A corner over his head slides him the last of the way in no time.
        const CellRange feet = wave.place.columns();
        bool cornered = false;
        for (const Cell cell : CellRange{feet.first.shifted(0, -2), feet.last})
            cornered = cornered || stage_.map().is_solid(cell);
        if (astride && cornered) distance -= tuning::corner_correction;
        ceiling.sinking += bounds_.sinking_over(distance - 1);
    }
    enter({{wave.place.x + (heading == Heading::left ? -1 : 1), wave.place.row}, heading, ceiling});
}

void Flood::touch(Cell cell, Watcher watcher) {
    const TileMap& map = stage_.map();
    if (!map.contains(cell) || touched_[map.index_of(cell)]) return;
    touched_[map.index_of(cell)] = true;
    if (map.tile(cell) == Tile::key && !level_.is_taken(cell)) ++keys_;
    if (map.tile(cell) == Tile::checkpoint && may_die_) add_hero(Player(stage_.rules().start_position(cell)));
    ended_ = ended_ || watcher(cell);
}

/// His nth door takes an nth key, whichever door or group it is. So one key opens every door that he has come to.
bool Flood::open_doors() {
    if (keys_ == 0 || knocking_.empty()) return false;
    --keys_;
    const std::vector<std::pair<int, Wave>> waiting = std::exchange(knocking_, {});
    for (const auto& [door, wave] : waiting) opened_.insert(door);
    for (const auto& [door, wave] : waiting) enter(wave);
    return true;
}

}  // namespace inkhop
