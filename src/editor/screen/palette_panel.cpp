#include "inkhop/editor/screen/palette_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "inkhop/core/utf8.hpp"
#include "inkhop/editor/model/legend_edits.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

constexpr Vec2f swatch_size{34, 42};
constexpr float swatch_icon_size = 26;
constexpr float palette_heading_height = 18;
constexpr float palette_description_height = 116;

std::string typed_as(char32_t character) {
    return character == blank ? "." : to_utf8({&character, 1});
}

}  // namespace

void PalettePanel::set_area(const Boxf& area, Arrangement arrangement) {
    if (area == area_ && arrangement == arrangement_) return;
    area_ = area;
    arrangement_ = arrangement;
    arrange();
}

void PalettePanel::show(const ParsedLevelFile& parsed) {
    swatches_ = palette_of(parsed);
    theme_ = parsed.blueprint().theme;
    arrange();
}

Boxf PalettePanel::list_area() const {
    const float below = arrangement_ == Arrangement::side_by_side ? palette_description_height : 0;
    return {area_.left + 7, area_.top + 8, area_.right - 8, area_.bottom - below};
}

void PalettePanel::arrange() {
    boxes_.clear();
    headings_.clear();
    Vec2f next;
    for (const Swatch& swatch : swatches_) {
        const bool headed =
            arrangement_ == Arrangement::side_by_side && (headings_.empty() || headings_.back().kind != swatch.kind);
        if (next.x > 0 && (headed || next.x + swatch_size.x > list_area().width())) next = {0, next.y + swatch_size.y};
        if (headed) {
            headings_.push_back({swatch.kind, next.y});
            next.y += palette_heading_height;
        }
        boxes_.push_back(Boxf::at(next, swatch_size));
        next.x += swatch_size.x;
    }
    scroll(0);
}

float PalettePanel::farthest_scroll() const {
    return boxes_.empty() ? 0 : std::max(0.0F, boxes_.back().bottom - list_area().height());
}

void PalettePanel::scroll(int rows) {
    scrolled_ = std::clamp(scrolled_ + static_cast<float>(rows) * swatch_size.y, 0.0F, farthest_scroll());
}

void PalettePanel::reveal(char32_t character) {
    const Boxf& box = boxes_[index_of(character)];
    scrolled_ = std::min(std::max(scrolled_, box.bottom - list_area().height()), box.top);
}

std::size_t PalettePanel::index_of(char32_t character) const {
    const auto found = std::find_if(swatches_.begin(), swatches_.end(),
                                    [&](const Swatch& swatch) { return swatch.character == character; });
    return found == swatches_.end() ? 0 : static_cast<std::size_t>(found - swatches_.begin());
}

Boxf PalettePanel::box_of(char32_t character) const {
    return box_at(index_of(character)).clipped_to(list_area());
}

const Swatch* PalettePanel::swatch_at(Vec2f point) const {
    for (std::size_t index = 0; index < swatches_.size(); ++index) {
        if (box_at(index).clipped_to(list_area()).contains(point)) return &swatches_[index];
    }
    return nullptr;
}

char32_t PalettePanel::neighbour_of(char32_t character, int places) const {
    const int index = floor_mod(static_cast<int>(index_of(character)) + places, static_cast<int>(swatches_.size()));
    return swatches_[static_cast<std::size_t>(index)].character;
}

LookPicker PalettePanel::picker(Setting setting) const {
    const Boxf list = list_area();
    const Boxf rows = setting == Setting::look ? Boxf{0, 27, 0, 89} : Boxf{0, 90, 0, 112};
    return {setting_table[static_cast<std::size_t>(setting)],
            {list.left + 2, list.bottom + rows.top, list.right - 4, list.bottom + rows.bottom}};
}

std::optional<PalettePanel::Sample> PalettePanel::sample_at(Vec2f point) const {
    if (arrangement_ != Arrangement::side_by_side) return std::nullopt;
    for (const LookPicker& samples : {picker(Setting::look), picker(Setting::colour)}) {
        if (const std::optional<int> value = samples.value_at(point)) return Sample{&samples.setting, *value};
    }
    return std::nullopt;
}

void PalettePanel::draw(Canvas& canvas, char32_t chosen, const Meaning& paint, Vec2f pointer) const {
    const Swatch* hovered = swatch_at(pointer);
    const Boxf list = list_area();
    canvas.set_clip(list.grown(6, 0));
    for (const Heading& heading : headings_) {
        canvas.text(tile_kind_names[static_cast<std::size_t>(heading.kind)],
                    {list.left + 4, list.top + heading.top - scrolled_ + palette_heading_height / 2},
                    line_style(caption_size, Align::left, colours::hero));
    }
    for (std::size_t index = 0; index < swatches_.size(); ++index) {
        const Swatch& swatch = swatches_[index];
        const Boxf box = box_at(index);
        if (!box.overlaps(list)) continue;
        // A faint patch behind each, so that it is plain which character goes with which picture.
        const Colour patch = swatch.character == chosen ? colours::highlighter
                             : &swatch == hovered       ? colours::highlighter.faded(0.35F)
                                                        : colours::pencil.faded(0.1F);
        canvas.fill(box.grown(-1, -1), patch);
        draw_tile_icon(canvas, *swatch.info, theme_,
                       Boxf::at(box.corner() + Vec2f{4, 2}, {swatch_icon_size, swatch_icon_size}), swatch.settings);
        canvas.text(typed_as(swatch.character), {box.centre().x, box.bottom - 8},
                    line_style(caption_size, Align::centre));
    }
    canvas.set_clip(std::nullopt);
    if (farthest_scroll() > 0) {
        const float per_unit = list.height() / boxes_.back().bottom;
        const float top = list.top + scrolled_ * per_unit;
        canvas.line({list.right + 1, top}, {list.right + 1, top + list.height() * per_unit}, 3, colours::pencil);
    }
    if (arrangement_ != Arrangement::side_by_side) return;
    canvas.line({area_.left + 12, list.bottom + 2}, {area_.right - 14, list.bottom + 2}, 1.5F,
                colours::pencil.faded(0.5F));
    const bool asks_about_another = hovered != nullptr && hovered->character != chosen;
    if (!asks_about_another && tile_info(paint.symbol).settings.has(Setting::look))
        return draw_samples(canvas, paint, pointer);
    draw_description(canvas, hovered != nullptr ? *hovered : swatches_[index_of(chosen)]);
}

/// The heading names the sample under the pointer as if it were chosen.
void PalettePanel::draw_samples(Canvas& canvas, const Meaning& paint, Vec2f pointer) const {
    const TileInfo& tile = tile_info(paint.symbol);
    TileSettings named = settings_of(paint);
    if (tile.colour) named.colour_number = static_cast<int>(*tile.colour) + 1;
    if (const std::optional<Sample> sample = sample_at(pointer)) named.*sample->setting->member = sample->value;
    const std::string name =
        fmt::format("Look: {}, colour: {}", look_words[static_cast<std::size_t>(named.look_number)],
                    colour_words[static_cast<std::size_t>(named.colour_number)]);
    TextStyle style = line_style(caption_size, Align::left, colours::hero);
    style.scale = std::min(1.0F, (list_area().width() - 10) / canvas.measure(name, style).x);
    canvas.text(name, {area_.left + 12, list_area().bottom + 15}, style);
    for (const Setting setting : {Setting::look, Setting::colour})
        picker(setting).draw(canvas, tile, settings_of(paint), theme_);
}

void PalettePanel::draw_description(Canvas& canvas, const Swatch& swatch) const {
    const Boxf room{area_.left + 12, list_area().bottom + 2, area_.right - 14, area_.bottom - 2};
    TextStyle style = line_style(text_size::small, Align::left, colours::hero);
    const std::string name = meaning_text({swatch.info->symbol, swatch.settings});
    style.scale = std::min(1.0F, room.width() / canvas.measure(name, style).x);
    canvas.text(name, {room.left, room.top + 18}, style);
    canvas.text_in(swatch.info->help, {room.left, room.top + 32, room.right, room.bottom},
                   {.size = caption_size, .colour = colours::ink});
}

}  // namespace inkhop
