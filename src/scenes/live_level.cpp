#include "inkhop/scenes/live_level.hpp"

#include <fmt/core.h>

#include "inkhop/formats/level_text.hpp"
#include "inkhop/store/read_file.hpp"
#include "inkhop/view/hud.hpp"
#include "inkhop/view/widgets.hpp"

namespace inkhop {
namespace {

constexpr std::size_t most_faults_shown = 5;

std::string verdict_sentence(const Solution& solution) {
    if (solution.verdict == Verdict::beatable)
        return fmt::format("Beatable in {}", time_text(static_cast<int>(solution.inputs.size())));
    return fmt::format("{}: {}", solution.verdict == Verdict::impossible ? "Impossible" : "No route found",
                       solution.reason);
}

}  // namespace

ReachPicture picture_of(const Reach& reach) {
    ReachPicture picture{.passed = reach.passed};
    for (const Cell cell : reach.stood) picture.stood_on.push_back(cell.shifted(0, 1));
    for (const Vec2i feet : reach.route) picture.route.push_back(to_pixels(feet));
    for (const auto* cells : {&reach.unreached_stars, &reach.unreached_keys, &reach.unreached_exits}) {
        picture.unreached.insert(picture.unreached.end(), cells->begin(), cells->end());
    }
    return picture;
}

std::optional<Level> LiveLevel::poll() {
    if (std::optional<Solution> solution = solver_.poll()) take_solution(std::move(*solution));
    if (!file_ || !file_->watcher.changed()) return std::nullopt;
    ++revision_;
    std::optional<Level> level = reload();
    broken_ = !level;
    if (level) search(*level);
    return level;
}

std::optional<Level> LiveLevel::reload() {
    faults_.clear();
    try {
        LevelReading reading = read_level(read_file(file_->watcher.path(), max_level_bytes), file_->forced_rules);
        for (const Diagnostic& fault : reading.diagnostics.all()) {
            if (!reading.level && fault.severity != Severity::error) continue;
            faults_.push_back(
                fmt::format("line {}, column {}: {}", fault.place.line, fault.place.column, fault.summary()));
        }
        return std::move(reading.level);
    } catch (const std::runtime_error& error) {
        faults_.emplace_back(error.what());
        return std::nullopt;
    }
}

void LiveLevel::want_verdict(const Level& level) {
    if (!searched_) search(level);
}

void LiveLevel::search(Level level) {
    level.restart();
    solution_.reset();
    reach_ = {};
    verdict_text_ = "Looking for a way through...";
    searched_ = level;
    solver_.start(std::move(level));
}

/// The verdict comes first, as it is quick. The survey of all that can be reached follows it.
void LiveLevel::take_solution(Solution solution) {
    ++revision_;
    reach_ = picture_of(solution.reach);
    if (!solution_) solver_.start(*searched_, {.survey = true});
    if (solution_ && solution_->verdict != Verdict::unknown) return;
    verdict_text_ = verdict_sentence(solution);
    solution_ = std::move(solution);
}

void LiveLevel::draw(Canvas& canvas) const {
    if (searched_ && !broken_) draw_badge(canvas);
    if (!faults_.empty()) draw_faults(canvas);
}

void LiveLevel::draw_badge(Canvas& canvas) const {
    constexpr std::string_view keys = "F6 reach    F7 route";
    const TextStyle style = {.size = text_size::small, .colour = palette::ink, .max_width = 380, .max_lines = 3};
    const Vec2f words = canvas.measure(verdict_text_, style);
    const Vec2f size = {std::max(words.x, canvas.measure(keys, style).x) + 80, words.y + 48};
    const Boxf box = Boxf::at({canvas.size().x - size.x - 14, hud_bottom + 4}, size);
    canvas.draw_panel(Art::bubble, box, palette::paper);
    const Verdict verdict = solution_ ? solution_->verdict : Verdict::unknown;
    const Art icon =
        verdict == Verdict::beatable ? Art::tick : (verdict == Verdict::impossible ? Art::cross : Art::clock);
    canvas.draw(icon, {box.left + 32, box.centre().y}, {.scale = 0.9F});
    canvas.text(verdict_text_, box.corner() + Vec2f{60, 11}, style);
    canvas.text(keys, {box.left + 60, box.bottom - 24}, line_style(text_size::small, Align::left, palette::pencil));
}

void LiveLevel::draw_faults(Canvas& canvas) const {
    constexpr float line_height = 27;
    const std::size_t shown = std::min(faults_.size(), most_faults_shown);
    const float height = static_cast<float>(shown + (shown < faults_.size() ? 2 : 1)) * line_height + 26;
    const Boxf box = {14, Canvas::height - 62 - height, std::min(canvas.size().x - 14, 1100.0F), Canvas::height - 62};
    canvas.draw_panel(Art::bubble, box, palette::paper);

    TextStyle style = line_style(text_size::small, Align::left, broken_ ? palette::red : palette::orange);
    style.max_width = box.width() - 40;
    Vec2f at = box.corner() + Vec2f{20, 26};
    canvas.text(broken_ ? "The file has faults, so this is its last good version" : "Worth a look", at, style);
    style.colour = palette::ink;
    for (std::size_t index = 0; index < shown; ++index) canvas.text(faults_[index], at += {0, line_height}, style);
    if (shown < faults_.size())
        canvas.text(fmt::format("and {} more", faults_.size() - shown), at += {0, line_height}, style);
}

}  // namespace inkhop
