#include "inkhop/scenes/opening.hpp"
#include "inkhop/scenes/screens.hpp"
#include "shelf_actions.hpp"

namespace inkhop {
namespace {

class NotebookCard : public MenuScene {
public:
    NotebookCard(Context& context, Notebook::Ptr notebook)
        : MenuScene(context, notebook->info().name, {.theme = Theme::yellow, .width = 560}),
          notebook_(std::move(notebook)) {}

    bool is_overlay() const override { return true; }

private:
    std::vector<Choice> choices() override {
        const NotebookInfo& info = notebook_->info();
        const bool has_levels = !notebook_->levels().empty();
        std::vector<Choice> list;
        if (has_levels)
            list.push_back({{"Play"}, [this] { return open_notebook(context(), notebook_).after_closing(1); }});
        if (notebook_->levels().size() > 1) {
            list.push_back(
                {{"Timed runs"}, [this] { return Next::open(courses_screen(context(), notebook_)).after_closing(1); }});
        }
        if (notebook_->is_mine()) {
            list.push_back({{"Make and arrange levels"},
                            [this] { return Next::open(level_list_screen(context(), notebook_)).after_closing(1); }});
        }
        if (has_levels) list.push_back({{"Share"}, [this] { return share_notebook(context(), *notebook_); }});
        if (notebook_->owner() == Owner::player) {
            list.push_back({{"Rename"}, [this] { return ask_for_name(); }});
            list.push_back({{"Author"}, [this, &info] { return ask_for("Who made it?", "author", info.author); }});
            list.push_back({{"About"}, [this, &info] { return ask_for("What is it about?", "about", info.about); }});
        }
        if (notebook_->owner() != Owner::my_levels) {
            add_shifts(list, context(), notebook_->folder(), info.name);
            list.push_back(deletion(context(), notebook_->folder(), info.name));
        }
        return list;
    }

    Next ask_for_name() {
        const auto take = [&shared = context(), notebook = notebook_](const std::string& name) {
            return rearrange(shared, [&] { return renaming_notebook(*notebook, name); });
        };
        return ask({"Rename", notebook_->info().name, take});
    }

    Next ask_for(std::string heading, std::string_view key, const std::string& now) {
        const auto take = [&shared = context(), notebook = notebook_, key](const std::string& value) {
            return rearrange(shared, [&] { return describing_notebook(*notebook, key, value); });
        };
        return ask({.heading = std::move(heading), .text = now, .take = take, .may_be_empty = true});
    }

    Next ask(TextQuestion question) {
        return Next::open(text_card(context(), std::move(question)), Transition::cut).after_closing(1);
    }

    Notebook::Ptr notebook_;
};

}  // namespace

std::unique_ptr<Scene> notebook_card(Context& context, Notebook::Ptr notebook) {
    return std::make_unique<NotebookCard>(context, std::move(notebook));
}

}  // namespace inkhop
