# The target `packages` leaves a .deb, a tarball and the agent's sources in packages/.
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
string(TOLOWER "counterpoint-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
    CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR "The Counterpoint developers")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <developers@counterpoint.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "trace visualizer for real-time and embedded systems")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${PROJECT_SOURCE_DIR}/resources/packaging/description)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
# Whatever the umask of the one who packs.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. Qt's X11, offscreen and SVG plugins
# and babeltrace2's ctf plugin come in the packages of libraries that it does see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, fonts-ipafont-gothic | fonts-noto-cjk")

include(CPack)

# The program writes the agent out, so the archive cannot differ from `counterpoint agent`.
set(agent_folder counterpoint-agent-${PROJECT_VERSION})
set(COUNTERPOINT_AGENT_ARCHIVE ${CPACK_PACKAGE_DIRECTORY}/${agent_folder}.tar.gz)
add_custom_command(OUTPUT ${COUNTERPOINT_AGENT_ARCHIVE}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${agent_folder}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CPACK_PACKAGE_DIRECTORY}
    COMMAND counterpoint agent -o ${agent_folder}
    COMMAND ${CMAKE_COMMAND} -E tar czf ${COUNTERPOINT_AGENT_ARCHIVE} ${agent_folder}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${agent_folder}
    DEPENDS counterpoint VERBATIM)
add_custom_target(agent-archive DEPENDS ${COUNTERPOINT_AGENT_ARCHIVE})

# CPack's own target, `package`, would build every test first.
add_custom_target(packages
    COMMAND ${CMAKE_CPACK_COMMAND} --config ${PROJECT_BINARY_DIR}/CPackConfig.cmake
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages
    VERBATIM)
add_dependencies(packages installables agent-archive cross-recorders)
