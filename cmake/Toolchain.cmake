# Language level, warnings, and the tools that keep builds quick.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Compiling a folder's files a few at a time reads Qt's headers less often, and makes a full build much quicker.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several files as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 8 CACHE STRING "Files in one unit")

add_compile_definitions(FABRICAST_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    if(MINGW)
        add_compile_options(-Wa,-mbig-obj)
    endif()
endif()

if(MSVC)
    # Warning 5030 is for the attributes that are meant for GCC.
    add_compile_options(/utf-8 /permissive- /bigobj /wd5030)
else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    # Designated initialisers leave the other members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    if(FABRICAST_WERROR)
        add_compile_options(-Werror)
    endif()
    # Widgets and tests spend their time inside Qt, so optimising them further only slows the build.
    set(FABRICAST_WIDGET_OPTIMISATION -O1 CACHE STRING "How far widgets and tests are optimised outside a debug build")
    set(FABRICAST_LIGHT_OPTIMISATION $<$<NOT:$<CONFIG:Debug>>:${FABRICAST_WIDGET_OPTIMISATION}>)
endif()

# Before version 20, libc++ has std::jthread and std::stop_token only behind a flag.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <thread>\nint main() { std::jthread idle; }" HAVE_JTHREAD)
if(NOT HAVE_JTHREAD)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
endif()
if(HAVE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and does not need it: this is that header's include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# The system's oneTBB is not built for the thread sanitizer, so neither is the one file that includes it.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    set_source_files_properties(core/base/work.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
        COMPILE_DEFINITIONS FABRICAST_THREAD_SANITIZER SKIP_PRECOMPILE_HEADERS ON)
endif()
