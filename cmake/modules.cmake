# Makes src/FOLDER a library. Its headers are reached through a folder that holds nothing else, so including a module
# that is not named under USES (passed on to users) or HIDES (kept private) fails to compile.
function(grapeshot_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HIDES")
  cmake_path(GET folder FILENAME name)
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${include_root}/${folder} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  add_library(${name} STATIC ${sources} ${PROJECT_BINARY_DIR}/empty.cpp)
  target_include_directories(${name} PUBLIC ${include_root})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
endfunction()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")

# Compiles every file under FOLDER into the target, as the result of grapeshot::FUNCTION().
function(grapeshot_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;FOLDER" "DEPENDS")
  set(output ${PROJECT_BINARY_DIR}/embedded/${arg_FUNCTION}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${arg_FUNCTION} -DFOLDER=${arg_FOLDER} -DOUTPUT=${output} -P ${script}
    DEPENDS ${script} ${arg_DEPENDS}
    COMMENT "Embedding ${arg_FUNCTION}")
  target_sources(${target} PRIVATE ${output})
endfunction()
