// The library: each module is its natives, then the file of its name in library/. A module is read
// when it is first lowered, and so is each definition in it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "script/resolve/resolution.hpp"

namespace quote::script {

struct Resolver;

class Library {
public:
    explicit Library(Resolver& resolver) : resolver_(resolver) {}

    /// Null if there is no such module.
    const Unit* find(std::string_view name);
    /// Stdlib.
    const Meaning& standard();

    /// The text of a module's .mli, or no source if it has none.
    static Source interface_of(std::string_view module);
    /// Whether scripts can name a module that has an interface.
    static bool is_public(std::string_view module);
    static std::vector<std::string> public_modules();
    /// Whether a source of that name is one of the library's.
    static bool has_file(std::string_view path);

    /// These resolve what was put off, unless that is done, and make its decisions.
    void complete(DeferredView& view);
    const ocaml::LetItem& complete(const DeferredLet& let);

private:
    Unit& new_unit(std::string_view name, Module& members);
    Meaning natives_of(std::string_view module);
    void resolve_late(const Ref& expression, const Unit& file, Scope scope);

    Resolver& resolver_;
    std::map<std::string, const Unit*, std::less<>> units_;
    const Unit* standard_ = nullptr;
};

} // namespace quote::script
