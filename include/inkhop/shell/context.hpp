#pragma once

#include <filesystem>
#include <optional>

#include "inkhop/platform/audio/audio.hpp"
#include "inkhop/platform/input/controls.hpp"
#include "inkhop/platform/input/event_queue.hpp"
#include "inkhop/platform/input/gamepads.hpp"
#include "inkhop/platform/resources.hpp"
#include "inkhop/platform/window.hpp"
#include "inkhop/shell/notices.hpp"
#include "inkhop/store/file_changes.hpp"
#include "inkhop/store/saves.hpp"
#include "inkhop/store/shelf.hpp"
#include "inkhop/view/drawing/motion.hpp"

namespace inkhop {

/// The devices and files that every scene shares, in the order in which they must be opened.
struct Context {
    /// With no `size` the window is as the settings have it. With no `folder` nothing is saved.
    /// Throws if there is no display or an asset is missing.
    Context(Resources files, std::optional<std::filesystem::path> folder, std::optional<Vec2i> size);

    const Settings& settings() const { return saves.settings(); }
    /// Saves them and puts them into effect.
    void change_settings(const Settings& changed);
    /// Goes by the window, which may differ from the setting.
    void toggle_fullscreen();
    /// Puts the art and sound in that notebook's folder into effect, and names what is broken. Empty for the usual.
    void use_assets_of(const std::filesystem::path& notebook);
    Motion motion() const { return settings().reduced_motion ? Motion::reduced : Motion::full; }

    Resources resources;
    std::optional<std::filesystem::path> data_folder;
    Saves saves;
    Shelf shelf;
    FileHistory shelf_history;
    Window window;
    Gamepads gamepads;
    EventQueue events;
    Audio audio;
    Canvas canvas;
    Controls controls;
    Notices notices;
    std::filesystem::path assets_notebook;  ///< whose art and sound are in use
    Seconds frame_cost{};                   ///< what the last frame took to update and draw
};

}  // namespace inkhop
