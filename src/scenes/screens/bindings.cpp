#include <array>

#include "inkhop/platform/input/labels.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"

namespace inkhop {
namespace {

/// Every button of a pad can be bound, so none is left to cancel with: waiting does that.
constexpr int capture_patience_ticks = 5 * ticks_per_second;

class BindingsScreen : public MenuScene {
public:
    BindingsScreen(Context& context, Theme theme, Device device)
        : MenuScene(context, device == Device::gamepad ? "Gamepad" : "Keyboard", {.theme = theme, .width = 680}),
          device_(device) {}

    void leave() override { context().controls.cancel_capture(); }
    bool is_still() const override { return !capturing_ && MenuScene::is_still(); }

    void handle(const Event& event) override {
        if (!capturing_) MenuScene::handle(event);
    }

    Next update() override {
        if (!capturing_) return MenuScene::update();
        Controls& controls = context().controls;
        if (++ticks_waited_ > capture_patience_ticks) controls.cancel_capture();
        if (const auto captured = controls.take_captured()) {
            Settings settings = context().settings();
            std::visit([&](auto pressed) { settings.bindings.rebind(*capturing_, pressed); }, *captured);
            context().change_settings(settings);
            context().audio.play(Sound::menu_accept);
        }
        if (!controls.is_capturing()) {
            capturing_.reset();
            controls.forget_presses();
            refresh();
        }
        return {};
    }

private:
    std::vector<Choice> choices() override {
        std::vector<Choice> list;
        list.reserve(all_actions.size() + 1);
        for (const Action action : all_actions)
            list.push_back({row_for(action), [this, action] { return capture(action); }});
        list.push_back({{"Reset all"}, [this] { return reset(); }});
        return list;
    }

    MenuRow row_for(Action action) const {
        const std::string label(action_info(action).label);
        if (capturing_ == action)
            return {label, Remark{device_ == Device::gamepad ? "press a button, or wait" : "press a key, or wait",
                                  colours::red}};
        std::string bound;
        const auto add = [&](std::string_view name) { bound.append(bound.empty() ? "" : ",  ").append(name); };
        const Binding& binding = context().settings().bindings[action];
        if (device_ == Device::gamepad) {
            for (const Button button : binding.buttons) add(button_label(button, context().controls.pad_family()));
        } else {
            for (const Key key : binding.keys) add(key_label(key));
        }
        return {label, bound.empty() ? Remark{"none"} : Remark{bound, colours::hero}};
    }

    Next capture(Action action) {
        capturing_ = action;
        ticks_waited_ = 0;
        context().controls.forget_presses();
        context().controls.begin_capture(device_);
        return {};
    }

    /// The other device keeps what it has.
    Next reset() {
        Settings settings = context().settings();
        const Bindings defaults;
        for (const Action action : all_actions) {
            if (device_ == Device::gamepad) {
                settings.bindings[action].buttons = defaults[action].buttons;
            } else {
                settings.bindings[action].keys = defaults[action].keys;
            }
        }
        context().change_settings(settings);
        return {};
    }

    Device device_;
    std::optional<Action> capturing_;
    int ticks_waited_ = 0;
};

}  // namespace

std::unique_ptr<Scene> bindings_screen(Context& context, Theme theme, Device device) {
    return std::make_unique<BindingsScreen>(context, theme, device);
}

}  // namespace inkhop
