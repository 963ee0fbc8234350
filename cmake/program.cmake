find_package(CLI11 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
find_library(QR_CODE_LIBRARY qrcodegencpp REQUIRED)

grapeshot_module(server USES host HIDES SQLiteCpp ${SODIUM_LIBRARY} ${QR_CODE_LIBRARY} Threads::Threads)

add_executable(freeze-saves EXCLUDE_FROM_ALL tools/freeze_saves.cpp)
target_link_libraries(freeze-saves PRIVATE server)

grapeshot_module(cli OBJECT USES server HIDES CLI11::CLI11)
target_compile_definitions(cli PRIVATE GRAPESHOT_VERSION="${PROJECT_VERSION}")
add_executable(grapeshot)
target_link_libraries(grapeshot PRIVATE cli)

# The client goes into the program and not into the server's library, so that no C++ test needs Node.
set(web_folder ${PROJECT_BINARY_DIR}/web)
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
list(APPEND web_sources ${PROJECT_SOURCE_DIR}/data/symbols.json)
add_custom_command(
  OUTPUT ${web_folder}/index.html
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${web_folder}
  COMMAND npm run --silent build -- ${web_folder}
  COMMAND ${CMAKE_COMMAND} -E touch_nocreate ${web_folder}/index.html
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${web_sources} ${PROJECT_SOURCE_DIR}/package.json ${PROJECT_SOURCE_DIR}/package-lock.json
          ${PROJECT_SOURCE_DIR}/data/report/tools.js
  COMMENT "Bundling the client"
  VERBATIM)
grapeshot_embed(cli FUNCTION web_files FOLDER ${web_folder} DEPENDS ${web_folder}/index.html)
