// The items of structures and signatures.
#pragma once

#include "quote/ocaml/ast/sorts.hpp"

namespace quote::ocaml {

struct Eval {
    static constexpr auto sorts = in(Sort::str_item);
    Expr value;
    Attributes attributes{};
};

struct LetItem {
    static constexpr auto sorts = in(Sort::str_item);
    Flag recursive{};
    Binding bindings{};
};

struct Val {
    static constexpr auto sorts = in(Sort::sig_item, Sort::str_item);
    ValueName name;
    Scheme type;
    Attributes attributes{};
};

struct External {
    static constexpr auto sorts = in(Sort::str_item, Sort::sig_item);
    ValueName name;
    Scheme type;
    List<Word<Sort::string>> primitives{};
    Attributes attributes{};
};

struct TypeItem {
    static constexpr auto sorts = in(Sort::str_item, Sort::sig_item);
    Flag nonrec{};
    TypeDecl declarations{};
};

/// `type t := u`
struct TypeSubstitution {
    static constexpr auto sorts = in(Sort::sig_item);
    TypeDecl declarations{};
};

struct TypeExtension {
    static constexpr auto sorts = in(Sort::str_item, Sort::sig_item);
    List<TypeParameter> parameters{};
    TypePath path;
    Flag is_private{};
    Constructor constructors{};
    Attributes attributes{};
};

struct ExceptionItem {
    static constexpr auto sorts = in(Sort::str_item, Sort::sig_item);
    Constructor::Element constructor;
    Attributes attributes{};
};

/// Only recursive ones have more than one binding.
struct ModuleItem {
    static constexpr auto sorts = in(Sort::str_item);
    Flag recursive{};
    ModuleBinding bindings{};
};

struct ModuleSpec {
    static constexpr auto sorts = in(Sort::sig_item);
    Flag recursive{};
    ModuleBinding declarations{};
};

/// `module M = N`, or with `substitutes` `module M := N`
struct ModuleAlias {
    static constexpr auto sorts = in(Sort::sig_item);
    Optional<ModuleName> name{};
    Flag substitutes{};
    ExtendedModulePath module;
    Attributes attributes{};
};

struct ModuleTypeItem {
    static constexpr auto sorts = in(Sort::str_item, Sort::sig_item);
    AnyName name;
    Optional<ModuleType> type{};
    Attributes attributes{};
};

struct ModuleTypeSubstitution {
    static constexpr auto sorts = in(Sort::sig_item);
    AnyName name;
    ModuleType type;
    Attributes attributes{};
};

struct Open {
    static constexpr auto sorts = in(Sort::str_item);
    Flag overrides{};
    ModuleExpr module;
    Attributes attributes{};
};

struct OpenSpec {
    static constexpr auto sorts = in(Sort::sig_item);
    Flag overrides{};
    ExtendedModulePath module;
    Attributes attributes{};
};

struct Include {
    static constexpr auto sorts = in(Sort::str_item);
    ModuleExpr module;
    Attributes attributes{};
};

struct IncludeSpec {
    static constexpr auto sorts = in(Sort::sig_item);
    ModuleType type;
    Attributes attributes{};
};

struct ClassItem {
    static constexpr auto sorts = in(Sort::str_item);
    List<Tree<Sort::class_declaration>> declarations{};
};

struct ClassSpec {
    static constexpr auto sorts = in(Sort::sig_item);
    List<Tree<Sort::class_specification>> specifications{};
};

struct ClassTypeItem {
    static constexpr auto sorts = in(Sort::str_item, Sort::sig_item);
    List<Tree<Sort::class_specification>> specifications{};
};

/// A script's `#use "file"`.
struct Directive {
    static constexpr auto sorts = in(Sort::str_item);
    Name name;
    Optional<Expr> argument{};
};

} // namespace quote::ocaml
