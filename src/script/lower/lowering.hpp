// OCaml's tree to terms. It looks up no name and makes no choice: it follows the resolution and the
// decisions. Types are passed over.
#pragma once

#include "script/lower/bindings.hpp"
#include "script/lower/calls.hpp"
#include "script/lower/cases.hpp"
#include "script/lower/data.hpp"
#include "script/lower/functions.hpp"
#include "script/lower/items.hpp"
#include "script/lower/modules.hpp"
#include "script/lower/primitives.hpp"
#include "script/resolve/resolver.hpp"

namespace quote::script {

/// Owns all that the compiled code points to, so it must live for as long as that runs.
struct Lowering {
    explicit Lowering(Resolver& resolver)
        : program(resolver.program),
          host(resolver.host),
          resolution(resolver.resolution),
          decisions(resolver.decisions),
          library(resolver.library) {}
    Lowering(const Lowering&) = delete;
    Lowering& operator=(const Lowering&) = delete;

    // The closures that these give can be called once `code.closed_lambdas` are compiled.

    /// A function of `()` that runs the script's top level.
    Value lower_script(const Unit& script);
    Value library_function(std::string_view module, std::string_view name);
    /// A function of `()` that computes the library's values that were first mentioned since
    /// `lower_script` or the last call, if there are any.
    std::optional<Value> take_prelude();

    Program& program;
    const Host& host;
    const Resolution& resolution;
    const Decisions& decisions;
    Library& library;

    /// The number of the evaluation whose hole is being lowered, or null.
    const Term* evaluation = nullptr;

    Builder code{program};
    Environment environment{*this};
    Bindings bindings{*this};
    Calls calls{*this};
    Cases cases{*this};
    Data data{*this};
    Functions functions{*this};
    Items items{*this};
    Modules modules{*this};
    Primitives primitives{*this};

private:
    /// It runs the prelude first.
    Value procedure(const Terms& statements);
};

} // namespace quote::script
