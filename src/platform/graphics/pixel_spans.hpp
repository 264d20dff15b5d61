// Arithmetic on runs of pixels, four at a time. The vector types are GCC's and Clang's, and become SSE2 or NEON.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "inkhop/platform/graphics/colour.hpp"

namespace inkhop::spans {

static_assert(std::endian::native == std::endian::little, "alpha is taken to be a pixel's top byte");

using Four [[gnu::vector_size(16)]] = std::uint32_t;
/// Two channels of each of four pixels, with room to multiply.
using Wide [[gnu::vector_size(16)]] = std::uint16_t;
using Pairs [[gnu::vector_size(16)]] = std::uint64_t;

inline constexpr std::uint32_t alpha_bits = 0xff000000;
/// All of the second of two pixels that are mixed.
inline constexpr int whole_weight = 256;

template <typename To, typename From>
[[gnu::always_inline]] inline To bits_as(From value) {
    return __builtin_bit_cast(To, value);
}

[[gnu::always_inline]] inline Four load(const void* from) {
    Four four;
    std::memcpy(&four, from, sizeof four);
    return four;
}

[[gnu::always_inline]] inline void store(void* to, Four four) {
    std::memcpy(to, &four, sizeof four);
}

[[gnu::always_inline]] inline std::uint32_t bits(Colour colour) {
    return bits_as<std::uint32_t>(colour);
}

[[gnu::always_inline]] inline Four four_of(Colour colour) {
    return Four{} + bits(colour);
}

/// Each pixel's weight is from 0 to `whole_weight`.
[[gnu::always_inline]] inline Four mixed(Four from, Four to, Four weights) {
    const auto share = bits_as<Wide>(weights | weights << 16);
    const Wide rest = whole_weight - share;
    const auto a = bits_as<Wide>(from);
    const auto b = bits_as<Wide>(to);
    const Wide even = ((a & 255) * rest + (b & 255) * share + 128) >> 8;
    const Wide odd = ((a >> 8) * rest + (b >> 8) * share + 128) & 0xff00;
    return bits_as<Four>(even | odd);
}

[[gnu::always_inline]] inline Four tinted(Four pixels, Four tints) {
    const auto a = bits_as<Wide>(pixels);
    const auto b = bits_as<Wide>(tints);
    return bits_as<Four>((a & 255) * ((b & 255) + 1) >> 8 | ((a >> 8) * ((b >> 8) + 1) & 0xff00));
}

/// `top` has straight alpha. `bottom` and the result are multiplied by theirs, which is the same where it is opaque.
[[gnu::always_inline]] inline Four over(Four top, Four bottom) {
    const Four alpha = top >> 24;
    return mixed(bottom, top | alpha_bits, alpha + (alpha >> 7));
}

/// Replaces each pixel of `target` with `combine(source, target)`.
template <typename Combine>
[[gnu::always_inline]] inline void combine_span(const Colour* source, Colour* target, int count, Combine combine) {
    int x = 0;
    for (; x + 4 <= count; x += 4) store(target + x, combine(load(source + x), load(target + x)));
    for (; x < count; ++x) {
        const std::uint32_t one = combine(four_of(source[x]), four_of(target[x]))[0];
        target[x] = bits_as<Colour>(one);
    }
}

inline void cover_span(const Colour* source, Colour* target, int count) {
    combine_span(source, target, count, [](Four top, Four /*bottom*/) { return top | alpha_bits; });
}

/// Most of a drawing is either clear or opaque, and takes no multiplying.
inline void blend_span(const Colour* source, Colour* target, int count) {
    constexpr std::uint64_t both_alphas = 0xff000000'ff000000;
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const Four top = load(source + x);
        const auto pairs = bits_as<Pairs>(top);
        if (((pairs[0] | pairs[1]) & both_alphas) == 0) continue;
        const bool opaque = (pairs[0] & pairs[1] & both_alphas) == both_alphas;
        store(target + x, opaque ? top : over(top, load(target + x)));
    }
    combine_span(source + x, target + x, count - x, [](Four top, Four bottom) { return over(top, bottom); });
}

}  // namespace inkhop::spans
