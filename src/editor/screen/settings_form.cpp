#include "inkhop/editor/screen/settings_form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "inkhop/core/input.hpp"
#include "inkhop/editor/model/thing_settings.hpp"
#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/editor/screen/look_picker.hpp"
#include "inkhop/editor/screen/setting_marks.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "screen/controls.hpp"

namespace inkhop {
namespace {

constexpr float settings_heading_height = 52;
constexpr float tallest_setting_row = 78;
constexpr float tallest_sample_row = 112;
constexpr float sample_label_height = 34;
constexpr int most_numbered_choices = 8;
constexpr int setting_notch = 5;
constexpr std::size_t most_typed_digits = 6;

bool is_choice(const SettingInfo& setting) {
    return !setting.words.empty() || setting.most - setting.least < most_numbered_choices;
}

bool has_samples(const SettingInfo& setting) {
    return picture_settings.has(setting.setting);
}

int choice_count(const SettingInfo& setting) {
    return setting.most - setting.least + 1;
}

/// A slider is finer at its low end, where the values in use are.
constexpr float slider_curve = 2.5F;

int value_at_share(float share, int lowest, int most) {
    const float value = static_cast<float>(lowest) + std::pow(share, slider_curve) * static_cast<float>(most - lowest);
    return std::clamp(static_cast<int>(std::lround(value / setting_notch)) * setting_notch, lowest, most);
}

float share_of_value(int value, int lowest, int most) {
    return std::pow(static_cast<float>(value - lowest) / static_cast<float>(most - lowest), 1 / slider_curve);
}

std::string value_words(const SettingInfo& setting, int value) {
    if (value < setting.least) return "none";
    if (!setting.words.empty()) return std::string(setting.words[static_cast<std::size_t>(value)]);
    if (setting.setting == Setting::speed) return fmt::format("{} px/s", value);
    if (setting.setting != Setting::period && setting.setting != Setting::phase) return std::to_string(value);
    return fmt::format("{} ({:.2f} s)", value, static_cast<double>(value) / ticks_per_second);
}

}  // namespace

std::vector<const SettingInfo*> SettingsForm::rows() const {
    return settings_taken_at(session_.parsed(), *session_.tuned());
}

int SettingsForm::value_of(const SettingInfo& setting) const {
    return session_.parsed().blueprint().settings_at(*session_.tuned()).*setting.member;
}

int SettingsForm::lowest_of(const SettingInfo& setting) const {
    return std::min(setting.least, session_.parsed().blueprint().map.info(*session_.tuned()).usual.*setting.member);
}

bool SettingsForm::handle(const KeyEvent& key) {
    if (key.modifiers.ctrl) return false;
    switch (key.key) {
        case Key::up: step({0, -1}); break;
        case Key::down: step({0, 1}); break;
        case Key::left: step({-1, 0}); break;
        case Key::right: step({1, 0}); break;
        case Key::enter:
        case Key::keypad_enter:
        case Key::escape:
            if (key.repeat) break;
            settle();
            session_.cancel();
            break;
        case Key::backspace:
            if (!typed_.empty()) typed_.pop_back();
            write_typed();
            break;
        case Key::forward_delete:
            typed_.clear();
            write_typed();
            settle();
            break;
        default: return false;
    }
    return true;
}

bool SettingsForm::type(std::string_view text) {
    if (text.find_first_not_of("0123456789") != std::string_view::npos) return false;
    if (is_choice(*rows()[focused_row()])) typed_.clear();
    typed_ = typed_.append(text).substr(0, most_typed_digits);
    write_typed();
    return true;
}

/// With no digits, or too few as yet, the value is the usual one.
void SettingsForm::write_typed() {
    const SettingInfo& setting = *rows()[focused_row()];
    session_.set_setting(setting, typed_.empty() ? setting.least - 1 : std::stoi(typed_));
}

void SettingsForm::step(Vec2i way) {
    settle();
    focus_ =
        static_cast<std::size_t>(floor_mod(static_cast<int>(focused_row()) + way.y, static_cast<int>(rows().size())));
    if (way.x == 0) return;
    const SettingInfo& setting = *rows()[focus_];
    int value = value_of(setting) + way.x * (is_choice(setting) ? 1 : setting_notch);
    if (is_choice(setting)) value = setting.least + floor_mod(value - setting.least, choice_count(setting));
    session_.set_setting(setting, std::max(value, way.x > 0 ? setting.least : lowest_of(setting)));
    settle();
}

void SettingsForm::press(Vec2f point) {
    settle();
    if (done_box().contains(point)) return static_cast<void>(session_.cancel());
    for (std::size_t row = 0; row < rows().size(); ++row) {
        if (!row_box(row).contains(point)) continue;
        focus_ = row;
        dragging_ = point.y >= control_box(row).top;
        return drag(point);
    }
}

void SettingsForm::drag(Vec2f point) {
    if (!dragging_ || !is_open()) return;
    const SettingInfo& setting = *rows()[focused_row()];
    if (has_samples(setting)) {
        const std::optional<int> sample = LookPicker{setting, control_box(focused_row())}.value_at(point);
        if (sample && *sample != value_of(setting)) session_.set_setting(setting, *sample);
        return;
    }
    const float share = share_along(control_box(focused_row()), point);
    const int value = is_choice(setting)
                          ? setting.least + static_cast<int>(share * static_cast<float>(choice_count(setting)))
                          : value_at_share(share, lowest_of(setting), setting.most);
    if (value != value_of(setting)) session_.set_setting(setting, value);
}

void SettingsForm::settle() {
    dragging_ = false;
    typed_.clear();
    if (is_open()) session_.release();
}

Boxf SettingsForm::row_box(std::size_t row) const {
    const float height = std::min(has_samples(*rows().front()) ? tallest_sample_row : tallest_setting_row,
                                  (area_.height() - settings_heading_height) / static_cast<float>(rows().size()));
    const float top = area_.top + settings_heading_height + height * static_cast<float>(row);
    return {area_.left + 8, top, area_.right - 12, top + height};
}

Boxf SettingsForm::control_box(std::size_t row) const {
    const Boxf box = row_box(row);
    if (has_samples(*rows()[row]))
        return {box.left + 4, box.top + std::min(sample_label_height, box.height() / 2), box.right - 4, box.bottom - 6};
    return Boxf{box.left, box.centre().y - 4, box.right, box.bottom - 4}.grown(is_choice(*rows()[row]) ? -6 : -20, 0);
}

Boxf SettingsForm::done_box() const {
    return Boxf::at({area_.right - 80, area_.top + 14}, {64, 32});
}

void SettingsForm::draw(Canvas& canvas) const {
    const TileInfo& info = session_.parsed().blueprint().map.info(*session_.tuned());
    canvas.text(info.name, {area_.left + 18, done_box().centre().y},
                line_style(text_size::small, Align::left, colours::hero));
    draw_small_button(canvas, done_box(), "Done", colours::white);
    for (std::size_t row = 0; row < rows().size(); ++row) draw_row(canvas, row);
    const Boxf room{area_.left + 18, row_box(rows().size()).top + 10, area_.right - 20, area_.bottom};
    if (room.height() < 100) return;
    const bool patrols = info.role == Role::mover && !is_cannon(info.tile);
    canvas.text_in(
        fmt::format("{}.{}", info.help,
                    patrols ? "\n\nA period is the time for the round trip, and takes the place of the speed." : ""),
        room, {.size = caption_size, .colour = colours::pencil});
}

void SettingsForm::draw_row(Canvas& canvas, std::size_t row) const {
    const SettingInfo& setting = *rows()[row];
    const Boxf box = row_box(row);
    const Boxf control = control_box(row);
    const int value = value_of(setting);
    const float line = (box.top + control.top) / 2 + 2;
    if (row == focused_row()) canvas.draw_panel(Art::highlight, box, colours::highlighter.faded(0.6F));
    canvas.text(setting.name, {box.left + 10, line}, line_style(text_size::small));
    const bool typing = row == focused_row() && !typed_.empty();
    canvas.text(typing ? typed_ + '_' : value_words(setting, value), {box.right - 10, line},
                line_style(text_size::small, Align::right, colours::hero));
    if (has_samples(setting)) {
        const Blueprint& level = session_.parsed().blueprint();
        const Cell cell = *session_.tuned();
        return LookPicker{setting, control}.draw(canvas, level.map.info(cell), level.settings_at(cell), level.theme);
    }
    if (!is_choice(setting))
        return draw_small_slider(canvas, control, share_of_value(value, lowest_of(setting), setting.most));

    const float each = control.width() / static_cast<float>(choice_count(setting));
    const bool is_group = setting.setting == Setting::group;
    for (int choice = 0; choice < choice_count(setting); ++choice) {
        const Boxf cap =
            Boxf::at({control.left + each * static_cast<float>(choice), control.top}, {each - 2, control.height()});
        draw_small_button(canvas, cap, is_group ? "" : value_words(setting, setting.least + choice),
                          setting.least + choice == value ? lerp(colours::blue, colours::white, 0.5F) : colours::white);
        if (is_group) draw_group_badge(canvas, static_cast<Group>(choice), cap.centre() - Vec2f{0, 2}, 0.8F);
    }
}

}  // namespace inkhop
