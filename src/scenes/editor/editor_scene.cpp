#include "inkhop/scenes/editor/editor_scene.hpp"

#include <fmt/core.h>

#include <utility>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/editor/jump_arc.hpp"

namespace inkhop {
namespace {

/// A level opens no smaller than is easy to paint, even if not all of it is then in sight.
constexpr float least_opening_tile = 22;

bool is_shipped_level(const Resources& resources, const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path within = relative(path, resources.levels, ignored);
    return !within.empty() && *within.begin() != ".." && is_regular_file(path, ignored);
}

}  // namespace

EditorScene::EditorScene(Context& context, EditedFile file, std::optional<RuleSet> forced_rules)
    : context_(context),
      forced_rules_(forced_rules),
      file_(std::move(file)),
      bench_(file_.opened()),
      keeper_(context, file_, bench_),
      proofreader_(forced_rules),
      plan_(file_.opened(), forced_rules),
      input_(bench_, plan_),
      next_(keeper_.offer_recovery()) {
    refresh();
    plan_.fit(least_opening_tile);
}

void EditorScene::enter() {
    covered_ = false;
    context_.events.set_text_input(true);
    context_.audio.stop_music();
    input_.let_go();
    if (form_) form_->settle();
    refresh();
    stir();
}

void EditorScene::leave() {
    context_.events.set_text_input(false);
}

void EditorScene::handle(const Event& event) {
    stir();
    if (!next_.stays()) return;
    attempt([&] { std::visit([this](const auto& happened) { this->on(happened); }, event); });
}

Next EditorScene::update() {
    restless_ticks_ = std::max(restless_ticks_ - 1, 0);
    attempt([&] {
        follow_gamepad();
        input_.update();
    });
    // A change from outside waits for the end of a stroke.
    if (next_.stays() && !input_.is_dragging()) {
        const Manuscript::Ptr before = bench_.document().shown();
        next_ = keeper_.watch();
        if (form_ && before != bench_.document().shown()) form_->settle();
    }
    refresh();
    if (proofreader_.follow(bench_.document().shown())) stir();
    covered_ = !next_.opening.empty();
    if (covered_) context_.events.set_text_input(false);
    return std::exchange(next_, {});
}

bool EditorScene::is_still() const {
    return restless_ticks_ == 0 && !input_.is_dragging() && next_.stays() && plan_.area() == layout().plan;
}

bool EditorScene::agrees_to_quit() {
    input_.let_go();
    Next leaving = keeper_.leave(Departure::quit);
    if (leaving.opening.empty()) return true;
    next_ = std::move(leaving);
    return false;
}

EditorLayout EditorScene::layout() const {
    return EditorLayout::of(context_.canvas.size(), form_ ? DetailsForm::width : PalettePanel::width);
}

void EditorScene::attempt(FunctionRef<void()> edit) {
    try {
        edit();
    } catch (const RefusedEdit& refusal) {
        input_.let_go();
        if (form_) form_->settle();
        complain(refusal.what());
    }
}

void EditorScene::complain(std::string words) {
    remark_ = std::move(words);
    remark_colour_ = palette::red;
    context_.audio.play(Sound::error);
}

void EditorScene::refresh() {
    const EditorLayout parts = layout();
    plan_.set_area(parts.plan, context_.canvas.size());
    palette_.set_area(parts.side);
    if (form_) form_->set_area(parts.side);
    if (form_ && form_->focused().sign) plan_.reveal(*form_->focused().sign);
    caption_ = fmt::format("Editing {}{}", path_to_utf8(file_.path().filename()),
                           bench_.document().is_unsaved() ? " (unsaved)" : "");

    const Manuscript::Ptr& shown = bench_.document().shown();
    if (shown == refreshed_) return;
    if (refreshed_ && refreshed_->grid().size() != shown->grid().size()) trail_.clear();
    if (refreshed_ && input_.is_dragging()) context_.audio.play(Sound::paint);
    refreshed_ = shown;
    plan_.show(shown);
    if (!input_.is_dragging()) plan_.pan({});
    palette_.show(*shown);
    if (!arc_.empty()) arc_ = jump_arc(plan_.level().rules());
    if (shown->tile_of(bench_.ink()) == nullptr && !bench_.is_pressed()) bench_.choose_ink('#');
    stir();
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
