#include "save_json.hpp"

namespace inkhop {
namespace {

template <typename Number>
struct SettingRange {
    Number least;
    Number most;
};

/// The one list of the settings. `visit` gets a name, a way to that member of any Settings, and a range if it has one.
template <typename Visit>
void for_each_setting(const Visit& visit) {
    using Percent = SettingRange<int>;
    // clang-format off
    visit("bindings",       [](auto& s) { return &s.bindings; });
    visit("dead_zone",      [](auto& s) { return &s.dead_zone; }, SettingRange<float>{smallest_dead_zone, largest_dead_zone});
    visit("rumble",         [](auto& s) { return &s.rumble; });
    visit("music_volume",   [](auto& s) { return &s.music_percent; }, Percent{0, 100});
    visit("effects_volume", [](auto& s) { return &s.effects_percent; }, Percent{0, 100});
    visit("fullscreen",     [](auto& s) { return &s.fullscreen; });
    visit("vsync",          [](auto& s) { return &s.vsync; });
    visit("ghost",          [](auto& s) { return &s.ghost; });
    visit("timer",          [](auto& s) { return &s.timer; });
    visit("reduced_motion", [](auto& s) { return &s.reduced_motion; });
    visit("game_speed",     [](auto& s) { return &s.assists.speed_percent; }, Percent{Assists::slowest_percent, 100});
    visit("no_harm",        [](auto& s) { return &s.assists.no_harm; });
    visit("rewind",         [](auto& s) { return &s.assists.rewind; });
    visit("ink",            [](auto& s) { return &s.ink; });
    visit("random_difficulty", [](auto& s) { return &s.random_level.difficulty; }, SettingRange<int>{1, RandomLevelChoice::hardest});
    visit("random_ink_moves",  [](auto& s) { return &s.random_level.ink_moves; });
    // clang-format on
}

template <typename Control>
std::vector<Control> controls_named(const SaveJson& names, std::optional<Control> (*named)(std::string_view)) {
    std::vector<Control> controls;
    for (const SaveJson& name : items_of(names)) {
        const std::optional<Control> control = named(name.get<std::string>());
        if (!control) throw DamagedSave();
        controls.push_back(*control);
    }
    return controls;
}

void read_setting(const SaveJson& json, Bindings& bindings) {
    EnumSet<Action> listed;
    for (const auto& [name, binding] : members_of(json)) {
        const std::optional<Action> action = action_named(name);
        if (!action || action == Action::retry) continue;
        bindings[*action] = {controls_named(binding.at("keys"), key_named),
                             controls_named(binding.at("buttons"), button_named)};
        listed.insert(*action);
    }
    // An action that is newer than the file gets its defaults, but for those that the player has put to other use.
    for (const Action action : bindable_actions) {
        if (listed.has(action)) continue;
        const auto is_taken = [&](KeyOrButton control) { return !bindings.rivals(action, control).empty(); };
        std::erase_if(bindings[action].keys, is_taken);
        std::erase_if(bindings[action].buttons, is_taken);
    }
}

/// An ink of some later version is no reason to lose the other settings.
void read_setting(const SaveJson& json, Ink& ink) {
    const auto name = json.get<std::string>();
    for (const InkInfo& info : ink_table) {
        if (info.name == name) ink = info.ink;
    }
}

void read_setting(const SaveJson& json, bool& value) {
    value = json.get<bool>();
}

void read_setting(const SaveJson& json, int& value, SettingRange<int> range) {
    value = clamped_whole_number(json, range.least, range.most);
}

void read_setting(const SaveJson& json, float& value, SettingRange<float> range) {
    value = static_cast<float>(clamped_number(json, range.least, range.most));
}

Settings settings_from_json(const SaveJson& json) {
    Settings settings;
    for_each_setting([&](const char* name, const auto& member, auto... range) {
        if (json.contains(name)) read_setting(json.at(name), *member(settings), range...);
    });
    return settings;
}

SaveJson setting_json(const Bindings& bindings) {
    SaveJson json;
    for (const Action action : bindable_actions) {
        std::vector<std::string> keys;
        std::vector<std::string> buttons;
        for (const Key key : bindings[action].keys) keys.push_back(key_name(key));
        for (const Button button : bindings[action].buttons) buttons.emplace_back(button_name(button));
        json[std::string(action_name(action))] = {{"keys", keys}, {"buttons", buttons}};
    }
    return json;
}

SaveJson setting_json(Ink ink) {
    return ink_info(ink).name;
}

template <typename Plain>
SaveJson setting_json(Plain value) {
    return value;
}

}  // namespace

SaveReading<Settings> read_settings(std::string_view bytes) {
    return read_save(bytes, settings_format, settings_from_json);
}

std::string write_settings(const Settings& settings) {
    SaveJson json;
    for_each_setting(
        [&](const char* name, const auto& member, auto... /*range*/) { json[name] = setting_json(*member(settings)); });
    return write_save(std::move(json), settings_format);
}

void carry_changes(const Settings& before, const Settings& after, Settings& target) {
    for_each_setting([&](const char* /*name*/, const auto& member, auto... /*range*/) {
        if (*member(before) != *member(after)) *member(target) = *member(after);
    });
}

}  // namespace inkhop
