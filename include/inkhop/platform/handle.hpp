#pragma once

#include <cstdint>
#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace inkhop {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <typename T>
using Handle = std::unique_ptr<T, SdlDeleter>;

/// Keeps a part of SDL running. SDL counts its users, so each object that needs a part holds one of these.
class Subsystem {
public:
    /// `flags` are SDL_INIT values. Throws, with `failure` as the start of the message.
    Subsystem(std::uint32_t flags, const char* failure);
    ~Subsystem();
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

private:
    std::uint32_t flags_;
};

}  // namespace inkhop
