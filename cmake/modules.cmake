# Beast, CLI11, Boost.JSON, Boost.Math and toml++ stay out of a unity build, so that no other file pays for them.
# server.cpp needs the client, which tests lack, and one test replaces the list of games.
set(lone_sources "/src/(server/(network|server)|cli/command_line|catalog/games|base/json|base/toml|playtest/interval)\\.cpp$")

# Gives the target every C++ file under FOLDER. With CMAKE_UNITY_BUILD they are compiled as one, which suits a first
# build, since most of the time goes on the headers that they share.
function(grapeshot_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  # The games call the bots' planning, so that is a module of its own, below them.
  list(FILTER sources EXCLUDE REGEX "/src/${target}/planning/")
  target_sources(${target} PRIVATE ${sources})
  list(FILTER sources EXCLUDE REGEX "${lone_sources}")
  # clang's analyzer looks into included sources only under this name.
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP UnifiedSource)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Makes src/FOLDER a library. Its headers are reached through a folder that holds nothing else, so including a module
# that is not named under USES (passed on to users) or HIDES (kept private) fails to compile. An OBJECT module is
# linked whole, though nothing may call it.
function(grapeshot_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OBJECT" "" "USES;HIDES")
  cmake_path(GET folder FILENAME name)
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${include_root}/${folder} SYMBOLIC)

  if(arg_OBJECT)
    add_library(${name} OBJECT)
  else()
    add_library(${name} STATIC)
  endif()
  grapeshot_sources(${name} ${PROJECT_SOURCE_DIR}/src/${folder})
  target_include_directories(${name} PUBLIC ${include_root})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
endfunction()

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

# Compiles grapeshot::build_fingerprint() into the target, in a small file of its own.
function(grapeshot_fingerprint target)
  set(output ${PROJECT_BINARY_DIR}/embedded/fingerprint.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/fingerprint.cmake)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/* ${PROJECT_SOURCE_DIR}/data/*)
  # This list changes when a file is only removed.
  file(CONFIGURE OUTPUT ${output}.inputs CONTENT "${inputs}")
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${output} -P ${script}
    DEPENDS ${script} ${inputs} ${output}.inputs
    COMMENT "Taking the build's fingerprint")
  target_sources(${target} PRIVATE ${output})
endfunction()
