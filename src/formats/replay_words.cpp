#include "replay_words.hpp"

#include <algorithm>
#include <cmath>

#include "inkhop/core/actions.hpp"

namespace inkhop {
namespace {

/// The actions that a replay can hold come first in the table.
constexpr auto replay_button_names = [] {
    constexpr auto is_recorded = [](const ActionInfo& info) { return info.kind != ActionKind::screen; };
    static_assert(std::is_partitioned(action_table.begin(), action_table.end(), is_recorded));
    std::array<std::string_view, std::count_if(action_table.begin(), action_table.end(), is_recorded)> names;
    for (std::size_t row = 0; row < names.size(); ++row) names[row] = action_table[row].name;
    return names;
}();
constexpr std::array<std::string_view, 1> assist_names = {"no-harm"};
constexpr std::size_t most_assist_ranges = 100'000;

bool is_gap_mark(char c) {
    return c == ',' || c == ';' || c == '"';
}

std::string_view skip_gap(std::string_view text) {
    for (text = trim_front(text); !text.empty() && is_gap_mark(text.front());) text = trim_front(text.substr(1));
    return text;
}

std::optional<int> read_tilt(Action button, const Token& value, Diagnostics& diagnostics) {
    if (button != Action::left && button != Action::right) {
        diagnostics.error(value.place(), "only left and right take a tilt");
        return std::nullopt;
    }
    const std::optional<double> tilt = value.number("a tilt", 0, 1, diagnostics);
    return tilt ? std::optional(static_cast<int>(std::lround(*tilt * Input::full_tilt))) : std::nullopt;
}

std::optional<TickRange> read_tick_range(const Token& both, Diagnostics& diagnostics) {
    const std::string_view before = both.text.substr(0, both.text.find('-'));
    const std::string_view after = both.text.substr(std::min(before.size() + 1, both.text.size()));
    const auto first = both.with(before).whole_number("a first tick", 1, Replay::max_ticks, diagnostics);
    if (!first) return std::nullopt;
    const auto last = both.with(after).whole_number("a last tick", *first, Replay::max_ticks, diagnostics);
    return last ? std::optional(TickRange{*first, *last}) : std::nullopt;
}

}  // namespace

std::string_view without_gaps(std::string_view text) {
    text = trim_back(skip_gap(text));
    while (!text.empty() && is_gap_mark(text.back())) text = trim_back(text.substr(0, text.size() - 1));
    return text;
}

std::string_view take_number(std::string_view& text) {
    const auto is_digit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    const auto goes_on = [&](std::size_t at) {
        if (text[at] == ',') return is_digit(at + 1);
        return !is_gap_mark(text[at]) && space_at_front(text.substr(at)) == 0;
    };
    std::size_t length = 0;
    while (length < text.size() && goes_on(length)) ++length;
    const std::string_view number = text.substr(0, length);
    text.remove_prefix(length);
    return number;
}

Input read_buttons(const Token& words, Diagnostics& diagnostics) {
    std::array<int, replay_button_names.size()> held{};
    for (std::string_view rest = skip_gap(words.text); !rest.empty(); rest = skip_gap(rest)) {
        const std::string_view name = take_name(rest);
        const auto index =
            words.with(name.empty() ? take_word(rest) : name).one_of(replay_button_names, "a button", diagnostics);
        if (!index) break;
        std::optional<int> amount = Input::full_tilt;
        if (take_prefix(rest, "=")) {
            take_prefix(rest, "\"");
            amount = read_tilt(static_cast<Action>(*index), words.with(take_number(rest)), diagnostics);
        }
        if (!amount) break;
        held[*index] = *amount;
    }
    const auto amount = [&](Action button) { return held[static_cast<std::size_t>(button)]; };
    Input input{static_cast<std::int8_t>(amount(Action::right) - amount(Action::left)),
                static_cast<Vertical>(sign_of(amount(Action::down) - amount(Action::up)))};
    for (const ActionInfo& info : action_table) {
        if (info.button != nullptr) input.*info.button = amount(info.action) > 0;
    }
    return input;
}

void read_assists(const Token& words, std::vector<TickRange>& unharmed, Diagnostics& diagnostics) {
    for (std::string_view rest = skip_gap(words.text); !rest.empty(); rest = skip_gap(rest)) {
        const Token name = words.with(take_name(rest));
        if (!name.one_of(assist_names, "an assist", diagnostics)) return;
        if (unharmed.size() == most_assist_ranges) {
            return diagnostics.error(name.place(),
                                     "there are too many assists; the limit is " + std::to_string(most_assist_ranges));
        }
        const auto range =
            take_prefix(rest, "=") ? read_tick_range(words.with(take_name(rest)), diagnostics) : TickRange{};
        if (!range) return;
        unharmed.push_back(*range);
    }
}

}  // namespace inkhop
