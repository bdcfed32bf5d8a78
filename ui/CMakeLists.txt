add_library(decant_ui STATIC)
decant_sources(decant_ui ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(decant_ui PROPERTIES AUTOMOC ON)
target_link_libraries(decant_ui PUBLIC decant_core Qt6::Widgets Qt6::Concurrent PRIVATE Qt6::Svg ${SYNTAX_HIGHLIGHTING})

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(decant_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
