#include <array>

#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/level_view.hpp"
#include "level_maker.hpp"
#include "refusal.hpp"

namespace inkhop {
namespace {

constexpr std::array<std::string_view, Recipe::hardest> difficulty_help = {
    "No enemies and no spikes", "A few walkers and spikes", "Wider gaps, clouds and flyers",
    "Smaller footholds, and more in the way", "The widest gaps, and the most enemies"};

class RandomLevelScreen : public MenuScene {
public:
    explicit RandomLevelScreen(Context& context) : MenuScene(context, "Random level", {.theme = Theme::blue}) {}

    void enter() override {
        MenuScene::enter();
        select(static_cast<std::size_t>(context().settings().random_level.difficulty - 1));
        context().audio.play_music(Music::title);
    }

private:
    std::vector<Choice> choices() override {
        const RandomLevelChoice now = context().settings().random_level;
        std::vector<Choice> list;
        for (int difficulty = 1; difficulty <= Recipe::hardest; ++difficulty) {
            const std::string help(difficulty_help[static_cast<std::size_t>(difficulty - 1)]);
            list.push_back({{std::string(difficulty_name(difficulty)), {}, help}, [this, now, difficulty] {
                                remember({difficulty, now.ink_moves});
                                return play_random_level(context());
                            }});
        }
        list.push_back(
            {{"Ink moves", Toggle{now.ink_moves}, "Slopes, strokes and pen lines, or only jumps"}, [this, now] {
                 remember({now.difficulty, !now.ink_moves});
                 return Next{};
             }});
        return list;
    }

    void remember(RandomLevelChoice choice) {
        Settings settings = context().settings();
        settings.random_level = choice;
        context().change_settings(settings);
    }
};

class MakingScreen : public Scene {
public:
    MakingScreen(Context& context, Recipe recipe) : context_(context), maker_(std::move(recipe)) {}

    void handle(const Event& event) override {
        const auto* click = std::get_if<MouseButtonEvent>(&event);
        given_up_ = given_up_ || (click != nullptr && is_click_to_go_back(*click, context_, "Back"));
    }

    Next update() override {
        ++ticks_;
        if (given_up_ || context_.controls.take_menu_command() == MenuCommand::back) return Next::back();
        try {
            const std::optional<GeneratedLevel> made = maker_.poll();
            if (!made) return {};
            return Next::open(std::make_unique<PlayScene>(context_, request_to_play(*made, random_level_key())))
                .after_closing(1);
        } catch (const std::runtime_error& error) {
            refuse(context_, error.what());
            return Next::back();
        }
    }

    void draw(Canvas& canvas, float /*alpha*/) const override {
        draw_backdrop(canvas, Theme::blue);
        const Boxf card = centred_box(canvas.size(), {360, 190});
        draw_card(canvas, card);
        const int frame = context_.motion() == Motion::full ? ticks_ / 4 : 0;
        canvas.draw({Art::hero_run, frame}, card.centre() + Vec2f{0, 10}, {.scale = 1.3F});
        canvas.text(caption(), card.centre() + Vec2f{0, 46}, line_style(text_size::body, Align::centre));
    }

    void draw_hints(Canvas& canvas) const override { draw_menu_prompts(canvas, context_.controls, "", "Back"); }
    std::string_view caption() const override { return "Drawing a level"; }

private:
    Context& context_;
    LevelMaker maker_;
    int ticks_ = 0;
    bool given_up_ = false;
};

}  // namespace

std::unique_ptr<Scene> random_level_screen(Context& context) {
    return std::make_unique<RandomLevelScreen>(context);
}

std::unique_ptr<Scene> making_screen(Context& context, Recipe recipe) {
    return std::make_unique<MakingScreen>(context, std::move(recipe));
}

}  // namespace inkhop
