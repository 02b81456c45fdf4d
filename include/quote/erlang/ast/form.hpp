#pragma once

#include "quote/erlang/ast/sorts.hpp"

namespace quote::erlang {

/// One or more clauses of one name and arity.
struct Function {
    static constexpr auto sorts = in(Sort::form);
    FunClause clauses{};
};

/// Any attribute or directive that has no node of its own. In `-export`, `f/1` is an Infix.
struct Attribute {
    static constexpr auto sorts = in(Sort::form);
    Name name;
    Exprs arguments{};
};

/// `-record(name, {...})`, or when it is native `-record #name{...}`.
struct RecordDefinition {
    static constexpr auto sorts = in(Sort::form);
    Flag native{};
    Name name;
    Field fields{};
};

/// The keyword is `type`, `opaque` or `nominal`.
struct TypeDefinition {
    static constexpr auto sorts = in(Sort::form);
    Symbol keyword;
    Name name;
    List<Type> parameters{};
    Type type;
};

/// The keyword is `spec` or `callback`.
struct Spec {
    static constexpr auto sorts = in(Sort::form);
    Symbol keyword;
    Optional<Name> module{};
    Name name;
    Signature signatures{};
};

} // namespace quote::erlang
