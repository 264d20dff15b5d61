#include "inkhop/view/interface/route_ink.hpp"

#include <algorithm>
#include <cmath>

#include "drawing/brush.hpp"
#include "inkhop/view/drawing/hero_ink.hpp"

namespace inkhop {
namespace {

/// Half the width of the line, as a share of a tile on the page, and its limits in units.
constexpr float line_weight_tiles = 0.2F;
constexpr float lightest_line = 1.4F;
constexpr float heaviest_line = 2.8F;
constexpr float halo_units = 1.3F;
constexpr Colour faint_ink = Colour::rgb(0x8397ea);
constexpr Colour pale_ink = Colour::rgb(0x9ccbff);
constexpr Colour blot_ink = Colour::rgb(0x1c2270);

/// As from a broad nib: fine on the way up and full on the way down, and never quite steady.
float pen_pressure(const RoutePoint& point, Vec2f way, std::size_t index) {
    if (point.trace == Trace::stroke) return 2.1F;
    if (point.trace == Trace::ride) return 1.45F;
    const float length = std::hypot(way.x, way.y);
    const float downward = length > 0 ? way.y / length : 0;
    return 1 + 0.38F * downward + 0.12F * std::sin(static_cast<float>(index) * 0.11F);
}

/// `top` laid over `below`, both with straight alpha.
Colour laid_over(Colour below, Colour top, std::uint8_t cover) {
    if (cover == 0) return below;
    const float share = static_cast<float>(cover) / 255;
    const float alpha = share + static_cast<float>(below.a) / 255 * (1 - share);
    below.a = 255;
    return lerp(below, top, share / alpha).faded(alpha);
}

}  // namespace

Vec2f RouteInk::nib(float done) const {
    const float along = done * route_.back().along;
    const auto next = std::partition_point(route_.begin() + 1, route_.end(),
                                           [&](const RoutePoint& point) { return point.along <= along; });
    if (next == route_.end()) return route_.back().at;
    const RoutePoint& last = *(next - 1);
    const float share = (along - last.along) / (next->along - last.along);
    const float arch = next->trace == Trace::lift ? (next->along - last.along) * 2 * share * (1 - share) : 0;
    return lerp(last.at, next->at, share) - Vec2f{0, arch};
}

void RouteInk::draw(Canvas& canvas, const PageLayout& page, float done) {
    const float pixels = canvas.pixels_per_unit();
    const Boxf room = page.picture.grown(16, 16);
    const Boxi area = snapped(scaled_by(room, pixels)).as<int>().clipped_to(Boxi::at({}, canvas.pixels()));
    if (area.empty()) return;
    if (!texture_ || area != area_) {
        area_ = area;
        world_area_ = Boxf::at(page.camera.to_world(area.corner().as<float>() / pixels),
                               area.size().as<float>() / (pixels * page.camera.zoom));
        texture_.emplace(canvas.renderer(), Image(area.size()), Filter::nearest);
        covers_.assign(static_cast<std::size_t>(area.width()) * static_cast<std::size_t>(area.height()), {});
        inked_ = 0;
    }
    halo_ = halo_units * pixels;
    const float weight =
        std::clamp(page.camera.zoom * tile_units * line_weight_tiles, lightest_line, heaviest_line) * pixels;
    for (; inked_ < route_.size() && route_[inked_].along <= done * route_.back().along; ++inked_)
        ink_point(inked_, page.camera.to_screen(route_[inked_].at) * pixels - area.corner().as<float>(), weight);
    send_new_ink(canvas.ink(), page.is_dark);
    canvas.batch().draw(texture_->whole(), area.as<float>());
}

void RouteInk::draw_stretched(Canvas& canvas, const PageLayout& page) {
    if (!texture_ || inked_ < route_.size()) return draw(canvas, page, 1);
    const Boxf box = page.camera.to_screen(world_area_);
    canvas.batch().set_filter(Filter::linear);
    canvas.batch().draw(texture_->whole(), scaled_by(box, canvas.pixels_per_unit()));
    canvas.batch().set_filter(std::nullopt);
}

void RouteInk::ink_point(std::size_t index, Vec2f at, float weight) {
    const RoutePoint& point = route_[index];
    if (point.trace == Trace::blot) return ink_blot(at, weight, index);
    if (point.trace == Trace::hole) return ink_ring(at, weight);
    if (point.trace == Trace::lift) {
        last_ = {at, weight};
        return ink_between({at, weight * 1.9F}, {at, weight * 1.9F}, &Cover::line);  // where the nib is set down
    }
    const float wanted = weight * pen_pressure(point, at - last_.at, index) * (point.in_vain ? 0.7F : 1);
    const Dab dab{at, std::lerp(last_.radius, wanted, 0.45F)};
    ink_between(last_, dab, point.in_vain ? &Cover::faint : &Cover::line);
    last_ = dab;
}

void RouteInk::ink_blot(Vec2f at, float weight, std::size_t seed) {
    constexpr int splashes = 7;
    const float size = 2.4F * weight + 2.4F * halo_;
    ink_between({at, size}, {at, size}, &Cover::blot);
    for (int splash = 0; splash < splashes; ++splash) {
        const float chance = static_cast<float>(variant_at({static_cast<int>(seed), splash}, 100)) / 100;
        const Vec2f way = direction_at((static_cast<float>(splash) + chance / 2) * 4 * quarter_turn / splashes);
        const Dab drop{at + way * (size * (1.2F + 0.8F * chance)), size * (0.36F - 0.12F * chance)};
        ink_between(chance > 0.7F ? drop : Dab{at + way * (size * 0.6F), size * 0.22F}, drop, &Cover::blot);
    }
}

void RouteInk::ink_ring(Vec2f at, float weight) {
    constexpr int pieces = 16;
    const auto dab = [&](int piece) {
        return Dab{at + direction_at(static_cast<float>(piece) * 4 * quarter_turn / pieces) * (weight * 5),
                   weight * 0.7F};
    };
    for (int piece = 0; piece < pieces; ++piece) ink_between(dab(piece), dab(piece + 1), &Cover::line);
}

void RouteInk::ink_between(Dab from, Dab to, Layer layer) {
    const float reach = std::max(from.radius, to.radius) + halo_ + 2;
    const Boxf spread = Boxf::at(from.at, {}).joined_with(Boxf::at(to.at, {})).grown(reach, reach);
    const Boxi box = spread.as<int>().clipped_to(Boxi::at({}, area_.size()));
    if (box.empty()) return;
    fresh_ = fresh_.empty() ? box : fresh_.joined_with(box);
    const Vec2f way = to.at - from.at;
    const float squared = std::max(way.x * way.x + way.y * way.y, 1e-6F);
    const auto raise = [](std::uint8_t& cover, float depth) {
        cover = std::max(cover, static_cast<std::uint8_t>(std::clamp(depth + 0.5F, 0.0F, 1.0F) * 255));
    };
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            const Vec2f point = Vec2i{x, y}.as<float>() + Vec2f{0.5F, 0.5F} - from.at;
            const float share = std::clamp((point.x * way.x + point.y * way.y) / squared, 0.0F, 1.0F);
            const Vec2f off = point - way * share;
            const float depth = std::lerp(from.radius, to.radius, share) - std::sqrt(off.x * off.x + off.y * off.y);
            Cover& cover = covers_[y * area_.width() + x];
            raise(cover.*layer, depth);
            raise(cover.halo, depth + (layer == &Cover::faint ? halo_ / 2 : halo_));
        }
    }
}

void RouteInk::send_new_ink(Colour ink, bool on_dark) {
    if (fresh_.empty()) return;
    // On a dark page the ink is pale and its edge is dark.
    const Colour edge = on_dark ? colours::ink : colours::paper;
    const Colour faint = in_ink(on_dark ? colours::hero : faint_ink, ink);
    const Colour wet = in_ink(on_dark ? pale_ink : colours::wet_ink, ink);
    const Colour blot = on_dark ? wet : in_ink(blot_ink, ink);
    Image patch(fresh_.size());
    for (int y = fresh_.top; y < fresh_.bottom; ++y) {
        for (int x = fresh_.left; x < fresh_.right; ++x) {
            const Cover cover = covers_[y * area_.width() + x];
            if (cover.halo == 0) continue;
            const Colour halo = edge.faded(static_cast<float>(cover.halo) / 255 * 0.85F);
            const Colour line = laid_over(laid_over(halo, faint, cover.faint), wet, cover.line);
            patch.at(Vec2i{x, y} - fresh_.corner()) = laid_over(line, blot, cover.blot);
        }
    }
    texture_->write(patch, fresh_.corner());
    fresh_ = {};
}

}  // namespace inkhop
