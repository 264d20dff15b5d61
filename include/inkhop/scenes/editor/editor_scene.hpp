#pragma once

#include "inkhop/scenes/editor/commands.hpp"
#include "inkhop/scenes/editor/details_form.hpp"
#include "inkhop/scenes/editor/file_keeper.hpp"
#include "inkhop/scenes/editor/layout.hpp"
#include "inkhop/scenes/editor/palette_panel.hpp"
#include "inkhop/scenes/editor/plan_input.hpp"
#include "inkhop/scenes/editor/status_bar.hpp"
#include "inkhop/scenes/editor/toolbar.hpp"

namespace inkhop {

/// The level editor. It hands each event to one of its parts, carries out commands, and draws the parts in order.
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

    const EditBench& bench() const { return bench_; }
    const PlanView& plan() const { return plan_; }
    const PalettePanel& palette_panel() const { return palette_; }
    const Proofreader& proofreader() const { return proofreader_; }
    /// The hero's path in the last playtest.
    const std::vector<Vec2f>& trail() const { return trail_; }
    EditorLayout layout() const;

private:
    // editor_events.cpp
    void on(const KeyEvent& key);
    void on(const TextEvent& event);
    void on(const MouseMoveEvent& event);
    void on(const MouseButtonEvent& event);
    void on(const MouseWheelEvent& event);
    void on(const PadButtonEvent& event);
    void on(const FocusEvent& event);
    template <typename Other>
    void on(const Other& /*event*/) {}
    void click_outside_plan(Vec2f point);
    void follow_gamepad();

    // editor_commands.cpp
    void obey(Command command);
    void obey_edit(Command command);
    void obey_view(Command command);
    void choose_ink(char32_t character);
    void copy_selection();
    void erase_here();
    void go_to_next_fault();
    void playtest(std::optional<Cell> from);
    void open_form();
    void close_form();

    // editor_drawing.cpp
    void draw_plan(Canvas& canvas) const;
    ButtonLook look_of(Command command) const;
    std::string hint() const;
    StatusLines status_lines() const;

    /// Runs `edit`, and tells the author if it is refused.
    void attempt(FunctionRef<void()> edit);
    void complain(std::string words);
    /// Brings the parts up to date with the document and the window.
    void refresh();
    void stir() { restless_ticks_ = 2; }

    Context& context_;
    std::optional<RuleSet> forced_rules_;
    EditedFile file_;
    EditBench bench_;
    FileKeeper keeper_;
    Proofreader proofreader_;
    PlanView plan_;
    PlanInput input_;
    PalettePanel palette_;
    std::optional<DetailsForm> form_;

    Manuscript::Ptr refreshed_;  ///< the version that the parts show
    std::vector<Vec2f> arc_;     ///< empty while the jump is not shown
    std::vector<Vec2f> trail_;
    bool shows_grid_ = true;
    bool shows_reach_ = false;
    std::size_t next_fault_ = 0;
    std::string remark_;  ///< in place of the hint, until the next press
    Colour remark_colour_;
    bool ignores_text_ = false;  ///< the key that is down was a shortcut, whatever else it types
    bool covered_ = false;       ///< by a card
    int restless_ticks_ = 0;
    std::string caption_;
    Next next_;
};

/// What editing does to a level that ships with the game. A copy goes to "My levels" when it is first saved.
enum class ShippedLevels : std::uint8_t { copied, changed };

/// A missing file starts a new level. Throws one line if the file cannot be edited.
std::unique_ptr<Scene> editor_screen(Context& context, const std::filesystem::path& path, ShippedLevels shipped,
                                     std::optional<RuleSet> forced_rules = {});

}  // namespace inkhop
