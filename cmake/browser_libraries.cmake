# The libraries for the WebAssembly build. All can be compiled from their headers, so it takes the system's, through a
# folder that has no others: the system's C headers would not do for WebAssembly.
set(headers ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${headers})
foreach(name boost fast_float fmt kainjow tl toml++ pcg_random.hpp pcg_extras.hpp pcg_uint128.hpp)
  find_file(header_${name} ${name} PATHS /usr/local/include /usr/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${header_${name}} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
set(MUSTACHE_FOLDER ${headers})

add_compile_options(-fwasm-exceptions -msimd128)
add_compile_definitions(FMT_HEADER_ONLY)
add_link_options(-fwasm-exceptions)

foreach(name Boost::headers FastFloat::fast_float fmt::fmt tl::expected tomlplusplus::tomlplusplus Threads::Threads)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

file(CONFIGURE OUTPUT ${headers}/boost_json.cpp CONTENT "#include <boost/json/src.hpp>\n")
add_library(boost_json STATIC ${headers}/boost_json.cpp)
add_library(Boost::json ALIAS boost_json)
