#pragma once

#include "inkhop/editor/model/clipping.hpp"
#include "inkhop/editor/model/document.hpp"
#include "inkhop/editor/model/pen_tool.hpp"
#include "inkhop/editor/model/rewrite.hpp"

namespace inkhop {

enum class Tool : std::uint8_t { brush, eraser, line, rectangle, fill, slope, pen, pick, tune, select };

/// Whether it puts down the tile that is chosen in the palette.
constexpr bool paints_chosen_tile(Tool tool) {
    return tool == Tool::brush || tool == Tool::line || tool == Tool::rectangle || tool == Tool::fill;
}

/// How a press of the brush or the eraser begins.
enum class StrokeStart : std::uint8_t { here, from_last_cell };

/// A document and the tools that work on it, in terms of cells: the mouse and the keyboard both drive this.
/// All from a press to its release is one step to undo. Any edit may throw RefusedEdit, and has then changed nothing.
class EditSession {
public:
    explicit EditSession(ParsedLevelFile::Ptr opened) : document_(std::move(opened)) {}

    const Document& document() const { return document_; }
    const ParsedLevelFile& parsed() const { return *document_.shown(); }
    /// Ahead of the document during a brush stroke in a large level, which is written only when it ends.
    const Patch& grid() const { return gesture_ == Gesture::stroke ? stroke_ : parsed().grid(); }
    Tool tool() const { return tool_; }
    char32_t chosen_tile() const { return chosen_tile_; }
    /// What the chosen tile paints, in any look and colour that it has been given.
    Meaning chosen_meaning() const;
    const std::optional<CellRange>& selection() const { return selection_; }
    /// A cell of the thing whose settings are open.
    const std::optional<Cell>& tuned() const { return tuned_; }
    bool is_pressed() const { return gesture_ != Gesture::none && gesture_ != Gesture::paste; }
    bool is_stroking() const { return gesture_ == Gesture::stroke || gesture_ == Gesture::pen; }
    bool is_pasting() const { return gesture_ == Gesture::paste; }
    /// Where the last stroke ended.
    const std::optional<Cell>& last_cell() const { return last_cell_; }

    void choose_tool(Tool tool);
    /// Also takes up the last tool that paints, if the one in hand does not.
    void choose_tile(char32_t character);
    /// Gives the chosen tile a look or a colour, if it takes one. The legend is not written until it is painted with.
    void dress_chosen_tile(const SettingInfo& setting, int value);
    /// Chooses the tile that is in a cell.
    void pick(Cell cell);

    void press(Cell cell, StrokeStart start = StrokeStart::here);
    /// Call it whenever the cursor comes to another cell, pressed or not.
    void move_to(Cell cell);
    void release();
    /// Takes back what is under way, or else drops the selection or the tuned thing. False if there was none.
    bool cancel();
    /// Ends what is under way: a paste is dropped and anything else is kept.
    void put_down();

    void erase(Cell cell);
    void select_all();
    void erase_selection();
    /// Level text, with the legend and the sign texts that it needs; empty with no selection.
    std::string selection_text() const;
    /// The piece follows the cursor until a press puts it down. The level grows if it is too small for it.
    void paste(std::string_view text, Cell cell);
    /// The piece that is being pasted, or else the selection.
    void flip(Axis axis);
    /// As many columns or rows as the selection has, and where it is; or else one, at `cursor`.
    void insert_band(Axis axis, Cell cursor);
    void delete_band(Axis axis, Cell cursor);

    // Each of these four takes the place of the last such call, until the release.
    void stretch(Margins margins);
    void set_header(std::string_view key, std::span<const std::string> values);
    void set_line(int number, std::string_view text);
    /// Of the tuned thing.
    void set_setting(const SettingInfo& setting, int value);

    /// Takes another version of the whole file, as one step.
    void replace(ParsedLevelFile::Ptr next);
    void mark_saved(ParsedLevelFile::Ptr saved) { document_.mark_saved(std::move(saved)); }
    void mark_file_lost() { document_.mark_file_lost(); }
    void undo();
    void redo();

private:
    enum class Gesture : std::uint8_t { none, stroke, line, rectangle, slope, pen, marquee, carry, paste, revision };

    const Patch& settled_grid() const { return document_.settled()->grid(); }
    char32_t paint() const { return tool_ == Tool::eraser ? blank : loaded_tile_; }
    void load_brush();
    bool paints_start() const;
    void begin(Gesture gesture, Cell cell);
    void begin_revision();
    Band band_at(Axis axis, Cell cursor) const;
    void check_tuned();
    void show(const Patch& grid);
    void show_stroke(Cell cell);
    void show_carry(Cell cell);
    void show_paste(Cell cell);

    Document document_;
    Tool tool_ = Tool::brush;
    Tool painting_tool_ = Tool::brush;
    char32_t chosen_tile_ = '#';
    std::optional<Meaning> dressed_;  ///< in place of what `chosen_tile_` means
    std::optional<CellRange> selection_;
    std::optional<Cell> last_cell_;
    std::optional<Cell> tuned_;

    Gesture gesture_ = Gesture::none;
    Cell anchor_;                      ///< where the gesture began; for a stroke, how far it has come
    CellRange carried_;                ///< the selection when it was picked up
    Patch stroke_;                     ///< the grid as the brush has left it, before any respelling
    ParsedLevelFile::Ptr painted_on_;  ///< the settled level, with any legend entry that the paint needs
    char32_t loaded_tile_ = '#';       ///< the paint's character there
    Clipping pasted_;
    std::optional<PenStroke> pen_;
};

}  // namespace inkhop
