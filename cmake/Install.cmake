# What `cmake --install` puts in place. The target `installables` builds all of it, and no tests.
add_custom_target(installables ALL)
set(programs counterpoint)
if(TARGET counterpoint-record)
    list(APPEND programs counterpoint-record)
endif()
add_dependencies(installables ${programs} counterpoint-reader)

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

add_custom_command(OUTPUT ${generated}/changelog.gz
    COMMAND gzip -9nc ${packaging}/changelog > ${generated}/changelog.gz
    DEPENDS ${packaging}/changelog VERBATIM)
target_sources(installables PRIVATE ${generated}/changelog.gz)
install(FILES ${generated}/changelog.gz TYPE DOC)

foreach(program IN LISTS programs)
    install(FILES ${packaging}/completion.bash
        DESTINATION ${share}/bash-completion/completions RENAME ${program})
    if(NOT CMAKE_CROSSCOMPILING)
        set(page ${generated}/${program}.1.gz)
        add_custom_command(OUTPUT ${page}
            COMMAND ${packaging}/make-man-page $<TARGET_FILE:${program}> ${page}
            DEPENDS ${program} ${packaging}/make-man-page ${packaging}/${program}.1.in VERBATIM)
        target_sources(installables PRIVATE ${page})
        install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endif()
endforeach()
