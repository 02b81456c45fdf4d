#include "gen/dtl/library.hpp"

#include <algorithm>

#include "gen/dtl/syntax/parse.hpp"

namespace quote::dtl {
namespace {

namespace erl = quote::erlang;

/// An exported name, and the arities of it that a template can call.
struct Export {
    bool takes_one = false;
    bool takes_two = false;
};

class LibraryReader {
public:
    explicit LibraryReader(const erl::Form& forms) {
        for (const erl::Form& form : forms.split()) read_form(form);
        if (!exports_all_) return;
        for (const erl::Form& form : forms.split()) read_export(erl::exports_of(form));
    }

    const std::string& module() const { return module_; }

    Library library() const { return inventory_.empty() ? from_exports() : from_inventory(); }

private:
    void read_form(const erl::Form& form) {
        std::vector<erl::Expr> exported;
        std::vector<erl::Expr> options;
        erl::form<"-module($atom:name$).">.match(form, "name"_h = module_);
        if (erl::form<"-export([$list:names$]).">.match(form, "names"_h = exported)) {
            for (const erl::Expr& function : exported) read_export(function);
        } else if (erl::form<"-compile(export_all).">.match(form)) {
            exports_all_ = true;
        } else if (erl::form<"-compile([$list:options$]).">.match(form, "options"_h = options)) {
            exports_all_ =
                exports_all_ || std::ranges::count(options, erl::expr<"export_all">()) > 0;
        } else if (erl::expr<"inventory/1">.match(erl::exports_of(form))) {
            erl::form<"$clauses$.">.match(form, "clauses"_h = inventory_);
        }
    }

    void read_export(const Ref& function) {
        std::string name;
        if (erl::expr<"$atom:name$/1">.match(function, "name"_h = name)) {
            exports_[name].takes_one = true;
        } else if (erl::expr<"$atom:name$/2">.match(function, "name"_h = name)) {
            exports_[name].takes_two = true;
        }
    }

    FilterDefinition filter(const std::string& function) const {
        return {.callee = {module_, function},
                .works_without_argument = exports_.at(function).takes_one,
                .works_with_argument = exports_.at(function).takes_two};
    }

    Library from_exports() const {
        Library library;
        for (const auto& [name, arities] : exports_) {
            library.filters[name] = filter(name);
            library.tags[name] = {.callee = {module_, name}, .takes_options = !arities.takes_one};
        }
        return library;
    }

    Library from_inventory() const {
        Library library;
        for (const erl::FunClause& clause : inventory_.split()) {
            std::vector<erl::Expr> entries;
            erl::Expr kind;
            if (!erl::fun_clause<"inventory($kind$) -> [$list:entries$]">.match(
                    clause, "kind"_h = kind, "entries"_h = entries)) {
                throw Error(clause.location(),
                            "expected a literal list, as in "
                            "inventory(filters) -> [name, {name, function}]");
            }
            for (const erl::Expr& entry : entries) add_entry(library, kind, entry);
        }
        return library;
    }

    void add_entry(Library& library, const erl::Expr& kind, const erl::Expr& entry) const {
        const auto [name, function] = read_entry(entry);
        if (erl::expr<"filters">.match(kind)) {
            library.filters[name] = filter(function);
        } else if (erl::expr<"tags">.match(kind)) {
            library.tags[name] = {.callee = {module_, function},
                                  .takes_options = exports_.at(function).takes_two};
        } else {
            throw Error(kind.location(), "an inventory lists only filters and tags");
        }
    }

    /// The name in templates, and the function's.
    std::pair<std::string, std::string> read_entry(const erl::Expr& entry) const {
        std::string name;
        std::string function;
        if (erl::expr<"$atom:name$">.match(entry, "name"_h = name)) {
            function = name;
        } else if (!erl::expr<"{$atom:name$, $atom:function$}">.match(entry, "name"_h = name,
                                                                      "function"_h = function)) {
            throw Error(entry.location(), "expected a name, or {name, function}");
        }
        if (!exports_.contains(function)) {
            throw Error(entry.location(),
                        formatted("no function {} of one or two parameters is exported{}",
                                  quote::quoted(function), nearest_key(function, exports_)));
        }
        return {name, function};
    }

    std::string module_;
    std::map<std::string, Export> exports_;
    bool exports_all_ = false;
    erl::FunClause inventory_;
};

} // namespace

Library read_library(const Source& source, const erl::Form& forms) {
    const LibraryReader reader(forms);
    if (reader.module().empty()) {
        throw Error(Location(source, source.start(), source.start()),
                    "a library must have a -module attribute");
    }
    return reader.library();
}

} // namespace quote::dtl
