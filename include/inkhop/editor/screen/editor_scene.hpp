#pragma once

#include <memory>
#include <string>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/editor/screen/event_router.hpp"

namespace inkhop {

/// The level editor, as a scene.
class EditorScene : public Scene {
public:
    EditorScene(Context& context, EditedFile file, std::optional<RuleSet> forced_rules = {});

    void enter() override;
    void leave() override;
    void handle(const Event& event) override;
    Next update() override;
    void draw(Canvas& canvas, float alpha) const override;
    bool is_still() const override;
    std::string_view caption() const override { return caption_; }
    bool allows_drops() const override { return false; }
    bool agrees_to_quit() override;

    const Workspace& workspace() const { return work_; }

private:
    /// Runs `edit`, and tells the author if it is refused.
    void attempt(FunctionRef<void()> edit);
    void ask_for_text();
    void refresh();
    void stir() { restless_ticks_ = 2; }

    Workspace work_;
    EventRouter router_{work_};
    Stacking stacking_ = Stacking::on_top;
    int restless_ticks_ = 0;
    std::string caption_;
};

/// What editing does to a level that ships with the game. A copy goes to "My levels" when it is first saved.
enum class ShippedLevels : std::uint8_t { copied, changed };

/// A missing file starts a new level. Throws one line if the file cannot be edited.
std::unique_ptr<Scene> editor_screen(Context& context, const std::filesystem::path& path, ShippedLevels shipped,
                                     std::optional<RuleSet> forced_rules = {});

}  // namespace inkhop
