#pragma once

#include <chrono>

#include "inkhop/generator/generate.hpp"

// Today's page: one level for each date, the same for everyone.

namespace inkhop {

using Date = std::chrono::year_month_day;

/// In UTC, so that the page turns at one moment everywhere.
Date today();
/// Like "2026-12-25". Nothing if it is written another way, or there is no such day.
std::optional<Date> parse_date(std::string_view text);
std::string date_text(Date date);

/// It grows harder from Monday to Saturday.
Recipe daily_recipe(Date date);

}  // namespace inkhop
