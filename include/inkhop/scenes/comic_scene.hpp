#pragma once

#include <memory>
#include <span>
#include <vector>

#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"
#include "inkhop/store/comics.hpp"
#include "inkhop/view/interface/comic_page.hpp"

namespace inkhop {

/// Inks a comic's panels one after another, and stays until anything is pressed.
class ComicScene : public Scene {
public:
    /// `comic` is one of that notebook's.
    ComicScene(Context& context, Notebook::Ptr notebook, const Comic& comic);

    void enter() override;
    void handle(const Event& event) override;
    Next update() override;
    void draw(Canvas& canvas, float alpha) const override;
    void draw_hints(Canvas& canvas) const override;
    std::string_view caption() const override { return title_; }
    std::optional<std::filesystem::path> notebook_folder() const override { return notebook_->folder(); }

    /// Those that are whole, and the one that is being inked.
    std::size_t panels_begun() const { return panels_begun_; }
    bool is_finished() const;

private:
    void begin_panel();
    float inked(float alpha) const;

    Context& context_;
    Notebook::Ptr notebook_;
    std::string title_;
    Music music_;
    std::vector<PanelName> names_;
    ComicPage page_;
    int ticks_ = 0;
    int ticks_on_panel_ = 0;
    std::size_t panels_begun_ = 0;
    bool closing_ = false;
};

/// Such as "After The Sharpener".
std::string title_of(const Comic& comic);

/// Shows those comics, in order, on the way to wherever `next` leads.
Next by_way_of(Context& context, const Notebook::Ptr& notebook, std::span<const Comic> comics, Next next);

}  // namespace inkhop
