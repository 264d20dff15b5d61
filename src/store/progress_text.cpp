#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "inkhop/core/hash.hpp"
#include "save_json.hpp"

namespace inkhop {
namespace {

constexpr std::array<std::string_view, 4> standing_names = {"unfinished", "skipped", "assisted", "finished"};

int count_from_json(const SaveJson& json) {
    const int count = clamped_whole_number(json, 0, std::numeric_limits<int>::max());
    if (count != json.get<double>()) throw DamagedSave();
    return count;
}

std::uint64_t hash_from_json(const SaveJson& json) {
    const auto digits = json.get<std::string>();
    std::uint64_t hash = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), hash, 16);
    if (to_hex(hash) != digits) throw DamagedSave();
    return hash;
}

Standing standing_from_json(const SaveJson& json) {
    const auto found = std::find(standing_names.begin(), standing_names.end(), json.get<std::string>());
    if (found == standing_names.end()) throw DamagedSave();
    return static_cast<Standing>(found - standing_names.begin());
}

SavedRun run_from_json(const SaveJson& json) {
    return {count_from_json(json.at("ticks")), hash_from_json(json.at("level_hash")),
            count_from_json(json.at("physics")), json.at("replay").get<std::string>()};
}

LevelProgress level_progress_from_json(const SaveJson& json) {
    LevelProgress level{standing_from_json(json.at("standing")), count_from_json(json.at("most_stars"))};
    for (const SaveJson& star : items_of(json.at("big_stars"))) level.big_stars.insert(count_from_json(star));
    for (const SaveJson& run : items_of(json.at("records"))) level.records.push_back(run_from_json(run));
    if (const SaveJson& resume = json.at("resume"); !resume.is_null()) {
        const Aid aid = resume.at("assisted").get<bool>() ? Aid::assisted : Aid::none;
        level.resume = {run_from_json(resume), aid};
    }
    // The rest is since version 2, and is left out while there is nothing to say.
    if (json.contains("level_hash")) level.level_hash = hash_from_json(json.at("level_hash"));
    if (json.contains("flaps")) {
        for (const SaveJson& flap : items_of(json.at("flaps"))) level.flaps.insert(count_from_json(flap));
    }
    if (json.contains("deaths")) level.effort.deaths = count_from_json(json.at("deaths"));
    if (json.contains("ticks_played")) level.effort.ticks = count_from_json(json.at("ticks_played"));
    return level;
}

CourseRecord course_from_json(const SaveJson& json) {
    CourseRecord record{.physics = count_from_json(json.at("physics"))};
    for (const SaveJson& split : items_of(json.at("splits")))
        record.splits.push_back({hash_from_json(split.at("level_hash")), count_from_json(split.at("ticks"))});
    if (record.splits.empty()) throw DamagedSave();
    return record;
}

Progress progress_from_json(const SaveJson& json) {
    Progress progress;
    for (const auto& [key, level] : members_of(json.at("levels"))) {
        progress.levels[{key}] = level_progress_from_json(level);
    }
    if (const SaveJson& last = json.at("last_played"); !last.is_null()) {
        progress.last_played = LevelKey{last.get<std::string>()};
    }
    if (json.contains("courses")) {
        for (const auto& [key, course] : members_of(json.at("courses")))
            progress.courses[{key}] = course_from_json(course);
    }
    return progress;
}

SaveJson run_json(const SavedRun& run) {
    SaveJson json;
    json["ticks"] = run.ticks;
    json["level_hash"] = to_hex(run.level_hash);
    json["physics"] = run.physics;
    json["replay"] = run.replay_text;
    return json;
}

SaveJson level_progress_json(const LevelProgress& level) {
    SaveJson json;
    json["standing"] = standing_names[static_cast<std::size_t>(level.standing)];
    json["most_stars"] = level.most_stars;
    json["big_stars"] = level.big_stars;
    json["records"] = SaveJson::array();
    for (const SavedRun& run : level.records) json["records"].push_back(run_json(run));
    if (level.level_hash) json["level_hash"] = to_hex(*level.level_hash);
    if (!level.flaps.empty()) json["flaps"] = level.flaps;
    if (level.effort.deaths > 0) json["deaths"] = level.effort.deaths;
    if (level.effort.ticks > 0) json["ticks_played"] = level.effort.ticks;
    json["resume"] = nullptr;
    if (level.resume) {
        json["resume"] = run_json(level.resume->run);
        json["resume"]["assisted"] = level.resume->aid == Aid::assisted;
    }
    return json;
}

SaveJson course_json(const CourseRecord& record) {
    SaveJson json;
    json["physics"] = record.physics;
    for (const Split split : record.splits) {
        SaveJson& item = json["splits"].emplace_back();
        item["level_hash"] = to_hex(split.level_hash);
        item["ticks"] = split.ticks;
    }
    return json;
}

}  // namespace

SaveReading<Progress> read_progress(std::string_view bytes) {
    return read_save(bytes, progress_format, progress_from_json);
}

std::string write_progress(const Progress& progress) {
    SaveJson json;
    json["levels"] = SaveJson::object();
    for (const auto& [key, level] : progress.levels) json["levels"][key.text] = level_progress_json(level);
    for (const auto& [key, course] : progress.courses) json["courses"][key.text] = course_json(course);
    json["last_played"] = progress.last_played ? SaveJson(progress.last_played->text) : SaveJson();
    return write_save(std::move(json), progress_format);
}

}  // namespace inkhop
