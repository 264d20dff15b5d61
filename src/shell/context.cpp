#include "inkhop/shell/context.hpp"

#include <fmt/format.h>

#include "inkhop/core/path.hpp"
#include "inkhop/platform/graphics/svg.hpp"

namespace inkhop {
namespace {

WindowOptions window_options(const Settings& settings, std::optional<Vec2i> size) {
    return {.size = size, .fullscreen = settings.fullscreen && !size, .vsync = settings.vsync};
}

Volumes volumes_of(const Settings& settings) {
    return {static_cast<float>(settings.effects_percent) / 100, static_cast<float>(settings.music_percent) / 100};
}

}  // namespace

Context::Context(Resources files, std::optional<std::filesystem::path> folder, std::optional<Vec2i> size)
    : resources(std::move(files)),
      data_folder(std::move(folder)),
      saves(data_folder),
      shelf(resources.levels, data_folder),
      window(window_options(settings(), size)),
      gamepads(data_folder ? *data_folder / "gamecontrollerdb.txt" : std::filesystem::path()),
      events(window, gamepads),
      audio(resources.assets, volumes_of(settings())),
      canvas(window.renderer(), resources) {
    window.set_icon(Svg::load(resources.assets / "icon.svg").rasterise({64, 64}));
    controls.set_bindings(settings().bindings);
    controls.set_dead_zone(settings().dead_zone);
    canvas.set_ink(Colour::rgb(ink_info(settings().ink).rgb));
}

void Context::change_settings(const Settings& changed) {
    if (changed.bindings != controls.bindings()) controls.set_bindings(changed.bindings);
    if (changed.vsync != window.vsync()) window.set_vsync(changed.vsync);
    controls.set_dead_zone(changed.dead_zone);
    audio.set_volumes(volumes_of(changed));
    canvas.set_ink(Colour::rgb(ink_info(changed.ink).rgb));
    saves.set_settings(changed);
}

void Context::use_assets_of(const std::filesystem::path& notebook) {
    if (notebook == assets_notebook) return;
    assets_notebook = notebook;
    OwnArt art = notebook.empty() ? OwnArt{} : read_own_art(notebook / "art", resources.assets / "art");
    std::vector<std::string> faults = audio.set_own_sounds(notebook.empty() ? notebook : notebook / "sound");
    faults.insert(faults.begin(), art.faults.begin(), art.faults.end());
    canvas.set_own_art(std::move(art));

    constexpr std::size_t most_named = 3;
    const std::string folder = path_to_utf8(notebook / "");
    for (std::size_t index = 0; index < faults.size() && index < most_named; ++index) {
        notices.post(faults[index].substr(faults[index].starts_with(folder) ? folder.size() : 0) + ". It is left out.");
    }
    if (faults.size() > most_named)
        notices.post(fmt::format("{} more of this notebook's files are left out.", faults.size() - most_named));
}

void Context::toggle_fullscreen() {
    Settings changed = settings();
    changed.fullscreen = !window.is_fullscreen();
    window.set_fullscreen(changed.fullscreen);
    saves.set_settings(changed);
}

}  // namespace inkhop
