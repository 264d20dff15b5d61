#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "inkhop/platform/input/menu_input.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/drawing/colours.hpp"

namespace inkhop {

struct Toggle {
    bool on = false;
};

struct Slider {
    int value = 0;  ///< shown as a percentage
    int least = 0;
    int most = 100;
    int step = 10;

    /// The nearest step to that share of the way along.
    int value_at(float share) const;
};

/// Words at the right of a row.
struct Remark {
    std::string text;
    Colour colour = colours::pencil;
    std::optional<Art> icon{};
};

struct MenuRow {
    std::string label;
    std::variant<std::monostate, Toggle, Slider, Remark> control{};
    std::string help{};  ///< shown while the row is selected
};

/// What the player did to the selected row.
struct MenuAction {
    enum class Kind : std::uint8_t { selected, chosen, slid };
    Kind kind;
    int value = 0;  ///< where a slider was put
};

/// A column of rows that scrolls, worked by menu commands or the mouse. Positions are in screen units.
class Menu {
public:
    static constexpr float row_height = 46;

    /// Keeps the selection where it is, as far as it can.
    void set_rows(std::vector<MenuRow> rows);
    void set_area(const Boxf& area);
    void select(std::size_t row);

    const std::vector<MenuRow>& rows() const { return rows_; }
    std::size_t selected() const { return selected_; }
    Boxf box_of(std::size_t row) const;

    std::optional<MenuAction> obey(MenuCommand command);
    std::optional<MenuAction> hover(Vec2f point);
    std::optional<MenuAction> press(Vec2f point);
    void release() { dragging_ = false; }
    std::optional<MenuAction> scroll(int rows);

    void draw(Canvas& canvas) const;

private:
    std::size_t rows_shown() const;
    std::optional<std::size_t> row_at(Vec2f point) const;
    std::optional<MenuAction> move_to(std::size_t row);
    std::optional<MenuAction> slide_to(int value) const;
    std::optional<MenuAction> drag_to(Vec2f point) const;
    void draw_row(Canvas& canvas, std::size_t row) const;

    std::vector<MenuRow> rows_;
    Boxf area_;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
    bool dragging_ = false;
};

}  // namespace inkhop
