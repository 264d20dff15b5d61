#include "dead_ends/floor_graph.hpp"

#include <algorithm>
#include <utility>

#include "route_facts.hpp"

namespace inkhop {
namespace {

/// Past this many sets of keys and doors, further ones are told apart only by how many of each they have.
constexpr std::size_t most_holdings = 32;
constexpr int longest_move_ticks = 240;
constexpr std::size_t bytes_per_floor = sizeof(FloorGraph::Floor) + 512;

/// The keys and the doors among what has been taken.
struct Holding {
    std::uint64_t hash = 0;
    int count = 0;
};

Holding holding_in(const Stage& stage, const LevelState& state) {
    Holding holding;
    if (stage.doors().empty()) return holding;
    for (const std::vector<Cell>* cells : {&stage.keys(), &stage.doors()}) {
        for (const Cell cell : *cells) {
            if (state.taken.contains(stage.id_at(cell)))
                holding = {mixed(holding.hash, stage.id_at(cell)), holding.count + 1};
        }
    }
    return holding;
}

/// The switches, and how many sheets are torn that he could have stood on. Tearing any other only opens a way.
std::uint64_t changes_class(const Stage& stage, const PageChanges& changes) {
    int torn = 0;
    for (int sheet = 0; sheet < std::ssize(stage.tissues()); ++sheet) {
        const Cell top = stage.tissues()[static_cast<std::size_t>(sheet)];
        torn += changes.torn.contains(sheet) && !stage.map().is_solid(top.shifted(0, -1)) ? 1 : 0;
    }
    return mixed(changes.flipped.bits(), torn);
}

}  // namespace

/// An input that is held until he stands somewhere else.
struct FloorGraph::Move {
    Input input;
    int button_ticks = longest_move_ticks;  ///< after which jump is let go
    int steer_ticks = longest_move_ticks;   ///< in the air, after which the stick is let go
};

std::uint64_t life_key(const Stage& stage, const LevelState& state) {
    const std::uint64_t kept = mixed(holding_in(stage, state).hash + changes_class(stage, state.changes_at_flag), 0);
    return mixed(mixed(kept, state.respawn_cell.x), state.respawn_cell.y);
}

FloorGraph::FloorGraph(SearchContext& context) : context_(context), level_(context.level) {
    Walk walk;
    add(walk, true);
    life_keys_.insert(life_key(level_.stage(), level_.state()));
}

std::optional<Cell> FloorGraph::floor_cell(const LevelState& state) const {
    const Player& hero = state.player;
    if (state.status != RunStatus::playing || !hero.on_firm_ground()) return std::nullopt;
    return context_.coverage.standing_cell(hero);
}

std::uint64_t FloorGraph::holding_of(const LevelState& state) {
    const Holding holding = holding_in(level_.stage(), state);
    if (holdings_.size() < most_holdings) holdings_.insert(holding.hash);
    return holdings_.contains(holding.hash) ? holding.hash : mixed(holding.count, state.keys.total());
}

std::uint64_t FloorGraph::key_of(const LevelState& state, Cell cell) {
    int defeated = 0;
    if (state.defeated.digest() != FlagSet().digest()) {
        for (const int enemy : context_.classifier.around(state).enemies) defeated += state.defeated.contains(enemy);
    }
    const std::uint64_t world = holding_of(state) + changes_class(level_.stage(), state.changes);
    return mixed(mixed(mixed(world, cell.x), cell.y), 2 * defeated + (state.player.has_air_jump() ? 1 : 0));
}

std::optional<FloorGraph::Id> FloorGraph::find(const LevelState& state) {
    const std::optional<Cell> cell = floor_cell(state);
    const auto found = cell ? ids_.find(key_of(state, *cell)) : ids_.end();
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

FloorGraph::Prospect FloorGraph::prospect_of(const LevelState& state) {
    const std::optional<Id> id = find(state);
    return id ? floors_[*id].prospect : Prospect::unknown;
}

std::vector<Input> FloorGraph::inputs_from_start(const Way& way) const {
    std::vector<Input> inputs(way.inputs.rbegin(), way.inputs.rend());
    for (Id id = way.from; id != start; id = floors_[id].way.from)
        inputs.insert(inputs.end(), floors_[id].way.inputs.rbegin(), floors_[id].way.inputs.rend());
    std::reverse(inputs.begin(), inputs.end());
    return inputs;
}

void FloorGraph::mark(Id id, Prospect prospect) {
    if (floors_[id].prospect >= prospect) return;
    for (std::vector<Id> open = {id}; !open.empty();) {
        Floor& floor = floors_[open.back()];
        open.pop_back();
        if (floor.prospect >= prospect) continue;
        floor.prospect = prospect;
        open.insert(open.end(), floor.sources.begin(), floor.sources.end());
    }
}

void FloorGraph::link(Id from, Id to) {
    std::vector<Id>& onward = floors_[from].onward;
    if (from == to || std::find(onward.begin(), onward.end(), to) != onward.end()) return;
    onward.push_back(to);
    floors_[to].sources.push_back(from);
    mark(from, floors_[to].prospect);
}

FloorGraph::Id FloorGraph::add(Walk& walk, bool is_waypoint) {
    context_.budget.check_memory(floors_.size() * bytes_per_floor);
    const Id id = size();
    floors_.push_back({level_.state(), cell_of_feet(level_.stage(), level_.player()), std::exchange(walk.way, {id}),
                       holding_of(level_.state()), is_waypoint});
    return id;
}

FloorGraph::Walk FloorGraph::set_out(Id from) {
    level_.restore(floors_[from].state);
    return {{from}, from, floor_cell(level_.state()), life_key(level_.stage(), level_.state())};
}

void FloorGraph::step(Walk& walk, Input input) {
    const Events events = level_.step(input);
    walk.way.inputs.push_back(input);
    const LevelState& state = level_.state();
    if (state.status != RunStatus::dying) context_.coverage.note(state, events);
    const std::optional<Cell> cell = floor_cell(state);
    if (std::exchange(walk.cell, cell) == cell && events.begin() == events.end()) return;
    if (walk.last && state.status != RunStatus::playing) {
        mark(*walk.last, level_.won() ? Prospect::can_win : Prospect::can_die);
        walk.last.reset();
    }
    if (cell) arrive(walk);
    const std::uint64_t life = life_key(level_.stage(), state);
    const std::uint64_t before = std::exchange(walk.life, life);
    if (life == before || level_.won() || !holdings_.contains(holding_of(state))) return;
    if (life_keys_.insert(life).second) lives_.push_back({state, walk.way, before});
}

void FloorGraph::arrive(Walk& walk) {
    const auto [entry, is_new] = ids_.try_emplace(key_of(level_.state(), *walk.cell), size());
    if (is_new) add(walk, false);
    if (walk.last) link(*walk.last, entry->second);
    walk.last = entry->second;
}

void FloorGraph::follow(Id from, std::span<const Input> inputs) {
    Walk walk = set_out(from);
    std::vector<Id> before_deaths;
    for (const Input input : inputs) {
        context_.budget.count_chore();
        const std::optional<Id> last = walk.last;
        step(walk, input);
        if (last && !walk.last) before_deaths.push_back(*last);
    }
    if (!level_.won()) return;
    for (const Id id : before_deaths) mark(id, Prospect::can_win);
}

FloorGraph::Id FloorGraph::follow_to_waypoint(Id from, std::span<const Input> inputs) {
    Walk walk = set_out(from);
    for (const Input input : inputs) step(walk, input);
    if (walk.way.inputs.empty()) return walk.way.from;
    const std::optional<Id> floor = walk.last;
    const Id waypoint = add(walk, true);
    if (floor) link(*floor, waypoint);
    if (floor && walk.cell) link(waypoint, *floor);
    return waypoint;
}

void FloorGraph::try_move(Id from, const Move& move) {
    Walk walk = set_out(from);
    int air_ticks = 0;
    for (int tick = 0; tick < longest_move_ticks && walk.last == from; ++tick) {
        Input input = move.input;
        input.jump = input.jump && tick < move.button_ticks && (tick > 0 || !level_.player().jump_held());
        if (air_ticks > move.steer_ticks) input.tilt = 0;
        const Player before = level_.player();
        step(walk, input);
        if (level_.player() == before || (air_ticks > 1 && walk.cell)) break;
        if (!level_.player().on_ground()) ++air_ticks;
    }
}

void FloorGraph::spread() {
    const TileMap& map = level_.map();
    for (; spread_to_ < size(); ++spread_to_) {
        const Id id = spread_to_;
        const Floor& floor = floors_[id];
        if (floor.is_waypoint && id != start) continue;
        context_.budget.count_state();
        const Surroundings& near = context_.classifier.around(floor.state);
        for (const int way : {1, -1}) {
            const auto tilt = static_cast<std::int8_t>(way * Input::full_tilt);
            try_move(id, {{tilt}});
            try_move(id, {{.tilt = tilt, .jump = true}});
            try_move(id, {{.tilt = tilt, .jump = true}, 8, 14});
            if (!map.can_stand_on(floor.cell.shifted(way, 1))) try_move(id, {.input = {tilt}, .steer_ticks = 0});
            if (level_.stage().uses_ink()) try_move(id, {{.tilt = tilt, .ink = true}});
        }
        if (!near.enemies.empty() || !level_.stage().tissues().empty()) try_move(id, {{.jump = true}});
        if (near.ladder) try_move(id, {{.vertical = Vertical::up}});
        if (near.ladder) try_move(id, {{.vertical = Vertical::down}});
        if (!map.is_solid(floor.cell.shifted(0, 1))) try_move(id, {{.vertical = Vertical::down, .jump = true}});
    }
}

}  // namespace inkhop
