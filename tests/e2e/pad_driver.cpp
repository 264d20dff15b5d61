// The whole program, with a virtual gamepad beside it that obeys lines on standard input:
// "attach", "tap south", "hold dpad_right", "release dpad_right". SDL's virtual pads exist only within one process.

#include <iostream>
#include <optional>
#include <thread>

#include "inkhop/cli/commands.hpp"
#include "support/devices.hpp"

namespace {

void obey_standard_input() {
    // Never freed, as this thread is still reading when the program ends.
    inkhop::test::VirtualPad* pad = nullptr;
    for (std::string verb, name; std::cin >> verb;) {
        if (verb == "attach") {
            pad = new inkhop::test::VirtualPad;
        } else if (std::cin >> name; pad != nullptr) {
            const inkhop::Button button = inkhop::button_named(name).value();
            if (verb != "release") pad->set(button, true);
            if (verb != "hold") pad->set(button, false);
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    std::thread(obey_standard_input).detach();
    std::_Exit(static_cast<int>(inkhop::run_command_line(argc, argv)));
}
