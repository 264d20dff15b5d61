#include "inkhop/platform/clock.hpp"

#include <thread>

namespace inkhop {

Seconds clock_now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

void sleep_for(Seconds duration) {
    std::this_thread::sleep_for(duration);
}

}  // namespace inkhop
