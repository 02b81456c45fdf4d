// The labels of tuples.
#pragma once

#include "script/types/checker.hpp"

namespace quote::script::types {

/// Those of a labelled tuple or of its type. It refuses one that is there twice.
Symbol distinct_labels(Checker& checker, std::span<const Ref> elements);

} // namespace quote::script::types
