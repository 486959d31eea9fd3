#pragma once

#include <set>
#include <string>
#include <string_view>

// Gives `bytes` to the readers under several names, and aborts on any fault. Returns the formats that accepted them.
std::set<std::string> checkReaders(std::string_view bytes, std::string_view extension);
