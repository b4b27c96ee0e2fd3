if(FABRICAST_FUZZ)
    add_executable(fuzz main.cpp readers.cpp)
    fabricast_compile(fuzz core)
    target_link_libraries(fuzz PRIVATE fabricast_analysis fabricast_project fabricast_flows fabricast_telemetry fabricast_topology)
    target_compile_definitions(fuzz PRIVATE FABRICAST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

# The ordinary tests give every reader its seeds, among them the inputs that once failed.
if(FABRICAST_TESTS)
    target_sources(core_tests PRIVATE readers.cpp)
endif()
