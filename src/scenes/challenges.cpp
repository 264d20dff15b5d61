#include "inkhop/scenes/challenges.hpp"

#include <fmt/format.h>

#include "inkhop/core/path.hpp"
#include "inkhop/formats/challenge_text.hpp"
#include "inkhop/platform/input/clipboard.hpp"
#include "inkhop/scenes/play_scene.hpp"
#include "inkhop/store/write_file.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "refusal.hpp"

namespace inkhop {
namespace {

struct BestRunChallenge {
    std::string text;
    std::string time;
};

BestRunChallenge challenge_of(const Context& context, const Level& level, const LevelKey& key, std::string_view name) {
    const std::optional<Replay> best = context.saves.progress().following(key, level.stage().hash()).best_run(level);
    if (!best) throw std::runtime_error("There is no best run on the level as it is now.");
    if (std::ssize(best->inputs) > max_challenge_ticks)
        throw std::runtime_error("A challenge can last an hour at most.");
    Blueprint blueprint = level.blueprint();
    blueprint.name = name;
    return {write_challenge(blueprint, *best), time_text(static_cast<int>(best->inputs.size()))};
}

std::optional<Rival> challenger_of(const ChallengeReading& challenge, const Level& level) {
    return challenge.run ? std::optional(rival_of("the challenger", level, challenge.run->inputs)) : std::nullopt;
}

}  // namespace

Next copy_challenge(Context& context, const Level& level, const LevelKey& key, std::string_view name) {
    return or_refuse(context, [&] {
        const BestRunChallenge challenge = challenge_of(context, level, key, name);
        if (!set_clipboard_text(challenge.text)) return refuse(context, "The clipboard would not take it.");
        context.notices.post(
            fmt::format("Copied, with your best run of {}. A friend pastes it on the title screen.", challenge.time));
        return Next{};
    });
}

Next save_challenge(Context& context, const Level& level, const LevelKey& key, std::string_view name) {
    return or_refuse(context, [&] {
        const BestRunChallenge challenge = challenge_of(context, level, key, name);
        const std::filesystem::path folder = outbox_folder(data_folder_of(context));
        const std::filesystem::path path = free_level_path(folder, path_from_utf8(file_name_for(name) + "-challenge"));
        make_folder(folder);
        write_file(path, challenge.text);
        context.notices.post(fmt::format("Saved, with your best run of {}, as {}", challenge.time, path_to_utf8(path)));
        return Next{};
    });
}

bool is_paste(const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || !key->down || key->repeat) return false;
    return (key->modifiers.ctrl && key->letter == 'v') || (key->modifiers.shift && key->key == Key::insert);
}

Next play_pasted(Context& context) {
    const std::string pasted = clipboard_text();
    if (pasted.empty()) return refuse(context, "There is no text on the clipboard. Copy a challenge or a level first.");
    const LevelReading reading = read_level(without_code_fence(pasted));
    if (const Diagnostic* fault = reading.diagnostics.first_error())
        return refuse(context, "What was pasted is not a level: " + fault->with_place());
    const ChallengeReading challenge = read_challenge(reading.text->utf8, *reading.level);
    if (const Diagnostic* fault = challenge.diagnostics.first_error())
        return refuse(context, "The pasted challenge cannot be raced: " + fault->with_place());
    return Next::open(std::make_unique<PlayScene>(
        context,
        PlayRequest{
            .level = *reading.level, .key = pasted_level_key(), .rival = challenger_of(challenge, *reading.level)}));
}

std::optional<Rival> challenger_in(Context& context, const LevelReading& reading) {
    const ChallengeReading challenge = read_challenge(reading.text->utf8, *reading.level);
    if (const Diagnostic* fault = challenge.diagnostics.first_error())
        context.notices.post("The challenge cannot be raced: " + fault->with_place());
    return challenger_of(challenge, *reading.level);
}

}  // namespace inkhop
