#include <algorithm>
#include <array>
#include <utility>

#include "inkhop/platform/input/labels.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/cues.hpp"
#include "map_contents.hpp"
#include "page_sketches.hpp"

namespace inkhop {
namespace {

constexpr int hop_ticks = 12;
constexpr float map_hero_scale = 0.8F;
// A notebook of hundreds of levels is read over several frames.
constexpr std::size_t levels_read_on_entering = 40;
constexpr std::size_t levels_read_a_tick = 8;

enum class MapPrompt : std::uint8_t { timed_runs, journal, play, back };

class MapScreen : public Scene {
public:
    MapScreen(Context& context, Notebook::Ptr notebook)
        : context_(context), notebook_(std::move(notebook)), sketches_(context.canvas) {
        for (const std::string& fault : notebook_->faults()) context.notices.post(fault);
    }

    /// Levels may have been edited, renamed or added meanwhile. The game's own list never changes.
    void enter() override {
        if (notebook_->owner() != Owner::game) {
            Notebook::Ptr now = Notebook::read(notebook_->folder(), notebook_->owner());
            if (!now->levels().empty()) notebook_ = std::move(now);
        }
        hop_ticks_left_ = 0;
        levels_read_ = 0;
        read_levels(levels_read_on_entering);
    }

    void handle(const Event& event) override {
        if (is_reading()) return;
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
        if (is_reading()) read_levels(levels_read_a_tick);
        if (is_reading()) return {};  // presses wait their turn
        hop_ticks_left_ = std::max(hop_ticks_left_ - 1, 0);
        if (context_.controls.take_shortcut(Action::ink)) follow(MapPrompt::journal);
        if (context_.controls.take_shortcut(Action::restart)) follow(MapPrompt::timed_runs);
        while (next_.stays()) {
            const std::optional<MenuCommand> command = context_.controls.take_menu_command();
            if (!command) break;
            obey(*command);
        }
        order_sketches();
        return std::exchange(next_, {});
    }

    void draw(Canvas& canvas, float alpha) const override {
        const SpreadLayout layout(canvas.size(), map_.stops.empty() ? 1 : spread().stops);
        draw_book_cover(canvas, layout.book());
        if (map_.stops.empty()) return draw_book_pages(canvas, layout.book(), map_ruling);
        for (std::size_t tab = 0; tab < tab_count(); ++tab) {
            const std::size_t index = first_tab() + tab;
            draw_map_tab(canvas, layout.tab(tab), index + 1, map_.spreads[index].heading.crayon,
                         index == stop().spread);
        }
        draw_book_pages(canvas, layout.book(), map_ruling);
        draw_spread_heading(canvas, layout.heading(), spread().heading);
        for (std::size_t place = 0; place < spread().stops; ++place) {
            const std::size_t index = spread().first_stop + place;
            draw_map_slot(canvas, layout, place, map_.stops[index].slot, sketches_.find(order_for(index)),
                          index == selected_);
        }
        draw_map_totals(canvas, layout.totals(), map_.totals);
        const Colour colour = stop().slot.state == SlotState::broken ? colours::red : colours::hero;
        canvas.text_in(details_, layout.details(),
                       {.size = text_size::small, .colour = colour, .align = Align::centre, .anchor = Anchor::middle});
        draw_hero(canvas, alpha);
    }

    void draw_hints(Canvas& canvas) const override { draw_prompts(canvas, prompts()); }

    bool is_still() const override {
        return hop_ticks_left_ == 0 && next_.stays() && !is_reading() && sketched_for_ == context_.canvas.pixels();
    }
    std::string_view caption() const override { return "Level map"; }
    std::optional<std::filesystem::path> notebook_folder() const override { return notebook_->folder(); }

private:
    const MapStop& stop() const { return map_.stops[selected_]; }
    const MapSpread& spread() const { return map_.spreads[stop().spread]; }
    SpreadLayout layout_of(const MapSpread& shown) const { return {context_.canvas.size(), shown.stops}; }
    bool is_reading() const { return levels_read_ < notebook_->levels().size(); }

    /// In the order of MapPrompt.
    std::array<Prompt, 4> prompts() const {
        const Controls& controls = context_.controls;
        const bool can_play = !is_reading() && stop().lock == Lock::open;
        return {Prompt{prompt_label(controls, Action::retry), "Timed runs"},
                Prompt{prompt_label(controls, Action::ink), "Journal"},
                Prompt{can_play ? prompt_label(controls, MenuCommand::accept) : "", "Play"},
                Prompt{prompt_label(controls, MenuCommand::back), "Back"}};
    }

    void follow(MapPrompt prompt) {
        if (prompt == MapPrompt::play) return choose();
        if (prompt == MapPrompt::back) return obey(MenuCommand::back);
        context_.audio.play(Sound::page_turn);
        next_ = Next::open(prompt == MapPrompt::journal ? journal_screen(context_, notebook_)
                                                        : courses_screen(context_, notebook_));
    }

    void read_levels(std::size_t count) {
        for (; count > 0 && is_reading(); --count) {
            const LevelEntry& level = notebook_->levels()[levels_read_++];
            level.forget_summary();
            level.summary();
        }
        if (is_reading()) return;
        const Progress& progress = context_.saves.progress();
        map_ = MapContents(notebook_, progress);
        // Back from a level card or a replay the hero stays put; back from playing he goes to what comes next.
        if (!seen_ || *seen_ != progress) selected_ = notebook_->index_of(*level_to_continue(*notebook_, progress));
        seen_ = progress;
        selected_ = std::min(selected_, map_.stops.size() - 1);
        arrive();
        order_sketches();
    }

    SketchOrder order_for(std::size_t index) const {
        const MapStop& at = map_.stops[index];
        const MapSpread& its = map_.spreads[at.spread];
        const Vec2f room = layout_of(its).picture_room(index - its.first_stop).size();
        return {at.entry->path(), at.hash, (room * context_.canvas.pixels_per_unit()).as<int>(),
                at.slot.state == SlotState::won ? Medium::crayon : Medium::pencil};
    }

    /// This spread's, and then those of the spreads on either side, so that a turn finds them ready.
    void order_sketches() {
        std::vector<SketchOrder> shown;
        std::vector<SketchOrder> beside;
        for (const std::size_t index : {stop().spread, stop().spread + 1, stop().spread - 1}) {
            if (index >= map_.spreads.size()) continue;
            for (std::size_t place = 0; place < map_.spreads[index].stops; ++place)
                (index == stop().spread ? shown : beside).push_back(order_for(map_.spreads[index].first_stop + place));
        }
        sketches_.keep(shown, beside);
        sketched_for_ = context_.canvas.pixels();
    }

    void obey(MenuCommand command) {
        switch (command) {
            case MenuCommand::left: return go_to(std::max<std::size_t>(selected_, 1) - 1);
            case MenuCommand::right: return go_to(std::min(selected_ + 1, map_.stops.size() - 1));
            case MenuCommand::up: return change_row(-1);
            case MenuCommand::down: return change_row(1);
            case MenuCommand::accept: return choose();
            case MenuCommand::back: context_.audio.play(Sound::menu_back); next_ = Next::back();
        }
    }

    /// Past the first or last row, the page turns. The heading has the first place of the first row.
    void change_row(int rows) {
        const auto columns = static_cast<int>(layout_of(spread()).columns());
        const auto count = static_cast<int>(spread().stops);
        const int place = static_cast<int>(selected_ - spread().first_stop) + 1 + rows * columns;
        if (place < 0 || place / columns > count / columns || (place == 0 && columns == 1)) return turn_page(rows);
        go_to(spread().first_stop + static_cast<std::size_t>(std::clamp(place, 1, count) - 1));
    }

    void click(const MouseButtonEvent& event) {
        if (is_click_to_go_back(event, context_, "Back")) return obey(MenuCommand::back);
        const Vec2f point = context_.canvas.to_units(event.position);
        if (const std::optional<std::size_t> prompt = prompt_at(context_.canvas, prompts(), point))
            return follow(static_cast<MapPrompt>(*prompt));
        if (const std::optional<std::size_t> clicked = stop_at(point)) {
            go_to(*clicked);
            return choose();
        }
        for (std::size_t tab = 0; tab < tab_count(); ++tab) {
            if (layout_of(spread()).tab(tab).contains(point)) return go_to(map_.spreads[first_tab() + tab].first_stop);
        }
    }

    std::size_t tab_count() const {
        return map_.spreads.size() == 1 ? 0 : std::min(map_.spreads.size(), SpreadLayout::most_tabs);
    }
    /// Of many tabs, those round the present one are shown.
    std::size_t first_tab() const {
        return std::min(stop().spread - std::min(stop().spread, tab_count() / 2), map_.spreads.size() - tab_count());
    }

    void turn_page(int pages) {
        const auto wanted = static_cast<std::ptrdiff_t>(stop().spread) + pages;
        if (pages != 0 && wanted >= 0 && wanted < std::ssize(map_.spreads))
            go_to(map_.spreads[static_cast<std::size_t>(wanted)].first_stop);
    }

    void go_to(std::size_t index) {
        if (index == selected_) return;
        const bool turns = map_.stops[index].spread != stop().spread;
        context_.audio.play(turns ? Sound::page_turn : Sound::menu_move);
        hop_from_ = std::exchange(selected_, index);
        hop_ticks_left_ = !turns && context_.motion() == Motion::full ? hop_ticks : 0;
        arrive();
    }

    void arrive() {
        context_.audio.play_music(music_of(spread().theme));
        const bool explains_lock = stop().lock != Lock::open && !stop().entry->summary().error;
        details_ = explains_lock ? lock_text(*notebook_, context_.saves.progress(), *stop().entry, stop().lock)
                                 : stop().details;
    }

    void choose() {
        const SlotState state = stop().slot.state;
        context_.audio.play(state == SlotState::locked ? Sound::locked : Sound::menu_accept);
        if (state == SlotState::locked) return;
        next_ = state == SlotState::open
                    ? play_in_notebook(context_, notebook_, stop().entry->path())
                    : Next::open(level_card(context_, notebook_, *stop().entry, CardUse::playing), Transition::cut);
    }

    std::optional<std::size_t> stop_at(Vec2f point) const {
        const SpreadLayout layout = layout_of(spread());
        for (std::size_t place = 0; place < spread().stops; ++place) {
            if (layout.slot(place).contains(point)) return spread().first_stop + place;
        }
        return std::nullopt;
    }

    /// On the top edge of its picture.
    Vec2f perch_on(std::size_t index) const {
        const Boxf room = layout_of(spread()).picture_room(index - spread().first_stop);
        const Boxf picture = sketch_box(context_.canvas, room, sketches_.find(order_for(index)));
        return {picture.left + 16, picture.top - 1};
    }

    void draw_hero(Canvas& canvas, float alpha) const {
        if (hop_ticks_left_ == 0) return canvas.draw(Art::hero_idle, perch_on(selected_), {.scale = map_hero_scale});
        const float done = 1 - (static_cast<float>(hop_ticks_left_) + 1 - alpha) / (hop_ticks + 1);
        const Vec2f from = perch_on(hop_from_);
        const Vec2f to = perch_on(selected_);
        canvas.draw(Art::hero_jump, lerp(from, to, done) - Vec2f{0, 160 * done * (1 - done)},
                    {.scale = map_hero_scale, .mirrored = to.x < from.x});
    }

    Context& context_;
    Notebook::Ptr notebook_;
    std::size_t levels_read_ = 0;
    MapContents map_;  ///< as the notebook was when it was last read through
    PageSketches sketches_;
    Vec2i sketched_for_;  ///< the window's size
    std::optional<Progress> seen_;
    std::size_t selected_ = 0;
    std::size_t hop_from_ = 0;
    int hop_ticks_left_ = 0;
    std::string details_;
    Next next_;
};

}  // namespace

std::unique_ptr<Scene> map_screen(Context& context, Notebook::Ptr notebook) {
    return std::make_unique<MapScreen>(context, std::move(notebook));
}

}  // namespace inkhop
