#include <GLFW/glfw3.h>
#include <glad/gl.h>

// The least that any OpenGL program of the game's size must do: the baseline for its start-up.
int main() {
  glfwInit();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  GLFWwindow* window = glfwCreateWindow(1200, 450, "Empty", nullptr, nullptr);
  if (window == nullptr) {
    return 1;
  }
  glfwMakeContextCurrent(window);
  gladLoadGL(glfwGetProcAddress);
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    glClear(GL_COLOR_BUFFER_BIT);
    glfwSwapBuffers(window);
    glfwWaitEventsTimeout(0.03);
  }
  return 0;
}
