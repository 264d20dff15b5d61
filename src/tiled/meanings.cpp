#include "meanings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace inkhop {
namespace {

const TileInfo* tile_named(std::string_view name) {
    const auto found =
        std::find_if(tile_table.begin(), tile_table.end(), [&](const TileInfo& info) { return info.name == name; });
    return found == tile_table.end() ? nullptr : &*found;
}

/// "Big Star" and "big_star" are `big-star`.
std::string as_tile_name(std::string_view class_name) {
    std::string name = lower_case(trim(class_name));
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == ' ' || c == '_'; }, '-');
    return name;
}

/// A tile's name says which way it points, so that a new pair of tiles flips with no change here.
std::string reoriented_name(const TileInfo& info, Gid flips, int quarter_turns) {
    const auto reorient = [&](Vec2i way) {
        if ((flips & flipped_diagonally) != 0) way = {way.y, way.x};
        if ((flips & flipped_across) != 0) way.x = -way.x;
        if ((flips & flipped_upside_down) != 0) way.y = -way.y;
        for (int turn = 0; turn < quarter_turns; ++turn) way = {-way.y, way.x};
        return way;
    };
    const std::string stem(info.name.substr(0, info.name.rfind('-')));
    if (info.has(Trait::slopes)) {
        const Vec2i open_side = reorient({info.name.ends_with("-up") ? -1 : 1, -1});
        return stem + (open_side.x < 0 ? "-up" : "-down");
    }
    using Way = std::pair<std::string_view, Vec2i>;
    constexpr std::array ways = {Way{"-left", {-1, 0}}, Way{"-right", {1, 0}}, Way{"-up", {0, -1}},
                                 Way{"-down", {0, 1}}};
    for (const Way& from : ways) {
        for (const Way& to : ways) {
            if (info.name.ends_with(from.first) && reorient(from.second) == to.second)
                return stem + std::string(to.first);
        }
    }
    if (reorient({1, 0}).x != 0) return std::string(info.name);
    return info.name.ends_with("-vertical") ? stem : std::string(info.name) + "-vertical";
}

}  // namespace

Meaning read_tile_meaning(std::string_view text) {
    const std::string entry = fmt::format("x={}", text);
    Legend legend;
    Diagnostics diagnostics;
    read_legend({{1, entry, {}}, entry}, legend, diagnostics);
    if (const Diagnostic* fault = diagnostics.first_error()) throw MapError(fault->message);
    return legend.at('x');
}

std::optional<Meaning> choose_meaning(std::optional<std::int64_t> number, const std::string& class_name,
                                      const TileChoices& choices) {
    for (auto range = choices.ranges.rbegin(); number && range != choices.ranges.rend(); ++range) {
        if (*number >= range->first && *number <= range->last) return range->meaning;
    }
    if (const auto chosen = choices.classes.find(lower_case(class_name)); chosen != choices.classes.end()) {
        return chosen->second;
    }
    if (const TileInfo* info = tile_named(as_tile_name(class_name))) return Meaning{info->symbol};
    return number ? choices.rest : std::nullopt;
}

Meaning with_settings(const Meaning& meaning, const Properties& properties) {
    const TileInfo& info = tile_info(meaning.symbol);
    std::string list;
    for (const SettingInfo& setting : setting_table) {
        if (!info.settings.has(setting.setting)) continue;
        const auto given = properties.find(std::string(setting.name));
        const std::string usual = setting_text(setting, info.usual);
        const std::string value = given == properties.end() ? usual : std::string(trim(given->second));
        // The exported tileset shows every usual value, even those that a legend could not give together.
        if (value == usual || (parse_number(value) && parse_number(value) == parse_number(usual))) continue;
        if (value.find_first_of(",;() \t") != std::string::npos) {
            throw MapError(fmt::format("{} is not a value for '{}'", in_quotes(value), setting.name));
        }
        list += fmt::format("{}={} ", setting.name, value);
    }
    return list.empty() ? meaning : read_tile_meaning(fmt::format("{}({})", info.name, list));
}

Meaning reoriented(Meaning meaning, Gid flips, int quarter_turns) {
    if (const TileInfo* info = tile_named(reoriented_name(tile_info(meaning.symbol), flips, quarter_turns))) {
        meaning.symbol = info->symbol;
    }
    return meaning;
}

std::string setting_text(const SettingInfo& setting, const TileSettings& settings) {
    const int value = settings.*setting.member;
    return setting.words.empty() ? std::to_string(value) : std::string(setting.words[static_cast<std::size_t>(value)]);
}

}  // namespace inkhop
