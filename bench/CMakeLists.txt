# Built only on request: cmake --build --preset release --target table-bench
find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(table-bench table_bench.cpp)
  target_link_libraries(table-bench PRIVATE table benchmark::benchmark_main)
endif()

# bench/run builds this one. It asks glibc how much memory is in use.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(speed-bench speed_bench.cpp armies.cpp tiling.cpp)
  target_link_libraries(speed-bench PRIVATE playtest)
endif()

add_executable(odds-bench odds_bench.cpp)
target_link_libraries(odds-bench PRIVATE playtest)
target_compile_definitions(odds-bench PRIVATE GRAPESHOT_WORKED_ODDS="${PROJECT_SOURCE_DIR}/tests/cli/odds.jsonl")
