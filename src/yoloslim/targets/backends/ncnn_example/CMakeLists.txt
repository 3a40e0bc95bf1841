# cmake -B build -Dncnn_DIR=/path/to/ncnn/lib/cmake/ncnn && cmake --build build
cmake_minimum_required(VERSION 3.19)
project(detect CXX)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(ncnn REQUIRED)
add_executable(detect detect.cpp)
target_compile_features(detect PRIVATE cxx_std_17)
target_link_libraries(detect PRIVATE ncnn)

# Only main() reads an image: with NCNN's own reader if it was built with one, or else OpenCV's.
find_package(OpenCV QUIET COMPONENTS core imgcodecs)
if(OpenCV_FOUND)
  target_link_libraries(detect PRIVATE ${OpenCV_LIBS})
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS manifest.json)
file(READ manifest.json manifest)
string(JSON height GET "${manifest}" input_shape 1)
string(JSON width GET "${manifest}" input_shape 2)
string(JSON conf GET "${manifest}" conf)
string(JSON iou GET "${manifest}" iou)
string(JSON square_side ERROR_VARIABLE missing GET "${manifest}" square input_shape 1)
string(JSON min_long_side ERROR_VARIABLE missing GET "${manifest}" square min_long_side)
if(missing)
  set(square_side 0)
  set(min_long_side 0)
endif()
target_compile_definitions(detect PRIVATE
  INPUT_HEIGHT=${height} INPUT_WIDTH=${width} MIN_SCORE=${conf} MAX_IOU=${iou}
  SQUARE_SIDE=${square_side} MIN_LONG_SIDE=${min_long_side})
