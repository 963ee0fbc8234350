find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Makes tests/FOLDER the program NAME_tests, whose tests carry the label NAME.
function(grapeshot_tests folder)
  cmake_path(GET folder FILENAME name)
  grapeshot_sources(sources ${name}_tests ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  # The code under test is optimised; optimising the tests too would double their build time.
  # The conformance suite runs for long enough to repay it.
  if(NOT name STREQUAL conformance)
    target_compile_options(${name}_tests PRIVATE -O0)
  endif()
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock_main)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS ${name})
endfunction()

grapeshot_sources(support_sources test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(test_support PRIVATE -O0)
target_link_libraries(test_support PUBLIC catalog GTest::gtest)

grapeshot_tests(base base)
grapeshot_tests(table table rapidcheck)
grapeshot_tests(chance chance)
grapeshot_tests(odds odds)
grapeshot_tests(rules test_support)
grapeshot_tests(games/ashore test_support)
grapeshot_tests(games/riverbluff test_support)
grapeshot_tests(games/muskets test_support match)
grapeshot_tests(games/treasure test_support match)
grapeshot_tests(games/morvalistan test_support match)
grapeshot_tests(catalog test_support)
grapeshot_tests(bots match)
grapeshot_tests(match match)
grapeshot_tests(playtest playtest)
grapeshot_tests(server server SQLiteCpp)
grapeshot_tests(conformance playtest)
grapeshot_tests(cli match)
target_compile_definitions(cli_tests PRIVATE GRAPESHOT_PROGRAM="$<TARGET_FILE:grapeshot>")
add_dependencies(cli_tests grapeshot)

# If this fails, run the command in the first line of protocol.ts.
add_test(NAME Protocol.TheClientsTypesAreUpToDate
         COMMAND sh -c [["$0" | diff -u "$1" -]] $<TARGET_FILE:protocol-types> ${PROJECT_SOURCE_DIR}/web/src/protocol.ts)
