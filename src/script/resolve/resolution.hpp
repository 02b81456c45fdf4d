// The result of resolving the library and checking a script: the files that were read, and where
// each of their names leads. A functor's body is resolved once, against the signature of its
// parameter.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "script/resolve/notes.hpp"
#include "script/resolve/scope.hpp"
#include "script/resolve/skim.hpp"
#include "script/trees/quotation.hpp"

namespace quote::script {

/// A constructor, a record or a field access in the library's code.
struct Choice {
    const Ref* node;
    Scope scope;
};

/// A file that is a module: the script, one beside it, or one of the library.
struct Unit {
    /// Empty for the script.
    std::string name;
    Source source = {};
    Ref items = {};
    Meaning meaning = {};
    /// Of the library.
    std::vector<Choice> choices = {};
    std::unique_ptr<const SkimmedFile> skimmed = {};
};

/// The expression of a view, which is resolved only when it is first needed.
struct DeferredView {
    const Ref* code;
    Scope scope;
    const Unit* file;
    bool is_resolved = false;
};

/// A `let` of the library, which is parsed and resolved only when it is first needed.
struct DeferredLet {
    const SkippedItem* written;
    const Unit* file;
    Scope scope;
    /// One for each name.
    std::vector<const Path*> paths = {};
    mutable Ref item = {};
};

struct ReadQuotation {
    Quotation quotation;
    /// The expression or pattern after `@`, if it is placed.
    Ref label = {};
    /// An expression for each slot, or a pattern for each of `bound_slots`.
    std::vector<Ref> holes = {};
};

struct UsedFile {
    Source source;
    Ref items = {};
};

struct Resolution {
    /// Of the script's own quotations. The library's are in the ordinary syntax.
    OcamlSyntax syntax = OcamlSyntax::Ordinary;

    /// By the path or operator that uses a name, by the name that binds it, and by the module
    /// expression that is opened or included.
    Notes<const Path*> paths;
    /// By the `items` of a Structure, and by the `module` of a Pack or of a recursive definition.
    Notes<const Module*> modules;
    /// What an Include of the library adds that exists at run time, by its `module`.
    Notes<std::vector<const Path*>> included;
    /// By the `path` of a TagsPatt.
    Notes<const Tags*> tags;
    /// By the `name` of the FloatingAttribute that stands in for them.
    Notes<std::vector<DeferredLet>> deferred;
    /// By the Quoted node.
    Notes<ReadQuotation> quotations;
    /// By the `name` of a Directive that reads a file.
    Notes<UsedFile> used_files;
    /// The library's constructors that stand for two functions, by name.
    std::unordered_map<Symbol, const Constructor*> views;
    /// The script's other modules, each after those that it uses.
    std::vector<const Unit*> siblings;

    /// What the notes point to.
    struct Storage {
        Pile<Unit> units;
        Pile<Path> paths;
        Pile<Module> modules;
        Pile<Constructor> constructors;
        Pile<Tags> tags;
        Pile<DeferredView> views;
    } storage;
};

/// Reads the template of a Quoted node, but not yet the code in its holes.
ReadQuotation& read_quotation(Resolution& resolution, const Ref& node, bool in_library);

} // namespace quote::script
