#include "byline.hpp"
#include "inkhop/scenes/campaign_progress.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

class LevelCard : public MenuScene {
public:
    LevelCard(Context& context, const LevelEntry& entry)
        : MenuScene(
              context, entry.summary().name,
              {.theme = entry.summary().theme, .width = 560, .summary_height = entry.summary().error ? 110.0F : 60.0F}),
          entry_(entry),
          remark_(entry.summary().error.value_or(standing_text(progress(), entry.summary()))) {
        if (entry.summary().error) return;
        if (const std::optional<Level> level = open_level(context, entry.path())) byline_ = byline_of(*level);
    }

    bool is_overlay() const override { return true; }

private:
    const LevelProgress& progress() const { return context().saves.progress().of(entry_.key()); }

    std::vector<Choice> choices() override {
        const LevelSummary& summary = entry_.summary();
        std::vector<Choice> list;
        if (!summary.error)
            list.push_back({{"Play"}, [this] { return play_file(context(), entry_.path()).after_closing(1); }});
        if (progress().current_record(summary.hash) != nullptr)
            list.push_back({{"Watch the best run"}, [this] { return watch(); }});
        const bool in_campaign = context().campaign.find(entry_.key()) != nullptr;
        list.push_back({{in_campaign ? "Edit a copy" : "Edit"},
                        [this] { return edit_file(context(), entry_.path()).after_closing(1); }});
        return list;
    }

    Next watch() {
        std::optional<Level> level = open_level(context(), entry_.path());
        return level ? watch_best_run(context(), std::move(*level), entry_.key()) : Next{};
    }

    void draw_summary(Canvas& canvas, const Boxf& room) const override {
        const Colour colour = entry_.summary().error ? colours::red : colours::hero;
        const float top = room.top + (byline_.empty() ? 0 : 26);
        canvas.text_in(byline_, {room.left, room.top - 6, room.right, top},
                       line_style(text_size::small, Align::centre, colours::pencil));
        canvas.text_in(remark_, {room.left, top, room.right, room.bottom},
                       {.size = text_size::small, .colour = colour, .align = Align::centre});
    }

    LevelEntry entry_;
    std::string remark_;
    std::string byline_;
};

}  // namespace

std::unique_ptr<Scene> level_card(Context& context, const LevelEntry& entry) {
    return std::make_unique<LevelCard>(context, entry);
}

}  // namespace inkhop
