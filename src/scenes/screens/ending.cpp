#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/store/comics.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/view/interface/comic_page.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

/// The last panel of the notebook's ending comic, if it has one.
std::vector<PanelFiles> closing_panel(const Notebook& notebook) {
    const std::vector<Comic> comics = closing_comics(notebook);
    if (comics.empty() || comics.back().moment != ComicMoment::ending) return {};
    const std::vector<PanelName> panels = panels_in(comics.back().folder);
    if (panels.empty()) return {};
    const PanelName& last = panels[std::min(panels.size(), most_comic_panels) - 1];
    return {{last.picture, last.floating}};
}

std::string closing_words(const Notebook& notebook, bool after_a_comic) {
    if (notebook.opens_in_order() && !after_a_comic) {
        return "From the first ruled line to the last red tick, one drop of ink has crossed the whole notebook. "
               "The pages at the back are still blank: fill them in My levels.";
    }
    const NotebookInfo& info = notebook.info();
    return fmt::format("That was {}{}{}.", info.name, info.author.empty() ? "" : ", by ", info.author);
}

std::string mark_for(const NotebookTotals& totals) {
    const auto& [levels, big_stars, medals] = totals;
    if (levels.won < levels.possible) return "The last page";
    const int won = big_stars.won + medals.won;
    const int possible = big_stars.possible + medals.possible;
    if (won == possible) return "Full marks!";
    return 2 * won >= possible ? "Very good work!" : "Well done!";
}

class EndingScreen : public MenuScene {
public:
    EndingScreen(Context& context, Notebook::Ptr notebook, const NotebookTotals& totals, std::vector<PanelFiles> panel)
        : MenuScene(context, mark_for(totals),
                    {.theme = Theme::red, .width = panel.empty() ? 660.0F : 540.0F, .summary_height = 210}),
          notebook_(std::move(notebook)),
          words_(closing_words(*notebook_, !panel.empty())),
          totals_(totals) {
        if (!panel.empty()) last_panel_.emplace(std::move(panel));
    }

    void enter() override {
        MenuScene::enter();
        context().audio.play_music(last_panel_ ? Music::ending : Music::title);
    }

    Next update() override {
        if (!is_still()) ++ticks_;
        if (last_panel_) {
            // The comic has just named any fault.
            last_panel_->update(context().canvas, {72, 60, card_box().left - 32, Canvas::height - 96});
        }
        return MenuScene::update();
    }

    bool is_still() const override { return context().motion() == Motion::reduced && !last_panel_; }
    std::optional<std::filesystem::path> notebook_folder() const override { return notebook_->folder(); }

private:
    std::vector<Choice> choices() override {
        return {{{"Close the notebook"}, [this] { return go_back(); }}};
    }
    Boxf card_box() const override {
        const Boxf card = MenuScene::card_box();
        return card.moved(last_panel_ ? Vec2f{std::clamp(card.left - 48, 0.0F, 340.0F), 0} : Vec2f{0, -90});
    }

    void draw_behind(Canvas& canvas, float alpha) const override {
        if (!last_panel_) return draw_parade(canvas, alpha);
        draw_comic_paper(canvas);
        last_panel_->draw(canvas, 1, static_cast<float>(ticks_) + alpha, context().motion());
    }

    /// Everyone from the book walks home behind the hero, with no hard feelings.
    void draw_parade(Canvas& canvas, float alpha) const {
        constexpr std::array parade = {Art::hero_run, Art::walker, Art::flyer, Art::walker,
                                       Art::monster,  Art::flyer,  Art::walker};
        constexpr float floor = 634;
        const float time = static_cast<float>(ticks_) + (is_still() ? 0 : alpha);
        const float travel = time * 2.5F;
        draw_backdrop(canvas, Theme::red, travel);
        const int passed = static_cast<int>(travel / tile_units);
        for (int column = passed; static_cast<float>(column - passed - 1) * tile_units < canvas.size().x; ++column) {
            draw_floor_tile(canvas, {static_cast<float>(column) * tile_units - travel, floor}, column);
        }
        float place = 0;
        for (const Art art : parade) {
            const float hover = art == Art::flyer ? 70 + 14 * std::sin(time / 14 + place) : 0;
            canvas.draw({art, ticks_ / 5}, {canvas.size().x / 2 + 300 - 100 * place++, floor - hover}, {.scale = 1.4F});
        }
    }

    static void draw_floor_tile(Canvas& canvas, Vec2f corner, int column) {
        const int colour = column / 4 % crayon_theme_count;
        for (const float depth : {0.0F, tile_units}) {
            canvas.draw_within({Art::fill, column, colour},
                               Boxf::at(corner + Vec2f{0, depth}, {tile_units, tile_units}).grown(0.5F, 0.5F));
        }
        canvas.draw({Art::top, column, colour}, corner);
    }

    void draw_summary(Canvas& canvas, const Boxf& room) const override {
        canvas.text_in(
            words_, {room.left + 20, room.top, room.right - 20, room.top + 84},
            {.size = text_size::small, .colour = colours::ink, .align = Align::centre, .anchor = Anchor::middle});
        std::vector<std::tuple<Art, std::string_view, Total>> counts = {{Art::tick, "levels", totals_.levels},
                                                                        {Art::big_star, "big stars", totals_.big_stars},
                                                                        {Art::medal, "medals", totals_.medals}};
        std::erase_if(counts, [](const auto& count) { return std::get<Total>(count).possible == 0; });
        Vec2f at = {room.centre().x - room.width() / 6 * (static_cast<float>(counts.size()) - 1), room.top + 112};
        for (const auto& [icon, what, total] : counts) {
            canvas.draw_within(icon, Boxf::at(at, {}).grown(22, 22));
            canvas.text(total_text(total), at + Vec2f{0, 42}, line_style(text_size::body, Align::centre));
            canvas.text(what, at + Vec2f{0, 70}, line_style(text_size::small, Align::centre, colours::hero));
            at.x += room.width() / 3;
        }
    }

    Notebook::Ptr notebook_;
    std::string words_;
    NotebookTotals totals_;
    std::optional<ComicPage> last_panel_;
    int ticks_ = 0;
};

}  // namespace

std::unique_ptr<Scene> ending_screen(Context& context, Notebook::Ptr notebook) {
    const NotebookTotals totals = totals_of(*notebook, context.saves.progress());
    std::vector<PanelFiles> panel = closing_panel(*notebook);
    return std::make_unique<EndingScreen>(context, std::move(notebook), totals, std::move(panel));
}

}  // namespace inkhop
