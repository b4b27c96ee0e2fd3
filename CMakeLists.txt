cmake_minimum_required(VERSION 3.22)
project(Fabricast VERSION 0.1.0 LANGUAGES CXX)

option(FABRICAST_WERROR "Treat compiler warnings as errors" OFF)
option(FABRICAST_TESTS "Build the tests and benchmarks" ON)
option(FABRICAST_FUZZ "Build the fuzzer, with Clang" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Sql Widgets Charts Svg PrintSupport)
find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(TBB 2021 REQUIRED)
include(cmake/Libraries.cmake)

fabricast_precompiled(core LIBRARIES Qt6::Core
    HEADERS <algorithm> <cmath> <functional> <map> <memory> <optional> <span> <variant> <vector>
            <QCoreApplication> <QHash> <QList> <QMap> <QSet> <QString> <QStringList>)
fabricast_precompiled(ui LIBRARIES Qt6::Widgets
    HEADERS <algorithm> <cmath> <functional> <memory> <optional> <span> <variant> <vector> <QtWidgets>)

# A layer may include only the layers that it USES, and theirs in turn.
fabricast_layer(core/fluid)
fabricast_layer(core/base     PRECOMPILED core LIBRARIES TBB::tbb)
fabricast_layer(core/formats/json PRECOMPILED core USES base LIBRARIES nlohmann_json::nlohmann_json)
fabricast_layer(core/catalog  PRECOMPILED core USES json)
fabricast_layer(core/model    PRECOMPILED core USES catalog)
fabricast_layer(core/network  PRECOMPILED core USES model fluid LIBRARIES Boost::headers)
fabricast_layer(core/workload PRECOMPILED core USES network)
fabricast_layer(core/traffic  PRECOMPILED core USES workload)
fabricast_layer(core/lab      PRECOMPILED core USES traffic)
fabricast_layer(core/analysis PRECOMPILED core USES lab)
fabricast_layer(core/decision PRECOMPILED core USES analysis)

fabricast_layer(core/formats/tables    PRECOMPILED core USES base LIBRARIES csv expat xlsx zip ICU::uc)
fabricast_layer(core/formats/project   PRECOMPILED core USES model LIBRARIES Qt6::Sql)
fabricast_layer(core/formats/flows     PRECOMPILED core USES json fluid)
fabricast_layer(core/formats/topology  PRECOMPILED core USES tables model LIBRARIES yaml)
fabricast_layer(core/formats/telemetry PRECOMPILED core USES tables model)

fabricast_layer(core/measure        PRECOMPILED core USES analysis telemetry)
fabricast_layer(core/present        PRECOMPILED core USES decision measure LIBRARIES nlohmann_json::nlohmann_json)
fabricast_layer(core/formats/export PRECOMPILED core USES present flows project)

fabricast_layer(ui/theme    PRECOMPILED ui USES model LIBRARIES Qt6::Svg)
fabricast_layer(ui/manual   PRECOMPILED ui USES theme)
fabricast_layer(ui/document PRECOMPILED ui USES present project LIBRARIES Qt6::Concurrent)
fabricast_layer(ui/canvas   PRECOMPILED ui USES document theme)
fabricast_layer(ui/plots    PRECOMPILED ui USES present theme
                LIBRARIES Qt6::Charts Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
fabricast_layer(ui/panels   PRECOMPILED ui USES document plots)
fabricast_layer(ui/answers  PRECOMPILED ui USES panels)
fabricast_layer(ui/compare  PRECOMPILED ui USES canvas plots)
fabricast_layer(ui/explore  PRECOMPILED ui USES answers)
fabricast_layer(ui/lab      NAME ui_lab PRECOMPILED ui USES answers)
fabricast_layer(ui/report   PRECOMPILED ui USES canvas plots)
fabricast_layer(ui/shell    PRECOMPILED ui USES canvas panels answers compare explore ui_lab report manual export topology)

# The built-in catalog goes with its layer, so that every program which links that has it.
file(GLOB catalog_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} resources/catalog/*.json)
qt_add_resources(fabricast_catalog catalog PREFIX / FILES ${catalog_files})

# Icons, styles and example studies, under the same paths in Qt's resource system.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} resources/* projects/*.json)
list(REMOVE_ITEM resources ${catalog_files})
add_library(fabricast_resources OBJECT)
target_link_libraries(fabricast_resources PUBLIC Qt6::Core)
qt_add_resources(fabricast_resources files PREFIX / FILES ${resources})
# The manual's text is apart from its pictures, so that an edit compiles little.
file(GLOB manual_pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} README.md CHANGELOG.md LICENSE docs/*.md
     docs/*/*.md)
file(GLOB manual_pictures CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} docs/images/* docs/*.pdf)
qt_add_resources(fabricast_resources manual_pages PREFIX / FILES ${manual_pages})
qt_add_resources(fabricast_resources manual_pictures PREFIX / FILES ${manual_pictures})

include(cmake/Translations.cmake)
fabricast_translate(fabricast_resources)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(fabricast ${app_sources})
fabricast_compile(fabricast ui)
target_link_libraries(fabricast PRIVATE fabricast_shell fabricast_resources)
include(cmake/Install.cmake)

if(FABRICAST_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(tests/fuzz)
