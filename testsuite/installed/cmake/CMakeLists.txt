cmake_minimum_required(VERSION 3.13)
project(factorial C)

find_package(cbc 0.1 REQUIRED)
add_executable(factorial factorial.c)
target_link_libraries(factorial PRIVATE cbc::cbc)
