#include "map_contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "byline.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/store/journal.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "medal_display.hpp"

namespace inkhop {
namespace {

/// Such as "5/12". Empty unless it is big stars that the level waits for.
std::string stars_needed_text(const Notebook& notebook, const Progress& progress, const Chapter& chapter, Lock lock,
                              int big_stars) {
    if (lock == Lock::chapter_stars) return fmt::format("{}/{}", big_stars, chapter.needs_stars);
    if (lock == Lock::back_page_stars)
        return fmt::format("{}/{}", big_stars_in(notebook, chapter, progress), chapter.back_page_stars.value_or(0));
    return {};
}

MapSlot map_slot_of(const LevelEntry& level, const LevelProgress& progress, Lock lock) {
    const LevelSummary& summary = level.summary();
    MapSlot slot{.name = summary.name, .big_stars = summary.big_stars, .big_stars_won = progress.big_stars};
    if (progress.standing >= Standing::assisted) slot.state = SlotState::won;
    if (summary.error) slot.state = SlotState::broken;
    if (lock != Lock::open) slot.state = SlotState::locked;
    slot.medal = art_of(medal_on(progress, level));
    if (const SavedRun* record = progress.record(summary.hash)) {
        slot.time = time_text(record->ticks);
        slot.time_is_stale = record->is_stale(summary.hash);
    }
    return slot;
}

std::string map_details_of(const LevelEntry& level, const LevelProgress& progress) {
    const LevelSummary& summary = level.summary();
    std::string details = with_byline(summary.author, standing_text(progress, summary));
    if (progress.current_record(summary.hash) != nullptr)
        details = with_next_medal(details, level.medal_times(), medal_on(progress, level));
    if (summary.stars > 0)
        details += fmt::format("   ·   stars {} of {}", std::min(progress.most_stars, summary.stars), summary.stars);
    return details;
}

std::vector<MapTotal> map_totals_of(const Journal& journal) {
    std::vector<MapTotal> totals;
    const auto add = [&](Art icon, Total total, std::string_view label) {
        if (total.possible > 0) totals.push_back({icon, fmt::format("{}/{}", total.won, total.possible), label});
    };
    add(Art::tick, journal.totals.levels, "levels");
    add(Art::star, journal.stars, "stars");
    add(Art::big_star, journal.totals.big_stars, "big stars");
    add(Art::medal, journal.totals.medals, "medals");
    totals.push_back({Art::clock, time_text(journal.record_ticks), "best times"});
    return totals;
}

std::string pages_coloured(std::span<const MapStop> stops) {
    const auto won = std::count_if(stops.begin(), stops.end(),
                                   [](const MapStop& stop) { return stop.slot.state == SlotState::won; });
    return won == std::ssize(stops) ? "All coloured in!" : fmt::format("{} of {} coloured in", won, stops.size());
}

}  // namespace

MapContents::MapContents(Notebook::Ptr shown, const Progress& progress) : notebook(std::move(shown)) {
    const Journal journal = journal_of(*notebook, progress);
    totals = map_totals_of(journal);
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
            const Lock lock = locks[stops.size()];
            MapStop stop{&entry,
                         spreads.size() - 1,
                         map_slot_of(entry, made, lock),
                         summary.error ? fault_text(entry) : map_details_of(entry, made),
                         summary.hash,
                         lock};
            stop.slot.number = static_cast<int>(index) + 1;
            stop.slot.is_back_page = notebook->is_back_page(entry);
            stop.slot.stars_needed =
                stars_needed_text(*notebook, progress, chapter, lock, journal.totals.big_stars.won);
            stops.push_back(std::move(stop));
        }
        const std::string& book = notebook->info().name;
        SpreadHeading heading{
            byline_of(notebook->info().author), book, pages_coloured(std::span(stops).last(chapter.level_count)), {}};
        if (!chapter.name.empty()) {
            heading.above = fmt::format("Chapter {}", ++chapter_number);
            heading.name = chapter.name;
            heading.book = book;
        }
        for (MapSpread& spread : std::span(spreads).subspan(first_spread)) {
            spread.heading = heading;
            spread.heading.crayon = colours::crayon(spread.theme);
        }
    }
}

}  // namespace inkhop
