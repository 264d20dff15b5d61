#pragma once

#include <functional>

#include "inkhop/scenes/attempt.hpp"
#include "inkhop/scenes/ghost.hpp"
#include "inkhop/scenes/reveal.hpp"
#include "inkhop/scenes/rival.hpp"
#include "inkhop/scenes/watched_level.hpp"
#include "inkhop/shell/background_verdict.hpp"
#include "inkhop/shell/level_presenter.hpp"
#include "inkhop/shell/scene.hpp"
#include "inkhop/shell/stranded_notice.hpp"
#include "inkhop/view/world/route.hpp"

namespace inkhop {

enum class StartAt : std::uint8_t { last_checkpoint, beginning };

/// A level of a timed run cannot be skipped, and is not taken up again once it is left.
enum class Pace : std::uint8_t { own, timed };

/// When the solver begins to look the level over for its author.
enum class CheckFrom : std::uint8_t { first_change, opening };

/// What a level opens on.
enum class OpenOn : std::uint8_t { whole_page, hero };

struct PlayRequest {
    Level level;
    LevelKey key;
    std::optional<LevelFile> file{};  ///< none for a generated or a pasted level
    StartAt start = StartAt::last_checkpoint;
    std::function<void(const Attempt&)> on_end{};  ///< at each win, and on leaving a run that is not won
    Notebook::Ptr notebook{};                      ///< null for a level played by itself
    std::optional<Rival> rival{};                  ///< a race starts at the beginning
    CheckFrom check_from = CheckFrom::first_change;
    OpenOn open_on = OpenOn::whole_page;
    std::optional<int> fast_ticks{};  ///< of a route that sets the medals of a level with no file
    Pace pace = Pace::own;
};

/// A level being played.
class PlayScene : public Scene {
public:
    PlayScene(Context& context, PlayRequest request);

    void enter() override;
    void leave() override;
    void handle(const Event& event) override;
    Next update() override;
    void draw(Canvas& canvas, float alpha) const override;
    void draw_hints(Canvas& canvas) const override;
    double speed() const override;
    std::string_view caption() const override { return rival_ ? race_caption_ : name_; }
    std::optional<std::filesystem::path> notebook_folder() const override {
        return notebook_ ? notebook_->folder() : std::filesystem::path();
    }

    // For the pause and results screens, which lie over this one.
    const Attempt& attempt() const { return attempt_; }
    const Level& level() const { return attempt_.level(); }
    const std::string& name() const { return name_; }
    const LevelKey& key() const { return key_; }
    const Notebook::Ptr& notebook() const { return notebook_; }
    const std::optional<Rival>& rival() const { return rival_; }
    const std::string& byline() const { return byline_; }
    const WatchedLevel& file() const { return file_; }
    const BackgroundVerdict& verdict() const { return verdict_; }
    /// Rises whenever the file or the search has something new to draw.
    int revision() const { return file_.changes() + verdicts_; }
    bool set_a_record() const { return set_a_record_; }
    /// Whether the player may go on from it to the rest of a notebook: not in a timed run, nor from a back page.
    bool leads_on() const;
    /// Worked out anew at each call.
    std::optional<MedalTimes> medal_times() const;
    void restart();
    /// F6 shows the reach, F7 asks for the route, and Shift+F7 for the way into a dead end.
    void take_solver_key(const KeyEvent& key);
    /// The route has been asked for, and the search is over.
    bool wants_route() const {
        return route_wanted_ && verdict_.solution() &&
               (!dead_end_wanted_ || verdict_.soundness(false) != Soundness::looking);
    }
    const StrandedNotice& stranded() const { return stranded_; }
    /// Takes in a changed file. True if the level was swapped.
    bool follow_file();
    /// One tick of animation after the win.
    void celebrate();
    /// Of the run so far, found by playing it again.
    Route route() const;
    const Reveal& reveal() const { return reveal_; }
    const LevelPresenter& presenter() const { return presenter_; }

private:
    void call_ghost();
    bool is_rewinding() const;
    void play_tick();
    void step(Input input);
    void idle();
    void keep_progress(const Events& events);
    void keep_effort();
    void keep_place();
    Next watch_route();
    bool shows_verdict() const;
    void draw_findings(Canvas& canvas) const;
    void draw_captions(Canvas& canvas) const;

    Context& context_;
    LevelKey key_;
    Notebook::Ptr notebook_;
    std::optional<Rival> rival_;
    std::string name_;
    std::string race_caption_;
    std::function<void(const Attempt&)> on_end_;
    std::optional<int> fast_ticks_;
    Pace pace_;
    Attempt attempt_;
    Effort effort_kept_ = attempt_.effort();  ///< that of a resumed run was counted when it was played
    WatchedLevel file_;
    BackgroundVerdict verdict_;
    int verdicts_ = 0;
    StrandedNotice stranded_;
    LevelPresenter presenter_;
    Reveal reveal_;
    std::string byline_;
    bool past_a_flag_;     ///< so the run is kept when it is left
    bool waiting_ = true;  ///< for the player's first move
    std::optional<Ghost> ghost_;
    int ticks_shown_ = 0;
    int ticks_since_win_ = 0;
    bool set_a_record_ = false;
    bool reach_shown_ = false;
    bool route_wanted_ = false;
    bool dead_end_wanted_ = false;  ///< in place of the route that wins
    bool pause_wanted_ = false;
};

}  // namespace inkhop
