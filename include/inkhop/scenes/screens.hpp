#pragma once

#include <functional>
#include <memory>

#include "inkhop/generator/daily_page.hpp"
#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"
#include "inkhop/shell/text_card.hpp"

// The menus. Each is a class in its own source file; nothing outside needs more than to open it.

namespace inkhop {

class PlayScene;

std::unique_ptr<Scene> title_screen(Context& context);
std::unique_ptr<Scene> shelf_screen(Context& context);
/// `notebook` must have a level.
std::unique_ptr<Scene> map_screen(Context& context, Notebook::Ptr notebook);
std::unique_ptr<Scene> ending_screen(Context& context, Notebook::Ptr notebook);
/// Totals, secrets and inks. It opens at `notebook`, or with none at the first on the shelf.
std::unique_ptr<Scene> journal_screen(Context& context, const Notebook::Ptr& notebook);
/// A list of the comics that the player has come to.
std::unique_ptr<Scene> comics_screen(Context& context, Notebook::Ptr notebook);
/// What of a notebook can be run against the clock.
std::unique_ptr<Scene> courses_screen(Context& context, Notebook::Ptr notebook);
std::unique_ptr<Scene> daily_page_screen(Context& context, Date date);
/// Asks how hard it should be.
std::unique_ptr<Scene> random_level_screen(Context& context);
/// Waits while a random level is made, and then gives way to it.
std::unique_ptr<Scene> making_screen(Context& context, Recipe recipe);
/// Of one of the player's own notebooks.
std::unique_ptr<Scene> level_list_screen(Context& context, Notebook::Ptr notebook);
std::unique_ptr<Scene> my_levels_screen(Context& context);

/// `theme` is the landscape behind it.
std::unique_ptr<Scene> options_screen(Context& context, Theme theme);
std::unique_ptr<Scene> bindings_screen(Context& context, Theme theme, Device device);
/// Adds to and removes from one action's keys or buttons.
std::unique_ptr<Scene> action_screen(Context& context, Theme theme, Device device, Action action);

enum class CardUse : std::uint8_t { playing, arranging };

/// Over a map or a list of levels: play, race, watch or edit; and for arranging, rename, move or delete.
std::unique_ptr<Scene> level_card(Context& context, Notebook::Ptr notebook, const LevelEntry& entry, CardUse use);
/// Over the shelf or a list, for a notebook that is not the game's.
std::unique_ptr<Scene> notebook_card(Context& context, Notebook::Ptr notebook);

// Over `play`, which must be the scene below.
std::unique_ptr<Scene> pause_screen(Context& context, PlayScene& play);
std::unique_ptr<Scene> results_screen(Context& context, PlayScene& play);
/// Over its pause: the whole page, with where the hero is.
std::unique_ptr<Scene> whole_page_screen(Context& context, const PlayScene& play);

}  // namespace inkhop
