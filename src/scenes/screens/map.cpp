#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "byline.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/cues.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

constexpr std::size_t most_stops_on_a_page = 8;
constexpr float stop_radius = 46;
constexpr int hop_ticks = 12;

/// A level on the map, with what is shown of it worked out beforehand.
struct Stop {
    const LevelEntry* entry;
    std::size_t page;
    std::size_t place_on_page;
    int number;  ///< within its chapter
    Lock lock;
    LevelProgress progress;

    bool is_open() const { return lock == Lock::open; }
};

struct Page {
    std::string heading;
    std::size_t first_stop;
    std::size_t stops = 0;
};

class MapScreen : public Scene {
public:
    MapScreen(Context& context, Notebook::Ptr notebook) : context_(context), notebook_(std::move(notebook)) {
        for (const std::string& fault : notebook_->faults()) context.notices.post(fault);
    }

    void enter() override {
        read_again();
        list_stops();
        add_up();
        const Progress& progress = context_.saves.progress();
        // Back from a level card or a replay the hero stays put; back from playing he goes to what comes next.
        if (!seen_ || *seen_ != progress) {
            const LevelEntry* next = level_to_continue(*notebook_, progress);
            selected_ = static_cast<std::size_t>(
                std::find_if(stops_.begin(), stops_.end(), [&](const Stop& s) { return s.entry == next; }) -
                stops_.begin());
        }
        seen_ = progress;
        selected_ = std::min(selected_, stops_.size() - 1);
        hop_ticks_left_ = 0;
        arrive(selected_);
    }

    void handle(const Event& event) override {
        if (const auto* move = std::get_if<MouseMoveEvent>(&event);
            move != nullptr && context_.controls.last_device() == Device::mouse) {
            go_to(stop_at(context_.canvas.to_units(move->position)).value_or(selected_));
        } else if (const auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
            turn_page(-sign_of(wheel->notches.y));
        } else if (const auto* button = std::get_if<MouseButtonEvent>(&event); button != nullptr && button->down) {
            click(*button);
        }
    }

    Next update() override {
        hop_ticks_left_ = std::max(hop_ticks_left_ - 1, 0);
        while (next_.stays()) {
            const std::optional<MenuCommand> command = context_.controls.take_menu_command();
            if (!command) break;
            obey(*command);
        }
        return std::exchange(next_, {});
    }

    void draw(Canvas& canvas, float alpha) const override {
        draw_backdrop(canvas, theme(), static_cast<float>(stop().page) * 400);
        draw_path(canvas);
        for (std::size_t index = 0; index < page().stops; ++index) draw_stop(canvas, stops_[page().first_stop + index]);
        draw_hero(canvas, alpha);
        draw_banner(canvas);
        draw_details(canvas);
        constexpr float room_for_totals = 720;
        if (canvas.size().x >= room_for_totals) draw_slip(canvas, totals_, {210, Canvas::height - 58});
    }

    void draw_hints(Canvas& canvas) const override {
        draw_menu_prompts(canvas, context_.controls, stop().is_open() ? "Play" : "", "Back");
    }

    bool is_still() const override { return hop_ticks_left_ == 0 && next_.stays(); }
    std::string_view caption() const override { return "Level map"; }
    std::optional<std::filesystem::path> notebook_folder() const override { return notebook_->folder(); }

private:
    const Stop& stop() const { return stops_[selected_]; }
    const Page& page() const { return pages_[stop().page]; }
    Theme theme() const { return stops_[page().first_stop].entry->summary().theme; }

    /// Levels may have been edited, renamed or added meanwhile. The game's own list never changes.
    void read_again() {
        for (const LevelEntry& level : notebook_->levels()) level.forget_summary();
        if (notebook_->owner() == Owner::game) return;
        Notebook::Ptr now = Notebook::read(notebook_->folder(), notebook_->owner());
        if (!now->levels().empty()) notebook_ = std::move(now);
    }

    void list_stops() {
        stops_.clear();
        pages_.clear();
        const Progress& progress = context_.saves.progress();
        const std::vector<Lock> locks = locks_of(*notebook_, progress);
        int chapter_number = 0;
        for (const Chapter& chapter : notebook_->chapters()) {
            const std::string heading =
                chapter.name.empty() ? notebook_->info().name : fmt::format("{}. {}", ++chapter_number, chapter.name);
            for (std::size_t index = 0; index < chapter.level_count; ++index) {
                if (index % most_stops_on_a_page == 0) pages_.push_back({heading, stops_.size()});
                const LevelEntry& entry = notebook_->levels()[chapter.first_level + index];
                stops_.push_back({&entry, pages_.size() - 1, pages_.back().stops++, static_cast<int>(index) + 1,
                                  locks[chapter.first_level + index], progress_on(progress, entry)});
            }
        }
    }

    void add_up() {
        const auto [levels, big_stars, medals] = totals_of(*notebook_, context_.saves.progress());
        totals_ = fmt::format("levels {} of {}", levels.won, levels.possible);
        if (big_stars.possible > 0)
            totals_ += fmt::format("   ·   big stars {} of {}", big_stars.won, big_stars.possible);
    }

    void obey(MenuCommand command) {
        switch (command) {
            case MenuCommand::left: return go_to(std::max<std::size_t>(selected_, 1) - 1);
            case MenuCommand::right: return go_to(std::min(selected_ + 1, stops_.size() - 1));
            case MenuCommand::up: return turn_page(-1);
            case MenuCommand::down: return turn_page(1);
            case MenuCommand::accept: return choose();
            case MenuCommand::back: context_.audio.play(Sound::menu_back); next_ = Next::back();
        }
    }

    void click(const MouseButtonEvent& event) {
        if (is_click_to_go_back(event, context_, "Back")) return obey(MenuCommand::back);
        const Vec2f point = context_.canvas.to_units(event.position);
        if (const std::optional<std::size_t> clicked = stop_at(point)) {
            go_to(*clicked);
            choose();
        } else if (banner_box().contains(point)) {
            turn_page(sign_of(point.x - banner_box().centre().x));
        }
    }

    void turn_page(int pages) {
        const auto wanted = static_cast<std::ptrdiff_t>(stop().page) + pages;
        if (pages != 0 && wanted >= 0 && wanted < std::ssize(pages_))
            go_to(pages_[static_cast<std::size_t>(wanted)].first_stop);
    }

    void go_to(std::size_t index) {
        if (index == selected_) return;
        context_.audio.play(Sound::menu_move);
        const bool hops = stops_[index].page == stop().page && context_.motion() == Motion::full;
        hop_from_ = std::exchange(selected_, index);
        hop_ticks_left_ = hops ? hop_ticks : 0;
        arrive(index);
    }

    void arrive(std::size_t index) {
        const Stop& at = stops_[index];
        const LevelSummary& summary = at.entry->summary();
        context_.audio.play_music(music_of(theme()));
        if (summary.error || !at.is_open()) {
            details_ = summary.error ? fault_text(*at.entry)
                                     : lock_text(*notebook_, context_.saves.progress(), *at.entry, at.lock);
            return;
        }
        details_ = with_byline(summary.author, standing_text(at.progress, summary));
        if (summary.par_ticks) details_ += fmt::format("   ·   par {}", time_text(*summary.par_ticks));
        if (summary.stars > 0)
            details_ +=
                fmt::format("   ·   stars {} of {}", std::min(at.progress.most_stars, summary.stars), summary.stars);
    }

    void choose() {
        context_.audio.play(stop().is_open() ? Sound::menu_accept : Sound::locked);
        if (!stop().is_open()) return;
        const bool finished = stop().progress.standing >= Standing::assisted;
        next_ = finished || stop().entry->summary().error
                    ? Next::open(level_card(context_, notebook_, *stop().entry, CardUse::playing), Transition::cut)
                    : play_in_notebook(context_, notebook_, stop().entry->path());
    }

    /// A point of the winding path, which has its stops at whole numbers.
    Vec2f along_path(float place) const {
        const float width = context_.canvas.size().x;
        const auto stops = static_cast<float>(page().stops);
        const float spacing = std::min(width / (stops + 0.6F), 210.0F);
        const float wave = std::sin(place * 1.9F + static_cast<float>(stop().page) * 2.3F);
        return {width / 2 + (place - (stops - 1) / 2) * spacing, 340 + 72 * wave};
    }

    Vec2f centre_of(const Stop& at) const { return along_path(static_cast<float>(at.place_on_page)); }
    Boxf banner_box() const { return centred_box({context_.canvas.size().x, 140}, {520, 96}); }

    std::optional<std::size_t> stop_at(Vec2f point) const {
        for (std::size_t index = page().first_stop; index < page().first_stop + page().stops; ++index) {
            if (Boxf::at(centre_of(stops_[index]), {}).grown(stop_radius, stop_radius).contains(point)) return index;
        }
        return std::nullopt;
    }

    void draw_path(Canvas& canvas) const {
        constexpr int dots_a_stop = 11;
        const int stops = static_cast<int>(page().stops);
        const int first = stop().page == 0 ? 0 : -dots_a_stop;
        const int last = (stop().page + 1 == pages_.size() ? stops - 1 : stops) * dots_a_stop;
        for (int dot = first; dot <= last; ++dot) {
            const std::size_t ahead =
                page().first_stop + static_cast<std::size_t>((dot + dots_a_stop - 1) / dots_a_stop);
            const Colour colour = stops_[ahead].is_open() ? colours::hero : colours::pencil.faded(0.6F);
            canvas.draw(Art::spot, along_path(static_cast<float>(dot) / dots_a_stop), {.scale = 0.55F, .tint = colour});
        }
    }

    void draw_stop(Canvas& canvas, const Stop& at) const {
        const Vec2f centre = centre_of(at);
        const LevelProgress& progress = at.progress;
        const LevelSummary& summary = at.entry->summary();
        const bool finished = progress.standing >= Standing::assisted;
        const Colour tint = finished ? lerp(colours::crayon(theme()), colours::white, 0.35F) : colours::white;
        canvas.draw(Art::node, centre, {.scale = &at == &stop() ? 1.2F : 1.05F, .tint = tint});
        if (!at.is_open()) return canvas.draw(Art::padlock, centre);
        if (summary.error) return canvas.draw(Art::cross, centre);
        canvas.text(fmt::format("{}", at.number), centre, line_style(text_size::heading, Align::centre));
        draw_big_stars(canvas, centre + Vec2f{0, 60}, 0.56F, summary.big_stars,
                       [&](int star) { return progress.big_stars.contains(star); });
        if (has_par_medal(progress, summary)) canvas.draw(Art::medal, centre + Vec2f{40, -22}, {.rotation = 0.2F});
        if (const SavedRun* record = progress.record(summary.hash)) {
            TextStyle style = line_style(text_size::small, Align::centre,
                                         record->is_stale(summary.hash) ? colours::pencil : colours::ink);
            style.outline = 3;
            style.outline_colour = colours::paper;
            canvas.text(time_text(record->ticks), centre + Vec2f{0, 92}, style);
        }
    }

    void draw_hero(Canvas& canvas, float alpha) const {
        constexpr Vec2f on_top = {0, -42};
        if (hop_ticks_left_ == 0) return canvas.draw(Art::hero_idle, centre_of(stop()) + on_top, {.scale = 1.2F});
        const float done = 1 - (static_cast<float>(hop_ticks_left_) + 1 - alpha) / (hop_ticks + 1);
        const Vec2f feet =
            lerp(centre_of(stops_[hop_from_]), centre_of(stop()), done) - Vec2f{0, 260 * done * (1 - done)};
        canvas.draw(Art::hero_jump, feet + on_top, {.scale = 1.2F, .mirrored = selected_ < hop_from_});
    }

    void draw_banner(Canvas& canvas) const {
        const Boxf box = banner_box();
        draw_card(canvas, box);
        draw_heading(canvas, page().heading, box.centre(), box.width() - 160, colours::crayon(theme()));
        if (stop().page > 0) canvas.draw(Art::arrow, {box.left + 52, box.centre().y + 4}, {.mirrored = true});
        if (stop().page + 1 < pages_.size()) canvas.draw(Art::arrow, {box.right - 52, box.centre().y + 4});
    }

    void draw_details(Canvas& canvas) const {
        const Boxf box = centred_box({canvas.size().x, 2 * 592}, {780, 116});
        canvas.draw_panel(Art::card, box);
        const Boxf inside = box.grown(-24, -16);
        const LevelSummary& summary = stop().entry->summary();
        canvas.text_in(summary.name, {inside.left, inside.top, inside.right, inside.top + 54},
                       line_style(text_size::heading, Align::centre));
        canvas.text_in(details_, {inside.left, inside.top + 52, inside.right, inside.bottom},
                       line_style(text_size::small, Align::centre, summary.error ? colours::red : colours::hero));
    }

    Context& context_;
    Notebook::Ptr notebook_;
    std::vector<Stop> stops_;
    std::vector<Page> pages_;
    std::optional<Progress> seen_;
    std::size_t selected_ = 0;
    std::size_t hop_from_ = 0;
    int hop_ticks_left_ = 0;
    std::string details_;
    std::string totals_;
    Next next_;
};

}  // namespace

std::unique_ptr<Scene> map_screen(Context& context, Notebook::Ptr notebook) {
    return std::make_unique<MapScreen>(context, std::move(notebook));
}

}  // namespace inkhop
