#include "any_press.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "traced_page.hpp"

namespace inkhop {
namespace {

class WholePageScreen : public Scene {
public:
    WholePageScreen(Context& context, const PlayScene& play)
        : context_(context), page_(context, play, {play.name(), play.byline()}, Tracing::at_once) {}

    void handle(const Event& event) override { closing_ = closing_ || is_press(event); }

    Next update() override {
        page_.advance();
        return closing_ ? Next::back(Transition::cut) : Next{};
    }

    void draw(Canvas& canvas, float alpha) const override { page_.draw(canvas, alpha); }
    void draw_hints(Canvas& canvas) const override { draw_menu_prompts(canvas, context_.controls, "", "Back"); }
    bool is_still() const override { return page_.is_done() && !closing_; }
    std::string_view caption() const override { return "The page"; }

private:
    Context& context_;
    TracedPage page_;
    bool closing_ = false;
};

}  // namespace

std::unique_ptr<Scene> whole_page_screen(Context& context, const PlayScene& play) {
    return std::make_unique<WholePageScreen>(context, play);
}

}  // namespace inkhop
