#include <SDL_main.h>  // on Windows this supplies the real entry point, and arguments in UTF-8

#include "inkhop/cli/commands.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(inkhop::run_command_line(argc, argv));
}
