// Finds where each name in the library's code leads. That code is trusted, so of types it sees only
// the names that they declare. A script's own names are looked up by types/.
#pragma once

#include "script/program/host.hpp"
#include "script/resolve/decisions.hpp"
#include "script/resolve/frames.hpp"
#include "script/resolve/library.hpp"
#include "script/resolve/lookup.hpp"

namespace quote::script {

/// Owns the trees and the quotations, so it must live for as long as the script runs.
struct Resolver {
    Resolver(Program& target, const Host& outside) : program(target), host(outside) {}
    Resolver(const Resolver&) = delete;
    Resolver& operator=(const Resolver&) = delete;

    /// Skims the unit's source, and resolves it into `members`.
    void resolve_unit(Unit& file, Module& members);

    Program& program;
    const Host& host;
    Resolution resolution;
    Decisions decisions;
    Frames frames{program, resolution};
    Library library{*this};
    Lookup lookup{program.symbols, frames, library};
};

// The walk over each sort. What a node binds goes into the current frame.

void resolve_expression(Resolver& resolver, const Ref& node);
void resolve_bindings(Resolver& resolver, const Ref& bindings, bool recursive);
/// A name that several bind is one variable.
void resolve_patterns(Resolver& resolver, std::span<const Ref* const> patterns);
void resolve_pattern(Resolver& resolver, const Ref& pattern);
/// The pattern of a `match`, whose alternatives may be exceptions.
void resolve_outcome(Resolver& resolver, const Ref& pattern);
void resolve_items(Resolver& resolver, const Ref& items);
/// These two give the members.
const Module& resolve_module(Resolver& resolver, const Ref& node);
const Module& resolve_signature(Resolver& resolver, const Ref& node);
void define_module(Resolver& resolver, const Ref& definition);
void define_recursive_modules(Resolver& resolver, const Ref& definitions);
/// Resolves the module of an `open` or an `include`, and gives it a path.
Meaning resolve_unnamed_module(Resolver& resolver, const Ref& node);
/// Declares a functor's parameter, and gives its signature.
const Module& declare_parameter(Resolver& resolver, const Ref& parameter);
/// The members of `whole` that `wanted` lets out. It refuses a module that lacks some.
const Module& restrict_module(Resolver& resolver, const Module& whole, const Module& wanted);

} // namespace quote::script
