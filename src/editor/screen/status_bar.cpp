#include "inkhop/editor/screen/status_bar.hpp"

#include <fmt/format.h>

#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

bool has_errors(const BackgroundChecker& checker) {
    return !checker.faults().empty() && checker.faults().front().diagnostic.severity == Severity::error;
}

Art status_icon(const BackgroundChecker& checker) {
    return has_errors(checker) ? Art::cross : icon_of(checker.verdict().soundness(!checker.faults().empty()));
}

}  // namespace

std::string status_sentence(const BackgroundChecker& checker) {
    const std::vector<Fault>& faults = checker.faults();
    if (faults.empty()) return checker.verdict().sentence();
    const std::string first = faults.front().diagnostic.summary();
    if (has_errors(checker)) return fmt::format("{} (F8): {}", count_text(std::ssize(faults), "fault"), first);
    return fmt::format("{} {} (F8): {}", checker.verdict().sentence(), count_text(std::ssize(faults), "warning"),
                       first);
}

void draw_status_bar(Canvas& canvas, const Boxf& bar, const BackgroundChecker& checker, const StatusLines& lines) {
    canvas.draw_panel(Art::card, {bar.left - 30, bar.top - 3, bar.right + 30, bar.bottom + 30});
    const float left = bar.left + 64;
    const float right = bar.right - 16;
    const Vec2f rows{bar.top + 26, bar.top + 54};
    canvas.draw_within(status_icon(checker), Boxf::at({bar.left + 16, bar.top + 22}, {36, 36}));

    TextStyle style = line_style(text_size::small, Align::right, lines.unsaved ? colours::red : colours::pencil);
    style.max_width = bar.width() / 3;
    const float first_end = canvas.text(lines.file, {right, rows.x}, style).left;
    const float second_end =
        canvas.text(lines.position, {right, rows.y}, line_style(caption_size, Align::right, colours::pencil)).left;

    style = line_style(text_size::small, Align::left, has_errors(checker) ? colours::red : colours::ink);
    style.max_width = first_end - left - 16;
    if (style.max_width > 40) canvas.text(status_sentence(checker), {left, rows.x}, style);
    style = line_style(caption_size, Align::left, lines.hint_colour);
    style.max_width = second_end - left - 16;
    if (style.max_width > 40) canvas.text(lines.hint, {left, rows.y}, style);
}

}  // namespace inkhop
