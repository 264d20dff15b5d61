#include "inkhop/formats/legend.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "inkhop/core/utf8.hpp"
#include "inkhop/sim/tuning.hpp"

namespace inkhop {
namespace {

/// Finding the column of a fault takes a pass over its line.
constexpr std::size_t longest_legend_line_bytes = std::size_t{64} << 10;

/// Each character of `characters` stands for the symbol at the same place in `symbols`.
Legend legend_from(std::string_view characters, std::string_view symbols) {
    Legend legend = {{' ', {'.'}}};
    for (std::size_t i = 0; i < characters.size(); ++i) legend[static_cast<char32_t>(characters[i])] = {symbols[i]};
    return legend;
}

Legend inkhop_legend() {
    std::string symbols;
    for (const TileInfo& info : tile_table) {
        if (info.role != Role::kit) symbols += info.symbol;
    }
    return legend_from(symbols, symbols);
}

std::string settings_taken_by(const TileInfo& info) {
    std::vector<std::string_view> names;
    for (const SettingInfo& each : setting_table) {
        if (info.settings.has(each.setting)) names.push_back(each.name);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

std::optional<int> read_setting_value(const SettingInfo& setting, const Token& value, Diagnostics& diagnostics) {
    if (setting.words.empty()) return value.whole_number(setting.name, setting.least, setting.most, diagnostics);
    const auto word = value.one_of(setting.words, fmt::format("a value for '{}'", setting.name), diagnostics);
    return word ? std::optional(static_cast<int>(*word)) : std::nullopt;
}

/// Reads `period=90, phase=30`.
TileSettings read_settings(const Token& list, const TileInfo& info, Diagnostics& diagnostics) {
    TileSettings settings = info.usual;
    bool has_speed = false;
    std::string_view rest = trim_front(list.text);
    while (!rest.empty() && !diagnostics.overflowing()) {
        const Token name = list.with(take_name(rest));
        if (!take_prefix(rest, "=") && !take_prefix(rest, ":")) {
            diagnostics.error(name.place(), "a setting is written as name=number, such as speed=120");
            break;
        }
        const Token value = list.with(rest.substr(0, rest.find_first_of(",; \t\xC2")));
        rest = trim_front(rest.substr(value.text.size()));
        if (!take_prefix(rest, ",")) take_prefix(rest, ";");

        const auto index = name.one_of(setting_names, "a setting", diagnostics);
        if (!index) continue;
        const SettingInfo& setting = setting_table[*index];
        if (!info.settings.has(setting.setting)) {
            diagnostics.error(name.place(), fmt::format("'{}' has no {}; it takes: {}", info.name, setting.name,
                                                        settings_taken_by(info)));
            continue;
        }
        const std::optional<int> number = read_setting_value(setting, value, diagnostics);
        settings.*setting.member = number.value_or(settings.*setting.member);
        has_speed = has_speed || setting.setting == Setting::speed;
    }
    if (info.has(Trait::swaps) && settings.phase_ticks > 0 && settings.period_ticks == 0) {
        diagnostics.error(list.place(), "a block's phase delays its beat, so it needs a period too");
    }
    if (has_speed && settings.period_ticks > 0 && !is_cannon(info.tile)) {
        diagnostics.error(list.place(),
                          fmt::format("a {} takes speed or period, not both: each fixes the other", info.name));
    }
    return settings;
}

/// Reads `name` or `name(settings)` off the front of `rest`.
std::optional<Meaning> read_meaning(const Token& line, std::string_view& rest, Diagnostics& diagnostics) {
    const auto row = line.with(take_name(rest)).one_of(tile_names(), "the name of a tile", diagnostics);
    const TileInfo& info = tile_table[row.value_or(0)];
    Meaning meaning{info.symbol};
    // A bracket that is followed by = is the next character being defined.
    if (std::string_view ahead = rest; take_prefix(ahead, "(") && !ahead.starts_with('=')) {
        const Token list = line.with(ahead.substr(0, ahead.find(')')));
        rest = ahead.substr(list.text.size());
        if (!take_prefix(rest, ")")) diagnostics.error(list.place(), "these settings have no closing ')'");
        if (!info.settings.empty()) {
            meaning.settings = read_settings(list, info, diagnostics);
        } else if (row) {
            diagnostics.error(list.place(), fmt::format("'{}' takes no settings", info.name));
        }
    }
    return row ? std::optional(meaning) : std::nullopt;
}

}  // namespace

const Legend& legend_of(Dialect dialect) {
    static const std::array<Legend, 3> legends = {
        inkhop_legend(),
        legend_from(".#-~:XABCDP1234;,", ".#--:XAAAA+1234-:"),
        legend_from(".#-~:XABCD1G", ".#--:XAAAA+2"),
    };
    return legends[static_cast<std::size_t>(dialect)];
}

std::span<const std::string_view> tile_names() {
    static constexpr auto names = names_in(tile_table);
    return names;
}

void read_legend(const Token& value, Legend& legend, Diagnostics& diagnostics) {
    if (value.line.text.size() > longest_legend_line_bytes) {
        return diagnostics.error(value.place(),
                                 fmt::format("this legend line is longer than {} KB; spread it over several",
                                             longest_legend_line_bytes >> 10));
    }
    std::string_view rest = trim_front(value.text);
    while (!rest.empty() && !diagnostics.overflowing()) {
        const Token key = value.with(rest);
        const char32_t character = take_utf8(rest).value_or(replacement_character);
        if (is_control(character) || (!take_prefix(rest, "=") && !take_prefix(rest, ":"))) {
            diagnostics.error(key.place(), "a legend entry is one character, '=' and a tile's name, such as L=ladder");
            return;
        }
        // A bad name still defines its character, or every use of it would be a second error.
        const Meaning meaning = read_meaning(value, rest, diagnostics).value_or(Meaning{});
        if (legend.try_emplace(character, meaning).first->second != meaning) {
            diagnostics.error(key.place(), fmt::format("the legend gives '{}' two meanings", to_utf8({&character, 1})));
        }
        if (rest.starts_with(',') || rest.starts_with(';')) rest.remove_prefix(1);
        rest = trim_front(rest);
    }
}

}  // namespace inkhop
