// The values of `__LOC__` and its kin.
#pragma once

#include <string>

#include "quote/core/ref.hpp"
#include "script/program/heap.hpp"
#include "script/program/primitives.hpp"

namespace quote::script {

class PlaceConstants {
public:
    /// The value is permanent.
    Value tell(Heap& heap, Whereabouts asked, const Location& place);

private:
    std::string function_name(const Location& place);

    /// The file that was last asked about.
    Source source_;
    Ref items_;
};

} // namespace quote::script
