#pragma once

namespace inkhop {

/// From now on this thread gives way to the one that draws, when there are not cores enough for both.
void give_way_to_frames();

}  // namespace inkhop
