#include <cmath>
#include <stdexcept>
#include <utility>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "inkhop/scenes/challenges.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

/// A level of the game, playing its own replay.
struct Demo {
    Level level;
    std::vector<Input> inputs;
    LevelView view;
    std::size_t ticks = 0;

    bool is_over() const { return ticks > inputs.size() + 2 * std::size_t{ticks_per_second}; }
    void advance() {
        view.advance(level, ticks < inputs.size() ? level.step(inputs[ticks]) : Events{});
        ++ticks;
    }
};

/// The title can do without one, so faults are left for when the level is played.
std::optional<Demo> load_demo(const LevelEntry& entry, Motion motion) {
    try {
        const std::optional<std::filesystem::path> replay_path = entry.replay_path();
        if (!replay_path) return std::nullopt;
        const std::optional<Level> level = read_level(read_file(entry.path(), max_level_bytes)).level;
        std::optional<Replay> replay = read_replay(read_file(*replay_path, max_replay_bytes)).replay;
        if (!level || !replay || !fits(*replay, *level)) return std::nullopt;
        return Demo{*level, std::move(replay->inputs), LevelView(*level, motion)};
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

class TitleScreen : public MenuScene {
public:
    explicit TitleScreen(Context& context) : MenuScene(context, "", {}) { next_demo(); }

    void enter() override {
        MenuScene::enter();
        context().audio.play_music(Music::title);
    }

    void handle(const Event& event) override {
        paste_wanted_ = paste_wanted_ || is_paste(event);
        MenuScene::handle(event);
    }

    void draw_hints(Canvas& canvas) const override {
        MenuScene::draw_hints(canvas);
        constexpr float least_width = 900;
        if (canvas.size().x >= least_width && context().controls.last_device() != Device::gamepad)
            draw_slip(canvas, "Ctrl+V races a pasted challenge", {180, Canvas::height - 58});
    }

    Next update() override {
        if (std::exchange(paste_wanted_, false)) return play_pasted(context());
        ++ticks_;
        if (demo_ && !is_still()) demo_->advance();
        if (demo_ && demo_->is_over()) next_demo();
        return MenuScene::update();
    }

    bool is_still() const override { return context().motion() == Motion::reduced; }

private:
    Notebook::Ptr notebook() const { return context().shelf.current(context().saves.progress()); }

    std::vector<Choice> choices() override {
        Context& shared = context();
        std::vector<Choice> list;
        if (notebook()) {
            list.push_back({{shared.saves.progress().last_played ? "Continue" : "Play"}, [this] { return play(); }});
            list.push_back({{"Level map"}, [this] { return open_notebook(context(), notebook()); }});
        }
        list.push_back({{"Notebooks", Remark{has_unopened_story() ? "new!" : "", colours::red}},
                        [&shared] { return Next::open(shelf_screen(shared)); }});
        list.push_back({{"My levels"}, [&shared] { return Next::open(my_levels_screen(shared)); }});
        list.push_back({{"Today's page"}, [&shared] { return Next::open(daily_page_screen(shared, today())); }});
        list.push_back({{"Journal"}, [this] { return Next::open(journal_screen(context(), notebook())); }});
        list.push_back({{"Options"}, [&shared] { return Next::open(options_screen(shared, Theme::green)); }});
        list.push_back({{"Quit"}, Next::quit});
        return list;
    }

    /// "Continue" keeps a player in the notebook that they know, so they are told of the one that "Play" would open.
    bool has_unopened_story() const {
        const Notebook::Ptr current = notebook();
        if (!current || current == context().shelf.game_notebooks().front()) return false;
        const LevelEntry& first = context().shelf.game_notebooks().front()->levels().front();
        return context().saves.progress().of(first.key()).standing == Standing::unfinished;
    }

    bool is_on_quit() const { return menu().selected() + 1 == menu().rows().size(); }
    std::string_view back_label() const override { return is_on_quit() ? "Quit" : "Go to Quit"; }

    /// One press too many on the way out of the menus must not end the game.
    Next go_back() override {
        if (is_on_quit()) return Next::quit();
        select(menu().rows().size() - 1);
        return {};
    }

    /// With the map beneath, so that going back leads there.
    Next play() {
        const Notebook::Ptr current = notebook();
        Next next =
            play_in_notebook(context(), current, level_to_continue(*current, context().saves.progress())->path());
        next.opening.insert(next.opening.begin(), map_screen(context(), current));
        return next;
    }

    /// Only levels that the player has reached, so as to give nothing away.
    void next_demo() {
        const Notebook::Ptr current = notebook();
        if (!current) return;
        const LevelEntry* first = current->levels().data();
        const LevelEntry* next = shown_ != nullptr ? current->after(shown_->key()) : nullptr;
        const bool reached =
            next != nullptr &&
            locks_of(*current, context().saves.progress())[static_cast<std::size_t>(next - first)] == Lock::open;
        shown_ = reached ? next : first;
        demo_ = load_demo(*shown_, context().motion());
    }

    /// At the right, as the camera keeps the hero left of the middle.
    Boxf card_box() const override {
        constexpr float width = 320;
        const float spare = context().canvas.size().x - width;
        return Boxf::at({spare - std::min(130.0F, spare / 2), 232}, {width, card_height()});
    }

    void draw_behind(Canvas& canvas, float alpha) const override {
        if (demo_) {
            demo_->view.draw(canvas, demo_->level, is_still() ? 1 : alpha);
        } else {
            draw_backdrop(canvas, Theme::green);
        }
        const float sway = is_still() ? 0 : std::sin((static_cast<float>(ticks_) + alpha) / 40);
        canvas.draw(Art::logo, {card_box().centre().x, 122 + 4 * sway},
                    {.scale = std::min(0.82F, canvas.size().x / 680), .rotation = -0.04F});
    }

    const LevelEntry* shown_ = nullptr;
    std::optional<Demo> demo_;
    int ticks_ = 0;
    bool paste_wanted_ = false;
};

}  // namespace

std::unique_ptr<Scene> title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace inkhop
