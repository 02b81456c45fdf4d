// What the passes need from the folders that come after them.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "script/program/bytecode.hpp"

namespace quote::script {

using NativeMembers = std::vector<std::pair<Symbol, Value>>;

struct Host {
    /// The permanent values that C++ gives to a module of the library.
    std::function<NativeMembers(std::string_view module)> natives_of;
    /// For `#use`. Empty if the script may not read files.
    std::function<Source(const std::string& path)> read_file;

    // Natives whose data is a Quotation.

    /// Takes the values of the holes, the last first, then the location if it is placed, and then
    /// what `begin_evaluation` gave, if that was called.
    Function::Native build_quotation;
    /// Gives None, or an array of the location if it is placed and then the bound slots.
    Function::Native match_quotation;
    /// MacroHost's function of this name. Null unless the script holds macros.
    Function::Native begin_evaluation = nullptr;
};

} // namespace quote::script
