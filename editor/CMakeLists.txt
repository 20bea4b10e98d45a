rexbox_library(rexbox_editor_model "core;runner/model" rexbox_exchange rexbox_scene)

if(REXBOX_GUI)
  rexbox_library(rexbox_editor_ui "ui;runner/panels;runner/dialogs;runner/app" rexbox_editor_model
                 rexbox_imgui rexbox_platform)
  rexbox_program(rexbox-editor runner/app/main.cpp)
  target_link_libraries(rexbox-editor PRIVATE rexbox_editor_ui rexbox_args)
endif()
