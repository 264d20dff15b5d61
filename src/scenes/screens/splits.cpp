#include <fmt/core.h>

#include <algorithm>

#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/scenes/timed_run.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr std::size_t splits_on_a_page = 6;
constexpr float split_row_height = 34;
constexpr float verdict_height = 122;

float splits_height(const TimedRun& run) {
    return verdict_height + split_row_height * static_cast<float>(std::min(run.splits.size(), splits_on_a_page)) + 14;
}

std::string verdict_on(const TimedRun& run) {
    if (run.flaw == RunFlaw::assisted) return "Assisted, so no record";
    if (run.flaw == RunFlaw::level_changed) return "A level changed, so no record";
    if (!run.best) return "A new record!";
    if (run.sets_a_record()) return "A new record, by " + time_text(run.best->ticks() - run.ticks()) + "!";
    return "best " + time_text(run.best->ticks());
}

/// The end of a timed run.
class SplitsScreen : public MenuScene {
public:
    SplitsScreen(Context& context, TimedRun run)
        : MenuScene(
              context, run.course.name,
              {.theme = run.course.levels.back()->summary().theme, .width = 640, .summary_height = splits_height(run)}),
          run_(std::move(run)),
          verdict_(verdict_on(run_) + "   ·   " + count_text(run_.deaths, "splat")) {}

    void enter() override {
        MenuScene::enter();
        context().controls.mute_moves();  // a player who is still hopping has not read the card
        context().audio.play_music(Music::title);
    }

    bool is_still() const override { return !context().controls.are_moves_muted() && MenuScene::is_still(); }
    std::string_view caption() const override { return "Splits"; }

private:
    std::size_t pages() const { return (run_.splits.size() + splits_on_a_page - 1) / splits_on_a_page; }

    std::vector<Choice> choices() override {
        std::vector<Choice> list;
        if (pages() > 1) {
            list.push_back({{"More splits", Remark{fmt::format("{} of {}", page_ + 1, pages())}}, [this] {
                                page_ = (page_ + 1) % pages();
                                return Next{};
                            }});
        }
        list.push_back({{"Run again"}, [this] { return begin_timed_run(context(), run_.course).after_closing(1); }});
        list.push_back({{"Leave"}, [this] { return go_back(); }});
        return list;
    }

    void draw_summary(Canvas& canvas, const Boxf& room) const override {
        const Vec2f at = {room.centre().x, room.top + 30};
        const Boxf time = canvas.text(time_text(run_.ticks()), at, line_style(text_size::heading, Align::centre));
        canvas.draw(Art::clock, {time.left - 30, at.y});
        if (run_.sets_a_record()) {
            canvas.draw(Art::hero_jump, {time.right + 52, at.y + 18}, {.mirrored = true});
            const float half =
                std::min(canvas.measure(verdict_, line_style(text_size::small)).x, room.width()) / 2 + 16;
            canvas.draw_panel(Art::highlight, {at.x - half, at.y + 26, at.x + half, at.y + 60},
                              colours::green.faded(0.35F));
        }
        canvas.text_in(verdict_, {room.left, at.y + 26, room.right, at.y + 58},
                       line_style(text_size::small, Align::centre, colours::hero));

        Boxf row = {room.left + 14, room.top + verdict_height, room.right - 14,
                    room.top + verdict_height + split_row_height};
        draw_column_headings(canvas, row.moved({0, 6 - split_row_height}));
        const std::size_t first = page_ * splits_on_a_page;
        for (std::size_t split = first; split < std::min(first + splits_on_a_page, run_.splits.size()); ++split) {
            draw_split(canvas, row, split);
            row = row.moved({0, split_row_height});
        }
    }

    float times_right(const Boxf& row) const { return row.right - (run_.best ? 110 : 0); }

    void draw_column_headings(Canvas& canvas, const Boxf& row) const {
        const TextStyle style = line_style(text_size::tiny, Align::right, colours::pencil);
        canvas.text("time so far", {times_right(row), row.centre().y}, style);
        if (run_.best) canvas.text("against best", {row.right, row.centre().y}, style);
    }

    void draw_split(Canvas& canvas, const Boxf& row, std::size_t split) const {
        const float middle = row.centre().y + 2;
        const float time_right = times_right(row);
        canvas.line({row.left, row.bottom}, {row.right, row.bottom}, 1.5F, colours::blue.faded(0.3F));
        TextStyle name = line_style(text_size::small);
        name.max_width = time_right - row.left - 90;
        canvas.text(run_.course.levels[split]->summary().name, {row.left, middle}, name);
        canvas.text(time_text(run_.splits[split].ticks), {time_right, middle},
                    line_style(text_size::small, Align::right));
        if (const std::optional<int> behind = run_.ticks_behind(split))
            canvas.text(gap_text(*behind), {row.right, middle},
                        line_style(text_size::small, Align::right, gap_colour(*behind)));
    }

    TimedRun run_;
    std::string verdict_;
    std::size_t page_ = 0;
};

}  // namespace

std::unique_ptr<Scene> splits_screen(Context& context, TimedRun run) {
    return std::make_unique<SplitsScreen>(context, std::move(run));
}

}  // namespace inkhop
