#pragma once

#include <stdexcept>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"

namespace inkhop {

/// Says why not, and stays.
inline Next refuse(Context& context, std::string reason) {
    context.notices.post(std::move(reason));
    context.audio.play(Sound::error);
    return {};
}

/// What `action` leads to, or a refusal with what it throws.
inline Next or_refuse(Context& context, FunctionRef<Next()> action) {
    try {
        return action();
    } catch (const std::runtime_error& error) {
        return refuse(context, error.what());
    }
}

/// Throws if the game runs without one.
inline const std::filesystem::path& data_folder_of(const Context& context) {
    if (!context.data_folder) throw std::runtime_error("There is no folder to keep it in. Name one with --data-dir.");
    return *context.data_folder;
}

}  // namespace inkhop
