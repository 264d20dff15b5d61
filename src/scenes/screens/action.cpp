#include <fmt/format.h>

#include <array>

#include "inkhop/platform/input/labels.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

/// Every button of a pad can be bound, so none is left to cancel with: waiting does that.
constexpr int capture_patience_ticks = 5 * ticks_per_second;

std::string labels_of(const std::vector<Action>& actions) {
    std::string text;
    for (const Action action : actions) text.append(text.empty() ? "" : " and ").append(action_info(action).label);
    return text;
}

void save_bindings(Context& context, const Bindings& bindings) {
    Settings settings = context.settings();
    settings.bindings = bindings;
    context.change_settings(settings);
}

/// Asks before a key or button is taken from another action.
class ClashCard : public MenuScene {
public:
    ClashCard(Context& context, Theme theme, const std::string& control, std::string rivals, Action action,
              Bindings if_moved)
        : MenuScene(context, fmt::format("{} is used for {}", control, rivals), {.theme = theme, .width = 720}),
          rivals_(std::move(rivals)),
          action_(action),
          if_moved_(std::move(if_moved)) {}

private:
    std::vector<Choice> choices() override {
        return {{{"Keep it for " + rivals_}, [this] { return go_back(); }},
                {{fmt::format("Move it to {}", action_info(action_).label)}, [this] {
                     save_bindings(context(), if_moved_);
                     return go_back();
                 }}};
    }
    Next go_back() override { return Next::back(Transition::cut); }

    std::string rivals_;
    Action action_;
    Bindings if_moved_;
};

class ActionScreen : public MenuScene {
public:
    ActionScreen(Context& context, Theme theme, Device device, Action action)
        : MenuScene(context, std::string(action_info(action).label), {.theme = theme, .width = 680}),
          device_(device),
          action_(action) {}

    void leave() override { context().controls.cancel_capture(); }
    bool is_still() const override { return !ticks_capturing_ && MenuScene::is_still(); }

    void handle(const Event& event) override {
        if (!ticks_capturing_) MenuScene::handle(event);
    }

    Next update() override {
        if (!ticks_capturing_) return MenuScene::update();
        Controls& controls = context().controls;
        if (++*ticks_capturing_ > capture_patience_ticks) controls.cancel_capture();
        if (controls.is_capturing()) return {};
        const std::optional<KeyOrButton> captured = controls.take_captured();
        Next next = captured ? add(*captured) : Next{};
        ticks_capturing_.reset();
        controls.forget_presses();
        refresh();
        return next;
    }

    void draw_hints(Canvas& canvas) const override {
        if (!ticks_capturing_) return MenuScene::draw_hints(canvas);
        draw_prompts(canvas, std::array{Prompt{key_label(Key::escape), "Cancel"}});
    }

private:
    const Bindings& bindings() const { return context().settings().bindings; }
    std::string_view noun() const { return device_ == Device::gamepad ? "button" : "key"; }
    std::string label_of(KeyOrButton control) const { return control_label(control, context().controls.pad_family()); }

    Next go_back() override { return Next::back(Transition::cut); }

    std::vector<Choice> choices() override {
        std::vector<Choice> list = {{adding_row(), [this] { return begin_capture(); }}};
        for (const KeyOrButton control : controls_on(device_, bindings()[action_])) {
            MenuRow row{"Remove " + label_of(control)};
            if (!bindings().can_remove(action_, control)) {
                row.control = Remark{"", {}, Art::padlock};
                row.help = why_it_stays(action_, control);
            }
            list.push_back({std::move(row), [this, control] { return remove(control); }});
        }
        return list;
    }

    MenuRow adding_row() const {
        std::string label = fmt::format("Add a {}", noun());
        if (ticks_capturing_)
            return {label, Remark{fmt::format("press a {}, or wait", noun()), colours::red},
                    "Waiting changes nothing."};
        if (!refusal_.empty()) return {label, Remark{"not added", colours::red, Art::cross}, refusal_};
        return {label,
                {},
                action_ == Action::restart ? "A tap goes back to the last flag. A hold starts the level again."
                                           : "The others stay. Signs and prompts name the first."};
    }

    std::string why_it_stays(Action holder, KeyOrButton control) const {
        if (control == KeyOrButton(Key::escape)) return why_it_is_kept(control);
        return fmt::format("{0} is the only {1} for {2}. Give {2} another first.", label_of(control), noun(),
                           action_info(holder).label);
    }

    std::string why_it_is_kept(KeyOrButton control) const {
        return fmt::format("The game keeps {} for {}.", label_of(control), kept_for(control));
    }

    /// Empty if it can be added, if need be by taking it from another action.
    std::string why_not_add(KeyOrButton control) const {
        if (!kept_for(control).empty()) return why_it_is_kept(control);
        if (bindings().has(action_, control)) return fmt::format("{} does this already.", label_of(control));
        for (const Action rival : bindings().rivals(action_, control)) {
            if (!bindings().can_remove(rival, control)) return why_it_stays(rival, control);
        }
        return {};
    }

    Next begin_capture() {
        refusal_.clear();
        ticks_capturing_ = 0;
        context().controls.begin_capture(device_);
        return {};
    }

    Next add(KeyOrButton control) {
        Bindings changed = bindings();
        if (!changed.take_over(action_, control)) {
            refusal_ = why_not_add(control);
            context().audio.play(Sound::error);
            return {};
        }
        context().audio.play(Sound::menu_accept);
        if (const std::vector<Action> rivals = bindings().rivals(action_, control); !rivals.empty()) {
            return Next::open(
                std::make_unique<ClashCard>(context(), theme(), label_of(control), labels_of(rivals), action_, changed),
                Transition::cut);
        }
        save_bindings(context(), changed);
        return {};
    }

    Next remove(KeyOrButton control) {
        Bindings changed = bindings();
        if (changed.remove(action_, control)) {
            save_bindings(context(), changed);
            refusal_.clear();
            select(0);  // or a second press would remove the next one
        } else {
            context().audio.play(Sound::locked);
        }
        return {};
    }

    Device device_;
    Action action_;
    std::optional<int> ticks_capturing_;
    std::string refusal_;  ///< why the last press was not added
};

}  // namespace

std::unique_ptr<Scene> action_screen(Context& context, Theme theme, Device device, Action action) {
    return std::make_unique<ActionScreen>(context, theme, device, action);
}

}  // namespace inkhop
