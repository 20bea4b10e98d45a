#include <dlfcn.h>

#include <chrono>
#include <cstdio>

// Preloaded into a program, this prints the steady clock's time once the first frame is shown.
extern "C" void glfwSwapBuffers(void* window) {
  static const auto swap = reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "glfwSwapBuffers"));
  static bool reported = false;
  swap(window);
  if (!reported) {
    reported = true;
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    std::printf("%.6f\n", std::chrono::duration<double>(now).count());
    std::fflush(stdout);
  }
}
