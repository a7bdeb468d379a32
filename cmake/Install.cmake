# What `cmake --install` puts in place. The target `installables` builds all of it, and no tests.
add_custom_target(installables ALL)
add_dependencies(installables counterpoint counterpoint-reader)
if(TARGET counterpoint-record)
    add_dependencies(installables counterpoint-record)
endif()

set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(generated ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${generated})

install(DIRECTORY resources/samples DESTINATION ${CMAKE_INSTALL_DATADIR}/counterpoint)

# The manual keeps the layout of the source, so that its links hold.
install(FILES README.md CHANGELOG.md LICENSE ${packaging}/copyright TYPE DOC)
install(FILES agent/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR}/agent)
install(DIRECTORY docs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.svg)

if(NOT UNIX OR APPLE)
    return()
endif()

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${packaging}/counterpoint.desktop DESTINATION ${share}/applications)
install(FILES ${packaging}/counterpoint.xml DESTINATION ${share}/mime/packages)
install(FILES resources/icons/counterpoint.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/completion.bash
    DESTINATION ${share}/bash-completion/completions RENAME counterpoint)

add_custom_command(OUTPUT ${generated}/changelog.gz
    COMMAND gzip -9nc ${packaging}/changelog > ${generated}/changelog.gz
    DEPENDS ${packaging}/changelog VERBATIM)
target_sources(installables PRIVATE ${generated}/changelog.gz)
install(FILES ${generated}/changelog.gz TYPE DOC)

if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT ${generated}/counterpoint.1.gz
        COMMAND ${packaging}/make-man-page $<TARGET_FILE:counterpoint> ${generated}/counterpoint.1.gz
        DEPENDS counterpoint ${packaging}/make-man-page ${packaging}/counterpoint.1.in VERBATIM)
    target_sources(installables PRIVATE ${generated}/counterpoint.1.gz)
    install(FILES ${generated}/counterpoint.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
