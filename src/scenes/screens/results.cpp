#include <algorithm>
#include <array>

#include "any_press.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/platform/input/labels.hpp"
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
#include "run_summary.hpp"
#include "traced_page.hpp"

namespace inkhop {
namespace {

/// A press that comes sooner was made before the card was seen.
constexpr int deaf_ticks = 15;
constexpr int cheering_ticks = 4 * ticks_per_second;
constexpr int sliding_ticks = 18;

PageHeading heading_of_win(const PlayScene& play, Medal medal) {
    PageHeading heading = heading_of_run(play.name(), play.level());
    heading.note.insert(0, (medal == Medal::none ? "Finished" : title_from_file_name(name_of(medal))) + "!  ");
    heading.medal = art_of(medal);
    return heading;
}

/// The page has the screen while its route is traced, and then makes room for the cards. The menu works all along.
class ResultsScreen : public MenuScene {
public:
    ResultsScreen(Context& context, PlayScene& play)
        : MenuScene(context, "", {.theme = play.level().blueprint().theme}),
          play_(play),
          level_(play.level()),
          summary_(play, current_record()),
          page_(context, play, heading_of_win(play, summary_.medal()), Tracing::by_pen) {}

    bool is_still() const override {
        return ticks_of_cards_ > cheering_ticks && !context().controls.are_moves_muted() && MenuScene::is_still();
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
        if (page_.is_done() && ++ticks_of_cards_ == sliding_ticks && summary_.medal() != Medal::none)
            context().audio.play(Sound::medal);
        Controls& controls = context().controls;
        if (ticks_ < deaf_ticks) {
            controls.forget_presses();
            controls.mute_moves();  // a player who is still hopping has not read the card
        }
        if (controls.take_shortcut(Action::restart)) return play_again();
        if (controls.take_shortcut(Action::leave)) return go_back();
        const std::size_t selected = menu().selected();
        Next next = MenuScene::update();
        if (menu().selected() != selected) page_.skip();  // a stick is no press
        return next;
    }

    void draw(Canvas& canvas, float alpha) const override {
        page_.is_done() ? MenuScene::draw(canvas, alpha) : page_.draw(canvas, alpha);
    }

    /// The prompts wait until they are true, since the button that chooses may be the one that jumps.
    void draw_hints(Canvas& canvas) const override {
        const Controls& controls = context().controls;
        if (ticks_ < deaf_ticks || controls.are_moves_muted()) return;
        if (page_.is_done()) return MenuScene::draw_hints(canvas);
        draw_prompts(canvas,
                     std::array{Prompt{prompt_label(controls, MenuCommand::right), "Results"},
                                Prompt{prompt_label(controls, MenuCommand::accept), menu().rows().front().label},
                                Prompt{prompt_label(controls, MenuCommand::back), back_label()}});
    }

private:
    ResultsLayout layout() const {
        return lay_out_results(level_, context().canvas.size(), summary_.height(), menu().rows().size());
    }

    /// From 1, with the cards off the screen, to 0.
    float still_to_slide() const {
        const float left = std::max(1 - static_cast<float>(ticks_of_cards_) / sliding_ticks, 0.0F);
        return context().motion() == Motion::reduced ? 0 : left * left * (3 - 2 * left);
    }

    Boxf card_box() const override {
        const ResultsLayout layout = this->layout();
        return layout.menu.moved(layout.way_out * still_to_slide());
    }

    void draw_behind(Canvas& canvas, float /*alpha*/) const override {
        const ResultsLayout layout = this->layout();
        page_.draw_moved(canvas, layout.page, 1 - still_to_slide());
        summary_.draw(canvas, layout.summary.moved(layout.way_out * still_to_slide()), ticks_of_cards_);
    }

    Next save_picture() {
        return or_refuse(context(), [&] {
            const std::filesystem::path folder = data_folder_of(context()) / "pictures";
            const ArtSource& art = context().canvas.art().source();
            const Image picture = draw_route_picture(context().resources, level_, page_.route(),
                                                     {.heading = page_.heading(), .art = *art.own, .ink = art.ink});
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
            path != nullptr && play_.notebook() && !play_.rival() &&
            !is_missing(replay_beside(*path, ReplayKind::fast))) {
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

    PlayScene& play_;
    Level level_;  ///< as it was won
    RunSummary summary_;
    TracedPage page_;
    int ticks_ = 0;
    int ticks_of_cards_ = 0;  ///< since the page was done
};

}  // namespace

std::unique_ptr<Scene> results_screen(Context& context, PlayScene& play) {
    return std::make_unique<ResultsScreen>(context, play);
}

}  // namespace inkhop
