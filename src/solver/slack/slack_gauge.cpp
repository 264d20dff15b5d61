// A press is moved later, a tick at a time, until it no longer works, and then earlier. A late hero goes on as he was
// going. A moved press works if some flight from it comes to the safe footing that the route came to, with all that
// the route had by then. The flights that are tried are the one that worked a tick away, then a few plain ones that
// home in on the footing, and then small random changes to whichever came nearest. None has more presses than the
// route had. Each success is real play, so the figure can be too low but not too high.

#include "slack/slack_gauge.hpp"

#include <algorithm>
#include <cstdlib>

#include "inkhop/core/random.hpp"
#include "route_facts.hpp"

namespace inkhop {
namespace {

/// A footing is safe if he can stay alive on it for this long, which is about the time that it takes to react.
constexpr int safe_ticks = 12;
/// How much longer than the route a flight may take to come to the footing.
constexpr int spare_flight_ticks = 45;
constexpr int changes_per_press = 24;
constexpr int most_changes = 120;
constexpr Fixed footing_width = pixels(8);

constexpr std::array<bool Input::*, 2> pressed_buttons = {&Input::jump, &Input::ink};

std::int8_t tilt_toward(int way) {
    return static_cast<std::int8_t>(sign_of(way) * Input::full_tilt);
}

/// Leaves `level` in any state.
bool is_safe(Level& level, const LevelState& state, int ticks) {
    if (state.status != RunStatus::playing || !has_footing(state.player)) return false;
    for (const int way : {0, 1, -1}) {
        level.restore(state);
        for (int tick = 0; tick < ticks && level.state().status == RunStatus::playing; ++tick)
            level.step({tilt_toward(way)});
        if (level.won() || (level.state().status == RunStatus::playing && has_footing(level.player()))) return true;
    }
    return false;
}

/// What is held from the moved press on.
struct Flight {
    std::vector<Input> inputs;  ///< the last is held for as long as it takes
    bool homes = false;  ///< after the last press he steers for the footing, as he always does once he has landed

    /// The ticks on which a button goes down.
    std::vector<int> presses() const {
        std::vector<int> ticks = {0};
        for (std::size_t tick = 1; tick < inputs.size(); ++tick) {
            const Input now = inputs[tick];
            const Input before = inputs[tick - 1];
            if ((now.jump && !before.jump) || (now.ink && !before.ink)) ticks.push_back(static_cast<int>(tick));
        }
        return ticks;
    }
};

/// Looks for a flight from a moved press to where the route came.
class FlightFinder {
public:
    FlightFinder(const Level& level, const LevelState& pressed, const LevelState& footing, Flight original,
                 SearchBudget& budget)
        : level_(level),
          footing_(footing),
          goal_(feet_point(level.rules(), footing.player)),
          ticks_(footing.tick - pressed.tick + spare_flight_ticks),
          on_the_spot_(std::abs(footing.player.position().x - pressed.player.position().x) < tile().x &&
                       footing.player.position().y == pressed.player.position().y),
          original_(std::move(original)),
          original_presses_(original_.presses()),
          budget_(budget) {}

    const Flight& original() const { return original_; }

    /// `flight` is one that worked from a tick away, and becomes one that works from here. `shift` is how much later
    /// than in the route the press is.
    bool adapt(Flight& flight, const LevelState& from, int shift, SlackEffort effort) {
        least_miss_ = std::numeric_limits<int>::max();
        const bool tries_changes = effort == SlackEffort::full || original_presses_.size() > 1;
        const bool found = works(flight, from, shift) || works(retimed(flight, shift), from, shift) ||
                           plain_one_works(from, shift) || (tries_changes && changed_one_works(from, shift));
        if (found) flight = nearest_;
        return found;
    }

private:
    Vec2i tile() const { return level_.stage().grid().tile; }

    /// With all but the press left where it was in time.
    static Flight retimed(Flight flight, int shift) {
        if (shift < 0) flight.inputs.insert(flight.inputs.begin(), Input(flight.inputs.front()));
        if (shift > 0 && flight.inputs.size() > 2) flight.inputs.erase(flight.inputs.begin() + 1);
        return flight;
    }

    bool plain_one_works(const LevelState& from, int shift) {
        const int last = original_presses_.back();
        const std::int8_t onward = tilt_toward(goal_.x - feet_point(level_.rules(), from.player).x);
        for (const int held : {ticks_, 10, 4}) {
            Flight flight = original_;
            const bool jumps = flight.inputs[static_cast<std::size_t>(last)].jump;
            for (int tick = last; tick < std::ssize(flight.inputs); ++tick)
                flight.inputs[static_cast<std::size_t>(tick)].jump = jumps && tick - last < held;
            if (works(flight, from, shift) || works({flight.inputs, true}, from, shift)) return true;
            for (Input& input : std::span(flight.inputs).subspan(static_cast<std::size_t>(last))) input.tilt = onward;
            if (works(flight, from, shift)) return true;
        }
        return false;
    }

    bool changed_one_works(const LevelState& from, int shift) {
        Random random(static_cast<std::uint64_t>(std::abs(shift)));
        const int changes = std::min(changes_per_press * static_cast<int>(original_presses_.size()), most_changes);
        for (int change = 0; change < changes; ++change) {
            const Flight flight = changed(nearest_, random);
            if (flight.presses().size() <= original_presses_.size() && works(flight, from, shift)) return true;
        }
        return false;
    }

    /// Steers another way for a while, or makes all that follows some tick sooner or later.
    Flight changed(Flight flight, Random& random) const {
        std::vector<Input>& inputs = flight.inputs;
        const int length = static_cast<int>(inputs.size());
        const int first = random.between(0, std::clamp(ticks_ - spare_flight_ticks, 1, length) - 1);
        const int span = random.between(1, 12);
        const auto at = [&](int tick) { return inputs.begin() + std::min(tick, length); };
        if (random.chance(50)) {
            const std::int8_t tilt = tilt_toward(random.between(-1, 1));
            std::for_each(at(random.chance(25) ? 0 : first), at(first + span),
                          [&](Input& input) { input.tilt = tilt; });
        } else if (random.chance(50)) {
            inputs.insert(at(first), static_cast<std::size_t>(span + 1) / 2, Input(*at(first)));
        } else {
            inputs.erase(at(first + 1), at(first + 1 + (span + 1) / 2));
        }
        if (random.chance(15)) flight.homes = !flight.homes;
        return flight;
    }

    /// Keeps the flight that comes nearest.
    bool works(const Flight& flight, const LevelState& from, int shift) {
        budget_.count_state();
        const int miss = miss_of(flight, from, shift);
        if (miss <= least_miss_) {
            least_miss_ = miss;
            nearest_ = flight;
        }
        return miss == 0;
    }

    /// How near to the footing he comes, or 0 if he is safe there.
    int miss_of(const Flight& flight, const LevelState& from, int shift) {
        level_.restore(from);
        const int last_press = flight.presses().back();
        const int lands_from = last_press + level_.rules().buffer_ticks;
        int miss = std::numeric_limits<int>::max();
        bool landed = false;
        Vec2i gap = goal_ - feet_point(level_.rules(), from.player);
        for (int tick = 0; tick < ticks_ - std::min(shift, 0); ++tick) {
            Input input = flight.inputs[std::min(static_cast<std::size_t>(tick), flight.inputs.size() - 1)];
            if (landed || (flight.homes && tick >= last_press))
                input.tilt = tilt_toward(std::abs(gap.x) > footing_width / 2 ? gap.x : 0);
            const Player before = level_.player();
            const bool flight_is_on = tick + 1 < std::ssize(flight.inputs);
            level_.step(input);
            if (level_.won()) return 0;
            if (level_.state().deaths > footing_.deaths) break;
            gap = goal_ - feet_point(level_.rules(), level_.player());
            miss = std::min(miss, std::abs(gap.x) + std::abs(gap.y) + 1);
            if (tick < lands_from || !has_footing(level_.player())) continue;
            landed = landed || level_.player().on_ground();
            if (is_at_footing(gap)) return is_safe_now() ? 0 : miss;
            if (level_.player() == before && input.vertical == Vertical::none && !flight_is_on) break;
        }
        return miss;
    }

    bool is_at_footing(Vec2i gap) const {
        const LevelState& now = level_.state();
        if (footing_.status == RunStatus::won || now.deaths != footing_.deaths || now.keys != footing_.keys ||
            now.changes.flipped != footing_.changes.flipped || now.boss_hits != footing_.boss_hits)
            return false;
        const auto rides = [](const Player& hero) { return hero.on_ground() && hero.footing()->lift_step != Vec2i{}; };
        const auto is_within = [&](Vec2i most) { return std::abs(gap.x) <= most.x && std::abs(gap.y) <= most.y; };
        if (rides(footing_.player) && rides(now.player)) return is_within(tile() * 3);
        if (footing_.player.climbing() && now.player.climbing()) return is_within({tile().x, 3 * tile().y});
        if (footing_.player.mode() == Mode::riding) return rides_same_way(now.player) && is_within(tile() * 3);
        return is_within({footing_width, tile().y / 3});
    }

    bool rides_same_way(const Player& hero) const {
        const Bead& bead = hero.state().ink.ride.bead;
        const Bead& wanted = footing_.player.state().ink.ride.bead;
        const PenLines& lines = level_.stage().lines();
        return hero.mode() == Mode::riding && lines.line_at(bead.cell) == lines.line_at(wanted.cell) &&
               bead.way.x * wanted.way.x + bead.way.y * wanted.way.y > 0;
    }

    /// A hop on the spot is made to let something by, so he must still be there when it has gone.
    bool is_safe_now() {
        const LevelState state = level_.state();
        return is_safe(level_, state, std::max(safe_ticks, on_the_spot_ ? footing_.tick - state.tick : 0));
    }

    Level level_;
    const LevelState& footing_;
    Vec2i goal_;
    int ticks_;  ///< how long a flight may last
    bool on_the_spot_;
    Flight original_;
    std::vector<int> original_presses_;
    SearchBudget& budget_;
    Flight nearest_;
    int least_miss_ = 0;
};

}  // namespace

bool is_press(const Player& hero, Input input) {
    return (input.jump && !hero.jump_held()) || (input.ink && !hero.state().ink.held);
}

bool has_footing(const Player& hero) {
    return hero.climbing() || hero.mode() == Mode::riding || hero.on_firm_ground();
}

SlackGauge::SlackGauge(const Level& level, const LevelState& from, std::span<const Input> inputs, SearchBudget& budget)
    : level_(level), inputs_(inputs), budget_(budget) {
    budget.check_memory(inputs.size() * sizeof(LevelState));
    states_.reserve(inputs.size() + 1);
    states_.push_back(from);
    level_.restore(from);
    for (const Input input : inputs) {
        if (level_.state().status == RunStatus::playing && is_press(level_.player(), input))
            presses_.push_back(static_cast<int>(states_.size() - 1));
        level_.step(input);
        states_.push_back(level_.state());
    }
}

std::optional<PressSlack> SlackGauge::measure(int press, int enough, SlackEffort effort) {
    const auto at = static_cast<std::size_t>(press);
    // A press may wait in the buffer while he lands from the last one.
    std::size_t end = at + static_cast<std::size_t>(level_.rules().buffer_ticks) + 1;
    if (states_.back().status == RunStatus::won) end = std::min(end, inputs_.size());
    while (end < states_.size() && states_[end].status != RunStatus::won && !is_safe(level_, states_[end], safe_ticks))
        ++end;
    if (end >= states_.size()) return std::nullopt;

    const std::span<const Input> flown = inputs_.subspan(at, end - at);
    FlightFinder finder(level_, states_[at], states_[end], {{flown.begin(), flown.end()}}, budget_);
    const Input before = at > 0 ? inputs_[at - 1] : Input{};
    const auto released = [&](Input input) {
        for (bool Input::*button : pressed_buttons) input.*button &= !(inputs_[at].*button && !(before.*button));
        return input;
    };

    int ticks = 1;
    Flight flight = finder.original();
    level_.restore(states_[at]);
    for (int late = 1; ticks < enough; ++late, ++ticks) {
        level_.step(at > 0 ? before : released(inputs_[at]));
        if (level_.state().deaths > states_[at].deaths || !finder.adapt(flight, level_.state(), late, effort)) break;
    }
    flight = finder.original();
    for (std::size_t early = 1; ticks < enough && early <= at; ++early, ++ticks) {
        // To be pressed, the button must have been let go.
        level_.restore(states_[early < at ? at - early - 1 : 0]);
        if (early < at) level_.step(released(inputs_[at - early - 1]));
        if (!finder.adapt(flight, level_.state(), -static_cast<int>(early), effort)) break;
    }
    const Player& hero = states_[at].player;
    return PressSlack{press, ticks, feet_point(level_.rules(), hero), cell_of_feet(level_.stage(), hero)};
}

RouteSlack measure_slack(const Level& level, std::vector<Input> route, SearchBudget& budget) {
    RouteSlack slack{std::move(route)};
    SlackGauge gauge(level, level.state(), slack.inputs, budget);
    for (const int press : gauge.presses()) {
        const int enough = std::max(least_slack_of(slack), least_slack_for(Fairness::gentle));
        const PressSlack measured = gauge.measure(press, enough).value();
        if (!slack.tightest || measured.ticks < slack.tightest->ticks) slack.tightest = measured;
        slack.presses.push_back(measured);
    }
    return slack;
}

}  // namespace inkhop
