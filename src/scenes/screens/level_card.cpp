#include <stdexcept>

#include "byline.hpp"
#include "inkhop/scenes/challenges.hpp"
#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "medal_display.hpp"
#include "shelf_actions.hpp"

namespace inkhop {
namespace {

/// Lists the player's other notebooks, for a level to go to.
class DestinationCard : public MenuScene {
public:
    DestinationCard(Context& context, LevelEntry entry, std::vector<Notebook::Ptr> destinations)
        : MenuScene(context, "Move it to", {.theme = Theme::yellow, .width = 560}),
          entry_(std::move(entry)),
          destinations_(std::move(destinations)) {}

    bool is_overlay() const override { return true; }

private:
    std::vector<Choice> choices() override {
        std::vector<Choice> list;
        list.reserve(destinations_.size());
        for (const Notebook::Ptr& notebook : destinations_) {
            list.push_back({{notebook->info().name}, [this, notebook] {
                                return rearrange(context(), [&] { return moving_level(entry_, *notebook); });
                            }});
        }
        return list;
    }

    LevelEntry entry_;
    std::vector<Notebook::Ptr> destinations_;
};

float summary_height_for(const LevelEntry& entry) {
    if (entry.summary().error) return 110;
    return entry.medal_times() ? 60 + medal_row_height : 60;
}

/// Why the fast route beside a level sets no medal. Empty if it does, or if there is none.
std::string fast_route_fault(const LevelEntry& entry) {
    try {
        if (const std::optional<Level> level = read_level(read_file(entry.path(), max_level_bytes)).level)
            read_winning_run(*level, replay_beside(entry.path(), ReplayKind::fast));
        return {};
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

class LevelCard : public MenuScene {
public:
    LevelCard(Context& context, Notebook::Ptr notebook, const LevelEntry& entry, CardUse use)
        : MenuScene(context, entry.summary().name,
                    {.theme = entry.summary().theme, .width = 560, .summary_height = summary_height_for(entry)}),
          notebook_(std::move(notebook)),
          entry_(entry),
          use_(use),
          medal_(medal_on(progress(), entry)),
          remark_(entry.summary().error.value_or(standing_text(progress(), entry.summary()))),
          byline_(byline_of(entry.summary().author)) {
        remark_ = with_next_medal(remark_, entry.medal_times(), medal_);
        if (is_missing(replay_beside(entry.path(), ReplayKind::fast))) return;
        const std::string fault = fast_route_fault(entry);
        has_fast_route_ = fault.empty();
        if (!has_fast_route_) context.notices.post(fault + ", so it sets no medal.");
    }

    bool is_overlay() const override { return true; }

private:
    LevelProgress progress() const { return progress_on(context().saves.progress(), entry_); }

    std::vector<Choice> choices() override {
        std::vector<Choice> list;
        if (!entry_.summary().error) add_ways_to_play(list);
        list.push_back({{notebook_->owner() == Owner::game ? "Edit a copy" : "Edit"},
                        [this] { return edit_file(context(), entry_.path()).after_closing(1); }});
        if (use_ == CardUse::arranging) add_ways_to_arrange(list);
        return list;
    }

    void add_ways_to_play(std::vector<Choice>& list) {
        list.push_back(
            {{"Play"}, [this] { return play_in_notebook(context(), notebook_, entry_.path()).after_closing(1); }});
        if (has_fast_route_) list.push_back({{"Race the gold ghost"}, [this] { return race(ReplayKind::fast); }});
        if (entry_.replay_path()) list.push_back({{"Race the author"}, [this] { return race(ReplayKind::authors); }});
        if (progress().current_record(entry_.summary().hash) == nullptr) return;
        list.push_back({{"Watch the best run"}, [this] { return watch(); }});
        list.push_back({{"Copy challenge"}, [this] { return copy(); }});
    }

    void add_ways_to_arrange(std::vector<Choice>& list) {
        const LevelProgress made = progress();
        if (const SavedRun* best = made.current_record(entry_.summary().hash)) {
            list.push_back({{"Make my best the author's run"}, [this, text = best->replay_text] {
                                return rearrange(context(), [&] { return setting_replay(entry_, text); });
                            }});
            list.push_back({{"Make my best the gold ghost"}, [this, text = best->replay_text] {
                                return rearrange(context(),
                                                 [&] { return setting_replay(entry_, text, ReplayKind::fast); });
                            }});
        }
        list.push_back({{"Rename"}, [this] { return ask_for_name(); }});
        add_shifts(list, context(), entry_.path(), entry_.summary().name);
        std::vector<Notebook::Ptr> others = context().shelf.all();
        std::erase_if(others, [this](const Notebook::Ptr& other) {
            return !other->is_mine() || other->folder() == notebook_->folder();
        });
        if (!others.empty()) {
            list.push_back({{"Move to another notebook"}, [this, others] {
                                return in_place_of_this(std::make_unique<DestinationCard>(context(), entry_, others));
                            }});
        }
        list.push_back(deletion(context(), entry_.path(), entry_.summary().name));
    }

    static Next in_place_of_this(std::unique_ptr<Scene> card) {
        return Next::open(std::move(card), Transition::cut).after_closing(1);
    }

    Next ask_for_name() {
        const auto take = [&shared = context(), entry = entry_](const std::string& name) {
            return rearrange(shared, [&] { return renaming_level(entry, name); });
        };
        return in_place_of_this(text_card(context(), {"Rename", entry_.summary().name, take}));
    }

    Next race(ReplayKind kind) { return race_replay(context(), notebook_, entry_.path(), kind).after_closing(1); }

    Next watch() {
        std::optional<Level> level = open_level(context(), entry_.path());
        return level ? watch_best_run(context(), std::move(*level), entry_.key()) : Next{};
    }

    Next copy() {
        const std::optional<Level> level = open_level(context(), entry_.path());
        return level ? copy_challenge(context(), *level, entry_.key(), entry_.summary().name) : Next{};
    }

    void draw_summary(Canvas& canvas, const Boxf& room) const override {
        const Colour colour = entry_.summary().error ? colours::red : colours::hero;
        const float top = room.top + (byline_.empty() ? 0 : 26);
        canvas.text_in(byline_, {room.left, room.top - 6, room.right, top},
                       line_style(text_size::small, Align::centre, colours::pencil));
        canvas.text_in(remark_, {room.left, top, room.right, room.bottom},
                       {.size = text_size::small, .colour = colour, .align = Align::centre});
        if (const std::optional<MedalTimes>& times = entry_.medal_times())
            draw_medal_row(canvas, {room.centre().x, room.bottom - medal_row_height / 2 - 4}, room.width(), *times,
                           medal_);
    }

    Notebook::Ptr notebook_;
    LevelEntry entry_;
    CardUse use_;
    Medal medal_;
    bool has_fast_route_ = false;
    std::string remark_;
    std::string byline_;
};

}  // namespace

std::unique_ptr<Scene> level_card(Context& context, Notebook::Ptr notebook, const LevelEntry& entry, CardUse use) {
    return std::make_unique<LevelCard>(context, std::move(notebook), entry, use);
}

}  // namespace inkhop
