#include "traced_page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace inkhop {
namespace {

constexpr int pull_back_ticks = 54;
/// For the pen to come in, which it does as the camera settles, and to leave again.
constexpr int pen_travel_ticks = 22;
/// The length of the pen's sound.
constexpr int scratch_ticks = 30;
constexpr float pen_tiles_a_tick = 1.9F;
constexpr int shortest_tracing_ticks = 50;
constexpr int longest_tracing_ticks = 200;
/// The finished page is left to be looked at, while the pen goes.
constexpr int admiring_ticks = 45;

}  // namespace

TracedPage::TracedPage(Context& context, const PlayScene& play, PageHeading heading, Tracing tracing)
    : audio_(context.audio), play_(play), heading_(std::move(heading)), ink_(play.route()) {
    if (tracing == Tracing::by_pen) {
        const float tiles = route().back().along / static_cast<float>(play.level().rules().tile_px.y);
        tracing_ticks_ =
            std::clamp(static_cast<int>(tiles / pen_tiles_a_tick), shortest_tracing_ticks, longest_tracing_ticks);
    }
    if (context.motion() == Motion::reduced) skip();
}

int TracedPage::length_ticks() const {
    return pull_back_ticks + (tracing_ticks_ > 0 ? tracing_ticks_ + admiring_ticks : 0);
}

void TracedPage::advance() {
    if (is_done()) return;
    const int traced = ticks_++ - pull_back_ticks;
    if (traced >= 0 && traced % scratch_ticks == 0 && traced + scratch_ticks / 2 < tracing_ticks_)
        audio_.play(Sound::pen_trace);
}

void TracedPage::skip() {
    ticks_ = length_ticks();
}

bool TracedPage::is_done() const {
    return ticks_ >= length_ticks();
}

void TracedPage::draw(Canvas& canvas, float alpha) const {
    const Level& level = play_.level();
    const PageLayout page = lay_out_page(level, canvas.size());
    const float ticks = static_cast<float>(ticks_) + (is_done() ? 0 : alpha);
    if (is_done()) alpha = 1;
    const Swoop swoop{play_.presenter().camera(canvas, level, alpha), std::max(1 - ticks / pull_back_ticks, 0.0F)};
    draw_page(canvas, play_.presenter().view(), level, page, heading_, swoop, alpha);
    const float share = tracing_ticks_ == 0
                            ? 1
                            : std::clamp((ticks - pull_back_ticks) / static_cast<float>(tracing_ticks_), 0.0F, 1.0F);
    const float done = std::lerp(share, share * share * (3 - 2 * share), 0.5F);
    if (ticks >= pull_back_ticks) ink_.draw(canvas, page, done);
    if (done >= 1) draw_page_pins(canvas, level, page, swoop);
    if (tracing_ticks_ > 0 && !is_done()) draw_pen(canvas, page, ticks, done);
}

void TracedPage::draw_moved(Canvas& canvas, const PageLayout& place, float share) const {
    const Level& level = play_.level();
    const PageLayout page = lay_out_page_between(level, lay_out_page(level, canvas.size()), place, share);
    draw_page(canvas, play_.presenter().view(), level, page, {heading_.title, heading_.byline});
    share < 1 ? ink_.draw_stretched(canvas, page) : ink_.draw(canvas, page, 1);
    draw_page_pins(canvas, level, page);
}

void TracedPage::draw_pen(Canvas& canvas, const PageLayout& page, float ticks, float done) const {
    const float off_paper =
        std::max({pull_back_ticks - ticks, ticks - static_cast<float>(pull_back_ticks + tracing_ticks_), 0.0F});
    const float away = off_paper / pen_travel_ticks;
    if (away >= 1) return;
    const Vec2f nib = page.camera.to_screen(ink_.nib(done));
    canvas.draw(Art::fountain_pen, nib + Vec2f{260, -nib.y - 20} * (away * away));
}

}  // namespace inkhop
