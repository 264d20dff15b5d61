#pragma once

union SDL_Event;

namespace inkhop {

/// Queues an event as if a device had sent it, for tests and benchmarks. SDL_PushEvent will not do for text, the wheel
/// or a dropped file: sdl2-compat cannot turn those into SDL 3's.
void post_event(const SDL_Event& event);

}  // namespace inkhop
