#include <algorithm>
#include <utility>

#include "byline.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/view/interface/notebook_cover.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/level_view.hpp"
#include "shelf_actions.hpp"

namespace inkhop {
namespace {

constexpr float plank_top = 432;
constexpr float cover_spacing = 226;
/// At each end of the shelf, for an arrow.
constexpr float shelf_margin = 50;
constexpr float selected_lift = 22;

/// Every notebook, side by side. After the last stands a blank one, for making another.
class ShelfScreen : public Scene {
public:
    explicit ShelfScreen(Context& context) : context_(context) {}

    void enter() override {
        relist();
        context_.audio.play_music(Music::title);
    }

    void handle(const Event& event) override {
        if (!next_.stays()) return;
        if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
            if (context_.controls.last_device() == Device::mouse)
                go_to(place_at(context_.canvas.to_units(move->position)).value_or(selected_));
        } else if (const auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
            if (wheel->steps != 0) step(sign_of(wheel->steps));
        } else if (const auto* button = std::get_if<MouseButtonEvent>(&event); button != nullptr && button->down) {
            click(*button);
        } else if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && focus->gained) {
            relist();
        } else if (is_undo(event)) {
            undo();
        }
    }

    Next update() override {
        while (next_.stays()) {
            const std::optional<MenuCommand> command = context_.controls.take_menu_command();
            if (!command) break;
            obey(*command);
        }
        scroll_to_selected();
        return std::exchange(next_, {});
    }

    void draw(Canvas& canvas, float /*alpha*/) const override {
        draw_backdrop(canvas, Theme::orange);
        const Boxf banner = centred_box({canvas.size().x, 140}, {420, 96});
        draw_card(canvas, banner);
        draw_heading(canvas, caption(), banner.centre(), banner.width() - 60, colours::orange);
        draw_plank(canvas, plank_top);
        for (std::size_t place = first_shown_; place < first_shown_ + places_shown(); ++place)
            draw_place(canvas, place);
        if (first_shown_ > 0) canvas.draw(Art::arrow, arrow_box(-1).centre(), {.scale = 1.6F, .mirrored = true});
        if (first_shown_ + places_shown() < places()) canvas.draw(Art::arrow, arrow_box(1).centre(), {.scale = 1.6F});
        draw_details(canvas);
    }

    void draw_hints(Canvas& canvas) const override {
        draw_menu_prompts(canvas, context_.controls, "Open", "Back");
        const FileChange* last = context_.shelf_history.last();
        if (last == nullptr || undo_box().empty()) return;
        canvas.draw_panel(Art::bubble, undo_box(), colours::paper);
        canvas.text_in("Undo (Ctrl+Z): " + last->description, undo_box().grown(-16, 0),
                       line_style(text_size::small, Align::centre));
    }

    bool is_still() const override { return next_.stays(); }
    std::string_view caption() const override { return "Notebooks"; }

private:
    std::size_t places() const { return notebooks_.size() + 1; }
    std::size_t places_shown() const {
        const float room = context_.canvas.size().x - 2 * shelf_margin;
        return std::min(static_cast<std::size_t>(std::max(room / cover_spacing, 1.0F)), places());
    }

    void relist() {
        notebooks_ = context_.shelf.all();
        totals_.assign(notebooks_.size(), std::nullopt);
        std::vector<Listed> now;
        now.reserve(notebooks_.size());
        for (const Notebook::Ptr& notebook : notebooks_) now.push_back({notebook->folder(), notebook->info().name});
        if (!listed_.empty()) selected_ = newcomer(listed_, selected_, now).value_or(std::min(selected_, now.size()));
        listed_ = std::move(now);
        scroll_to_selected();
    }

    /// Totals open every level, so only the notebooks in sight have theirs.
    void scroll_to_selected() {
        const std::size_t shown = places_shown();
        first_shown_ =
            std::clamp(std::min(first_shown_, places() - shown), std::max(selected_ + 1, shown) - shown, selected_);
        for (std::size_t place = first_shown_; place < std::min(first_shown_ + shown, notebooks_.size()); ++place) {
            if (!totals_[place]) totals_[place] = totals_of(*notebooks_[place], context_.saves.progress());
        }
    }

    void obey(MenuCommand command) {
        switch (command) {
            case MenuCommand::left:
            case MenuCommand::up: return step(-1);
            case MenuCommand::right:
            case MenuCommand::down: return step(1);
            case MenuCommand::accept: return choose();
            case MenuCommand::back: context_.audio.play(Sound::menu_back); next_ = Next::back();
        }
    }

    void click(const MouseButtonEvent& event) {
        if (is_click_to_go_back(event, context_, "Back")) return obey(MenuCommand::back);
        const Vec2f point = context_.canvas.to_units(event.position);
        if (const std::optional<std::size_t> place = place_at(point)) {
            go_to(*place);
            choose();
        } else if (undo_box().contains(point) && context_.shelf_history.last() != nullptr) {
            undo();
        } else if (arrow_box(-1).contains(point) && first_shown_ > 0) {
            go_to(first_shown_ - 1);
        } else if (arrow_box(1).contains(point) && first_shown_ + places_shown() < places()) {
            go_to(first_shown_ + places_shown());
        }
    }

    void step(int way) {
        if (way < 0 && selected_ > 0) go_to(selected_ - 1);
        if (way > 0 && selected_ + 1 < places()) go_to(selected_ + 1);
    }

    void go_to(std::size_t place) {
        if (std::exchange(selected_, place) == place) return;
        context_.audio.play(Sound::menu_move);
        scroll_to_selected();
    }

    void choose() {
        context_.audio.play(Sound::menu_accept);
        if (selected_ == notebooks_.size()) {
            next_ = ask_for_new_notebook(context_);
        } else if (const Notebook::Ptr& notebook = notebooks_[selected_]; notebook->owner() == Owner::game) {
            next_ = open_notebook(context_, notebook);
        } else {
            next_ = Next::open(notebook_card(context_, notebook), Transition::cut);
        }
    }

    void undo() {
        undo_on_shelf(context_);
        relist();
    }

    Vec2f foot_of(std::size_t place) const {
        const float from_middle = static_cast<float>(place - first_shown_) - static_cast<float>(places_shown() - 1) / 2;
        return {context_.canvas.size().x / 2 + from_middle * cover_spacing, plank_top + 2};
    }

    /// Left of the prompts.
    Boxf undo_box() const {
        return {16, Canvas::height - 54, std::min(436.0F, context_.canvas.size().x - 330), Canvas::height - 8};
    }

    Boxf arrow_box(int side) const {
        const float middle = side < 0 ? shelf_margin * 0.7F : context_.canvas.size().x - shelf_margin * 0.7F;
        return Boxf::at({middle, plank_top - cover_size.y / 2}, {}).grown(shelf_margin * 0.7F, cover_size.y / 2);
    }

    std::optional<std::size_t> place_at(Vec2f point) const {
        for (std::size_t place = first_shown_; place < std::min(first_shown_ + places_shown(), places()); ++place) {
            const Boxf cover = Boxf::at(foot_of(place) - Vec2f{cover_size.x / 2, cover_size.y}, cover_size);
            if (cover.grown(8, selected_lift).contains(point)) return place;
        }
        return std::nullopt;
    }

    void draw_place(Canvas& canvas, std::size_t place) const {
        if (place >= places()) return;
        const Vec2f foot = foot_of(place) - Vec2f{0, place == selected_ ? selected_lift : 0};
        if (place == notebooks_.size()) {
            draw_blank_cover(canvas, foot, "A new notebook");
        } else {
            const NotebookInfo& info = notebooks_[place]->info();
            draw_cover(canvas, foot, info.name, byline_of(info.author));
            const Total levels = totals_[place].value_or(NotebookTotals{}).levels;
            if (levels.won > 0 && levels.won == levels.possible)
                canvas.draw(Art::notebook_rosette, foot + Vec2f{72, -96}, {.rotation = 0.15F});
        }
        if (place == selected_) canvas.draw(Art::hero_idle, foot - Vec2f{24, cover_size.y - 2}, {.scale = 1.1F});
    }

    std::string about_selected() const {
        if (selected_ == notebooks_.size())
            return "Make a set of levels of your own, or drop a friend's zip or folder on this window.";
        const Notebook& notebook = *notebooks_[selected_];
        if (!notebook.faults().empty()) return notebook.faults().front();
        if (!notebook.info().about.empty()) return notebook.info().about;
        if (notebook.owner() == Owner::my_levels) return "Your levels that are in no other notebook.";
        return notebook.is_mine() ? "One of your own." : "";
    }

    void draw_details(Canvas& canvas) const {
        const Boxf box = centred_box({canvas.size().x, 2 * 582}, {800, 156});
        canvas.draw_panel(Art::card, box);
        const Boxf inside = box.grown(-28, -16);
        const Notebook* notebook = selected_ < notebooks_.size() ? notebooks_[selected_].get() : nullptr;
        canvas.text_in(notebook != nullptr ? notebook->info().name : "A new notebook",
                       {inside.left, inside.top, inside.right, inside.top + 38},
                       line_style(text_size::body, Align::centre));
        const bool faulty = notebook != nullptr && !notebook->faults().empty();
        canvas.text_in(about_selected(), {inside.left, inside.top + 34, inside.right, inside.top + 88},
                       {.size = text_size::small,
                        .colour = faulty ? colours::red : colours::hero,
                        .align = Align::centre,
                        .anchor = Anchor::middle});
        if (notebook == nullptr) return;
        const NotebookTotals totals = totals_[selected_].value_or(NotebookTotals{});
        std::vector<std::pair<Art, Total>> counts = {
            {Art::tick, totals.levels}, {Art::big_star, totals.big_stars}, {Art::medal, totals.medals}};
        std::erase_if(counts, [](const auto& count) { return count.second.possible == 0; });
        const float spacing = std::min(170.0F, inside.width() / 3);
        Vec2f at = {inside.centre().x - 38 - spacing * (static_cast<float>(counts.size()) - 1) / 2, inside.bottom - 20};
        for (const auto& [icon, total] : counts) {
            canvas.draw_within(icon, Boxf::at(at, {}).grown(15, 15));
            canvas.text(total_text(total), at + Vec2f{24, 0}, line_style(text_size::small));
            at.x += spacing;
        }
    }

    Context& context_;
    std::vector<Notebook::Ptr> notebooks_;
    std::vector<std::optional<NotebookTotals>> totals_;
    std::vector<Listed> listed_;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
    Next next_;
};

}  // namespace

std::unique_ptr<Scene> shelf_screen(Context& context) {
    return std::make_unique<ShelfScreen>(context);
}

}  // namespace inkhop
