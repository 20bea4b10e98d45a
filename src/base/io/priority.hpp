#pragma once

namespace rexbox::io {

/// Makes the calling thread give way to one that a person is waiting on, when cores are few.
void lowerThreadPriority();

}  // namespace rexbox::io
