#include "inkhop/formats/level_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "inkhop/core/input.hpp"

namespace inkhop {
namespace {

constexpr double longest_time_seconds = 3600;

/// The first line with that key. A second is a slip, as one of the two would be lost.
const Token* find_value(const LevelLayout& layout, std::string_view key, Diagnostics& diagnostics) {
    const Token* value = nullptr;
    for (const Entry& entry : layout.header) {
        if (entry.name != key) continue;
        if (value == nullptr) {
            value = &entry.value;
        } else {
            diagnostics.add(entry.value.text == value->text ? Severity::warning : Severity::error, entry.key.place(),
                            fmt::format("'{}' is already set on line {}", key, value->line.number));
        }
    }
    return value;
}

template <typename Enum>
std::optional<Enum> read_choice(const LevelLayout& layout, std::string_view key,
                                std::span<const std::string_view> names, std::string_view what,
                                Diagnostics& diagnostics) {
    const Token* value = find_value(layout, key, diagnostics);
    const auto index = value != nullptr ? value->one_of(names, what, diagnostics) : std::nullopt;
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

std::optional<int> read_ticks(const LevelLayout& layout, std::string_view key, Diagnostics& diagnostics) {
    const Token* value = find_value(layout, key, diagnostics);
    if (value == nullptr) return std::nullopt;
    const auto seconds = value->number(fmt::format("{}, in seconds,", key), 0.1, longest_time_seconds, diagnostics);
    return seconds ? std::optional(static_cast<int>(std::lround(*seconds * ticks_per_second))) : std::nullopt;
}

void read_override(const Tunable& tunable, const Token& value, Rules& rules, Diagnostics& diagnostics) {
    std::optional<double> number;
    if (tunable.is_whole()) {
        number = value.whole_number(tunable.name, static_cast<int>(tunable.least), static_cast<int>(tunable.most),
                                    diagnostics);
    } else {
        number = value.number(tunable.name, tunable.least, tunable.most, diagnostics);
    }
    if (!number) return;
    if (tunable.curve_only && rules.handling != Handling::curve) {
        diagnostics.warning(value.place(),
                            fmt::format("'{}' has no effect under the {} rules", tunable.name, name_of(rules.set)));
    } else {
        tunable.set(rules, static_cast<float>(*number));
    }
}

/// Reads `stroke cling`, `stroke, cling` or `none`.
void read_abilities(const Token& value, Rules& rules, Diagnostics& diagnostics) {
    if (lower_case(value.text) == "none") return;
    for (std::string_view rest = trim_front(value.text); !rest.empty(); rest = trim_front(rest)) {
        const std::string_view name = take_name(rest);
        const auto index =
            value.with(name.empty() ? take_word(rest) : name).one_of(ability_names, "an ability", diagnostics);
        if (!index) return;
        rules.abilities.insert(static_cast<Ability>(*index));
        if (!take_prefix(rest, ",")) take_prefix(rest, ";");
    }
    if (rules.is_classic() && !std::exchange(rules.abilities, {}).empty()) {
        diagnostics.warning(
            value.place(),
            fmt::format("abilities work only under the modern and arcade rules, not under {}", name_of(rules.set)));
    }
}

Rules read_rules(const LevelLayout& layout, Dialect dialect, std::optional<RuleSet> forced, Diagnostics& diagnostics) {
    const auto named = read_choice<RuleSet>(layout, "rules", rule_set_names, "a rule set", diagnostics);
    Rules rules =
        rules_of(forced.value_or(named.value_or(dialect == Dialect::inkhop ? RuleSet::modern : RuleSet::xna)));
    for (const Tunable& tunable : tunables) {
        if (const Token* value = find_value(layout, tunable.name, diagnostics)) {
            read_override(tunable, *value, rules, diagnostics);
        }
    }
    if (const Token* value = find_value(layout, "abilities", diagnostics)) read_abilities(*value, rules, diagnostics);
    rules.time_limit_ticks = read_ticks(layout, "time", diagnostics).value_or(rules.time_limit_ticks);
    return rules;
}

std::string read_name(const LevelLayout& layout, Diagnostics& diagnostics) {
    const Token* name = find_value(layout, "name", diagnostics);
    if (name != nullptr && layout.title) {
        diagnostics.error(layout.title->place(),
                          "this reads as a title, but the level has a name; start a comment with //, "
                          "or pad a row of tiles with dots");
    }
    return std::string(name != nullptr ? name->text : layout.title.value_or(Token{}).text);
}

}  // namespace

std::span<const std::string_view> header_keys() {
    static const std::vector<std::string_view> keys = [] {
        std::vector<std::string_view> list = {"name", "author", "theme",  "backdrop", "rules",   "abilities", "par",
                                              "time", "sign",   "legend", "start",    "dialect", "format"};
        for (const Tunable& tunable : tunables) list.push_back(tunable.name);
        return list;
    }();
    return keys;
}

bool is_header_key(std::string_view name) {
    return std::find(header_keys().begin(), header_keys().end(), name) != header_keys().end();
}

bool is_header_line(const Token& words) {
    const std::optional<Entry> entry = split_entry(words);
    return entry && is_header_key(entry->name);
}

std::optional<GridKeys> read_grid_keys(const LevelLayout& layout, Diagnostics& diagnostics) {
    if (const Token* format = find_value(layout, "format", diagnostics)) {
        Diagnostics alone;
        if (!check_format(*format, level_format, alone)) {
            diagnostics = alone;  // what seemed wrong may be right in that version
            return std::nullopt;
        }
        check_format(*format, level_format, diagnostics);
    }
    GridKeys keys{read_choice<Dialect>(layout, "dialect", dialect_names, "a dialect", diagnostics), {}};
    for (const Entry& entry : layout.header) {
        if (entry.name == "legend") read_legend(entry.value, keys.legend, diagnostics);
    }
    if (const Token* start = find_value(layout, "start", diagnostics)) keys.start = *start;
    return keys;
}

void read_level_keys(const LevelLayout& layout, Dialect dialect, std::optional<RuleSet> forced_rules,
                     Blueprint& blueprint, Diagnostics& diagnostics) {
    blueprint.name = read_name(layout, diagnostics);
    if (const Token* author = find_value(layout, "author", diagnostics)) blueprint.author = author->text;
    blueprint.theme =
        read_choice<Theme>(layout, "theme", theme_names, "a theme", diagnostics).value_or(blueprint.theme);
    blueprint.backdrop = read_choice<BackdropVariant>(layout, "backdrop", backdrop_names, "a backdrop", diagnostics)
                             .value_or(blueprint.backdrop);
    blueprint.par_ticks = read_ticks(layout, "par", diagnostics);
    blueprint.rules = read_rules(layout, dialect, forced_rules, diagnostics);
    for (const Entry& entry : layout.header) {
        if (entry.name == "sign") blueprint.sign_texts.emplace_back(entry.value.text);
    }
}

}  // namespace inkhop
