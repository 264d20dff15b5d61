#include "inkhop/generator/daily_page.hpp"

#include <fmt/format.h>

#include <charconv>

namespace inkhop {
namespace {

constexpr auto month_names =
    std::to_array<std::string_view>({"January", "February", "March", "April", "May", "June", "July", "August",
                                     "September", "October", "November", "December"});
/// From Sunday.
constexpr std::array difficulty_by_weekday = {3, 2, 2, 3, 3, 4, 5};

}  // namespace

Date today() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

std::optional<Date> parse_date(std::string_view text) {
    if (text.size() != std::string_view("YYYY-MM-DD").size()) return std::nullopt;
    const auto number = [&](std::size_t first, std::size_t digits) {
        unsigned value = 0;
        std::from_chars(text.data() + first, text.data() + first + digits, value);
        return value;
    };
    const Date date{std::chrono::year(static_cast<int>(number(0, 4))), std::chrono::month(number(5, 2)),
                    std::chrono::day(number(8, 2))};
    return date.ok() && date_text(date) == text ? std::optional(date) : std::nullopt;
}

std::string date_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

Recipe daily_recipe(Date date) {
    const auto year = static_cast<std::uint64_t>(static_cast<int>(date.year()));
    const std::uint64_t month = static_cast<unsigned>(date.month());
    const std::uint64_t day = static_cast<unsigned>(date.day());
    return {.seed = year * 10'000 + month * 100 + day,
            .style = LevelStyle::flow,
            .difficulty = difficulty_by_weekday[std::chrono::weekday(std::chrono::sys_days(date)).c_encoding()],
            .name = fmt::format("{} {} {}", day, month_names[month - 1], year)};
}

}  // namespace inkhop
