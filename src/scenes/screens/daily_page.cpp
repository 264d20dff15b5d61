#include <fmt/format.h>

#include <utility>

#include "inkhop/scenes/challenges.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "level_maker.hpp"
#include "medal_display.hpp"
#include "refusal.hpp"

namespace inkhop {
namespace {

/// Its rows are there at once, and one that is chosen before the level is made waits for it.
class DailyPageScreen : public MenuScene {
public:
    DailyPageScreen(Context& context, const Recipe& recipe)
        : MenuScene(context, "Today's page",
                    {.theme = Theme::blue, .width = 600, .summary_height = 74 + medal_row_height}),
          dateline_(fmt::format("{}   ·   {}", recipe.name, difficulty_name(recipe.difficulty))),
          maker_(recipe) {}

    void enter() override {
        MenuScene::enter();
        read_record();
        context().audio.play_music(Music::title);
    }

    Next update() override {
        take_level();
        Next next = MenuScene::update();
        const WayIn wanted = made_ || !next.stays() ? std::exchange(wanted_, nullptr) : nullptr;
        return wanted != nullptr && next.stays() ? (this->*wanted)() : std::move(next);
    }

    bool is_still() const override { return !is_making_ && wanted_ == nullptr && MenuScene::is_still(); }

private:
    using WayIn = Next (DailyPageScreen::*)();

    std::vector<Choice> choices() override {
        const auto when_made = [this](WayIn action) {
            return [this, action] {
                if (!made_ && !is_making_) return refuse(context(), remark_);
                wanted_ = action;
                return Next{};
            };
        };
        return {{{"Play", {}, "Everyone has this page today. It turns at midnight, UTC"},
                 when_made(&DailyPageScreen::play)},
                {{"Race the gold ghost", {}, "The route that sets the gold medal"}, when_made(&DailyPageScreen::race)},
                {{"Copy challenge", {}, "The page with your best run, for a friend to paste"},
                 when_made(&DailyPageScreen::copy)},
                {{"Random level", Remark{"", {}, Art::arrow}, "A new page every time, as hard as you like"},
                 [this] { return Next::open(random_level_screen(context()), Transition::cut); }}};
    }

    void take_level() {
        if (!is_making_) return;
        try {
            made_ = maker_.poll();
            if (!made_) return;
            level_.emplace(made_->blueprint);
            times_ = medal_times(static_cast<int>(made_->route.size()), made_->blueprint.par_ticks);
            read_record();
        } catch (const std::runtime_error& error) {
            remark_ = error.what();
            wanted_ = nullptr;
        }
        is_making_ = false;
    }

    void read_record() {
        if (!level_) return;
        const std::uint64_t hash = level_->stage().hash();
        const LevelProgress progress = context().saves.progress().following(daily_page_key(), hash);
        const SavedRun* record = progress.current_record(hash);
        medal_ = record != nullptr ? times_->earned_by(record->ticks) : Medal::none;
        remark_ =
            with_next_medal(record != nullptr ? "best " + time_text(record->ticks) : "no record yet", times_, medal_);
    }

    Next begin(std::optional<Rival> rival) {
        PlayRequest request = request_to_play(*made_, daily_page_key());
        request.rival = std::move(rival);
        return Next::open(std::make_unique<PlayScene>(context(), std::move(request)));
    }

    Next play() { return begin(std::nullopt); }
    Next race() { return begin(rival_of(gold_ghost_name, *level_, made_->route)); }
    Next copy() { return copy_challenge(context(), *level_, daily_page_key(), made_->blueprint.name); }

    void draw_summary(Canvas& canvas, const Boxf& room) const override {
        canvas.text_in(dateline_, {room.left, room.top, room.right, room.top + 36},
                       line_style(text_size::body, Align::centre));
        canvas.text_in(remark_, {room.left, room.top + 36, room.right, room.top + 66},
                       line_style(text_size::small, Align::centre, colours::hero));
        if (times_)
            draw_medal_row(canvas, {room.centre().x, room.bottom - medal_row_height / 2 - 4}, room.width(), *times_,
                           medal_);
    }

    std::string dateline_;
    LevelMaker maker_;
    bool is_making_ = true;
    std::optional<GeneratedLevel> made_;
    std::optional<Level> level_;
    std::optional<MedalTimes> times_;
    Medal medal_ = Medal::none;
    std::string remark_ = "drawing it...";
    WayIn wanted_ = nullptr;
};

}  // namespace

std::unique_ptr<Scene> daily_page_screen(Context& context, Date date) {
    return std::make_unique<DailyPageScreen>(context, daily_recipe(date));
}

}  // namespace inkhop
