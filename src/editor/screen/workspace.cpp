#include "inkhop/editor/screen/workspace.hpp"

namespace inkhop {
namespace {

/// A level opens no smaller than is easy to paint, even if not all of it is then in sight.
constexpr float least_opening_tile = 22;
/// Their widths beside the level, and their heights below it.
constexpr Vec2f palette_panel{PalettePanel::width, 262};
constexpr Vec2f form_panel{DetailsForm::width, 350};

}  // namespace

Workspace::Workspace(Context& shared, EditedFile opened, std::optional<RuleSet> rules)
    : context(shared),
      forced_rules(rules),
      file(std::move(opened)),
      session(file.opened()),
      keeper(context, file, session),
      checker(rules),
      view(file.opened(), rules),
      input(session, view),
      settings(session),
      next(keeper.offer_recovery()) {
    refresh();
    view.fit(least_opening_tile);
}

EditorLayout Workspace::layout() const {
    return EditorLayout::of(context.canvas.size(), form ? form_panel : palette_panel);
}

bool Workspace::refresh() {
    const EditorLayout parts = layout();
    view.set_area(parts.view, context.canvas.size());
    if (!form) palette.set_area(parts.side, parts.arrangement);
    settings.set_area(parts.side);
    if (session.tool() != Tool::tune && view.tick() != 0) view.set_tick(0);
    if (form) form->set_area(parts.side);
    if (form && form->focused().sign) view.reveal(*form->focused().sign);

    if (heard != session.grid()) {
        heard = session.grid();
        if (input.is_dragging()) context.audio.play(Sound::paint);
    }

    const ParsedLevelFile::Ptr& latest = session.document().shown();
    if (latest == shown) {
        const bool caught_up = view.catch_up();
        if (caught_up && arcs && form) arcs = jump_arcs(view.level().rules());
        return caught_up;
    }
    if (shown && shown->grid().size() != latest->grid().size()) trail.clear();
    shown = latest;
    view.show(shown);
    view.catch_up();
    if (!input.is_dragging()) view.pan({});
    palette.show(*shown);
    if (arcs) arcs = jump_arcs(view.level().rules());
    if (shown->tile_of(session.chosen_tile()) == nullptr && !session.is_pressed()) session.choose_tile('#');
    return true;
}

void Workspace::choose_tile(char32_t character) {
    input.let_go();
    session.choose_tile(character);
    palette.reveal(character);
}

void Workspace::open_form() {
    const std::optional<Cell> cell = input.shows_cursor() ? std::optional(input.cursor()) : std::nullopt;
    session.put_down();
    if (!form) before_form = view.viewpoint();
    if (session.tuned()) session.cancel();
    form.emplace(session, EditorLayout::of(context.canvas.size(), form_panel).side);
    if (cell) form->focus_sign(*cell);
    refresh();
}

void Workspace::close_form() {
    session.release();
    if (form) view.return_to(before_form);
    form.reset();
    refresh();
}

void Workspace::complain(std::string words) {
    remark = {std::move(words), colours::red};
    context.audio.play(Sound::error);
}

}  // namespace inkhop
