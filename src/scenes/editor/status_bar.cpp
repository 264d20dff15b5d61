#include "inkhop/scenes/editor/status_bar.hpp"

#include <fmt/core.h>

#include "inkhop/scenes/editor/layout.hpp"
#include "inkhop/view/widgets.hpp"

namespace inkhop {
namespace {

bool has_errors(const Proofreader& proofreader) {
    return !proofreader.faults().empty() && proofreader.faults().front().diagnostic.severity == Severity::error;
}

std::string count_of(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string verdict_words(const std::optional<Solution>& solution) {
    if (!solution) return "Looking for a way through...";
    if (solution->verdict == Verdict::impossible) return fmt::format("Impossible: {}.", solution->reason);
    if (solution->verdict == Verdict::unknown) return "No route found. F6 shows how far the hero gets.";
    std::string words = fmt::format("Beatable in {}.", time_text(static_cast<int>(solution->inputs.size())));
    const Reach& reach = solution->reach;
    if (!reach.unreached_stars.empty())
        words += fmt::format(" {} not reached (F6).", count_of(reach.unreached_stars.size(), "star"));
    return words;
}

Art proof_icon(const Proofreader& proofreader) {
    if (has_errors(proofreader)) return Art::cross;
    if (!proofreader.solution()) return Art::clock;
    const Verdict verdict = proofreader.solution()->verdict;
    return verdict == Verdict::beatable ? Art::tick : verdict == Verdict::impossible ? Art::cross : Art::tool_keys;
}

}  // namespace

std::string proof_sentence(const Proofreader& proofreader) {
    const std::vector<Fault>& faults = proofreader.faults();
    if (faults.empty()) return verdict_words(proofreader.solution());
    const std::string first = faults.front().diagnostic.summary();
    if (has_errors(proofreader)) return fmt::format("{} (F8): {}", count_of(faults.size(), "fault"), first);
    return fmt::format("{} {} (F8): {}", verdict_words(proofreader.solution()), count_of(faults.size(), "warning"),
                       first);
}

void draw_status_bar(Canvas& canvas, const Boxf& bar, const Proofreader& proofreader, const StatusLines& lines) {
    canvas.draw_panel(Art::card, {bar.left - 30, bar.top - 3, bar.right + 30, bar.bottom + 30});
    const float left = bar.left + 64;
    const float right = bar.right - 16;
    const Vec2f rows{bar.top + 26, bar.top + 54};
    canvas.draw_within(proof_icon(proofreader), Boxf::at({bar.left + 16, bar.top + 22}, {36, 36}));

    TextStyle style = line_style(text_size::small, Align::right, lines.unsaved ? palette::red : palette::pencil);
    style.max_width = bar.width() / 3;
    const float first_end = canvas.text(lines.file, {right, rows.x}, style).left;
    const float second_end =
        canvas.text(lines.position, {right, rows.y}, line_style(caption_size, Align::right, palette::pencil)).left;

    style = line_style(text_size::small, Align::left, has_errors(proofreader) ? palette::red : palette::ink);
    style.max_width = first_end - left - 16;
    if (style.max_width > 40) canvas.text(proof_sentence(proofreader), {left, rows.x}, style);
    style = line_style(caption_size, Align::left, lines.hint_colour);
    style.max_width = second_end - left - 16;
    if (style.max_width > 40) canvas.text(lines.hint, {left, rows.y}, style);
}

}  // namespace inkhop
