#include "inkhop/view/world/ink_trail.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "drawing/brush.hpp"
#include "inkhop/view/drawing/hero_ink.hpp"
#include "inkhop/view/world/place.hpp"
#include "world/pen_curve.hpp"

namespace inkhop {
namespace {

constexpr Colour graphite = Colour::rgb(0x565e80);
// Sizes of Art::dab.
constexpr float halo_dab = 1.25F;
constexpr float pencil_dab = 0.62F;
constexpr float inked_dab = 0.85F;
constexpr float wettest_dab = 2.0F;
constexpr float end_dab = 1.7F;
constexpr float dab_gap_units = 2.2F;
/// How wide the opaque middle of Art::dab is.
constexpr float dab_units = 6;
/// A pencil line is never thinner than this on a screen 720 high, so that it is still a drawing on a whole page.
constexpr float least_line_units = 1.8F;
constexpr float least_line_pixels = 1;

constexpr float stroke_art_units = 192;
/// The wet line swells for this long, and dries over the last of its life.
constexpr float swelling_ticks = 16;
constexpr float drying_ticks = 36;

std::uint8_t way_bit(Vec2i way) {
    return static_cast<std::uint8_t>(1U << (std::find(eight_ways.begin(), eight_ways.end(), way) - eight_ways.begin()));
}

int dabs_between(Vec2f from, Vec2f to, float pixels_per_unit, float gap_units) {
    return 1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / std::max(gap_units * pixels_per_unit, 1.0F));
}

/// How many times wider than their true size lines are drawn: 1 in play, and more as the view pulls back.
float line_boldness(const Canvas& canvas, const Projection& projection) {
    const float least = std::max(least_line_units * canvas.pixels_per_unit(), least_line_pixels);
    return std::max(1.0F, least / (dab_units * pencil_dab * projection.art_scale()));
}

/// Dabs, since without a graphics card a thin slanting quad comes out ragged.
void draw_half(Canvas& canvas, const Projection& projection, const HalfJoin& half, float size, Colour colour) {
    const Brush brush(canvas, projection.art_scale() * size);
    const int dabs = dabs_between(projection.point(half.from), projection.point(half.to), projection.art_scale(),
                                  dab_gap_units * size / pencil_dab);
    for (int dab = 0; dab <= dabs; ++dab) {
        brush.stamp(Art::dab, projection.point(half.at(static_cast<float>(dab) / static_cast<float>(dabs))),
                    {.tint = colour});
    }
}

}  // namespace

void InkTrail::advance(const Level& level) {
    const Player& hero = level.player();
    const bool riding = hero.mode() == Mode::riding && level.state().status == RunStatus::playing;
    const Bead& bead = hero.state().ink.ride.bead;
    if (last_bead_ && (riding ? bead.cell != last_bead_->cell : 2 * last_bead_->along > level.stage().grid().tile.x)) {
        ink_over(level, last_bead_->cell, last_bead_->way);
    }
    last_bead_ = riding ? std::optional(bead) : std::nullopt;
    std::shift_right(wake_.begin(), wake_.end(), 1);
    wake_.front() = riding ? std::optional(bead_point(level.stage(), bead)) : std::nullopt;

    previous_wet_line_ = std::exchange(wet_line_, hero.wet_line());
    const bool is_new = hero.mode() == Mode::stroking &&
                        (hero.state().ink.stroke.ticks == 1 || wet_line_.tail != previous_wet_line_.tail);
    wet_line_age_ = is_new || previous_wet_line_.ticks_left == 0 ? 0 : wet_line_age_ + 1;
    if (wet_line_age_ == 0) previous_wet_line_ = wet_line_;
}

void InkTrail::forget() {
    inked_.clear();
    last_bead_.reset();
    wake_ = {};
}

void InkTrail::ink_over(const Level& level, Cell cell, Vec2i way) {
    if (!level.stage().lines().joins(cell, way)) return;
    inked_.resize(level.map().cell_count());
    inked_[level.map().index_of(cell)] |= way_bit(way);
    inked_[level.map().index_of(cell.shifted(way))] |= way_bit(-way);
}

void InkTrail::draw_lines(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const {
    const Stage& stage = level.stage();
    if (!stage.lines().any()) return;
    const Projection projection(canvas, camera, level.rules());
    const float bold = line_boldness(canvas, projection);
    const Brush brush(canvas, projection.art_scale() * std::sqrt(bold));
    const auto visit_halves = [&](const auto& visitor) {
        for (const Cell cell : projection.cells(1).clipped_to(level.map().cells())) {
            if (level.map().tile(cell) != Tile::line) continue;
            for (const Vec2i way : eight_ways) {
                if (stage.lines().joins(cell, way)) visitor(cell, way, half_join(stage, cell, way));
            }
        }
    };
    // Bare paper round it lets it show on any backdrop. On a dark one it is chalk, with ink round it.
    const bool dark = is_dark(backdrop_of(level.blueprint()));
    if (pencil_dab * bold < halo_dab) {
        visit_halves([&](Cell /*cell*/, Vec2i /*way*/, const HalfJoin& half) {
            draw_half(canvas, projection, half, halo_dab, dark ? colours::ink : colours::paper);
        });
    }
    const Colour pencil = dark ? colours::white : lerp(colours::ink, graphite, 1 / bold);
    const Colour ink = legible_ink(in_ink(colours::dry_ink, canvas.ink()), dark);
    visit_halves([&](Cell cell, Vec2i way, const HalfJoin& half) {
        const bool inked = !inked_.empty() && (inked_[level.map().index_of(cell)] & way_bit(way)) != 0;
        draw_half(canvas, projection, half, bold * (inked ? inked_dab : pencil_dab), inked ? ink : pencil);
    });
    for (const Cell cell : projection.cells(1).clipped_to(level.map().cells())) {
        if (level.map().tile(cell) != Tile::line || stage.lines().join_count(cell) > 1) continue;
        const Vec2f end = projection.box(cell).centre();
        brush.stamp(Art::spot, end, {.scale = end_dab / 2 + 0.3F, .tint = colours::paper});
        brush.stamp(Art::spot, end, {.scale = end_dab / 2, .tint = canvas.ink()});
    }
    draw_wake(canvas, camera, level, alpha);
}

/// The ink behind a bead is fat and bright, and thins as it dries.
void InkTrail::draw_wake(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const {
    const Projection projection(canvas, camera, level.rules());
    const Brush brush(canvas, projection.art_scale());
    const bool dark = is_dark(backdrop_of(level.blueprint()));
    for (std::size_t age = wet_ticks - 1; age-- > 0;) {
        if (!wake_[age] || !wake_[age + 1]) continue;
        const Vec2f from = projection.point(*wake_[age + 1]);
        const Vec2f to = projection.point(lerp(*wake_[age + 1], *wake_[age], age == 0 ? alpha : 1));
        const int dabs = dabs_between(from, to, projection.art_scale(), dab_gap_units);
        for (int dab = 0; dab < dabs; ++dab) {
            const float share = static_cast<float>(dab) / static_cast<float>(dabs);
            const float dry = std::min((static_cast<float>(age) + alpha - share) / (wet_ticks - 1), 1.0F);
            brush.stamp(
                Art::dab, lerp(from, to, share),
                {.scale = std::lerp(wettest_dab, inked_dab, std::sqrt(std::max(dry, 0.0F))),
                 .tint = legible_ink(
                     in_ink(lerp(colours::wet_ink, colours::dry_ink, std::max(dry, 0.0F)), canvas.ink()), dark)});
        }
    }
}

void InkTrail::draw_wet_line(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const {
    if (wet_line_.ticks_left == 0) return;
    const Projection projection(canvas, camera, level.rules());
    const auto shown = [&](Fixed WetLine::*end) {
        return std::lerp(to_pixels(previous_wet_line_.*end), to_pixels(wet_line_.*end), alpha);
    };
    const Vec2f tail = projection.point({shown(&WetLine::tail), to_pixels(wet_line_.y)});
    const float length = (shown(&WetLine::head) - shown(&WetLine::tail)) * projection.scale();

    const float swollen = std::min((static_cast<float>(wet_line_age_) + alpha) / swelling_ticks, 1.0F);
    const float dry = std::max(1 - static_cast<float>(wet_line_.ticks_left) / drying_ticks, 0.0F);
    const float depth = (0.55F + 0.45F * swollen + 0.5F * std::sin(swollen * 2 * quarter_turn)) * (1 - 0.55F * dry);
    Brush(canvas, projection.art_scale())
        .stamp(Art::stroke, tail,
               {.tint = legible_ink(lerp(in_ink(colours::wet_ink, canvas.ink()), colours::pencil, dry),
                                    is_dark(backdrop_of(level.blueprint())))
                            .faded(1 - 0.6F * dry * dry),
                .mirrored = length < 0,
                .stretch = {std::abs(length) / (stroke_art_units * projection.art_scale()), depth}});
}

}  // namespace inkhop
