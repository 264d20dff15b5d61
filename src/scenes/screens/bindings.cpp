#include "inkhop/platform/input/labels.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"

namespace inkhop {
namespace {

class BindingsScreen : public MenuScene {
public:
    BindingsScreen(Context& context, Theme theme, Device device)
        : MenuScene(context, device == Device::gamepad ? "Gamepad" : "Keyboard", {.theme = theme, .width = 680}),
          device_(device) {}

private:
    std::vector<Choice> choices() override {
        std::vector<Choice> list;
        list.reserve(bindable_actions.size() + 1);
        for (const Action action : bindable_actions) {
            list.push_back({row_for(action), [this, action] {
                                return Next::open(action_screen(context(), theme(), device_, action), Transition::cut);
                            }});
        }
        list.push_back({{"Reset all"}, [this] { return reset(); }});
        return list;
    }

    MenuRow row_for(Action action) const {
        const std::string label(action == Action::restart ? "Retry; hold to restart" : action_info(action).label);
        std::string bound;
        for (const KeyOrButton control : controls_on(device_, context().settings().bindings[action]))
            bound.append(bound.empty() ? "" : ",  ").append(control_label(control, context().controls.pad_family()));
        return {label, bound.empty() ? Remark{"none"} : Remark{bound, colours::hero}};
    }

    /// The other device keeps what it has.
    Next reset() {
        Settings settings = context().settings();
        const Bindings defaults;
        for (const Action action : bindable_actions) {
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
};

}  // namespace

std::unique_ptr<Scene> bindings_screen(Context& context, Theme theme, Device device) {
    return std::make_unique<BindingsScreen>(context, theme, device);
}

}  // namespace inkhop
