#include "inkhop/editor/screen/editor_scene.hpp"

#include <fmt/format.h>

#include <utility>

#include "inkhop/core/path.hpp"
#include "screen/editor_drawing.hpp"

namespace inkhop {
namespace {

bool is_shipped_level(const Resources& resources, const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path within = relative(path, resources.levels, ignored);
    return !within.empty() && *within.begin() != ".." && is_regular_file(path, ignored);
}

}  // namespace

EditorScene::EditorScene(Context& context, EditedFile file, std::optional<RuleSet> forced_rules)
    : work_(context, std::move(file), forced_rules) {}

void EditorScene::enter() {
    stacking_ = Stacking::on_top;
    ask_for_text();
    work_.context.audio.stop_music();
    work_.input.let_go();
    if (work_.form) work_.form->settle();
    refresh();
    stir();
}

void EditorScene::leave() {
    work_.context.events.stop_text();
}

void EditorScene::ask_for_text() {
    EventQueue& events = work_.context.events;
    if (stacking_ == Stacking::under_card) return events.stop_text();
    work_.form ? events.start_typing(work_.context.canvas.to_pixels(work_.form->focused_box()))
               : events.start_taking_characters();
}

void EditorScene::handle(const Event& event) {
    stir();
    if (!work_.next.stays()) return;
    attempt([&] { router_.route(event); });
}

Next EditorScene::update() {
    restless_ticks_ = std::max(restless_ticks_ - 1, 0);
    attempt([&] {
        if (router_.follow_gamepad()) stir();
        router_.follow_drag();
        work_.input.update();
    });
    // A change from outside waits for the end of a stroke.
    if (work_.next.stays() && !work_.input.is_dragging()) {
        const ParsedLevelFile::Ptr before = work_.session.document().shown();
        work_.next = work_.keeper.watch();
        if (work_.form && before != work_.session.document().shown()) work_.form->settle();
    }
    refresh();
    // A stroke is checked when it is done.
    const Document& document = work_.session.document();
    if (work_.checker.follow(work_.session.is_stroking() ? document.settled() : document.shown())) stir();
    stacking_ = work_.next.opening.empty() ? Stacking::on_top : Stacking::under_card;
    ask_for_text();
    return std::exchange(work_.next, {});
}

bool EditorScene::is_still() const {
    return restless_ticks_ == 0 && !work_.input.is_dragging() && work_.next.stays() && !work_.view.is_behind() &&
           work_.view.area() == work_.layout().view;
}

bool EditorScene::agrees_to_quit() {
    attempt([&] { work_.input.let_go(); });
    Next leaving = work_.keeper.leave(Departure::quit);
    if (leaving.opening.empty()) return true;
    work_.next = std::move(leaving);
    return false;
}

void EditorScene::draw(Canvas& canvas, float /*alpha*/) const {
    draw_editor(canvas, work_, stacking_);
}

void EditorScene::attempt(FunctionRef<void()> edit) {
    try {
        edit();
    } catch (const RefusedEdit& refusal) {
        // What a stroke has painted so far is kept, unless that is refused too.
        attempt([&] { work_.input.let_go(); });
        work_.settings.settle();
        if (work_.form) work_.form->settle();
        work_.complain(refusal.what());
    }
}

void EditorScene::refresh() {
    if (work_.refresh()) stir();
    caption_ = fmt::format("Editing {}{}", path_to_utf8(work_.file.path().filename()),
                           work_.session.document().is_unsaved() ? " (unsaved)" : "");
}

std::unique_ptr<Scene> editor_screen(Context& context, const std::filesystem::path& path, ShippedLevels shipped,
                                     std::optional<RuleSet> forced_rules) {
    EditedFile file(path, context.data_folder);
    if (shipped == ShippedLevels::copied && is_shipped_level(context.resources, path)) {
        file.move_to_my_levels();
        context.notices.post("This level comes with the game, so saving makes a copy in My levels.");
    }
    return std::make_unique<EditorScene>(context, std::move(file), forced_rules);
}

}  // namespace inkhop
