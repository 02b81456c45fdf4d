#pragma once

#include <cstddef>

#include "macro/ocaml/line_map.hpp"
#include "quote/ocaml/print.hpp"

namespace quote::macro {

/// Copies a source, with new code in place of some of its items. The rest keeps its lines and its
/// columns, and so does all that the compiler says about it.
class Patcher {
public:
    Patcher(const Source& source, Sink sink, const ocaml::PrintOptions& options);

    /// Items come in source order.
    void replace(const Ref& item, const Ref& replacement);
    void finish();

private:
    void copy_up_to(std::size_t end);

    const Source& source_;
    LineMap lines_;
    Sink sink_;
    ocaml::PrintOptions options_;
    /// How much of the source is copied or replaced.
    std::size_t done_;
};

} // namespace quote::macro
