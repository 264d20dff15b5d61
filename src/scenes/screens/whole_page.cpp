#include <algorithm>

#include "any_press.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"
#include "inkhop/view/interface/hero_marks.hpp"
#include "traced_page.hpp"

namespace inkhop {
namespace {

class WholePageScreen : public Scene {
public:
    WholePageScreen(Context& context, const PlayScene& play)
        : context_(context), play_(play), page_(context, play, Tracing::at_once) {}

    void handle(const Event& event) override { closing_ = closing_ || is_press(event); }

    Next update() override {
        page_.advance();
        return closing_ ? Next::back(Transition::cut) : Next{};
    }

    void draw(Canvas& canvas, float alpha) const override {
        const PageLayout page = lay_out_page(play_.level(), canvas.size());
        page_.draw(canvas, page, alpha);
        if (!page_.is_done()) return;
        Vec2f hero = page.camera.to_screen(to_pixels(play_.level().hero_box())).centre();
        hero.y = std::clamp(hero.y, page.picture.top, page.picture.bottom);
        draw_you_are_here(canvas, hero);
    }

    void draw_hints(Canvas& canvas) const override { draw_menu_prompts(canvas, context_.controls, "", "Back"); }
    bool is_still() const override { return page_.is_done() && !closing_; }
    std::string_view caption() const override { return "The page"; }

private:
    Context& context_;
    const PlayScene& play_;
    TracedPage page_;
    bool closing_ = false;
};

}  // namespace

std::unique_ptr<Scene> whole_page_screen(Context& context, const PlayScene& play) {
    return std::make_unique<WholePageScreen>(context, play);
}

}  // namespace inkhop
