// The library: each module is its natives, then the file of its name in library/. A module is read
// when a script first names it, and a function of it when it is first lowered.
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
    /// Null too for a module that the code being resolved may not name.
    const Unit* find_visible(std::string_view name);
    /// Stdlib.
    const Meaning& standard();
    static std::vector<std::string> public_modules();

    /// Resolves what was put off, unless that is done, and makes its decisions.
    void complete(const Ref& deferred_code);

private:
    Unit& new_unit(std::string_view name, Module& members);
    Meaning natives_of(std::string_view module);

    Resolver& resolver_;
    std::map<std::string, const Unit*, std::less<>> units_;
    const Unit* standard_ = nullptr;
};

} // namespace quote::script
