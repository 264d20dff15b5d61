#include "author_panels.hpp"

#include <fmt/format.h>

#include "inkhop/view/drawing/colours.hpp"
#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

constexpr std::size_t most_faults_shown = 5;

}  // namespace

void draw_verdict_badge(Canvas& canvas, const BackgroundVerdict& verdict, bool has_warnings) {
    const std::string sentence = verdict.sentence();
    const std::string_view keys = verdict.reach().points_of_no_return.empty()
                                      ? "F6 reach    F7 route"
                                      : "F6 reach    F7 route    Shift+F7 dead end";
    const TextStyle style = {.size = text_size::small, .colour = colours::ink, .max_width = 380, .max_lines = 3};
    const Vec2f words = canvas.measure(sentence, style);
    const Vec2f size = {std::max(words.x, canvas.measure(keys, style).x) + 80, words.y + 48};
    const Boxf box = Boxf::at({canvas.size().x - size.x - 14, hud_bottom + 4}, size);
    canvas.draw_panel(Art::bubble, box, colours::paper);
    canvas.draw_within(icon_of(verdict.soundness(has_warnings)),
                       Boxf::at({box.left + 14, box.centre().y - 18}, {36, 36}));
    canvas.text(sentence, box.corner() + Vec2f{60, 11}, style);
    canvas.text(keys, {box.left + 60, box.bottom - 24}, line_style(text_size::small, Align::left, colours::pencil));
}

void draw_file_faults(Canvas& canvas, const WatchedLevel& file) {
    const std::vector<std::string>& faults = file.faults();
    constexpr float line_height = 27;
    const std::size_t shown = std::min(faults.size(), most_faults_shown);
    const float height = static_cast<float>(shown + (shown < faults.size() ? 2 : 1)) * line_height + 26;
    const Boxf box = {14, Canvas::height - 62 - height, std::min(canvas.size().x - 14, 1100.0F), Canvas::height - 62};
    canvas.draw_panel(Art::bubble, box, colours::paper);

    TextStyle style = line_style(text_size::small, Align::left, file.is_broken() ? colours::red : colours::orange);
    style.max_width = box.width() - 40;
    Vec2f at = box.corner() + Vec2f{20, 26};
    canvas.text(file.is_broken() ? "The file has faults, so this is its last good version" : "Worth a look", at, style);
    style.colour = colours::ink;
    for (std::size_t index = 0; index < shown; ++index) canvas.text(faults[index], at += {0, line_height}, style);
    if (shown < faults.size())
        canvas.text(fmt::format("and {} more", faults.size() - shown), at += {0, line_height}, style);
}

}  // namespace inkhop
