#include "run_summary.hpp"

#include <fmt/format.h>

#include "inkhop/scenes/standing_text.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "medal_display.hpp"

namespace inkhop {
namespace {

constexpr int ticks_between_stars = 12;

float big_star_room(const Level& level) {
    return level.stage().big_stars().empty() ? 0 : 70;
}

std::string remark_on_win(const PlayScene& play, const SavedRun* record) {
    if (play.attempt().aid() == Aid::assisted) return "Assisted, so no record";
    if (!play.attempt().is_replayable()) return "The level changed, so no record";
    if (play.rival()) return race_result(*play.rival(), play.level().state().tick);
    if (play.set_a_record()) return "A new record!";
    return record != nullptr ? "best " + time_text(record->ticks) : "";
}

}  // namespace

RunSummary::RunSummary(const PlayScene& play, const SavedRun* record)
    : level_(play.level()), medal_times_(play.medal_times()), remark_(remark_on_win(play, record)) {
    if (!medal_times_) return;
    if (play.attempt().aid() == Aid::none && play.attempt().is_replayable())
        medal_ = medal_times_->earned_by(level_.state().tick);
    if (record != nullptr) medal_held_ = medal_times_->earned_by(record->ticks);
}

float RunSummary::height() const {
    return big_star_room(level_) + 166 + (medal_times_ ? medal_row_height : 0);
}

void RunSummary::draw(Canvas& canvas, const Boxf& card, int ticks) const {
    draw_card(canvas, card);
    const Boxf room = card.grown(-20, -18);
    const LevelState& state = level_.state();
    const std::vector<Cell>& big_stars = level_.stage().big_stars();
    Vec2f at = {room.centre().x, room.top + 36};
    draw_big_stars(canvas, at, big_stars.size() > 5 ? 0.85F : 1.15F, static_cast<int>(big_stars.size()), [&](int star) {
        return ticks > (star + 1) * ticks_between_stars && level_.is_taken(big_stars[static_cast<std::size_t>(star)]);
    });

    at.y = room.top + big_star_room(level_) + 26;
    const Boxf time = canvas.text(time_text(state.tick), at, line_style(text_size::heading, Align::centre));
    canvas.draw(Art::clock, {time.left - 30, at.y});
    if (const std::optional<Art> medal = art_of(medal_))
        canvas.draw(*medal, {time.right + 34, at.y}, {.scale = 1.2F, .rotation = 0.2F});
    TextStyle remark_style = line_style(text_size::small, Align::centre, colours::hero);
    remark_style.max_width = room.width();
    canvas.text(remark_, at += {0, 40}, remark_style);

    if (medal_times_) {
        draw_medal_row(canvas, at + Vec2f{0, 42}, room.width(), *medal_times_, medal_held_);
        at.y += medal_row_height;
    }

    at += {0, 36};
    const auto tally = [&](float share, Art icon, const std::string& count) {
        const Vec2f place{room.left + room.width() * share, at.y};
        canvas.draw(icon, place, {.scale = 0.75F});
        canvas.text(count, place + Vec2f{23, 0}, line_style(text_size::small));
    };
    tally(0.07F, Art::star, fmt::format("{} / {}", state.stars, level_.stage().stars().size()));
    tally(0.38F, Art::blot, count_text(state.deaths, "splat"));
    canvas.text(fmt::format("{} points", state.score), {room.right - 12, at.y},
                line_style(text_size::small, Align::right));
}

}  // namespace inkhop
