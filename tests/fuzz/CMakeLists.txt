# These link only in the `sanitize` preset, which is clang's. The release build describes them for clang-tidy.
# Of the server they take just its database and its hashes, since its network takes a minute to compile.
add_library(fuzz_support STATIC mutation.cpp ${PROJECT_SOURCE_DIR}/src/server/database.cpp
                                ${PROJECT_SOURCE_DIR}/src/server/data_folder.cpp
                                ${PROJECT_SOURCE_DIR}/src/server/sodium.cpp)
target_include_directories(fuzz_support PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_BINARY_DIR}/include/server)
target_link_libraries(fuzz_support PUBLIC host PRIVATE SQLiteCpp ${SODIUM_LIBRARY})

# Little of a sanitized run is spent in these, so they do not repay optimising.
if(CMAKE_CXX_FLAGS MATCHES "sanitize-coverage")
  foreach(target rosters markup handouts playtest generator report services host fuzz_support)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
endif()

add_custom_target(fuzzers)
foreach(reader scenario roster save messages)
  add_executable(fuzz-${reader} ${reader}.cpp)
  target_link_libraries(fuzz-${reader} PRIVATE fuzz_support)
  target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${reader})
endforeach()
