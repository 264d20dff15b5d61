#include "inkhop/view/interface/comic_page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "drawing/brush.hpp"

namespace inkhop {
namespace {

constexpr int inking_bands = 30;
/// How far the bottom band lags behind the top one, in widths of the panel.
constexpr float inking_slant = 0.35F;
constexpr float sketch_opacity = 0.12F;
constexpr float float_height = 3;  // screen units

/// How far across the ink has come, from 0 to 1, at `down` from 0 to 1.
float ink_front(float progress, float down) {
    return std::clamp(progress * (1 + inking_slant) - down * inking_slant, 0.0F, 1.0F);
}

/// Draws what lies left of a ragged, slanting front. `texture` is at `corner`, and the front crosses `panel`.
void draw_inked_part(Canvas& canvas, const Texture& texture, Vec2i corner, const Boxi& panel, float progress) {
    const auto draw_within = [&](const Boxi& area) {
        const Boxi shown = area.clipped_to(Boxi::at(corner, texture.size()));
        if (!shown.empty()) canvas.batch().draw(texture.whole().part(shown.moved(Vec2i{} - corner)), shown.as<float>());
    };
    if (progress >= 1) return draw_within(panel);
    for (int band = 0; band < inking_bands; ++band) {
        const float down = static_cast<float>(band * 7 % 5 + band) / (inking_bands + 4);
        const auto reach = static_cast<int>(ink_front(progress, down) * static_cast<float>(panel.width()));
        draw_within({panel.left, panel.top + panel.height() * band / inking_bands, panel.left + reach,
                     panel.top + panel.height() * (band + 1) / inking_bands});
    }
}

void draw_inking_pen(Canvas& canvas, const Boxf& panel, float progress) {
    const float down = 0.5F - 0.36F * std::cos(progress * 19);
    const Vec2f point = panel.corner() + Vec2f{ink_front(progress, down) * panel.width(), down * panel.height()};
    canvas.draw(Art::fountain_pen, point / canvas.pixels_per_unit(),
                {.tint = colours::white.faded(8 * std::min(progress, 1 - progress))});
}

}  // namespace

void draw_comic_paper(Canvas& canvas) {
    constexpr int rule_gap = 36;
    constexpr float margin = 44;
    canvas.fill(canvas.bounds(), colours::paper);
    for (int rule = rule_gap; rule < static_cast<int>(Canvas::height); rule += rule_gap) {
        canvas.fill(Boxf::at({0, static_cast<float>(rule)}, {canvas.size().x, 1.5F}),
                    lerp(colours::paper, colours::blue, 0.22F));
    }
    for (const float x : {margin - 6, margin})
        canvas.fill(Boxf::at({x, 0}, {2, Canvas::height}), lerp(colours::paper, colours::red, 0.45F));
}

std::vector<std::string> ComicPage::update(Canvas& canvas, const Boxf& room) {
    room_ = scaled_by(room, canvas.pixels_per_unit()).as<int>();
    if (!coming_ && (!ready_ || rasterised_for_ != room_.size())) {
        rasterised_for_ = room_.size();
        coming_ = Job<ComicImages>::of([files = files_, size = room_.size()] { return rasterise_comic(files, size); });
        canvas.loader().start(coming_);
    }
    if (!coming_ || !canvas.loader().has(coming_)) return {};

    ComicImages images = std::move(std::exchange(coming_, {}).get());
    panels_.clear();
    for (const PanelImages& panel : images.panels) {
        panels_.push_back(
            {panel.file, panel.corner, Texture(canvas.renderer(), panel.picture), std::nullopt, panel.floating_corner});
        if (panel.floating) panels_.back().floating.emplace(canvas.renderer(), *panel.floating);
    }
    if (std::exchange(ready_, true)) images.faults.clear();
    return std::move(images.faults);
}

void ComicPage::draw(Canvas& canvas, float inked, float ticks, Motion motion) const {
    for (std::size_t index = 0; index < panels_.size(); ++index) {
        const Panel& panel = panels_[index];
        const float progress = inked - static_cast<float>(index);
        if (progress <= 0) return;
        const Boxi box = Boxi::at(room_.corner() + panel.corner, panel.picture.size());
        const bool is_inking = progress < 1 && motion == Motion::full;
        if (is_inking)
            canvas.batch().draw(panel.picture.whole(), box.as<float>(), colours::white.faded(sketch_opacity));
        draw_inked_part(canvas, panel.picture, box.corner(), box, is_inking ? progress : 1);
        if (panel.floating) {
            const float wave = motion == Motion::full ? std::sin(ticks / 17 + static_cast<float>(index) * 2) : 0;
            const Vec2i lift{0, static_cast<int>(std::lround(wave * float_height * canvas.pixels_per_unit()))};
            draw_inked_part(canvas, *panel.floating, box.corner() + panel.floating_corner + lift, box,
                            is_inking ? progress : 1);
        }
        if (is_inking) draw_inking_pen(canvas, box.as<float>(), progress);
    }
}

}  // namespace inkhop
