#include <fmt/core.h>

#include <algorithm>

#include "any_press.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/scenes/challenges.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/store/write_file.hpp"
#include "inkhop/view/interface/route_picture.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "medal_display.hpp"
#include "refusal.hpp"
#include "results_layout.hpp"
#include "traced_page.hpp"

namespace inkhop {
namespace {

/// A press that comes sooner was made before the card was seen.
constexpr int deaf_ticks = 15;
constexpr int cheering_ticks = 4 * ticks_per_second;
constexpr int ticks_between_stars = 12;

float big_star_room(const Level& level) {
    return level.stage().big_stars().empty() ? 0 : 70;
}

class ResultsScreen : public MenuScene {
public:
    ResultsScreen(Context& context, PlayScene& play)
        : MenuScene(context, "", {.theme = play.level().blueprint().theme}),
          play_(play),
          level_(play.level()),
          page_(context, play, Tracing::by_pen),
          medal_times_(play.medal_times()),
          remark_(write_remark()) {}

    bool is_still() const override {
        return ticks_ > cheering_ticks && page_.is_done() && !context().controls.are_moves_muted() &&
               MenuScene::is_still();
    }
    std::string_view caption() const override { return "Finished"; }

    void handle(const Event& event) override {
        if (ticks_ < deaf_ticks) return;
        if (is_press(event)) page_.skip();
        MenuScene::handle(event);
    }

    Next update() override {
        if (play_.follow_file()) return Next::back(Transition::cut);
        if (++ticks_ < cheering_ticks) play_.celebrate();
        page_.advance();
        Controls& controls = context().controls;
        if (ticks_ < deaf_ticks) {
            controls.forget_presses();
            controls.mute_moves();  // a player who is still hopping has not read the card
        }
        if (controls.take_shortcut(Action::restart)) return play_again();
        if (controls.take_shortcut(Action::leave)) return go_back();
        return MenuScene::update();
    }

    void draw_behind(Canvas& canvas, float alpha) const override {
        const ResultsLayout layout = this->layout();
        page_.draw(canvas, layout.page, alpha);
        const Boxf card = layout.summary.moved(layout.way_out * still_to_slide());
        draw_card(canvas, card);
        draw_run(canvas, card.grown(-20, -18));
    }

    /// The prompts wait until they are true, since the button that chooses may be the one that jumps.
    void draw_hints(Canvas& canvas) const override {
        if (ticks_ >= deaf_ticks && !context().controls.are_moves_muted()) MenuScene::draw_hints(canvas);
    }

private:
    ResultsLayout layout() const {
        const float summary_height = big_star_room(level_) + 166 + (medal_times_ ? medal_row_height : 0);
        return lay_out_results(level_, context().canvas.size(), summary_height, menu().rows().size());
    }

    /// The cards are in place by the time that they listen.
    float still_to_slide() const {
        const float left = std::max(1 - static_cast<float>(ticks_) / deaf_ticks, 0.0F);
        return context().motion() == Motion::reduced ? 0 : left * left * left;
    }

    Boxf card_box() const override {
        const ResultsLayout layout = this->layout();
        return layout.menu.moved(layout.way_out * still_to_slide());
    }

    Next save_picture() {
        return or_refuse(context(), [&] {
            const std::filesystem::path folder = data_folder_of(context()) / "pictures";
            const ArtSource& art = context().canvas.art().source();
            const Image picture = draw_route_picture(context().resources, level_, page_.route(),
                                                     {.title = play_.name(), .art = *art.own, .ink = art.ink});
            make_folder(folder);
            const std::filesystem::path path = free_path(folder, path_from_utf8(file_name_for(play_.name())), ".png");
            write_file(path, encode_png(picture));
            context().notices.post("Saved as " + path_to_utf8(path));
            return Next{};
        });
    }

    const SavedRun* current_record() const {
        return context().saves.progress().of(play_.key()).current_record(level_.stage().hash());
    }

    /// For a win in that time.
    Medal medal_for(int ticks) const { return medal_times_ ? medal_times_->earned_by(ticks) : Medal::none; }
    Medal medal_held() const { return current_record() != nullptr ? medal_for(current_record()->ticks) : Medal::none; }

    std::string write_remark() const {
        if (play_.attempt().aid() == Aid::assisted) return "Assisted, so no record";
        if (!play_.attempt().is_replayable()) return "The level changed, so no record";
        if (play_.rival()) return race_result(*play_.rival(), level_.state().tick);
        if (play_.set_a_record()) return "A new record!";
        return current_record() != nullptr ? "best " + time_text(current_record()->ticks) : "";
    }

    std::vector<Choice> choices() override {
        std::vector<Choice> list;
        const bool generated = play_.key() == random_level_key();
        if (play_.leads_on()) {
            const bool last = playable_after(*play_.notebook(), play_.key()) == nullptr;
            list.push_back(
                {{last ? "The last page" : "Next level"}, [this] {
                     return play_next_level(context(), play_.notebook(), play_.key()).after_closing(card_and_screen);
                 }});
        }
        if (generated)
            list.push_back(
                {{"Another level"}, [this] { return play_random_level(context()).after_closing(card_and_screen); }});
        list.push_back({{"Play again"}, [this] { return play_again(); }});
        if (const std::filesystem::path* path = play_.file().path();
            path != nullptr && !play_.rival() && !is_missing(replay_beside(*path, ReplayKind::fast))) {
            list.push_back({{"Race the gold ghost"}, [this, path] {
                                return race_replay(context(), play_.notebook(), *path, ReplayKind::fast)
                                    .after_closing(card_and_screen);
                            }});
        }
        list.push_back({{"Save picture"}, [this] { return save_picture(); }});
        if (current_record() != nullptr) {
            list.push_back({{"Watch the best run"}, [this] { return watch_best_run(context(), level_, play_.key()); }});
            list.push_back(
                {{"Copy challenge"}, [this] { return copy_challenge(context(), level_, play_.key(), play_.name()); }});
            list.push_back(
                {{"Save challenge"}, [this] { return save_challenge(context(), level_, play_.key(), play_.name()); }});
        }
        if (play_.file().path() == nullptr)
            list.push_back({{"Keep in My levels"}, [this] { return keep_level(context(), level_, play_.key()); }});
        list.push_back({{"Leave the level"}, [this] { return go_back(); }});
        return list;
    }

    Next go_back() override { return Next::back(Transition::wipe, card_and_screen); }

    Next play_again() {
        play_.restart();
        return Next::back(Transition::cut);
    }

    void draw_run(Canvas& canvas, const Boxf& room) const {
        const LevelState& state = level_.state();
        const std::vector<Cell>& big_stars = level_.stage().big_stars();
        Vec2f at = {room.centre().x, room.top + 36};
        draw_big_stars(canvas, at, big_stars.size() > 5 ? 0.85F : 1.15F, static_cast<int>(big_stars.size()),
                       [&](int star) {
                           return ticks_ > (star + 1) * ticks_between_stars &&
                                  level_.is_taken(big_stars[static_cast<std::size_t>(star)]);
                       });

        at.y = room.top + big_star_room(level_) + 26;
        const Boxf time = canvas.text(time_text(state.tick), at, line_style(text_size::heading, Align::centre));
        canvas.draw(Art::clock, {time.left - 30, at.y});
        const bool counts = play_.attempt().aid() == Aid::none && play_.attempt().is_replayable();
        if (const std::optional<Art> medal = art_of(counts ? medal_for(state.tick) : Medal::none))
            canvas.draw(*medal, {time.right + 34, at.y}, {.scale = 1.2F, .rotation = 0.2F});
        TextStyle remark_style = line_style(text_size::small, Align::centre, colours::hero);
        remark_style.max_width = room.width();
        canvas.text(remark_, at += {0, 40}, remark_style);

        at += {0, 40};
        const auto tally = [&](float share, Art icon, const std::string& count) {
            const Vec2f place{room.left + room.width() * share, at.y};
            canvas.draw(icon, place, {.scale = 0.75F});
            canvas.text(count, place + Vec2f{20, 0}, line_style(text_size::small));
        };
        tally(0.07F, Art::star, fmt::format("{} / {}", state.stars, level_.stage().stars().size()));
        tally(0.43F, Art::blot, fmt::format("{}", state.deaths));
        canvas.text(fmt::format("{} points", state.score), {room.right - 12, at.y},
                    line_style(text_size::small, Align::right));
        if (medal_times_) draw_medal_row(canvas, at + Vec2f{0, medal_row_height - 4}, room.width(), *medal_times_, medal_held());
    }

    PlayScene& play_;
    Level level_;  ///< as it was won
    TracedPage page_;
    std::optional<MedalTimes> medal_times_;
    std::string remark_;
    int ticks_ = 0;
};

}  // namespace

std::unique_ptr<Scene> results_screen(Context& context, PlayScene& play) {
    return std::make_unique<ResultsScreen>(context, play);
}

}  // namespace inkhop
