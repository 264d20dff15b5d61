// Paints sprites without a graphics card.
//
// SDL's software renderer cannot do this job. It cuts places and texels to whole numbers, so that a zoom shivers; its
// tinted and turned sprites go a pixel at a time; and it cannot paint on clear pixels or on another thread.
//
// A quad is painted a span of a row at a time, in three steps: fetch the texels, tint them, and put them down. A pixel
// belongs to a quad when its centre does, so quads that share an edge leave no gap and paint nothing twice. Upright
// rectangles, which nearly all are, have the same columns in every row and work them out once. Any other quad is two
// triangles. Texels are never taken from outside the sprite.

#include "graphics/quad_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "graphics/pixel_spans.hpp"

namespace inkhop {
namespace {

using spans::Four;

constexpr int longest_span = 256;
/// A whole number of fours, so that the last few of a span need no care. It is left uninitialised.
using SpanBuffer = std::array<std::uint32_t, longest_span>;
using Corners = std::span<const SpriteVertex, 4>;

const Colour* colours_in(const SpanBuffer& buffer) {
    return reinterpret_cast<const Colour*>(buffer.data());
}

/// The first pixel whose centre is not before `edge`, kept within `low` and `high`.
int first_pixel_from(float edge, int low, int high) {
    const float place = std::clamp(edge - 0.5F, static_cast<float>(low), static_cast<float>(high));
    const int whole = static_cast<int>(place);
    return whole + (static_cast<float>(whole) < place ? 1 : 0);
}

/// Two neighbouring texels along one axis, and how much of the second is wanted.
struct Sample {
    int first;
    int second;
    std::uint32_t weight;
};

Sample sample_at(float place, int length, Filter filter) {
    const bool smooth = filter == Filter::linear;
    const float inside = std::clamp(place - (smooth ? 0.5F : 0), 0.0F, static_cast<float>(length - 1));
    const int fine = static_cast<int>(inside * (2 * spans::whole_weight) + (smooth ? 1 : 0)) / 2;
    const int first = fine / spans::whole_weight;
    return {first, std::min(first + 1, length - 1),
            smooth ? static_cast<std::uint32_t>(fine % spans::whole_weight) : 0};
}

std::uint32_t weight_of(float share) {
    return static_cast<std::uint32_t>(std::clamp(share, 0.0F, 1.0F) * spans::whole_weight);
}

/// The sprite's own texels, and how they are to be put down.
struct Paint {
    PixelView texels;
    Vec2f corner;  ///< of those, in the texture
    Filter filter;
    Blend blend;
    bool graded;

    /// As the atlas's white is.
    bool is_one_colour() const {
        const Colour* last_row = texels.row(texels.size.y - 1);
        return texels.size.x <= 2 && texels.size.y <= 2 && texels.first[0] == texels.first[texels.size.x - 1] &&
               texels.first[0] == last_row[0] && texels.first[0] == last_row[texels.size.x - 1];
    }
    void put_down(const Colour* span, Colour* target, int count) const {
        blend == Blend::alpha ? spans::blend_span(span, target, count) : spans::cover_span(span, target, count);
    }
};

/// `span` may be `out` itself. `across` is how far each pixel is from `left` to `right`, and is only read if they
/// differ.
const Colour* tint_span(const Colour* span, int count, Colour left, Colour right, const SpanBuffer& across,
                        SpanBuffer& out) {
    if (left == right && left == Colour{}) return span;
    const Four first = spans::four_of(left);
    const Four last = spans::four_of(right);
    const bool flat = left == right;
    for (int x = 0; x < count; x += 4) {
        const auto at = [&](int lane) { return spans::bits(span[std::min(x + lane, count - 1)]); };
        const Four texels = x + 4 <= count ? spans::load(span + x) : Four{at(0), at(1), at(2), 0};
        spans::store(&out[x], spans::tinted(texels, flat ? first : spans::mixed(first, last, spans::load(&across[x]))));
    }
    return colours_in(out);
}

/// Stretches rows of a sprite to one span's columns. It keeps the last two, which the next row of pixels needs again.
class RowStretcher {
public:
    RowStretcher(const Paint& paint, float first_texel, float step, int first_pixel, int count)
        : texels_(paint.texels), count_(count) {
        const float start = first_texel + static_cast<float>(first_pixel) * step;
        const float whole = std::floor(start);
        copied_from_ = static_cast<int>(std::clamp(whole, -1.0F, static_cast<float>(texels_.size.x)));
        is_copy_ = step == 1 && (paint.filter == Filter::nearest || start - whole == 0.5F) && copied_from_ >= 0 &&
                   copied_from_ + count <= texels_.size.x;
        for (int x = 0; !is_copy_ && x < (count + 3) / 4 * 4; ++x) {
            const Sample sample =
                sample_at(first_texel + static_cast<float>(first_pixel + x) * step, texels_.size.x, paint.filter);
            firsts_[x] = sample.first;
            seconds_[x] = sample.second;
            weights_[x] = sample.weight;
            smooth_ = smooth_ || sample.weight != 0;
        }
    }

    bool is_copy() const { return is_copy_; }
    int copied_from() const { return copied_from_; }

    const Colour* between(const Sample& rows, SpanBuffer& out) {
        const Colour* upper = row(rows.first);
        if (rows.weight == 0) return upper;
        const Four weight = Four{} + rows.weight;
        auto* mix = reinterpret_cast<Colour*>(out.data());
        std::copy_n(row(rows.second), count_, mix);
        spans::combine_span(upper, mix, count_,
                            [&](Four above, Four below) { return spans::mixed(above, below, weight); });
        return mix;
    }

private:
    const Colour* row(int y) {
        const Colour* source = texels_.row(y);
        if (is_copy_) return source + copied_from_;
        SpanBuffer& out = stretched_[y % 2];
        if (std::exchange(rows_[y % 2], y) == y) return colours_in(out);
        const auto gather = [&](const std::uint32_t* at) {
            return Four{spans::bits(source[at[0]]), spans::bits(source[at[1]]), spans::bits(source[at[2]]),
                        spans::bits(source[at[3]])};
        };
        for (int x = 0; x < count_; x += 4) {
            const Four first = gather(&firsts_[x]);
            spans::store(&out[x],
                         smooth_ ? spans::mixed(first, gather(&seconds_[x]), spans::load(&weights_[x])) : first);
        }
        return colours_in(out);
    }

    PixelView texels_;
    int count_;
    int copied_from_ = 0;
    bool is_copy_ = false;
    bool smooth_ = false;
    SpanBuffer firsts_;
    SpanBuffer seconds_;
    SpanBuffer weights_;
    std::array<SpanBuffer, 2> stretched_;
    std::array<int, 2> rows_{-1, -1};
};

/// Most of a frame goes this way, in narrow strips whose rows are too far apart for the processor to foresee.
void put_down_as_it_is(const Paint& paint, const PixelView& source, const PixelTarget& target) {
    constexpr int rows_ahead = 4;
    constexpr int pixels_in_a_cache_line = 16;
    for (int y = 0; y < source.size.y; ++y) {
        for (int x = 0; y + rows_ahead < source.size.y && x < source.size.x; x += pixels_in_a_cache_line) {
            __builtin_prefetch(source.row(y + rows_ahead) + x);
            __builtin_prefetch(target.row(y + rows_ahead) + x, 1);
        }
        paint.put_down(source.row(y), target.row(y), source.size.x);
    }
}

/// `area` is no wider than a span.
void paint_upright(const PixelTarget& target, const Boxi& area, Corners quad, const Paint& paint) {
    const Vec2f size = quad[2].position - quad[0].position;
    const Vec2f step{(quad[2].texel.x - quad[0].texel.x) / size.x, (quad[2].texel.y - quad[0].texel.y) / size.y};
    // Counted from the quad's own first pixel, so that a clip never changes what is inside it.
    const Vec2f base{std::floor(quad[0].position.x), std::floor(quad[0].position.y)};
    const Vec2f inset = base + Vec2f{0.5F, 0.5F} - quad[0].position;
    const Vec2f start = quad[0].texel - paint.corner + Vec2f{inset.x * step.x, inset.y * step.y};
    const Vec2i first = area.corner() - base.as<int>();
    const int count = area.width();

    SpanBuffer across;
    for (int x = 0; paint.graded && x < (count + 3) / 4 * 4; ++x)
        across[x] = weight_of((static_cast<float>(first.x + x) + inset.x) / size.x);
    SpanBuffer out;
    if (paint.is_one_colour() && !paint.graded) {
        std::fill_n(out.begin(), count,
                    spans::tinted(spans::four_of(*paint.texels.first), spans::four_of(quad[0].colour))[0]);
        for (int y = area.top; y < area.bottom; ++y) paint.put_down(colours_in(out), target.row(y) + area.left, count);
        return;
    }
    RowStretcher stretcher(paint, start.x, step.x, first.x, count);
    const bool rows_are_copied = step.y == 1 && inset.y == 0.5F;
    const int first_row = static_cast<int>(quad[0].texel.y - paint.corner.y);
    if (rows_are_copied && stretcher.is_copy() && !paint.graded && quad[0].colour == Colour{}) {
        const Vec2i from{stretcher.copied_from(), first_row + first.y};
        return put_down_as_it_is(paint, paint.texels.part(Boxi::at(from, area.size())), target.part(area));
    }
    for (int y = 0; y < area.height(); ++y) {
        const auto down = static_cast<float>(first.y + y);
        const Sample rows = rows_are_copied ? Sample{first_row + first.y + y, 0, 0}
                                            : sample_at(start.y + down * step.y, paint.texels.size.y, paint.filter);
        Four sides = spans::four_of(quad[0].colour);
        if (paint.graded) {
            sides = spans::mixed(Four{spans::bits(quad[0].colour), spans::bits(quad[1].colour), 0, 0},
                                 Four{spans::bits(quad[3].colour), spans::bits(quad[2].colour), 0, 0},
                                 Four{} + weight_of((down + inset.y) / size.y));
        }
        const Colour* span = tint_span(stretcher.between(rows, out), count, spans::bits_as<Colour>(sides[0] + 0U),
                                       spans::bits_as<Colour>(sides[1] + 0U), across, out);
        paint.put_down(span, target.row(area.top + y) + area.left, count);
    }
}

/// Fetches texels along a slanting line through the sprite.
void fetch_slanting(const Paint& paint, Vec2f start, Vec2f step, int count, SpanBuffer& out) {
    if (paint.is_one_colour()) {
        std::fill_n(out.begin(), count, spans::bits(*paint.texels.first));
        return;
    }
    for (int x = 0; x < count; x += 4) {
        std::array<std::array<std::uint32_t, 4>, 6> lanes{};
        for (int lane = 0; lane < 4; ++lane) {
            const Vec2f at = start + step * static_cast<float>(x + lane);
            const Sample column = sample_at(at.x, paint.texels.size.x, paint.filter);
            const Sample row = sample_at(at.y, paint.texels.size.y, paint.filter);
            const Colour* upper = paint.texels.row(row.first);
            const Colour* lower = paint.texels.row(row.second);
            lanes[0][lane] = spans::bits(upper[column.first]);
            lanes[1][lane] = spans::bits(upper[column.second]);
            lanes[2][lane] = spans::bits(lower[column.first]);
            lanes[3][lane] = spans::bits(lower[column.second]);
            lanes[4][lane] = column.weight;
            lanes[5][lane] = row.weight;
        }
        const auto four = [&](std::size_t which) { return spans::load(lanes[which].data()); };
        spans::store(&out[x], spans::mixed(spans::mixed(four(0), four(1), four(4)),
                                           spans::mixed(four(2), four(3), four(4)), four(5)));
    }
}

/// Where an edge crosses the middle of a row, with the texel and the tint there.
SpriteVertex crossing(const SpriteVertex& upper, const SpriteVertex& lower, float y, bool graded) {
    const float share = (y - upper.position.y) / (lower.position.y - upper.position.y);
    return {lerp(upper.position, lower.position, share),
            graded ? lerp(upper.colour, lower.colour, share) : upper.colour, lerp(upper.texel, lower.texel, share)};
}

void paint_triangle(const PixelTarget& target, const Boxi& clip, std::array<SpriteVertex, 3> corners,
                    const Paint& paint) {
    std::sort(corners.begin(), corners.end(),
              [](const SpriteVertex& a, const SpriteVertex& b) { return a.position.y < b.position.y; });
    const auto& [top, middle, bottom] = corners;
    const int end_row = first_pixel_from(bottom.position.y, clip.top, clip.bottom);
    SpanBuffer across;
    SpanBuffer out;
    for (int y = first_pixel_from(top.position.y, clip.top, clip.bottom); y < end_row; ++y) {
        const float centre = static_cast<float>(y) + 0.5F;
        if (centre < top.position.y || centre >= bottom.position.y) continue;
        SpriteVertex left = crossing(top, bottom, centre, paint.graded);
        SpriteVertex right = centre < middle.position.y ? crossing(top, middle, centre, paint.graded)
                                                        : crossing(middle, bottom, centre, paint.graded);
        if (right.position.x < left.position.x) std::swap(left, right);
        const int end = first_pixel_from(right.position.x, clip.left, clip.right);
        const float per_pixel = 1 / std::max(right.position.x - left.position.x, 0.001F);
        const Vec2f step = (right.texel - left.texel) * per_pixel;
        for (int x = first_pixel_from(left.position.x, clip.left, clip.right); x < end; x += longest_span) {
            const int count = std::min(end - x, longest_span);
            const float along = static_cast<float>(x) + 0.5F - left.position.x;
            for (int i = 0; paint.graded && i < (count + 3) / 4 * 4; ++i)
                across[i] = weight_of((along + static_cast<float>(i)) * per_pixel);
            fetch_slanting(paint, left.texel - paint.corner + step * along, step, count, out);
            paint.put_down(tint_span(colours_in(out), count, left.colour, right.colour, across, out), target.row(y) + x,
                           count);
        }
    }
}

bool is_upright(Corners quad) {
    const Vec2f first = quad[0].position;
    const Vec2f last = quad[2].position;
    return first.x < last.x && first.y < last.y && quad[1].position == Vec2f{last.x, first.y} &&
           quad[3].position == Vec2f{first.x, last.y};
}

/// False for a place that is not a number, or too far off for a float to tell its pixel.
bool is_within_reach(const SpriteVertex& vertex) {
    constexpr float furthest = 1 << 23;
    return std::abs(vertex.position.x) < furthest && std::abs(vertex.position.y) < furthest;
}

}  // namespace

void paint_quad(const PixelTarget& target, const Boxi& clip, Corners quad, const QuadStyle& style) {
    if (clip.empty() || !std::all_of(quad.begin(), quad.end(), is_within_reach)) return;
    const Vec2f first = quad[0].texel;
    const Vec2f last = quad[2].texel;
    const Boxf source{std::min(first.x, last.x), std::min(first.y, last.y), std::max(first.x, last.x),
                      std::max(first.y, last.y)};
    const Boxi texels = source.as<int>();
    if (texels.clipped_to(style.texture.bounds()) != texels) return;
    const Colour tint = quad[0].colour;
    const Paint paint{style.texture.part(texels), source.corner(), style.filter, style.blend,
                      quad[1].colour != tint || quad[2].colour != tint || quad[3].colour != tint};
    if (!is_upright(quad)) {
        paint_triangle(target, clip, {quad[0], quad[1], quad[2]}, paint);
        paint_triangle(target, clip, {quad[0], quad[2], quad[3]}, paint);
        return;
    }
    const Boxi area{first_pixel_from(quad[0].position.x, clip.left, clip.right),
                    first_pixel_from(quad[0].position.y, clip.top, clip.bottom),
                    first_pixel_from(quad[2].position.x, clip.left, clip.right),
                    first_pixel_from(quad[2].position.y, clip.top, clip.bottom)};
    for (int left = area.left; left < area.right && area.top < area.bottom; left += longest_span)
        paint_upright(target, {left, area.top, std::min(left + longest_span, area.right), area.bottom}, quad, paint);
}

void divide_by_alpha(const PixelTarget& pixels) {
    for (int y = 0; y < pixels.size.y; ++y) {
        for (Colour& pixel : std::span(pixels.row(y), static_cast<std::size_t>(pixels.size.x))) {
            const int alpha = pixel.a;
            if (static_cast<unsigned>(alpha - 1) >= 254) continue;  // clear or opaque
            const int scale = (255 << 16) / alpha;
            const auto channel = [&](int value) {
                return static_cast<std::uint8_t>((std::min(value, alpha) * scale + (1 << 15)) >> 16);
            };
            pixel = {channel(pixel.r), channel(pixel.g), channel(pixel.b), pixel.a};
        }
    }
}

void copy_for_window(const PixelView& frame, const PixelTarget& window) {
    for (int y = 0; y < frame.size.y; ++y) {
        spans::combine_span(frame.row(y), window.row(y), frame.size.x, [](Four pixels, Four /*old*/) {
            const Four red_and_blue = pixels & 0x00ff00ff;
            return (pixels ^ red_and_blue) | red_and_blue << 16 | red_and_blue >> 16;
        });
    }
}

}  // namespace inkhop
