// What a C or C++ program with switched edits calls. dialect/switches.rs describes the controls and the count.
// It includes nothing, so that the program meets no names but its own.

#pragma once

namespace marbles {

bool on(int number);
void count();

} // namespace marbles
