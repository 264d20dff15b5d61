#include "inkhop/editor/screen/palette_panel.hpp"

#include "inkhop/core/utf8.hpp"
#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

constexpr int swatch_columns = 5;
constexpr int swatch_rows = 8;
constexpr Vec2f swatch_size{46, 62};
constexpr Vec2f swatch_inset{9, 10};

std::string typed_as(char32_t character) {
    return character == blank ? "." : to_utf8({&character, 1});
}

}  // namespace

void PalettePanel::show(const ParsedLevelFile& parsed) {
    swatches_ = palette_of(parsed);
    theme_ = parsed.blueprint().theme;
    const auto is_plain = [](const Swatch& swatch) { return !swatch.info->colour; };
    plain_count_ =
        static_cast<int>(std::stable_partition(swatches_.begin(), swatches_.end(), is_plain) - swatches_.begin());
    scroll(0);
}

/// The five colours of ground, and of platform, each take a row of their own below the rest.
int PalettePanel::place_of(int index) const {
    const int left_over = (swatch_columns - plain_count_ % swatch_columns) % swatch_columns;
    return index < plain_count_ ? index : index + left_over;
}

int PalettePanel::last_first_row() const {
    return std::max(0, place_of(static_cast<int>(swatches_.size()) - 1) / swatch_columns + 1 - swatch_rows);
}

void PalettePanel::scroll(int rows) {
    first_row_ = std::clamp(first_row_ + rows, 0, last_first_row());
}

void PalettePanel::reveal(char32_t character) {
    const int row = place_of(index_of(character)) / swatch_columns;
    first_row_ = std::clamp(first_row_, row - swatch_rows + 1, row);
}

int PalettePanel::index_of(char32_t character) const {
    const auto found = std::find_if(swatches_.begin(), swatches_.end(),
                                    [&](const Swatch& swatch) { return swatch.character == character; });
    return found == swatches_.end() ? 0 : static_cast<int>(found - swatches_.begin());
}

Boxf PalettePanel::box_of(char32_t character) const {
    const int place = place_of(index_of(character)) - first_row_ * swatch_columns;
    if (place < 0 || place >= swatch_columns * swatch_rows) return {};
    const Vec2f cell = Vec2i{place % swatch_columns, place / swatch_columns}.as<float>();
    return Boxf::at(area_.corner() + swatch_inset + Vec2f{cell.x * swatch_size.x, cell.y * swatch_size.y}, swatch_size);
}

std::optional<char32_t> PalettePanel::character_at(Vec2f point) const {
    for (const Swatch& swatch : swatches_) {
        if (box_of(swatch.character).contains(point)) return swatch.character;
    }
    return std::nullopt;
}

char32_t PalettePanel::neighbour_of(char32_t character, int places) const {
    const auto count = static_cast<int>(swatches_.size());
    return swatches_[static_cast<std::size_t>((index_of(character) + places + count) % count)].character;
}

void PalettePanel::draw(Canvas& canvas, char32_t chosen, Vec2f pointer) const {
    const std::optional<char32_t> hovered = character_at(pointer);
    for (const Swatch& swatch : swatches_) {
        const Boxf box = box_of(swatch.character);
        if (box.empty()) continue;
        // A faint patch behind each, so that it is plain which character goes with which picture.
        if (swatch.character == chosen || swatch.character == hovered) {
            canvas.draw_panel(Art::highlight, box.grown(3, 1),
                              colours::highlighter.faded(swatch.character == chosen ? 1 : 0.35F));
        } else {
            canvas.draw_panel(Art::highlight, box.grown(0, -1), colours::pencil.faded(0.12F));
        }
        draw_swatch(canvas, swatch, box);
    }
    const float rule = area_.top + swatch_inset.y + swatch_rows * swatch_size.y + 6;
    canvas.line({area_.left + 14, rule}, {area_.right - 18, rule}, 1.5F, colours::pencil.faded(0.5F));
    if (last_first_row() > 0) {
        const float way = first_row_ < last_first_row() ? 1 : -1;
        canvas.draw(Art::arrow, {area_.centre().x, rule}, {.scale = 0.7F, .rotation = way * 1.57F});
    }
    draw_description(canvas, swatches_[static_cast<std::size_t>(index_of(hovered.value_or(chosen)))]);
}

void PalettePanel::draw_swatch(Canvas& canvas, const Swatch& swatch, const Boxf& box) const {
    draw_tile_icon(canvas, *swatch.info, theme_, Boxf::at(box.corner() + Vec2f{4, 3}, {38, 38}), swatch.settings);
    canvas.text(typed_as(swatch.character), {box.centre().x, box.bottom - 11},
                line_style(text_size::small, Align::centre));
}

void PalettePanel::draw_description(Canvas& canvas, const Swatch& swatch) const {
    const Boxf room{area_.left + 16, area_.bottom - 122, area_.right - 18, area_.bottom - 6};
    const Boxf cap = Boxf::at(room.corner(), {32, 34});
    canvas.draw_panel(Art::keycap, cap);
    canvas.text(typed_as(swatch.character), cap.centre() - Vec2f{0, 2}, line_style(text_size::small, Align::centre));
    canvas.text(swatch.info->name, {cap.right + 10, cap.centre().y},
                line_style(text_size::small, Align::left, colours::hero));
    canvas.text_in(swatch.info->help, {room.left, cap.bottom + 6, room.right, room.bottom},
                   {.size = caption_size, .colour = colours::ink});
}

}  // namespace inkhop
