# Finds a library that has no CMake package everywhere, with its header, and names it as a target.
function(fabricast_find_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER" "NAMES")
    string(MAKE_C_IDENTIFIER ${target} name)
    string(TOUPPER ${name} name)
    find_path(${name}_INCLUDE_DIR ${arg_HEADER} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${arg_NAMES} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

fabricast_find_library(csv HEADER csv.h NAMES csv libcsv)
fabricast_find_library(expat HEADER expat.h NAMES expat libexpat)
fabricast_find_library(xlsx HEADER xlsxwriter.h NAMES xlsxwriter)
fabricast_find_library(zip HEADER zip.h NAMES zip)
fabricast_find_library(yaml HEADER yaml-cpp/parser.h NAMES yaml-cpp)

# This package is Debian's own.
find_package(QCustomPlotQt6 QUIET)
if(NOT QCustomPlotQt6_FOUND)
    fabricast_find_library(QCustomPlotQt6::QCustomPlotQt6 HEADER qcustomplot.h
                           NAMES QCustomPlotQt6 qcustomplot-qt6 qcustomplot2 qcustomplot)
    if(WIN32)
        target_compile_definitions(QCustomPlotQt6::QCustomPlotQt6 INTERFACE QCUSTOMPLOT_USE_LIBRARY)
    endif()
endif()
