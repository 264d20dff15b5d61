#pragma once

#include <memory>

#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"

// The menus. Each is a class in its own source file; nothing outside needs more than to open it.

namespace inkhop {

class PlayScene;

std::unique_ptr<Scene> title_screen(Context& context);
std::unique_ptr<Scene> map_screen(Context& context);
std::unique_ptr<Scene> my_levels_screen(Context& context);
std::unique_ptr<Scene> ending_screen(Context& context);

/// `theme` is the landscape behind it.
std::unique_ptr<Scene> options_screen(Context& context, Theme theme);
std::unique_ptr<Scene> bindings_screen(Context& context, Theme theme, Device device);
/// Adds to and removes from one action's keys or buttons.
std::unique_ptr<Scene> action_screen(Context& context, Theme theme, Device device, Action action);

/// Over a list of levels: play, watch the best run, or edit.
std::unique_ptr<Scene> level_card(Context& context, const LevelEntry& entry);

// Over `play`, which must be the scene below.
std::unique_ptr<Scene> pause_screen(Context& context, PlayScene& play);
std::unique_ptr<Scene> results_screen(Context& context, PlayScene& play);

}  // namespace inkhop
