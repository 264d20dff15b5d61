#pragma once

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "inkhop/store/save_text.hpp"

// What the JSON of settings and of progress have in common.

namespace inkhop {

using SaveJson = nlohmann::json;

/// Thrown within a reader for a value that no save could hold.
struct DamagedSave : std::runtime_error {
    DamagedSave() : std::runtime_error("damaged save") {}
};

/// Throws if `json` is not a number.
inline double clamped_number(const SaveJson& json, double least, double most) {
    return std::clamp(json.get<double>(), least, most);
}

inline int clamped_whole_number(const SaveJson& json, int least, int most) {
    return static_cast<int>(std::lround(clamped_number(json, least, most)));
}

inline const SaveJson::array_t& items_of(const SaveJson& json) {
    return json.get_ref<const SaveJson::array_t&>();
}

inline const SaveJson::object_t& members_of(const SaveJson& json) {
    return json.get_ref<const SaveJson::object_t&>();
}

/// Checks the size, the syntax and the version, then calls `convert`, which may throw.
template <typename Value>
SaveReading<Value> read_save(std::string_view bytes, int newest, Value (*convert)(const SaveJson&)) {
    if (bytes.size() > max_save_bytes) return SaveFault::damaged;
    // Each level of nesting costs far more memory than its one bracket does in the file.
    const auto refuse_deep = [](int depth, SaveJson::parse_event_t /*event*/, SaveJson& /*value*/) {
        constexpr int deepest = 64;
        return depth <= deepest ? true : throw DamagedSave();
    };
    try {
        const SaveJson json = SaveJson::parse(bytes, refuse_deep);
        const auto version = json.at("version").get<double>();
        if (version > newest) return SaveFault::newer;
        if (version < 1) return SaveFault::damaged;
        return convert(json);
    } catch (const SaveJson::exception&) {
        return SaveFault::damaged;
    } catch (const DamagedSave&) {
        return SaveFault::damaged;
    }
}

inline std::string write_save(SaveJson json, int version) {
    json["version"] = version;
    return json.dump(2, ' ', false, SaveJson::error_handler_t::replace) + '\n';
}

}  // namespace inkhop
