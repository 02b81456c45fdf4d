// Tuples, lists, binaries, maps, records and comprehensions.
#pragma once

#include "quote/erlang/ast/sorts.hpp"

namespace quote::erlang {

struct Tuple {
    static constexpr auto sorts = in(Sort::expr);
    Exprs elements{};
};

/// `[A | [B]]` is `[A, B]`, so the tail is never a ListExpr.
struct ListExpr {
    static constexpr auto sorts = in(Sort::expr);
    Exprs elements{};
    Optional<Expr> tail{};
    /// The offset of the `]`; then an index and an offset for each tail that was merged.
    Hint brackets{};
};

/// A sigil is the binary that it stands for.
struct Binary {
    static constexpr auto sorts = in(Sort::expr);
    Segment segments{};
};

/// `Value:Size/Types`. With neither, a segment is just its value.
struct TypedSegment {
    static constexpr auto sorts = in(Sort::segment);
    Expr value;
    Optional<Expr> size{};
    List<Tree<Sort::bit_type>> types{};
};

/// `little`, `unit:8`
struct BitType {
    static constexpr auto sorts = in(Sort::bit_type);
    Name name;
    Optional<Expr> value{};
};

struct Map {
    static constexpr auto sorts = in(Sort::expr);
    Field fields{};
};

struct MapUpdate {
    static constexpr auto sorts = in(Sort::expr);
    Expr map;
    Hint at{};
    Field fields{};
};

/// `Key => Value`, or when it is exact `Key := Value`.
struct MapField {
    static constexpr auto sorts = in(Sort::field);
    Expr key;
    Hint at{};
    Flag exact{};
    Expr value;
};

struct Record {
    static constexpr auto sorts = in(Sort::expr);
    RecordName name;
    Field fields{};
};

/// `#name.field`
struct RecordIndex {
    static constexpr auto sorts = in(Sort::expr);
    RecordName name;
    Hint field_at{};
    Name field;
};

struct RecordUpdate {
    static constexpr auto sorts = in(Sort::expr);
    Expr record;
    Hint at{};
    RecordName name;
    Field fields{};
};

struct RecordAccess {
    static constexpr auto sorts = in(Sort::expr);
    Expr record;
    Hint at{};
    RecordName name;
    Hint field_at{};
    Name field;
};

/// `name = Value :: Type`, in a record, its definition or its type.
struct RecordField {
    static constexpr auto sorts = in(Sort::field);
    Label name;
    Optional<Expr> value{};
    Optional<Type> type{};
};

/// Of a native record: `#module:name`.
struct QualifiedName {
    static constexpr auto sorts = in(Sort::record_name);
    Name module;
    Hint name_at{};
    Name name;
};

/// `#_`
struct AnyRecord {
    static constexpr auto sorts = in(Sort::record_name);
};

struct ListComprehension {
    static constexpr auto sorts = in(Sort::expr);
    Exprs elements{};
    Qualifier qualifiers{};
};

struct BinaryComprehension {
    static constexpr auto sorts = in(Sort::expr);
    Expr element;
    Qualifier qualifiers{};
};

struct MapComprehension {
    static constexpr auto sorts = in(Sort::expr);
    Field fields{};
    Qualifier qualifiers{};
};

/// The arrow is `<-`, `<:-`, `<=` or `<:=`.
struct Generator {
    static constexpr auto sorts = in(Sort::qualifier);
    Expr pattern;
    Hint at{};
    Symbol arrow;
    Expr source;
};

/// `Key := Value <- Source`
struct MapGenerator {
    static constexpr auto sorts = in(Sort::qualifier);
    Expr key;
    Hint field_at{};
    Expr value;
    Hint at{};
    Symbol arrow;
    Expr source;
};

/// Generators joined by `&&`. The offset is that of a comma after them.
struct Zip {
    static constexpr auto sorts = in(Sort::qualifier);
    Qualifier generators{};
    Hint at{};
};

} // namespace quote::erlang
