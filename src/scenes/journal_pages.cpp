#include "journal_pages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr float ruling = journal_ruling.gap;
constexpr float first_rule = journal_ruling.first;
constexpr std::array<std::string_view, collectable_kinds> collectable_nouns = {"big star", "medal", "gold medal",
                                                                               "secret", "back page"};

bool is_slim(const Boxf& page) {
    return page.width() < 480;
}

/// Right of the margin.
Boxf writing_area(const Boxf& page) {
    return {page.left + (is_slim(page) ? 38 : 62), page.top, page.right - (is_slim(page) ? 26 : 44), page.bottom};
}

/// The height at which words sit on that rule.
float on_rule(const Boxf& page, int rule) {
    return page.top + first_rule + ruling * static_cast<float>(rule) - 15;
}

void draw_margin_and_heading(Canvas& canvas, const Boxf& page, std::string_view heading, Colour crayon) {
    const float margin = writing_area(page).left - 10;
    canvas.line({margin, page.top + 2}, {margin, page.bottom - 2}, 2, colours::red.faded(0.4F));
    draw_heading(canvas, heading, {writing_area(page).centre().x, page.top + 50}, writing_area(page).width() - 60,
                 crayon);
}

void write_within(Canvas& canvas, std::string_view words, Vec2f at, float width, TextStyle style) {
    style.max_width = width;
    canvas.text(words, at, style);
}

std::string hours_text(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/// Green once it is whole.
Colour total_colour(Total total) {
    return total.possible > 0 && total.won == total.possible ? colours::dark_green : colours::hero;
}

void draw_totals(Canvas& canvas, const Boxf& page, const Journal& journal) {
    const Boxf area = writing_area(page);
    int rule = 0;
    const auto line = [&](Art icon, std::string_view what, const std::string& count, Colour colour) {
        const float y = on_rule(page, ++rule);
        canvas.draw_within(icon, Boxf::at({area.left + 18, y - 1}, {}).grown(15, 15));
        canvas.text(what, {area.left + 46, y}, line_style(text_size::body));
        canvas.text(count, {area.right, y}, line_style(text_size::body, Align::right, colour));
    };
    const auto total = [&](Art icon, std::string_view what, Total count) {
        line(icon, what, total_text(count), total_colour(count));
    };
    total(Art::tick, "Levels", journal.totals.levels);
    total(Art::star, "Stars", journal.stars);
    total(Art::big_star, "Big stars", journal.totals.big_stars);
    total(Art::medal, "Medals", journal.totals.medals);
    line(Art::blot, "Splats", fmt::format("{}", journal.effort.deaths), colours::hero);
    line(Art::clock, "Time played", hours_text(journal.effort.ticks), colours::hero);
}

void draw_back_page_state(Canvas& canvas, Vec2f at, const JournalChapter& chapter) {
    const auto write = [&](std::string_view words, Colour colour) {
        canvas.text(words, at, line_style(text_size::small, Align::centre, colour));
    };
    switch (chapter.back_page) {
        case BackPageState::none: return write("-", colours::pencil);
        case BackPageState::open: return write("to play", colours::red);
        case BackPageState::finished: return canvas.draw(Art::tick, at, {.scale = 0.8F});
        case BackPageState::shut:
            canvas.draw(Art::padlock, at + Vec2f{-34, 0}, {.scale = 0.55F});
            write(fmt::format("{}/{}", chapter.big_stars.won, chapter.back_page_stars), colours::pencil);
            canvas.draw(Art::big_star, at + Vec2f{37, -1}, {.scale = 0.4F});
    }
}

void draw_secrets(Canvas& canvas, const Boxf& page, std::span<const JournalChapter> chapters) {
    const Boxf area = writing_area(page);
    const float back_page = area.right - 46;
    const float flaps = back_page - (is_slim(page) ? 84 : 108);
    int rule = 7;
    const float top = on_rule(page, rule);
    canvas.draw_panel(Art::highlight, {area.left - 4, top - 14, area.left + 112, top + 18}, colours::teal.faded(0.4F));
    canvas.text("Secrets", {area.left + 6, top}, line_style(text_size::body));
    canvas.text("found", {flaps, top + 3}, line_style(text_size::small, Align::centre, colours::pencil));
    canvas.text("back page", {back_page, top + 3}, line_style(text_size::small, Align::centre, colours::pencil));
    for (const JournalChapter& chapter : chapters) {
        const float y = on_rule(page, ++rule) + 3;
        write_within(canvas, chapter.name, {area.left + 6, y}, flaps - area.left - 36, line_style(text_size::small));
        const bool has_flaps = chapter.flaps.possible > 0;
        canvas.text(
            has_flaps ? total_text(chapter.flaps) : "-", {flaps, y},
            line_style(text_size::small, Align::centre, has_flaps ? total_colour(chapter.flaps) : colours::pencil));
        draw_back_page_state(canvas, {back_page, y}, chapter);
    }
}

std::string price_of(const InkInfo& ink) {
    if (ink.needs == 0) return "from the start";
    const std::string count = count_text(ink.needs, collectable_nouns[static_cast<std::size_t>(ink.unlocked_by)]);
    return ink.unlocked_by == Collectable::back_pages ? count + " won" : count;
}

void draw_ink(Canvas& canvas, const Boxf& box, const InkInfo& ink, const Collection& collection, bool is_worn) {
    const bool is_open = is_worn || collection.unlocks(ink);
    const Colour colour = Colour::rgb(ink.rgb);
    const Vec2f pot = {box.centre().x, box.top + 46};
    if (is_open) canvas.draw(Art::inkpot_ink, pot, {.scale = 1.1F, .tint = colour});
    canvas.draw(is_open ? Art::inkpot : Art::inkpot_empty, pot, {.scale = 1.1F});
    if (is_worn) canvas.draw(Art::hero_idle, pot + Vec2f{box.width() / 2 - 22, 28}, {.scale = 0.85F, .mirrored = true});
    if (!is_open) {
        canvas.text(fmt::format("{}/{}", collection[ink.unlocked_by], ink.needs), pot + Vec2f{0, 12},
                    line_style(text_size::tiny, Align::centre));
    }
    const int size = box.width() < 130 ? text_size::small : text_size::body;
    canvas.text(title_from_file_name(ink.name), {pot.x, box.top + 2.6F * ruling},
                line_style(size, Align::centre, is_open ? colour : lerp(colour, colours::pencil, 0.6F)));
    const std::string price = price_of(ink);
    canvas.text_in(
        price, {box.left, box.top + 3 * ruling + 2, box.right, box.bottom + 14},
        {.size = text_size::tiny, .colour = is_open ? colours::pencil : colours::ink, .align = Align::centre});
}

}  // namespace

void draw_totals_page(Canvas& canvas, const Boxf& page, std::string_view name, const Journal& journal,
                      std::size_t first_chapter) {
    draw_margin_and_heading(canvas, page, name, colours::orange);
    draw_totals(canvas, page, journal);
    const std::span<const JournalChapter> rest = std::span(journal.chapters).subspan(first_chapter);
    draw_secrets(canvas, page, rest.first(std::min(rest.size(), journal_chapters_shown)));
}

Boxf journal_button_box(const Boxf& page, std::size_t place, std::size_t count) {
    const Boxf area = writing_area(page);
    const float width = area.width() / static_cast<float>(count);
    return Boxf::at({area.left + width * static_cast<float>(place), page.bottom - 62}, {width, 46}).grown(-3, 0);
}

void draw_inks_page(Canvas& canvas, const Boxf& page, const Collection& collection, Ink worn,
                    std::optional<Ink> pointed) {
    draw_margin_and_heading(canvas, page, "Inks", colours::pink);
    if (pointed)
        canvas.draw_panel(Art::highlight, ink_box(page, *pointed).grown(0, -4), colours::highlighter.faded(0.7F));
    for (const InkInfo& ink : ink_table) draw_ink(canvas, ink_box(page, ink.ink), ink, collection, ink.ink == worn);
    canvas.text_in(
        "Choose his colour. Prizes from all the notebooks add up, unless you made them.",
        journal_button_box(page, 0, 1).grown(0, 8),
        {.size = text_size::small, .colour = colours::hero, .align = Align::centre, .anchor = Anchor::middle});
}

Boxf ink_box(const Boxf& page, Ink ink) {
    const Boxf area = writing_area(page);
    const Vec2f size = {area.width() / inks_in_a_row, 4 * ruling};
    const std::size_t row = static_cast<std::size_t>(ink) / inks_in_a_row;
    const std::size_t column = static_cast<std::size_t>(ink) % inks_in_a_row;
    return Boxf::at(
        {area.left + size.x * static_cast<float>(column), page.top + first_rule + size.y * static_cast<float>(row)},
        size);
}

}  // namespace inkhop
