#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace inkhop {

/// 64-bit FNV-1a. Every number goes in as four little-endian bytes, so the result is the same on every platform.
class Hasher {
public:
    template <typename T>
    requires std::integral<T> || std::is_enum_v<T>
    constexpr void add(T value) {
        static_assert(sizeof(T) <= 4);
        // NOLINTNEXTLINE(bugprone-signed-char-misuse): a small signed number is hashed with its sign
        const auto bits = static_cast<std::uint32_t>(value);
        for (int shift = 0; shift < 32; shift += 8) add_byte(static_cast<std::uint8_t>(bits >> shift));
    }
    /// Adding zero turns -0 into 0, so that equal values hash alike.
    constexpr void add(float value) { add(std::bit_cast<std::uint32_t>(value + 0.0F)); }
    constexpr void add(std::string_view text) {
        for (const char c : text) add_byte(static_cast<std::uint8_t>(c));
    }
    template <typename... Ts>
    constexpr void add_all(const Ts&... values) {
        (add(values), ...);
    }
    constexpr void add_byte(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100000001b3; }

    constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xcbf29ce484222325;
};

/// Spreads any change of `value` over all bits (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// Sixteen lower-case hex digits.
std::string to_hex(std::uint64_t hash);

}  // namespace inkhop
