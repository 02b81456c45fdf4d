#pragma once

#include "quote/erlang/ast/sorts.hpp"

namespace quote::erlang {

/// `Name :: Type`
struct Annotated {
    static constexpr auto sorts = in(Sort::type);
    VariableName name;
    Type type;
};

/// Two or more, of which the last is not a Union.
struct Union {
    static constexpr auto sorts = in(Sort::type);
    List<Type> members{};
};

struct RangeType {
    static constexpr auto sorts = in(Sort::type);
    Type low;
    Type high;
};

struct InfixType {
    static constexpr auto sorts = in(Sort::type);
    Type left;
    Symbol symbol;
    Type right;
    Hint at{};
};

struct PrefixType {
    static constexpr auto sorts = in(Sort::type);
    Symbol symbol;
    Type operand;
};

struct NamedType {
    static constexpr auto sorts = in(Sort::type);
    Name name;
    List<Type> arguments{};
};

struct RemoteType {
    static constexpr auto sorts = in(Sort::type);
    Name module;
    Hint name_at{};
    Name name;
    List<Type> arguments{};
};

/// `[]`, `[T]`, `[T, ...]`
struct ListType {
    static constexpr auto sorts = in(Sort::type);
    Optional<Type> element{};
    Flag nonempty{};
};

struct TupleType {
    static constexpr auto sorts = in(Sort::type);
    List<Type> elements{};
};

struct MapType {
    static constexpr auto sorts = in(Sort::type);
    TypeField fields{};
};

struct MapTypeField {
    static constexpr auto sorts = in(Sort::field, Sort::type_field);
    Type key;
    Hint at{};
    Flag exact{};
    Type value;
};

struct RecordType {
    static constexpr auto sorts = in(Sort::type);
    Hint name_at{};
    RecordName name;
    Field fields{};
};

/// `<<_:Size, _:_*Unit>>`
struct BinaryType {
    static constexpr auto sorts = in(Sort::type);
    Optional<Type> size{};
    Optional<Type> unit{};
};

/// `fun()`
struct AnyFunType {
    static constexpr auto sorts = in(Sort::type);
};

/// `fun((A) -> B)`, and in a `-spec` just `(A) -> B`. `any_arity` is `(...)`.
struct FunType {
    static constexpr auto sorts = in(Sort::type, Sort::signature);
    Flag any_arity{};
    List<Type> parameters{};
    Type result;
};

/// `(A) -> B when A :: T`: a FunType, and one or more Annotated.
struct BoundedFunType {
    static constexpr auto sorts = in(Sort::signature);
    Type function;
    List<Type> constraints{};
};

} // namespace quote::erlang
