# The program holds its page, rulebooks and scenarios, so it is all that must be installed.
include(GNUInstallDirs)
install(TARGETS grapeshot)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)
# The notices are read from Debian's packages.
if(EXISTS /etc/debian_version)
  install(CODE "execute_process(COMMAND node \"${PROJECT_SOURCE_DIR}/tools/package_notices.mjs\" \"${web_folder}\"
                                OUTPUT_FILE \"${PROJECT_BINARY_DIR}/copyright\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Grapeshot maintainers <maintainers@users.noreply.grapeshot.example>"
    CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Five tabletop skirmish wargames, played in a browser")
set(CPACK_PACKAGE_DESCRIPTION "Play against the computer or friends, run a game at a real table, and test scenarios.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# To open the browser.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)
