// The files that are modules: the script, the scripts beside it, and the library's interfaces. Each
// is read when it is first named.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "script/resolve/resolution.hpp"
#include "script/resolve/syntax.hpp"
#include "script/types/definitions.hpp"

namespace quote::script::types {

struct Checker;

class Units {
public:
    Units(Checker& checker, std::vector<std::string> include_folders)
        : checker_(checker), include_folders_(std::move(include_folders)) {}

    /// Call it once.
    const Unit& check_script(const Source& source);

    /// These give null if there is no such module.
    const Item* library_module(Symbol name);
    const Item* sibling(Symbol name);
    /// What the item defines.
    Members read(const Unread& item);
    bool is_standard(const ModuleDef& module) const { return &module == standard_; }
    /// Whether `value` is the one that Stdlib has of that name.
    bool is_standard(const ValueDef& value, std::string_view name) const;

    /// The items of the file that a `#use` names, which are noted for lowering. Null for a
    /// directive that does nothing.
    const Ref* used_items(const ml::Directive& directive);
    /// How many `#use` directives are being read.
    std::size_t files_in_use = 0;

private:
    void predefine();
    Members read_library(const Source& interface, Symbol library);
    Members check_unit(Unit& file);
    Source read(const std::string& path) const;
    std::string find_sibling(std::string_view module) const;
    const Item* read_sibling(Symbol name, const std::string& path);

    Checker& checker_;
    std::vector<std::string> include_folders_;
    /// What the library's interfaces start with, and what scripts do.
    Members library_scope_;
    Members script_scope_;
    const ModuleDef* standard_ = nullptr;
    /// Null while one is being read.
    std::unordered_map<Symbol, const Item*> library_;
    std::unordered_map<Symbol, const Item*> siblings_;
    /// Notes are kept by the addresses in these, which must not be used again.
    Pile<Ref> interfaces_;
    Pile<SkimmedFile> skimmed_;
};

} // namespace quote::script::types
