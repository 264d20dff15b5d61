#pragma once

namespace inkhop {

/// Whether someone is watching standard error, rather than a file or a pipe taking it.
bool errors_go_to_terminal();

}  // namespace inkhop
