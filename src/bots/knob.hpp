#pragma once
#include <cstdlib>
#define KNOB(name, usual)                                                          \
  ([] {                                                                            \
    static const int v = std::getenv(name) ? std::atoi(std::getenv(name)) : usual; \
    return v;                                                                      \
  }())
