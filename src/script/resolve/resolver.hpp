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

/// What the library does without, so that only types/ need know it.
template <class Node>
concept NotInLibrary =
    Refused<Node> || OneOf<Node, ml::UserIndex, ml::LetOperator, ml::Pack, ml::Unpack,
                           ml::UnpackPatt, ml::TagsPatt, ml::OpenPatt, ml::TypedModule,
                           ml::Directive, ml::LabelledTuple, ml::LabelledTuplePatt, ml::LocalItem>;
inline constexpr const char* not_in_library = "the library's code may not have this";

// The walk over each sort. What a node binds goes into the current frame.

void resolve_expression(Resolver& resolver, const Ref& node);
void resolve_bindings(Resolver& resolver, const Ref& bindings, bool recursive);
void resolve_pattern(Resolver& resolver, const Ref& pattern);
/// The pattern of a `match`, whose alternatives may be exceptions.
void resolve_outcome(Resolver& resolver, const Ref& pattern);
void resolve_items(Resolver& resolver, const Ref& items);
/// Gives the members.
const Module& resolve_module(Resolver& resolver, const Ref& node);
void define_module(Resolver& resolver, const Ref& definition);
/// Resolves the module of an `open` or an `include`, and gives it a path.
Meaning resolve_unnamed_module(Resolver& resolver, const Ref& node);

} // namespace quote::script
