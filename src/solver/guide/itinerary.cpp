// A greedy plan on the stance graph. Each step takes the best errand in reach, unless others could not be reached after
// it: then it takes the best of those. Each door opened leaves a fork, and a plan with a gap in it is tried again from
// the forks with that door left shut.

#include "guide/itinerary.hpp"

#include <cstdlib>

namespace inkhop {
namespace {

/// How many times a key may turn out to have been spent on the wrong door.
constexpr int most_second_thoughts = 24;
/// How much being far from the exit makes a thing urgent. Just under 100, so that nearness still counts.
constexpr int behind_percent = 80;

class Planner {
public:
    Planner(const Level& level, const Guide& guide, Errands errands)
        : level_(level), stage_(level.stage()), guide_(guide), errands_(errands) {
        if (errands == Errands::all_stars) list(Target::Kind::star, stage_.stars());
        if (!stage_.doors().empty()) list(Target::Kind::key, stage_.keys());
        list(Target::Kind::door, stage_.doors());
        for (const Arena& arena : stage_.arenas()) {
            const Target last_hit = {Target::Kind::hit, arena.home, hits_to_beat};
            if (!last_hit.is_met(stage_, level.state())) all_.push_back({last_hit, guide.stances_at(last_hit)});
        }
        if (stage_.exits().empty()) return;
        exit_ = {Target::Kind::any_exit, stage_.exits().front()};
        exit_stances_ = guide.stances_at(*exit_);
        measure_from_exit();
    }

    Itinerary plan() {
        Draft first = complete(begin());
        for (int thought = 0; first.gaps > 0 && thought < most_second_thoughts && !forks_.empty(); ++thought) {
            Draft fork = std::move(forks_.back());
            forks_.pop_back();
            Draft other = complete(std::move(fork));
            if (other.gaps < first.gaps) first = std::move(other);
        }
        if (exit_) first.itinerary.push_back(*exit_);
        return with_every_hit(first.itinerary);
    }

private:
    /// A boss is planned for as one errand, and searched for a hit at a time.
    static Itinerary with_every_hit(const Itinerary& planned) {
        Itinerary itinerary;
        for (const Target& target : planned) {
            for (int hits = 1; hits < target.hits; ++hits) itinerary.push_back({target.kind, target.cell, hits});
            itinerary.push_back(target);
        }
        return itinerary;
    }

    struct Errand {
        Target target;
        std::vector<StanceGraph::Id> stances;
        int exit_ticks = 0;
    };
    using ErrandList = std::vector<const Errand*>;

    /// A plan so far.
    struct Draft {
        Itinerary itinerary;
        ErrandList left;
        ErrandList shunned;  ///< doors to leave shut until another has been opened
        FlagSet opened;
        KeyRing keys;
        Cell place;
        StanceGraph::Distances onward;  ///< from `place`
        int gaps = 0;                   ///< legs for which the coarse model knows no way
    };

    void list(Target::Kind kind, const std::vector<Cell>& cells) {
        for (const Cell cell : cells) {
            if (!level_.is_taken(cell)) all_.push_back({{kind, cell}, guide_.stances_at({kind, cell})});
        }
    }

    void measure_from_exit() {
        if (all_.empty()) return;
        FlagSet every_door;
        for (const Cell door : stage_.doors()) every_door.insert(stage_.id_at(door));
        const auto to_exit = guide_.graph().distances(exit_stances_, StanceGraph::Direction::to_sources, every_door);
        for (Errand& errand : all_) {
            const int ticks = least_of(to_exit, errand.stances);
            errand.exit_ticks = ticks == StanceGraph::no_way ? straight_ticks(errand.target.cell, exit_->cell) : ticks;
        }
    }

    static int least_of(const StanceGraph::Distances& distances, const std::vector<StanceGraph::Id>& stances) {
        int least = StanceGraph::no_way;
        for (const StanceGraph::Id id : stances) least = std::min(least, distances[id]);
        return least;
    }

    static bool reaches(const Draft& draft, const std::vector<StanceGraph::Id>& stances) {
        return least_of(draft.onward, stances) != StanceGraph::no_way;
    }

    int straight_ticks(Cell from, Cell to) const {
        return (std::abs(from.x - to.x) + std::abs(from.y - to.y)) * guide_.model().column_ticks();
    }

    Draft begin() const {
        Draft draft{.opened = opened_doors(stage_, level_.state()), .keys = level_.state().keys};
        if (all_.empty()) return draft;
        for (const Errand& errand : all_) draft.left.push_back(&errand);
        draft.place = guide_.model().stance_of(level_.state()).cell;
        const std::vector<StanceGraph::Id> here = guide_.stances_at({Target::Kind::star, draft.place});
        draft.onward = guide_.graph().distances(here, StanceGraph::Direction::from_sources, draft.opened);
        return draft;
    }

    Draft complete(Draft draft) {
        while (!draft.left.empty()) {
            const auto is_boss = [](const Errand* errand) { return errand->target.kind == Target::Kind::hit; };
            if (errands_ == Errands::needed_keys && reaches(draft, exit_stances_) &&
                std::none_of(draft.left.begin(), draft.left.end(), is_boss))
                return draft;
            std::optional<Draft> next = step_safely(draft);
            if (!next) next = step_blindly(draft);
            if (!next) break;
            const Target& target = next->itinerary.back();
            if (target.kind == Target::Kind::door && std::ssize(forks_) < most_second_thoughts) fork_at(draft, target);
            draft = std::move(*next);
        }
        if (exit_ && !all_.empty() && !reaches(draft, exit_stances_)) ++draft.gaps;
        return draft;
    }

    void fork_at(Draft draft, const Target& door) {
        draft.shunned.push_back(*std::find_if(draft.left.begin(), draft.left.end(),
                                              [&](const Errand* errand) { return errand->target == door; }));
        forks_.push_back(std::move(draft));
    }

    bool can_do(const Draft& draft, const Errand* errand) const {
        if (errand->target.kind != Target::Kind::door) return true;
        return draft.keys[stage_.group_at(errand->target.cell)] > 0 &&
               std::find(draft.shunned.begin(), draft.shunned.end(), errand) == draft.shunned.end();
    }

    int score(const Draft& draft, const Errand& errand) const {
        const int ticks = least_of(draft.onward, errand.stances);
        if (errands_ == Errands::needed_keys) return ticks + errand.exit_ticks;
        return ticks - errand.exit_ticks * behind_percent / 100;
    }

    /// Takes the best errand in reach, unless that would strand others: then the best of those, and so on.
    std::optional<Draft> step_safely(const Draft& draft) const {
        ErrandList choice = draft.left;
        std::erase_if(choice, [&](const Errand* e) { return !can_do(draft, e) || !reaches(draft, e->stances); });
        std::optional<Draft> chosen;
        while (!choice.empty()) {
            const Errand* best = *std::min_element(choice.begin(), choice.end(), [&](const Errand* a, const Errand* b) {
                return score(draft, *a) < score(draft, *b);
            });
            chosen = after(draft, *best);
            std::erase_if(choice, [&](const Errand* other) {
                const bool spare = errands_ == Errands::needed_keys && other->target.kind == Target::Kind::door;
                return other == best || spare || reaches(*chosen, other->stances);
            });
        }
        return chosen;
    }

    /// Where the coarse model knows no way to anything, the search may still find one to the nearest thing.
    std::optional<Draft> step_blindly(const Draft& draft) const {
        const Errand* nearest = nullptr;
        const auto ticks_to = [&](const Errand* errand) { return straight_ticks(draft.place, errand->target.cell); };
        for (const Errand* errand : draft.left) {
            const bool wanted =
                errand->target.kind == Target::Kind::hit || (errands_ != Errands::needed_keys && can_do(draft, errand));
            if (wanted && (!nearest || ticks_to(errand) < ticks_to(nearest))) nearest = errand;
        }
        if (!nearest) return std::nullopt;
        Draft next = after(draft, *nearest);
        ++next.gaps;
        // He may as well never have left, if there is no way on from there.
        for (std::size_t id = 0; id < next.onward.size(); ++id)
            next.onward[id] = std::min(next.onward[id], draft.onward[id]);
        return next;
    }

    Draft after(Draft draft, const Errand& errand) const {
        draft.itinerary.push_back(errand.target);
        std::erase(draft.left, &errand);
        if (errand.target.kind == Target::Kind::key) draft.keys.add(stage_.group_at(errand.target.cell));
        if (errand.target.kind == Target::Kind::door) {
            draft.keys.spend(stage_.group_at(errand.target.cell));
            draft.opened.insert(stage_.id_at(errand.target.cell));
            draft.shunned.clear();
        }
        std::vector<StanceGraph::Id> arrivals = errand.stances;
        if (reaches(draft, arrivals))
            std::erase_if(arrivals, [&](auto id) { return draft.onward[id] == StanceGraph::no_way; });
        draft.place = errand.target.cell;
        draft.onward = guide_.graph().distances(arrivals, StanceGraph::Direction::from_sources, draft.opened);
        return draft;
    }

    const Level& level_;
    const Stage& stage_;
    const Guide& guide_;
    Errands errands_;
    std::vector<Errand> all_;
    std::optional<Target> exit_;
    std::vector<StanceGraph::Id> exit_stances_;
    std::vector<Draft> forks_;
};

}  // namespace

Itinerary plan_itinerary(const Level& level, const Guide& guide, Errands errands) {
    return Planner(level, guide, errands).plan();
}

}  // namespace inkhop
