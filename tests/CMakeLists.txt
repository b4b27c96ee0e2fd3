find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support_sources})
fabricast_compile(test_support core)
target_link_libraries(test_support PUBLIC Qt6::Test rapidcheck fabricast_present fabricast_project fabricast_flows fabricast_topology)
target_compile_definitions(test_support INTERFACE
    FABRICAST_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FABRICAST_PROGRAM="$<TARGET_FILE:fabricast>")

# One executable for a folder of tests, and one CTest entry for each *_test.cpp in it.
function(fabricast_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources})
    fabricast_compile(${folder}_tests ui)
    target_link_libraries(${folder}_tests PRIVATE test_support fabricast_resources ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}.${suite} COMMAND ${folder}_tests ${suite})
        set_tests_properties(${folder}.${suite} PROPERTIES TIMEOUT 1800) # for the sanitizers
        if(folder STREQUAL "ui") # windows on one screen would take the keyboard from each other
            set_tests_properties(${folder}.${suite} PROPERTIES RESOURCE_LOCK screen)
        endif()
    endforeach()
endfunction()

fabricast_tests(core fabricast_export)
fabricast_tests(ui fabricast_shell)
add_dependencies(ui_tests fabricast)
# GCC takes a source file that is joined into a unit for a header, and warns of its private types.
target_compile_options(ui_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

if(UNIX)
    add_test(NAME install COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)
endif()

# One program for each benchmark. SimGrid is a peer to measure against, and is never linked into the product.
find_library(SIMGRID_LIBRARY simgrid)
add_custom_target(benchmarks)
function(fabricast_benchmark name)
    add_executable(${name}_bench EXCLUDE_FROM_ALL bench/${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE test_support fabricast_resources ${ARGN})
    add_dependencies(benchmarks ${name}_bench)
endfunction()

fabricast_benchmark(report fabricast_report)
fabricast_benchmark(studio fabricast_shell)
fabricast_benchmark(validation)
fabricast_benchmark(rates)
if(SIMGRID_LIBRARY)
    target_link_libraries(rates_bench PRIVATE ${SIMGRID_LIBRARY})
    target_compile_definitions(rates_bench PRIVATE FABRICAST_WITH_SIMGRID)
endif()
fabricast_benchmark(canvas fabricast_canvas)
fabricast_benchmark(analysis)
fabricast_benchmark(lab)
fabricast_benchmark(import)
fabricast_benchmark(explore)
