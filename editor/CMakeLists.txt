rexbox_library(rexbox_editor_model model rexbox_exchange rexbox_scene)

if(REXBOX_GUI)
  rexbox_library(rexbox_editor_ui ui rexbox_editor_model rexbox_imgui rexbox_platform)
  rexbox_program(rexbox-editor ui/main.cpp)
  target_link_libraries(rexbox-editor PRIVATE rexbox_editor_ui rexbox_args)
endif()
