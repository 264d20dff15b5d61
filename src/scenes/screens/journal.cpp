#include <algorithm>
#include <array>
#include <utility>

#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/store/comics.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "journal_pages.hpp"

namespace inkhop {
namespace {

enum class JournalPage : std::uint8_t { totals, inks };
enum class JournalButton : std::uint8_t { timed_runs, comics, next_notebook, more_chapters };

constexpr std::array<std::string_view, 4> journal_button_labels = {"Timed runs", "Comics", "Next notebook", "More"};

constexpr float widest_journal = 1120;

/// Two facing pages; in a narrow window, only the one that the cursor is on. The cursor's places are the buttons of the
/// first page, and then the inks.
class JournalScreen : public Scene {
public:
    JournalScreen(Context& context, const Notebook::Ptr& notebook)
        : context_(context), notebooks_(context.shelf.all()) {
        std::erase_if(notebooks_, [](const Notebook::Ptr& each) { return each->levels().empty(); });
        if (!notebook) return;
        const auto found = std::find_if(notebooks_.begin(), notebooks_.end(), [&](const Notebook::Ptr& each) {
            return each->folder() == notebook->folder();
        });
        shown_ = static_cast<std::size_t>(found - notebooks_.begin());
        if (found == notebooks_.end()) notebooks_.push_back(notebook);
    }

    void enter() override {
        collection_ = collection_of(context_.shelf, context_.saves.progress());
        read_notebook();
    }

    void handle(const Event& event) override {
        if (!next_.stays()) return;
        if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
            if (context_.controls.last_device() == Device::mouse)
                go_to(place_at(context_.canvas.to_units(move->position)).value_or(cursor_));
        } else if (const auto* button = std::get_if<MouseButtonEvent>(&event); button != nullptr && button->down) {
            click(*button);
        }
    }

    Next update() override {
        while (next_.stays()) {
            const std::optional<MenuCommand> command = context_.controls.take_menu_command();
            if (!command) break;
            obey(*command);
        }
        return std::exchange(next_, {});
    }

    void draw(Canvas& canvas, float /*alpha*/) const override {
        draw_book_cover(canvas, book());
        draw_book_pages(canvas, book(), journal_ruling);
        const Boxf left = box_of(JournalPage::totals);
        const Boxf right = box_of(JournalPage::inks);
        if (shows(JournalPage::totals)) {
            draw_totals_page(canvas, left, notebooks_.empty() ? "Journal" : notebooks_[shown_]->info().name, journal_,
                             first_chapter_);
            for (std::size_t place = 0; place < buttons_.size(); ++place) draw_button(canvas, place);
        }
        if (shows(JournalPage::inks))
            draw_inks_page(canvas, right, collection_, context_.settings().ink, ink_at(cursor_));
        if (!is_spread())
            canvas.draw(Art::arrow, turning_box().centre(), {.scale = 1.2F, .mirrored = ink_at(cursor_).has_value()});
    }

    void draw_hints(Canvas& canvas) const override {
        const std::optional<Ink> ink = ink_at(cursor_);
        const std::string_view use = ink && collection_.unlocks(ink_info(*ink)) ? "Use this ink" : "";
        draw_menu_prompts(canvas, context_.controls, ink ? use : "Choose", "Back");
    }

    bool is_still() const override { return next_.stays(); }
    std::string_view caption() const override { return "Journal"; }

private:
    void read_notebook() {
        buttons_.clear();
        first_chapter_ = 0;
        if (notebooks_.empty()) return;
        journal_ = journal_of(*notebooks_[shown_], context_.saves.progress());
        buttons_.push_back(JournalButton::timed_runs);
        if (!comics_reached(*notebooks_[shown_], context_.saves.progress()).empty())
            buttons_.push_back(JournalButton::comics);
        if (notebooks_.size() > 1) buttons_.push_back(JournalButton::next_notebook);
        if (journal_.chapters.size() > journal_chapters_shown) buttons_.push_back(JournalButton::more_chapters);
    }

    std::optional<Ink> ink_at(std::size_t place) const {
        return place < buttons_.size() ? std::nullopt : std::optional(static_cast<Ink>(place - buttons_.size()));
    }
    JournalPage page_of(std::size_t place) const { return ink_at(place) ? JournalPage::inks : JournalPage::totals; }
    OpenBook book() const { return {context_.canvas.size(), widest_journal, 20}; }
    bool is_spread() const { return book().has_two_pages; }
    bool shows(JournalPage page) const { return is_spread() || page == page_of(cursor_); }

    Boxf box_of(JournalPage page) const {
        const Boxf all = book().pages;
        const float width = is_spread() ? all.width() / 2 : all.width();
        return Boxf::at({page == JournalPage::totals ? all.left : all.right - width, all.top}, {width, all.height()});
    }

    Boxf box_of(std::size_t place) const {
        const std::optional<Ink> ink = ink_at(place);
        return ink ? ink_box(box_of(JournalPage::inks), *ink)
                   : journal_button_box(box_of(JournalPage::totals), place, buttons_.size());
    }

    /// The corner that turns the page of a narrow journal.
    Boxf turning_box() const {
        const Boxf page = box_of(JournalPage::inks);
        return {page.right - 66, page.top + 16, page.right - 6, page.top + 86};
    }

    std::optional<std::size_t> place_at(Vec2f point) const {
        for (std::size_t place = 0; place < buttons_.size() + ink_table.size(); ++place) {
            if (shows(page_of(place)) && box_of(place).contains(point)) return place;
        }
        return std::nullopt;
    }

    void obey(MenuCommand command) {
        const std::size_t first_ink = buttons_.size();
        const bool on_ink = cursor_ >= first_ink;
        const std::size_t column = on_ink ? (cursor_ - first_ink) % inks_in_a_row : 0;
        const auto step_rows = [&](std::size_t inks_on) {
            go_to(on_ink ? first_ink + (cursor_ - first_ink + inks_on) % ink_table.size() : first_ink);
        };
        switch (command) {
            case MenuCommand::left:
                return go_to(std::max<std::size_t>(on_ink && column == 0 ? first_ink : cursor_, 1) - 1);
            case MenuCommand::right: return go_to(column + 1 == inks_in_a_row ? cursor_ : cursor_ + 1);
            case MenuCommand::up: return step_rows(ink_table.size() - inks_in_a_row);
            case MenuCommand::down: return step_rows(inks_in_a_row);
            case MenuCommand::accept: return on_ink ? wear(*ink_at(cursor_)) : press(buttons_[cursor_]);
            case MenuCommand::back: context_.audio.play(Sound::menu_back); next_ = Next::back();
        }
    }

    void click(const MouseButtonEvent& event) {
        if (is_click_to_go_back(event, context_, "Back")) return obey(MenuCommand::back);
        const Vec2f point = context_.canvas.to_units(event.position);
        if (const std::optional<std::size_t> place = place_at(point)) {
            go_to(*place);
            obey(MenuCommand::accept);
        } else if (!is_spread() && turning_box().contains(point)) {
            go_to(ink_at(cursor_) ? 0 : buttons_.size());
        }
    }

    void go_to(std::size_t place) {
        if (std::exchange(cursor_, place) != place) context_.audio.play(Sound::menu_move);
    }

    void wear(Ink ink) {
        if (!collection_.unlocks(ink_info(ink))) return context_.audio.play(Sound::locked);
        context_.audio.play(Sound::bottle);
        Settings settings = context_.settings();
        settings.ink = ink;
        context_.change_settings(settings);
    }

    void press(JournalButton button) {
        context_.audio.play(Sound::menu_accept);
        switch (button) {
            case JournalButton::timed_runs: next_ = Next::open(courses_screen(context_, notebooks_[shown_])); break;
            case JournalButton::comics: next_ = Next::open(comics_screen(context_, notebooks_[shown_])); break;
            case JournalButton::next_notebook:
                shown_ = (shown_ + 1) % notebooks_.size();
                read_notebook();
                // The next notebook may have other buttons.
                cursor_ =
                    static_cast<std::size_t>(std::find(buttons_.begin(), buttons_.end(), button) - buttons_.begin());
                break;
            case JournalButton::more_chapters:
                first_chapter_ += journal_chapters_shown;
                if (first_chapter_ >= journal_.chapters.size()) first_chapter_ = 0;
        }
    }

    void draw_button(Canvas& canvas, std::size_t place) const {
        const Boxf box = box_of(place);
        canvas.draw_panel(Art::bubble, box, place == cursor_ ? colours::highlighter : colours::paper);
        const std::string_view label = journal_button_labels[static_cast<std::size_t>(buttons_[place])];
        TextStyle style = {
            .size = text_size::small, .colour = colours::ink, .align = Align::centre, .anchor = Anchor::middle};
        if (canvas.measure(label, style).x > box.width() - 12) style.size = text_size::tiny;
        canvas.text_in(label, box.grown(-4, 2).moved({0, -2}), style);
    }

    Context& context_;
    std::vector<Notebook::Ptr> notebooks_;
    std::size_t shown_ = 0;
    Journal journal_;
    Collection collection_;
    std::vector<JournalButton> buttons_;
    std::size_t first_chapter_ = 0;
    std::size_t cursor_ = 0;
    Next next_;
};

}  // namespace

std::unique_ptr<Scene> journal_screen(Context& context, const Notebook::Ptr& notebook) {
    return std::make_unique<JournalScreen>(context, notebook);
}

}  // namespace inkhop
