#include "inkhop/scenes/comic_scene.hpp"
#include "inkhop/scenes/screens.hpp"
#include "inkhop/shell/menu_scene.hpp"

namespace inkhop {
namespace {

class ComicsScreen : public MenuScene {
public:
    ComicsScreen(Context& context, Notebook::Ptr notebook)
        : MenuScene(context, "Comics", {.theme = Theme::copybook, .width = 620}),
          notebook_(std::move(notebook)),
          comics_(comics_reached(*notebook_, context.saves.progress())) {}

    void enter() override {
        MenuScene::enter();
        context().audio.play_music(Music::title);
    }

    std::optional<std::filesystem::path> notebook_folder() const override { return notebook_->folder(); }

private:
    std::vector<Choice> choices() override {
        std::vector<Choice> list;
        list.reserve(comics_.size() + 1);
        for (const Comic& comic : comics_) {
            list.push_back({{title_of(comic)}, [this, &comic] {
                                return Next::open(std::make_unique<ComicScene>(context(), notebook_, comic));
                            }});
        }
        list.push_back({{"Back"}, [this] { return go_back(); }});
        return list;
    }

    void draw_behind(Canvas& canvas, float /*alpha*/) const override { draw_comic_paper(canvas); }

    Notebook::Ptr notebook_;
    std::vector<Comic> comics_;
};

}  // namespace

std::unique_ptr<Scene> comics_screen(Context& context, Notebook::Ptr notebook) {
    return std::make_unique<ComicsScreen>(context, std::move(notebook));
}

}  // namespace inkhop
