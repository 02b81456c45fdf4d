// OCaml's polymorphic comparison and hash, with the results that OCaml gives.
#pragma once

#include <cstdint>

#include "script/program/shapes.hpp"

namespace quote::script {

enum class Order : std::int8_t { Less = -1, Equal = 0, Greater = 1, Unordered = 2 };

/// As `<` and `=` see it: nan is unordered.
Order compare_partially(const Shapes& shapes, Value a, Value b);
/// As `compare` sees it: nan equals itself and is below every other float.
Order compare_totally(const Shapes& shapes, Value a, Value b);
bool equal(const Shapes& shapes, Value a, Value b);

/// `Hashtbl.seeded_hash_param`. The order in which a table is walked follows from it.
Int hash_value(const Shapes& shapes, Value value, Int meaningful, Int total, Int seed);

} // namespace quote::script
