#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkhop/editor/model/jump_arc.hpp"
#include "inkhop/editor/screen/background_checker.hpp"
#include "inkhop/editor/screen/details_form.hpp"
#include "inkhop/editor/screen/file_keeper.hpp"
#include "inkhop/editor/screen/grid_input.hpp"
#include "inkhop/editor/screen/layout.hpp"
#include "inkhop/editor/screen/palette_panel.hpp"
#include "inkhop/editor/screen/settings_form.hpp"

namespace inkhop {

/// Words in the status bar that take the place of the hint until the next press.
struct StatusRemark {
    std::string text;
    Colour colour;
};

/// The parts of an open editor, kept in step with one document. Commands and events change it, and drawing reads it.
struct Workspace {
    Workspace(Context& shared, EditedFile opened, std::optional<RuleSet> rules);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    EditorLayout layout() const;
    /// Brings the parts up to date with the document and the window. True if they now show another version.
    bool refresh();

    void choose_tile(char32_t character);
    /// At the sign under the cursor, if there is one.
    void open_form();
    void close_form();
    void complain(std::string words);

    Context& context;
    std::optional<RuleSet> forced_rules;
    EditedFile file;
    EditSession session;
    FileKeeper keeper;
    BackgroundChecker checker;
    GridView view;
    GridInput input;
    PalettePanel palette;
    SettingsForm settings;
    std::optional<DetailsForm> form;
    GridView::Viewpoint before_form{};

    ParsedLevelFile::Ptr shown;    ///< the version that the parts show
    Patch heard;                   ///< the grid when painting last made a sound
    std::optional<JumpArcs> arcs;  ///< while the jump is shown
    std::vector<Vec2f> trail;      ///< the hero's path in the last playtest
    bool shows_grid = true;
    bool shows_paths = true;
    bool shows_minimap = true;
    bool shows_reach = false;
    std::size_t next_fault = 0;
    StatusRemark remark;
    Next next;  ///< what a command has asked to open or close
};

}  // namespace inkhop
