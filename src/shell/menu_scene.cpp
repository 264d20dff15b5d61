#include "inkhop/shell/menu_scene.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "inkhop/platform/input/labels.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/level_view.hpp"

namespace inkhop {
namespace {

constexpr float card_padding = 26;
constexpr float heading_height = 66;
constexpr float tallest_card = 640;

Prompt back_prompt(const Controls& controls, std::string_view label) {
    return {prompt_label(controls, MenuCommand::back), label};
}

}  // namespace

void draw_menu_prompts(Canvas& canvas, const Controls& controls, std::string_view accept_label,
                       std::string_view back_label) {
    const std::string accept_key = accept_label.empty() ? "" : prompt_label(controls, MenuCommand::accept);
    draw_prompts(canvas, std::array{Prompt{accept_key, accept_label}, back_prompt(controls, back_label)});
}

bool is_click_to_go_back(const MouseButtonEvent& event, const Context& context, std::string_view back_label) {
    if (!event.down) return false;
    return event.button == MouseButton::right || event.button == MouseButton::back ||
           prompt_at(context.canvas, std::array{back_prompt(context.controls, back_label)},
                     context.canvas.to_units(event.position));
}

MenuScene::MenuScene(Context& context, std::string heading, Look look)
    : context_(context), heading_(std::move(heading)), look_(look) {}

void MenuScene::refresh() {
    choices_ = choices();
    std::vector<MenuRow> rows;
    rows.reserve(choices_.size());
    for (const Choice& choice : choices_) rows.push_back(choice.row);
    menu_.set_rows(std::move(rows));
    lay_out();
}

float MenuScene::rows_top() const {
    return card_padding + (heading_.empty() ? 0 : heading_height) + look_.summary_height;
}

float MenuScene::help_height() const {
    const bool any = std::any_of(choices_.begin(), choices_.end(), [](const Choice& c) { return !c.row.help.empty(); });
    return any ? 58 : 0;
}

float MenuScene::card_height() const {
    const float around = rows_top() + help_height() + card_padding;
    const auto rows_that_fit = static_cast<std::size_t>((tallest_card - around) / Menu::row_height);
    return around + static_cast<float>(std::min(choices_.size(), rows_that_fit)) * Menu::row_height;
}

Boxf MenuScene::card_box() const {
    return centred_box(context_.canvas.size(), {look_.width, card_height()}).moved({0, -18});
}

void MenuScene::lay_out() {
    const Boxf card = card_box();
    menu_.set_area({card.left + card_padding, card.top + rows_top(), card.right - card_padding,
                    card.bottom - card_padding - help_height()});
}

void MenuScene::handle(const Event& event) {
    if (!next_.stays()) return;
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        // A mouse that is merely lying there must not take the selection from the keyboard.
        if (context_.controls.last_device() == Device::mouse)
            act(menu_.hover(context_.canvas.to_units(move->position)));
    } else if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
        click(*button);
    } else if (const auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
        act(menu_.scroll(-sign_of(wheel->notches.y)));
    } else if (std::holds_alternative<FocusEvent>(event)) {
        menu_.release();
    }
}

void MenuScene::click(const MouseButtonEvent& event) {
    if (!event.down) return menu_.release();
    if (is_click_to_go_back(event, context_, back_label())) return back_out();
    if (event.button == MouseButton::left) act(menu_.press(context_.canvas.to_units(event.position)));
}

Next MenuScene::update() {
    lay_out();
    while (next_.stays()) {
        const std::optional<MenuCommand> command = context_.controls.take_menu_command();
        if (!command) break;
        *command == MenuCommand::back ? back_out() : act(menu_.obey(*command));
    }
    return std::exchange(next_, {});
}

void MenuScene::back_out() {
    context_.audio.play(Sound::menu_back);
    next_ = go_back();
}

void MenuScene::act(std::optional<MenuAction> action) {
    if (!action) return;
    context_.audio.play(action->kind == MenuAction::Kind::chosen ? Sound::menu_accept : Sound::menu_move);
    if (action->kind == MenuAction::Kind::selected) return;
    const Choice& choice = choices_[menu_.selected()];
    if (action->kind == MenuAction::Kind::slid) {
        choice.slide(action->value);
    } else {
        next_ = choice.choose();
    }
    if (next_.stays()) refresh();
}

void MenuScene::draw_behind(Canvas& canvas, float /*alpha*/) const {
    is_overlay() ? draw_veil(canvas) : draw_backdrop(canvas, look_.theme);
}

void MenuScene::draw(Canvas& canvas, float alpha) const {
    draw_behind(canvas, alpha);
    const Boxf card = card_box();
    const Boxf inside = card.grown(-card_padding, -card_padding);
    draw_card(canvas, card);
    if (!heading_.empty()) {
        draw_heading(canvas, heading_, {card.centre().x, inside.top + 26}, inside.width() - 60,
                     colours::crayon(look_.theme));
    }
    draw_summary(canvas,
                 {inside.left, card.top + rows_top() - look_.summary_height, inside.right, card.top + rows_top()});
    menu_.draw(canvas);
    if (!choices_.empty()) {
        const TextStyle style = {
            .size = text_size::small, .colour = colours::hero, .align = Align::centre, .anchor = Anchor::middle};
        canvas.text_in(choices_[menu_.selected()].row.help,
                       {inside.left, inside.bottom - help_height() + 10, inside.right, inside.bottom + 6}, style);
    }
}

void MenuScene::draw_hints(Canvas& canvas) const {
    draw_menu_prompts(canvas, context_.controls, "Choose", back_label());
}

}  // namespace inkhop
