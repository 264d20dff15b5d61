#pragma once

#include "inkhop/editor/screen/editor_scene.hpp"
#include "inkhop/editor/screen/status_bar.hpp"
#include "inkhop/editor/screen/toolbar.hpp"
#include "support/session.hpp"

namespace inkhop::test {

inline constexpr std::string_view small_level = "// mine\n......\n......\n+....X\n######\n";

/// The editor, open on `level_file()`, and hands to work it.
class OpenEditor : public Session {
public:
    explicit OpenEditor(std::string_view text = small_level) {
        spill(level_file(), text);
        edit(level_file());
    }

    void edit(const std::filesystem::path& path) {
        std::unique_ptr<Scene> scene = editor_screen(context(), path, ShippedLevels::copied);
        editor_ = dynamic_cast<const EditorScene*>(scene.get());
        open(std::move(scene));
        ticks(3);
    }

    void resize(Vec2i size) {
        context().window.resize(size);
        ticks(2);
        loop().draw();
        press(Key::digit_0, KMOD_LCTRL);
        press(Key::digit_0, KMOD_LCTRL);
    }

    const Workspace& editor() const { return editor_->workspace(); }
    std::string text() const { return editor().session.parsed().bytes(); }
    Vec2i point_in(const Boxf& box) { return (box.centre() * context().canvas.pixels_per_unit()).as<int>(); }
    Vec2i point_of(Cell cell) { return point_in(editor().view.box_of(cell)); }

    void drag(Vec2i from, Vec2i to, Uint8 button = SDL_BUTTON_LEFT) {
        push_mouse_button(from, true, button);
        push_mouse_move(to);
        push_mouse_button(to, false, button);
        ticks(2);
    }
    void click(Cell cell, Uint8 button = SDL_BUTTON_LEFT) { drag(point_of(cell), point_of(cell), button); }
    void click_in(const Boxf& box) { drag(point_in(box), point_in(box)); }
    void click(Command command) {
        const Boxf bar = editor().layout().toolbar;
        Vec2f point = {bar.left, bar.centre().y};
        while (point.x < bar.right && toolbar_button_at(bar, point) != command) ++point.x;
        click_in(Boxf::at(point, {16, 1}));
    }

    void press(Key key, Uint16 modifiers = KMOD_NONE) {
        tap_key(key, modifiers);
        ticks(2);
    }
    void type(std::string_view typed) {
        push_key(Key::a, true);
        push_text(typed);
        push_key(Key::a, false);
        ticks(2);
    }

private:
    const EditorScene* editor_ = nullptr;
};

}  // namespace inkhop::test
