#include "stamps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "meanings.hpp"
#include "sheet_reader.hpp"

namespace inkhop {
namespace {

constexpr std::size_t most_different_tiles = 65'536;

const std::string* sign_text_in(const Description& description) {
    const auto found = description.properties.find(sign_text_property);
    return found == description.properties.end() ? nullptr : &found->second;
}

/// Only what could be a setting, so that an object costs the same however much its tile says.
Properties settings_among(const Description& tile, const Description& object) {
    Properties settings;
    for (const SettingInfo& setting : setting_table) {
        for (const Description* source : {&tile, &object}) {
            const auto found = source->properties.find(std::string(setting.name));
            if (found != source->properties.end()) settings[found->first] = found->second;
        }
    }
    return settings;
}

/// "a, b, and 3 more".
std::string short_listing(std::vector<std::string> items) {
    constexpr std::size_t most_listed = 100;
    if (items.size() > most_listed) {
        items[most_listed] = fmt::format("and {} more", items.size() - most_listed);
        items.resize(most_listed + 1);
    }
    return fmt::format("{}", fmt::join(items, ", "));
}

}  // namespace

StampFinder::FoundTile StampFinder::find_tile(Gid gid, const MapObject* object) const {
    static const Description blank;
    gid &= gid_without_flips;
    const Tileset* tileset = nullptr;
    std::int64_t local = gid;
    if (object != nullptr && object->tileset) {
        // A template numbers its tile in its own way.
        tileset = object->tileset.get();
        local -= object->first_gid;
        const auto same = std::find_if(map_.tilesets.begin(), map_.tilesets.end(),
                                       [&](const auto& entry) { return entry.second == object->tileset; });
        if (same != map_.tilesets.end()) gid = static_cast<Gid>(same->first + local);
    } else if (auto above = map_.tilesets.upper_bound(gid); above != map_.tilesets.begin()) {
        tileset = (--above)->second.get();
        local -= above->first;
    }
    const std::int64_t number = std::int64_t{gid} - (map_.tilesets.empty() ? 1 : map_.tilesets.begin()->first);
    const bool described = tileset != nullptr && tileset->tiles.contains(static_cast<Gid>(local));
    return {number, tileset, described ? &tileset->tiles.at(static_cast<Gid>(local)) : &blank};
}

const Stamp& StampFinder::stamp_of(Gid gid) {
    const auto [entry, is_new] = known_.try_emplace(gid);
    KnownTile& known = entry->second;
    if (is_new && (gid & gid_without_flips) != 0) {
        if (known_.size() > most_different_tiles) {
            throw MapError(fmt::format("the map has more than {} different tiles", most_different_tiles));
        }
        const FoundTile tile = find_tile(gid);
        const Description& description = *tile.description;
        if (const std::optional<Meaning> meaning = choose_meaning(tile.number, description.class_name, choices_)) {
            try {
                known.stamp = {reoriented(with_settings(*meaning, description.properties), gid, 0),
                               sign_text_in(description)};
            } catch (const MapError& error) {
                throw MapError(fmt::format("tile {}: {}", tile.number, error.what()));
            }
        } else {
            known.unknown_count = &unknown_[{tile.number, description.class_name}];
        }
    }
    if (known.unknown_count != nullptr) ++*known.unknown_count;
    return known.stamp;
}

Stamp StampFinder::stamp_of(const MapObject& object) {
    const FoundTile tile = find_tile(object.gid, &object);
    const Description& own = object.description;
    const std::optional<std::int64_t> number = object.gid != 0 ? std::optional(tile.number) : std::nullopt;
    // What the object is called comes before what its picture is.
    std::optional<Meaning> meaning = choose_meaning(std::nullopt, own.class_name, choices_);
    if (!meaning && number) meaning = choose_meaning(number, tile.description->class_name, choices_);
    if (!meaning || object.is_outline) {
        const std::string& class_name = own.class_name.empty() ? tile.description->class_name : own.class_name;
        ++(number ? unknown_[{*number, class_name}] : left_out_[class_name]);
        return {};
    }
    const int quarter_turns = static_cast<int>(std::lround(object.degrees / 90) & 3);
    try {
        return {reoriented(with_settings(*meaning, settings_among(*tile.description, own)), object.gid, quarter_turns),
                sign_text_in(own) != nullptr ? sign_text_in(own) : sign_text_in(*tile.description)};
    } catch (const MapError& error) {
        throw MapError(fmt::format("{}: {}", object.label, error.what()));
    }
}

Vec2<double> StampFinder::anchor_of(const MapObject& object) const {
    if (object.gid == 0) return {0, 0};
    const Tileset* tileset = find_tile(object.gid, &object).tileset;
    return tileset != nullptr ? tileset->anchor : Tileset{}.anchor;
}

void StampFinder::check_all_known() const {
    if (unknown_.empty()) return;
    std::vector<std::string> items;
    items.reserve(unknown_.size());
    for (const auto& [tile, count] : unknown_) {
        const auto& [number, class_name] = tile;
        std::string name = number + 1 >= first_named_gid ? "" : fmt::format("{} ", number);
        if (!class_name.empty()) name += in_quotes(class_name) + " ";
        items.push_back(fmt::format("{}({} {})", name, count, count == 1 ? "cell" : "cells"));
    }
    throw MapError(
        fmt::format("these tiles have no meaning yet: {}; say what they are, as in "
                    "--tiles \"1-12=solid 30=star *=scenery\"",
                    short_listing(std::move(items))));
}

std::string StampFinder::shapes_left_out() const {
    std::vector<std::string> items;
    items.reserve(left_out_.size());
    for (const auto& [class_name, count] : left_out_) {
        items.push_back(
            fmt::format("{} {}", count, class_name.empty() ? "with no class" : "of class " + in_quotes(class_name)));
    }
    if (items.empty()) return "";
    return fmt::format("objects that are polygons, or whose class names no tile, are left out: {}",
                       short_listing(std::move(items)));
}

}  // namespace inkhop
