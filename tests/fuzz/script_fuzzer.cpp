// Parses, type-checks and compiles a script, and never runs it.
#include "fuzz/fuzz.hpp"
#include "script/script.hpp"

void quote::fuzz::fuzz(const Source& input) {
    unless_refused([&] {
        Files files;
        const script::Script compiled(input, files, {.may_use_files = false});
        return true;
    });
}
