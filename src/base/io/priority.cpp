#include "base/io/priority.hpp"

#include <sys/resource.h>

namespace rexbox::io {

void lowerThreadPriority() {
  // On Linux the nice value belongs to the thread, not to the whole process.
  constexpr int nicer = 8;
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + nicer);
}

}  // namespace rexbox::io
