#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "inkhop/core/utf8.hpp"
#include "inkhop/formats/level_text.hpp"

namespace inkhop {
namespace {

std::string seconds_text(int ticks) {
    return fmt::format("{:g}", static_cast<double>(ticks) / ticks_per_second);
}

std::string header_text(const Blueprint& blueprint) {
    std::string text;
    const auto add = [&](std::string_view key, std::string_view value) {
        // Reading takes off spaces and one pair of quotes.
        const std::string_view guard = unquoted(trim(value)) == value ? "" : "'";
        text += fmt::format("{0}: {1}{2}{1}\n", key, guard, value);
    };
    if (!blueprint.name.empty()) add("name", blueprint.name);
    if (!blueprint.author.empty()) add("author", blueprint.author);
    add("theme", name_of(blueprint.theme));
    if (blueprint.backdrop != BackdropVariant::day) add("backdrop", name_of(blueprint.backdrop));
    const Rules& rules = blueprint.rules;
    const Rules& stock = rules_of(rules.set);
    if (rules.set != RuleSet::modern) add("rules", name_of(rules.set));
    for (const Tunable& tunable : tunables) {
        if (tunable.get(rules) != tunable.get(stock)) add(tunable.name, fmt::format("{}", tunable.get(rules)));
    }
    std::string abilities;
    for (std::size_t index = 0; index < ability_names.size(); ++index) {
        if (rules.abilities.has(static_cast<Ability>(index))) abilities.append(" ").append(ability_names[index]);
    }
    if (!abilities.empty()) add("abilities", trim(abilities));
    if (blueprint.par_ticks) add("par", seconds_text(*blueprint.par_ticks));
    if (rules.time_limit_ticks != stock.time_limit_ticks) add("time", seconds_text(rules.time_limit_ticks));
    for (const std::string& sign : blueprint.sign_texts) add("sign", sign);
    return text;
}

/// The first character that neither the dialect nor `legend` uses.
char32_t spare_character(const Legend& legend) {
    for (char32_t character = 'A'; character <= 'z'; ++character) {
        const bool taken = legend.contains(character) || legend_of(Dialect::inkhop).contains(character);
        if (is_ascii_letter(character) && !taken) return character;
    }
    constexpr char32_t first_accented = 0x100;
    return first_accented + static_cast<char32_t>(legend.size());
}

char32_t legend_character_for(const Meaning& meaning, Legend& legend) {
    const auto found =
        std::find_if(legend.begin(), legend.end(), [&](const auto& entry) { return entry.second == meaning; });
    return found != legend.end() ? found->first : legend.emplace(spare_character(legend), meaning).first->first;
}

std::string legend_line(char32_t character, const Meaning& meaning) {
    const TileInfo& info = tile_info(meaning.symbol);
    std::vector<std::string> given;
    if (meaning.settings) {
        // A patrol's period fixes its speed, and only one of them may be written.
        const bool period_decides =
            info.role == Role::mover && !is_cannon(info.tile) && meaning.settings->period_ticks > 0;
        for (const SettingInfo& each : setting_table) {
            const int value = (*meaning.settings).*each.member;
            if (!info.settings.has(each.setting) || value < each.least) continue;
            if (each.setting == Setting::speed && period_decides) continue;
            if (picture_settings.has(each.setting) && value == 0) continue;
            given.push_back(each.words.empty()
                                ? fmt::format("{}={}", each.name, value)
                                : fmt::format("{}={}", each.name, each.words[static_cast<std::size_t>(value)]));
        }
    }
    return fmt::format("legend: {}={}{}\n", to_utf8({&character, 1}), info.name,
                       given.empty() ? "" : fmt::format("({})", fmt::join(given, ",")));
}

}  // namespace

std::string write_level(const Blueprint& blueprint) {
    const TileMap& map = blueprint.map;
    Legend legend;
    std::string grid;
    for (const Cell cell : map.cells()) {
        Meaning meaning{map.symbol(cell)};
        if (blueprint.settings.contains(map.index_of(cell))) meaning.settings = blueprint.settings_at(cell);
        // Kit things and tiles with settings have no character of their own, and a row that began // would be a
        // comment.
        const bool begins_comment = cell.x == 0 && meaning.symbol == '/' && map.symbol(cell.shifted(1, 0)) == '/';
        const bool needs_legend = meaning.settings || map.info(cell).role == Role::kit || begins_comment;
        append_utf8(grid, needs_legend ? legend_character_for(meaning, legend) : static_cast<char32_t>(meaning.symbol));
        if (cell.x == map.width() - 1) grid += '\n';
    }
    std::string text = header_text(blueprint);
    for (const auto& [character, meaning] : legend) text += legend_line(character, meaning);
    return text + '\n' + grid;
}

}  // namespace inkhop
