# Built only on request: cmake --build --preset release --target table-bench
find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(table-bench table_bench.cpp)
  target_link_libraries(table-bench PRIVATE table benchmark::benchmark_main)
endif()
