#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace inkhop {

/// Whether each row of a table stands at the place that its enum's value gives, so that the value can index it.
template <typename Table, typename Member>
constexpr bool is_in_order_of(const Table& table, Member member) {
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (static_cast<std::size_t>(table[row].*member) != row) return false;
    }
    return true;
}

/// The `name` of each row of a table.
template <typename Row, std::size_t count>
constexpr std::array<std::string_view, count> names_in(const std::array<Row, count>& table) {
    std::array<std::string_view, count> names;
    for (std::size_t row = 0; row < count; ++row) names[row] = table[row].name;
    return names;
}

/// A set of values of an enum that has at most 16.
template <typename Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) bits_ |= bit(value);
    }

    constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool has_all(EnumSet others) const { return (bits_ & others.bits_) == others.bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr void insert(Enum value) { bits_ |= bit(value); }
    constexpr void toggle(Enum value) { bits_ ^= bit(value); }
    /// For hashing.
    constexpr std::uint16_t bits() const { return bits_; }

    friend constexpr bool operator==(EnumSet, EnumSet) = default;

private:
    static constexpr std::uint16_t bit(Enum value) { return static_cast<std::uint16_t>(1U << static_cast<int>(value)); }

    std::uint16_t bits_ = 0;
};

}  // namespace inkhop
