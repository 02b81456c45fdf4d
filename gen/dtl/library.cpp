#include "gen/dtl/library.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "gen/dtl/syntax/parse.hpp"

namespace quote::dtl {
namespace {

namespace erl = quote::erlang;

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
        std::size_t arity = 0;
        if (erl::expr<"$atom:name$/$int:arity$">.match(function, "name"_h = name,
                                                       "arity"_h = arity)) {
            exports_[name].insert(arity);
        }
    }

    Callee callee(const std::string& function) const {
        return {Callee::Kind::Library, module_, function};
    }

    Library from_exports() const {
        Library library;
        for (const auto& [name, arities] : exports_) {
            add_to_library(library, EntryKind::filter, name, callee(name), arities);
            add_to_library(library, EntryKind::tag, name, callee(name),
                           arities.contains(1) ? std::set<std::size_t>{1} : arities);
        }
        return library;
    }

    Library from_inventory() const {
        Library library;
        for (const erl::FunClause& clause : inventory_.split()) {
            std::vector<erl::Expr> entries;
            erl::Expr list;
            if (!erl::fun_clause<"inventory($which$) -> [$list:entries$]">.match(
                    clause, "which"_h = list, "entries"_h = entries)) {
                throw Error(clause.location(),
                            "expected a literal list, as in "
                            "inventory(filters) -> [name, {name, function}]");
            }
            for (const erl::Expr& entry : entries) add_entry(library, list, entry);
        }
        return library;
    }

    void add_entry(Library& library, const erl::Expr& list, const erl::Expr& entry) const {
        const auto [name, function] = read_entry(entry);
        const EntryKind kind = entry_kind(list);
        const auto found = exports_.find(function);
        if (found == exports_.end() ||
            !add_to_library(library, kind, name, callee(function), found->second)) {
            throw Error(
                entry.location(),
                formatted("no function {} of {} parameters is exported{}", quote::quoted(function),
                          kind == EntryKind::block_tag ? "two or three" : "one or two",
                          found == exports_.end() ? nearest_key(function, exports_) : ""));
        }
    }

    /// The name in templates, and the function's.
    static std::pair<std::string, std::string> read_entry(const erl::Expr& entry) {
        std::string name;
        std::string function;
        if (erl::expr<"$atom:name$">.match(entry, "name"_h = name)) {
            function = name;
        } else if (!erl::expr<"{$atom:name$, $atom:function$}">.match(entry, "name"_h = name,
                                                                      "function"_h = function)) {
            throw Error(entry.location(), "expected a name, or {name, function}");
        }
        return {name, function};
    }

    std::string module_;
    std::map<std::string, std::set<std::size_t>> exports_;
    bool exports_all_ = false;
    erl::FunClause inventory_;
};

std::string name_of_field(const erl::Field& field) {
    std::string name;
    if (erl::field<"$atom:name$">.match(field, "name"_h = name) ||
        erl::field<"$name$ = $_$">.match(field, "name"_h = name) ||
        erl::field<"$name$ :: $_$">.match(field, "name"_h = name) ||
        erl::field<"$name$ = $_$ :: $_$">.match(field, "name"_h = name)) {
        return name;
    }
    throw Error(field.location(), "expected the field of a record");
}

} // namespace

EntryKind entry_kind(const erl::Expr& list) {
    if (erl::expr<"filters">.match(list)) return EntryKind::filter;
    if (erl::expr<"tags">.match(list)) return EntryKind::tag;
    if (erl::expr<"block_tags">.match(list)) return EntryKind::block_tag;
    throw Error(list.location(), "an inventory lists only filters, tags and block_tags");
}

bool add_to_library(Library& library, EntryKind kind, const std::string& name,
                    const Callee& function, const std::set<std::size_t>& arities) {
    const bool has_body = kind == EntryKind::block_tag;
    const bool has_short_form = arities.contains(has_body ? 2 : 1);
    const bool has_long_form = arities.contains(has_body ? 3 : 2);
    if (!has_short_form && !has_long_form) return false;
    if (kind == EntryKind::filter) {
        library.filters[name] = {.callee = function,
                                 .works_without_argument = has_short_form,
                                 .works_with_argument = has_long_form};
    } else {
        library.tags[name] = {
            .callee = function, .takes_options = has_long_form, .has_body = has_body};
    }
    return true;
}

void add_records(Records& records, const erl::Form& forms) {
    for (const erl::Form& form : forms.split()) {
        std::string name;
        std::vector<erl::Field> fields;
        if (!erl::form<"-record($atom:name$, {$list:fields$}).">.match(form, "name"_h = name,
                                                                       "fields"_h = fields)) {
            continue;
        }
        std::vector<std::string> names;
        for (const erl::Field& field : fields) names.push_back(name_of_field(field));
        if (records.try_emplace(name, names).first->second != names) {
            throw Error(form.location(),
                        formatted("an earlier record {} has other fields", quote::quoted(name)));
        }
    }
}

Library read_library(const Source& source, const erl::Form& forms) {
    const LibraryReader reader(forms);
    if (reader.module().empty()) {
        throw Error(Location(source, source.start(), source.start()),
                    "a library must have a -module attribute");
    }
    return reader.library();
}

} // namespace quote::dtl
