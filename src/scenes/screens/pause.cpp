#include "inkhop/platform/input/labels.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/watch_scene.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

/// A route whose inputs change no faster than this is one that hands can copy. It is tried first.
constexpr int human_hold_ticks = 5;
constexpr Seconds human_search_budget{3};

class PauseScreen : public MenuScene {
public:
    PauseScreen(Context& context, PlayScene& play)
        : MenuScene(context, "Paused", {.theme = play.level().blueprint().theme, .width = 500, .back_label = "Go on"}),
          play_(play),
          revision_(play.revision()),
          folded_(play.file().changes() > 0 && !context.controls.has_focus()) {}

    bool is_overlay() const override { return true; }
    bool is_still() const override { return MenuScene::is_still() && revision_ == play_.revision(); }

    void handle(const Event& event) override {
        const auto* click = std::get_if<MouseButtonEvent>(&event);
        if (const auto* key = std::get_if<KeyEvent>(&event)) play_.take_solver_key(*key);
        if (!folded_) MenuScene::handle(event);
        if (click != nullptr && !click->down) folded_ = false;
    }

    Next update() override {
        revision_ = play_.revision();
        follow_file();
        if (std::optional<Solution> solution = solver_.poll()) return take_route(std::move(*solution));
        // Start also accepts in menus, but here it must never choose "Start again" for a player who means to go on.
        if (context().controls.take_shortcut(Action::pause) || play_.wants_route()) return go_back();
        if (context().controls.take_shortcut(Action::leave)) return leave_level();
        if (context().controls.take_shortcut(Action::ink)) return show_page();
        if (folded_) return context().controls.take_menu_command() ? go_back() : Next{};
        return MenuScene::update();
    }

    void draw(Canvas& canvas, float alpha) const override {
        if (!folded_) MenuScene::draw(canvas, alpha);
    }

    void draw_hints(Canvas& canvas) const override {
        if (!folded_) return MenuScene::draw_hints(canvas);
        draw_slip(canvas, "Paused", {canvas.size().x / 2, Canvas::height - 56});
        draw_menu_prompts(canvas, context().controls, "", "Go on");
    }

private:
    /// An author who has gone to a text editor wants to see the level change, so the menu gets out of the way.
    void follow_file() {
        const bool was_broken = play_.file().is_broken();
        if (!play_.follow_file() && was_broken == play_.file().is_broken()) return;
        folded_ = true;
        solver_.cancel();
        search_ = Search::none;
        refresh();
    }

    std::vector<Choice> choices() override {
        std::vector<Choice> list = {
            {{"Go on"}, [this] { return go_back(); }},
            {{"Start again"}, [this] { return restart(); }},
            {{"Show me", search_remark()}, [this] { return begin_search(); }},
            {{"See the page", Remark{page_key()}}, [this] { return show_page(); }},
            {{"Options"}, [this] { return Next::open(options_screen(context(), theme()), Transition::cut); }},
        };
        const Notebook::Ptr& notebook = play_.notebook();
        if (play_.leads_on() && (notebook->opens_in_order() || notebook->after(play_.key()) != nullptr))
            list.push_back({{"Skip this level"}, [this] { return skip(); }});
        if (const std::filesystem::path* path = play_.file().path(); path == nullptr) {
            list.push_back(
                {{"Keep in My levels"}, [this] { return keep_level(context(), play_.level(), play_.key()); }});
        } else if (!notebook || !notebook->opens_in_order()) {
            list.push_back({{"Edit this level"}, [this, path] { return edit_file(context(), *path); }});
        }
        list.push_back({{"Leave the level"}, leave_level});
        return list;
    }

    static Next leave_level() { return Next::back(Transition::wipe, card_and_screen); }

    Next show_page() { return Next::open(whole_page_screen(context(), play_), Transition::cut); }
    std::string page_key() const { return prompt_label(context().controls, Action::ink); }

    Next restart() {
        play_.restart();
        return go_back();
    }

    Next skip() {
        context().saves.skip(play_.key(), play_.level().stage().hash());
        return play_next_level(context(), play_.notebook(), play_.key()).after_closing(card_and_screen);
    }

    Remark search_remark() const {
        if (search_ == Search::failed) return {"found no way from here", colours::red};
        return {search_ == Search::none ? "" : "looking..."};
    }

    /// A hero who has just died is shown the way from where he comes back.
    Level level_to_show() const {
        Level level = play_.level();
        while (level.state().status == RunStatus::dying) level.step({});
        return level;
    }

    Next begin_search() {
        if (solver_.busy()) return {};
        search_ = Search::for_hands;
        solver_.start(level_to_show(), {.hold_ticks = human_hold_ticks, .limits = {.budget = human_search_budget}});
        return {};
    }

    Next take_route(Solution solution) {
        if (solution.verdict == Verdict::beatable) {
            search_ = Search::none;
            select(0);
            return Next::open(
                std::make_unique<WatchScene>(context(), level_to_show(), std::move(solution.inputs), Watching::route));
        }
        const bool try_again = search_ == Search::for_hands && solution.verdict == Verdict::unknown;
        search_ = try_again ? Search::for_any : Search::failed;
        try_again ? solver_.start(level_to_show())
                  : context().notices.post("No way on was found from here: " + solution.reason + ".");
        refresh();
        return {};
    }

    enum class Search : std::uint8_t { none, for_hands, for_any, failed };

    PlayScene& play_;
    int revision_;  ///< of the play scene, before this update
    bool folded_;
    BackgroundSolver solver_;
    Search search_ = Search::none;
};

}  // namespace

std::unique_ptr<Scene> pause_screen(Context& context, PlayScene& play) {
    return std::make_unique<PauseScreen>(context, play);
}

}  // namespace inkhop
