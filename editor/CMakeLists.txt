rexbox_library(rexbox_editor_model "core;runner/model;character/model" rexbox_documents rexbox_scene)
rexbox_compile_quickly(rexbox_editor_model)

if(REXBOX_GUI)
  rexbox_library(rexbox_editor_ui "ui;runner/panels;runner/dialogs;runner/world;runner/course;runner/workbench;character/panels;app"
                 rexbox_editor_model rexbox_imgui rexbox_game)
  rexbox_compile_quickly(rexbox_editor_ui)
endif()
if(EMSCRIPTEN)
  # It carries the game's page, to make the pages that it shares.
  rexbox_page(editor web rexbox_editor_ui ${PROJECT_BINARY_DIR}/index-bare.html@/share/web/index.html
              ${REXBOX_EDITOR_FONTS})
  add_dependencies(editor_module index_page)
elseif(REXBOX_GUI)
  rexbox_program(rexbox-editor app/main.cpp)
  target_link_libraries(rexbox-editor PRIVATE rexbox_editor_ui rexbox_args)
endif()
