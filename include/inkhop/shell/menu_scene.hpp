#pragma once

#include <functional>

#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"
#include "inkhop/view/interface/menu.hpp"

namespace inkhop {

/// A row of a menu, and what it does.
struct Choice {
    MenuRow row;
    std::function<Next()> choose{};
    std::function<void(int)> slide{};
};

/// A screen that is a list of choices: by default a card with a heading, over a world's landscape.
class MenuScene : public Scene {
public:
    void enter() override { refresh(); }
    void handle(const Event& event) override;
    Next update() override;
    void draw(Canvas& canvas, float alpha) const override;
    void draw_hints(Canvas& canvas) const override;
    bool is_still() const override { return next_.stays(); }
    std::string_view caption() const override { return heading_; }

    const Menu& menu() const { return menu_; }

protected:
    struct Look {
        Theme theme = Theme::green;
        float width = 520;
        float summary_height = 0;  ///< room between the heading and the rows, for draw_summary
        std::string_view back_label = "Back";
    };

    MenuScene(Context& context, std::string heading, Look look);

    /// Asked for again after every action, so that the rows show what is so.
    virtual std::vector<Choice> choices() = 0;
    virtual Next go_back() { return Next::back(is_overlay() ? Transition::cut : Transition::wipe); }
    virtual std::string_view back_label() const { return look_.back_label; }
    virtual Boxf card_box() const;
    virtual void draw_behind(Canvas& canvas, float alpha) const;
    virtual void draw_summary(Canvas& /*canvas*/, const Boxf& /*room*/) const {}

    void refresh();
    void select(std::size_t row) { menu_.select(row); }
    Context& context() const { return context_; }
    Theme theme() const { return look_.theme; }
    float card_height() const;

private:
    void act(std::optional<MenuAction> action);
    void click(const MouseButtonEvent& event);
    void back_out();
    float rows_top() const;
    float help_height() const;
    void lay_out();

    Context& context_;
    std::string heading_;
    Look look_;
    std::vector<Choice> choices_;
    Menu menu_;
    Next next_;
};

/// Select and go back, named for the device last used.
void draw_menu_prompts(Canvas& canvas, const Controls& controls, std::string_view accept_label,
                       std::string_view back_label);
/// The right button anywhere, or the left on the prompt for going back.
bool is_click_to_go_back(const MouseButtonEvent& event, const Context& context, std::string_view back_label);

}  // namespace inkhop
