#include "inkhop/view/interface/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "inkhop/core/input.hpp"

namespace inkhop {
namespace {

constexpr float screen_margin = 16;
constexpr float prompt_height = 44;
constexpr float prompt_padding = 10;

float keycap_width(const Canvas& canvas, const Prompt& prompt) {
    return std::max(32.0F, canvas.measure(prompt.key, line_style(text_size::small)).x + 2 * prompt_padding);
}

Boxf prompt_box(const Canvas& canvas, const Prompt& prompt, float right) {
    const float width =
        keycap_width(canvas, prompt) + canvas.measure(prompt.does, line_style(text_size::small)).x + 3 * prompt_padding;
    const float bottom = Canvas::height - prompt_padding;
    return {right - width, bottom - prompt_height, right, bottom};
}

void place_prompts(const Canvas& canvas, std::span<const Prompt> prompts,
                   FunctionRef<void(std::size_t, const Boxf&)> take) {
    float right = canvas.size().x - screen_margin;
    for (std::size_t index = prompts.size(); index-- > 0;) {
        if (prompts[index].key.empty()) continue;
        const Boxf box = prompt_box(canvas, prompts[index], right);
        if (box.left < 0 && index + 1 < prompts.size()) return;
        take(index, box);
        right = box.left - prompt_padding;
    }
}

}  // namespace

Boxf centred_box(Vec2f screen, Vec2f size) {
    size.x = std::min(size.x, screen.x - 2 * screen_margin);
    return Boxf::at((screen - size) / 2, size);
}

void draw_card(Canvas& canvas, const Boxf& box) {
    canvas.draw_panel(Art::card, box);
    canvas.draw(Art::tape, {box.left + 18, box.top + 14}, {.scale = 0.85F, .rotation = -0.62F});
    canvas.draw(Art::tape, {box.right - 20, box.top + 13}, {.scale = 0.85F, .rotation = 0.55F});
}

void draw_heading(Canvas& canvas, std::string_view words, Vec2f centre, float max_width, Colour crayon) {
    TextStyle style = line_style(text_size::heading, Align::centre);
    if (canvas.measure(words, style).x > max_width) style.size = text_size::body;
    style.max_width = max_width;
    const float half = std::max(canvas.measure(words, style).x / 2 + 18, 50.0F);
    canvas.draw_panel(Art::highlight, {centre.x - half, centre.y - 12, centre.x + half, centre.y + 26},
                      crayon.faded(0.5F));
    canvas.text(words, centre, style);
}

Boxf draw_slip(Canvas& canvas, std::string_view words, Vec2f top_centre, float opacity, int size) {
    constexpr Vec2f padding = {22, 12};
    const TextStyle style = {.size = size,
                             .colour = colours::ink.faded(opacity),
                             .align = Align::centre,
                             .max_width = std::min(860.0F, canvas.size().x - 2 * (padding.x + screen_margin)),
                             .max_lines = 4};
    const Vec2f extent = canvas.measure(words, style) + padding * 2;
    const Boxf box = Boxf::at(top_centre - Vec2f{extent.x / 2, 0}, extent);
    canvas.draw_panel(Art::bubble, box, colours::paper.faded(opacity));
    canvas.text(words, top_centre + Vec2f{0, padding.y}, style);
    return box;
}

void draw_veil(Canvas& canvas) {
    canvas.fill(canvas.bounds(), colours::paper.faded(0.45F));
}

void draw_big_stars(Canvas& canvas, Vec2f centre, float scale, int count, FunctionRef<bool(int)> is_won) {
    constexpr int most_shown = 7;
    count = std::min(count, most_shown);
    for (int star = 0; star < count; ++star) {
        const float offset = static_cast<float>(star) - static_cast<float>(count - 1) / 2;
        canvas.draw(is_won(star) ? Art::big_star : Art::big_star_empty, centre + Vec2f{offset * 56 * scale, 0},
                    {.scale = scale, .rotation = offset * 0.14F});
    }
}

void draw_prompts(Canvas& canvas, std::span<const Prompt> prompts) {
    place_prompts(canvas, prompts, [&](std::size_t index, const Boxf& box) {
        const Prompt& prompt = prompts[index];
        const Boxf cap =
            Boxf::at(box.corner() + Vec2f{prompt_padding - 2, 6}, {keycap_width(canvas, prompt), prompt_height - 12});
        // Two coats, or the desk would show through.
        for (int coat = 0; coat < 2; ++coat) canvas.draw_panel(Art::highlight, box.grown(4, 0), colours::paper);
        canvas.draw_panel(Art::keycap, cap);
        canvas.text(prompt.key, cap.centre() - Vec2f{0, 2}, line_style(text_size::small, Align::centre));
        canvas.text(prompt.does, {cap.right + prompt_padding - 2, box.centre().y}, line_style(text_size::small));
    });
}

std::optional<std::size_t> prompt_at(const Canvas& canvas, std::span<const Prompt> prompts, Vec2f point) {
    std::optional<std::size_t> found;
    place_prompts(canvas, prompts, [&](std::size_t index, const Boxf& box) {
        if (box.contains(point)) found = index;
    });
    return found;
}

std::string count_text(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string time_text(int ticks) {
    const int seconds = ticks / ticks_per_second;
    const int hundredths = (ticks % ticks_per_second * 100 + ticks_per_second / 2) / ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths);
}

}  // namespace inkhop
