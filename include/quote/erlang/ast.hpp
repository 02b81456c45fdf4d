// Every Erlang node.
#pragma once

#include "quote/erlang/ast/clause.hpp"
#include "quote/erlang/ast/data.hpp"
#include "quote/erlang/ast/expr.hpp"
#include "quote/erlang/ast/form.hpp"
#include "quote/erlang/ast/literal.hpp"
#include "quote/erlang/ast/macro.hpp"
#include "quote/erlang/ast/template.hpp"
#include "quote/erlang/ast/type.hpp"

namespace quote::erlang {

// clang-format off
using AllNodes = NodeList<
    Atom, Var, Integer, Float, Char, String,

    Match, Infix, Prefix, Catch, Call, Remote, Block, If, Case, Receive, Try, Maybe, MaybeMatch,
    Fun, LocalFun, RemoteFun,

    Tuple, ListExpr, Binary, TypedSegment, BitType, Map, MapUpdate, MapField, Record, RecordIndex,
    RecordUpdate, RecordAccess, RecordField, QualifiedName, AnyRecord, ListComprehension,
    BinaryComprehension, MapComprehension, Generator, MapGenerator, Zip,

    AllOf, AnyOf, CaseClause, FunctionClause, Handler,

    Annotated, Union, RangeType, InfixType, PrefixType, NamedType, RemoteType, ListType, TupleType,
    MapType, MapTypeField, RecordType, BinaryType, AnyFunType, FunType, BoundedFunType,

    Function, Attribute, RecordDefinition, TypeDefinition, Spec,

    MacroUse, Stringify, Adjacent, Parenthesized, ParenthesizedType, Guarded, Clauses, Define,
    MacroClause, MacroForm, Verbatim,

    OpenForm, OpenField, OpenMacroName, OpenChain>;
// clang-format on

} // namespace quote::erlang

struct quote::Syntax<quote::erlang::Sort>::Nodes : erlang::AllNodes {};
