cmake_minimum_required(VERSION 3.25)
project(grapeshot VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# A module compiles without waiting for those below it to link.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

find_program(CCACHE ccache)
if(CCACHE)
  # With a base folder, several checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

option(GRAPESHOT_WERROR "Treat compiler warnings as errors" ON)
# Orders and events name only the fields that they use.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${GRAPESHOT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # The last two misfire in g++ 12's own headers.
  add_compile_options(-Wshadow -Wno-restrict -Wno-maybe-uninitialized)
  # g++ takes a source file that is included for a header, whose unnamed namespaces would be a mistake.
  add_compile_options(-Wno-subobject-linkage)
  # g++ 12 imagines an overread wherever it inlines the move of one of Boost's small vectors.
  add_compile_options(-Wno-stringop-overread)
endif()
add_compile_definitions(_GLIBCXX_ASSERTIONS)

if(EMSCRIPTEN)
  include(cmake/browser_libraries.cmake)
else()
  find_package(Boost 1.81 REQUIRED COMPONENTS json)
  find_package(FastFloat REQUIRED)
  find_package(fmt REQUIRED)
  find_package(tl-expected REQUIRED)
  find_package(tomlplusplus REQUIRED)
  find_package(Threads REQUIRED)
  find_path(MUSTACHE_FOLDER kainjow/mustache.hpp REQUIRED)
endif()

include(cmake/modules.cmake)

grapeshot_module(base USES Boost::headers fmt::fmt tl::expected HIDES Boost::json FastFloat::fast_float tomlplusplus::tomlplusplus)
grapeshot_module(table USES base)
# Play-tests spend most of their time here. The sanitizers' build keeps the index checks.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
  target_compile_options(table PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno -U_GLIBCXX_ASSERTIONS -DBOOST_DISABLE_ASSERTS>)
endif()
grapeshot_module(chance USES base)
grapeshot_module(protocol USES table chance)
grapeshot_module(odds USES chance)
grapeshot_module(rules USES protocol odds)
grapeshot_module(scenario USES rules)
grapeshot_module(driver USES scenario)
grapeshot_module(kit USES driver)
grapeshot_module(rosters USES rules)
grapeshot_module(games/ashore USES kit HIDES rosters)
grapeshot_module(games/muskets USES kit HIDES rosters)
grapeshot_module(games/riverbluff USES kit HIDES rosters)
grapeshot_module(games/treasure USES kit HIDES rosters)
grapeshot_module(games/morvalistan USES kit HIDES rosters)
grapeshot_module(catalog USES scenario rosters HIDES ashore muskets riverbluff treasure morvalistan)
grapeshot_module(markup USES protocol)
grapeshot_module(bots USES driver)
grapeshot_module(handouts USES catalog HIDES markup)
target_include_directories(handouts SYSTEM PRIVATE ${MUSTACHE_FOLDER})
grapeshot_module(match USES bots catalog)
grapeshot_module(saves USES match HIDES kit)
grapeshot_module(playtest USES match HIDES markup Threads::Threads)
grapeshot_fingerprint(playtest)
grapeshot_module(services USES saves playtest handouts)
grapeshot_module(host USES services)

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS data/*)
grapeshot_embed(base FUNCTION data_files FOLDER ${PROJECT_SOURCE_DIR}/data DEPENDS ${data_files})

if(EMSCRIPTEN)
  include(cmake/browser.cmake)
  return()
endif()

include(cmake/program.cmake)
include(cmake/install.cmake)

add_executable(protocol-types tools/protocol_types.cpp)
target_link_libraries(protocol-types PRIVATE protocol)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
add_subdirectory(bench EXCLUDE_FROM_ALL)
