#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "inkhop/core/enums.hpp"

// The colours that the hero comes in, and what unlocks each.

namespace inkhop {

enum class Ink : std::uint8_t { blue, emerald, violet, crimson, teal, sepia, rose, midnight, gold };

/// What inks are unlocked by.
enum class Collectable : std::uint8_t { big_stars, medals, gold_medals, flaps, back_pages };
inline constexpr std::size_t collectable_kinds = 5;

struct InkInfo {
    Ink ink;
    std::string_view name;  ///< in the settings, and with a capital on the screen
    std::uint32_t rgb;
    Collectable unlocked_by;
    int needs;
};

inline constexpr auto ink_table = std::to_array<InkInfo>({
    {Ink::blue, "blue", 0x3554e0, Collectable::big_stars, 0},
    {Ink::emerald, "emerald", 0x14934f, Collectable::big_stars, 6},
    {Ink::violet, "violet", 0x8538d6, Collectable::medals, 15},
    {Ink::crimson, "crimson", 0xd42445, Collectable::flaps, 3},
    {Ink::teal, "teal", 0x0d9aa8, Collectable::back_pages, 1},
    {Ink::sepia, "sepia", 0x96562a, Collectable::big_stars, 60},
    {Ink::rose, "rose", 0xee4f9f, Collectable::flaps, 12},
    {Ink::midnight, "midnight", 0x3b3763, Collectable::back_pages, 5},
    {Ink::gold, "gold", 0xe6a412, Collectable::gold_medals, 20},
});
static_assert(is_in_order_of(ink_table, &InkInfo::ink));

constexpr const InkInfo& ink_info(Ink ink) {
    return ink_table[static_cast<std::size_t>(ink)];
}

/// How many of each a player has.
class Collection {
public:
    int& operator[](Collectable kind) { return counts_[static_cast<std::size_t>(kind)]; }
    int operator[](Collectable kind) const { return counts_[static_cast<std::size_t>(kind)]; }
    bool unlocks(const InkInfo& ink) const { return (*this)[ink.unlocked_by] >= ink.needs; }

private:
    std::array<int, collectable_kinds> counts_{};
};

}  // namespace inkhop
