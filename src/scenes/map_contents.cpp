#include "map_contents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "byline.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

MapSlot map_slot_of(const LevelSummary& summary, const LevelProgress& progress, Lock lock, const Chapter& chapter) {
    MapSlot slot{.name = summary.name, .big_stars = summary.big_stars, .big_stars_won = progress.big_stars};
    if (progress.standing >= Standing::assisted) slot.state = SlotState::won;
    if (summary.error) slot.state = SlotState::broken;
    if (lock != Lock::open) slot.state = SlotState::locked;
    if (lock == Lock::chapter_stars) slot.stars_needed = chapter.needs_stars;
    if (has_par_medal(progress, summary)) slot.medal = Art::medal;
    if (const SavedRun* record = progress.record(summary.hash)) {
        slot.time = time_text(record->ticks);
        slot.time_is_stale = record->is_stale(summary.hash);
    }
    return slot;
}

std::string map_details_of(const LevelSummary& summary, const LevelProgress& progress) {
    std::string details = with_byline(summary.author, standing_text(progress, summary));
    if (summary.par_ticks) details += fmt::format("   ·   par {}", time_text(*summary.par_ticks));
    if (summary.stars > 0)
        details += fmt::format("   ·   stars {} of {}", std::min(progress.most_stars, summary.stars), summary.stars);
    return details;
}

std::vector<MapTotal> map_totals_of(const Notebook& notebook, const Progress& progress) {
    Total stars;
    int ticks = 0;
    for (const LevelEntry& level : notebook.levels()) {
        const LevelSummary& summary = level.summary();
        const LevelProgress made = progress_on(progress, level);
        stars.won += std::min(made.most_stars, summary.stars);
        stars.possible += summary.stars;
        if (const SavedRun* record = made.current_record(summary.hash)) ticks += record->ticks;
    }
    const NotebookTotals counted = totals_of(notebook, progress);
    std::vector<MapTotal> totals;
    for (const auto& [icon, total] : {std::pair(Art::tick, counted.levels), std::pair(Art::star, stars),
                                      std::pair(Art::big_star, counted.big_stars)}) {
        if (total.possible > 0) totals.push_back({icon, fmt::format("{}/{}", total.won, total.possible)});
    }
    totals.push_back({Art::clock, time_text(ticks)});
    return totals;
}

std::string pages_coloured(std::span<const MapStop> stops) {
    const auto won = std::count_if(stops.begin(), stops.end(),
                                   [](const MapStop& stop) { return stop.slot.state == SlotState::won; });
    return won == std::ssize(stops) ? "All coloured in!" : fmt::format("{} of {} coloured in", won, stops.size());
}

}  // namespace

MapContents::MapContents(Notebook::Ptr shown, const Progress& progress)
    : notebook(std::move(shown)), totals(map_totals_of(*notebook, progress)) {
    const std::vector<Lock> locks = locks_of(*notebook, progress);
    int chapter_number = 0;
    for (const Chapter& chapter : notebook->chapters()) {
        const std::size_t first_spread = spreads.size();
        for (std::size_t index = 0; index < chapter.level_count; ++index) {
            const LevelEntry& entry = notebook->levels()[chapter.first_level + index];
            const LevelSummary& summary = entry.summary();
            if (index % most_levels_on_a_spread == 0) spreads.push_back({{}, summary.theme, stops.size(), 0});
            ++spreads.back().stops;
            const LevelProgress made = progress_on(progress, entry);
            MapStop stop{&entry, spreads.size() - 1, map_slot_of(summary, made, locks[stops.size()], chapter),
                         summary.error ? fault_text(entry) : map_details_of(summary, made), summary.hash};
            stop.slot.number = static_cast<int>(index) + 1;
            stop.lock = locks[stops.size()];
            stops.push_back(std::move(stop));
        }
        const std::string& book = notebook->info().name;
        SpreadHeading heading{
            byline_of(notebook->info().author), book, pages_coloured(std::span(stops).last(chapter.level_count)), {}};
        if (!chapter.name.empty()) {
            heading.above = fmt::format("{}, chapter {}", book, ++chapter_number);
            heading.name = chapter.name;
        }
        for (MapSpread& spread : std::span(spreads).subspan(first_spread)) {
            spread.heading = heading;
            spread.heading.crayon = colours::crayon(spread.theme);
        }
    }
}

}  // namespace inkhop
