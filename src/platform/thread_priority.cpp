#include "inkhop/platform/thread_priority.hpp"

#include "sdl.hpp"

#ifdef __linux__
#include <unistd.h>
#endif

namespace inkhop {

void give_way_to_frames() {
#ifdef __linux__
    // Here it is one thread's. SDL would go to 19, at which any other busy program all but stops the thread.
    [[maybe_unused]] const int niceness = nice(8);
#else
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
#endif
}

}  // namespace inkhop
