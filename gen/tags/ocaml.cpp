#include "quote/ocaml.hpp"

#include <algorithm>

#include "gen/tags/tags.hpp"

namespace quote::gen::tags {
namespace {

namespace ml = quote::ocaml;

/// Names have no places of their own, so this looks through the node's words, past any comment.
Location place_of_name(const Ref& node, std::string_view name) {
    const Location whole = node.location();
    const std::string_view text = whole.source.text().substr(0, whole.end);
    for (std::size_t at = whole.begin; at < text.size();) {
        const std::size_t end = ml::lexical::step(text, at).end;
        const bool is_type_variable = at > 0 && text[at - 1] == '\'';
        if (text.substr(at, end - at) == name && !is_type_variable) return {whole.source, at, end};
        at = end;
    }
    return {whole.source, whole.begin, std::min(text.find('\n', whole.begin), text.size())};
}

class Collector {
public:
    std::vector<Tag> tags_of(const Ref& items) {
        visit(items, [&](const Ref& node) { return enter(node); });
        std::ranges::stable_sort(tags_, {}, [](const Tag& tag) { return tag.where.begin; });
        return std::move(tags_);
    }

private:
    /// Says whether there may be definitions inside.
    bool enter(const Ref& node) {
        if (holds<ml::Expr>(node)) return true;
        if (holds<ml::Type>(node) || holds<ml::Patt>(node) || holds<ml::Attributes>(node))
            return false;
        if (holds<ml::StrItem>(node) || holds<ml::SigItem>(node)) return item(node);
        if (holds<ml::TypeDecl>(node)) type(node);
        if (holds<ml::Constructor>(node)) constructor(node, "constructor");
        if (holds<ml::Field>(node)) field(node);
        if (holds<ml::ModuleBinding>(node)) module(node);
        if (holds<ml::ClassStrItem>(node) || holds<ml::ClassSigItem>(node)) member(node);
        if (const auto* it = node_cast<ml::ClassDeclaration>(node)) add(node, "class", it->name);
        if (const auto* it = node_cast<ml::ClassSpecification>(node)) add(node, "class", it->name);
        return true;
    }

    bool item(const Ref& node) {
        ml::Binding bindings;
        ml::Constructor declared;
        ml::Ident name;
        if (ml::str_item<"let $rec:_$ $bindings$">.match(node, "bindings"_h = bindings)) {
            for (const auto& binding : bindings) values(binding.as<ml::ValueBinding>()->pattern);
        } else if (ml::str_item<"exception $declared$ [@@$list:_$]">.match(
                       node, "declared"_h = declared)) {
            constructor(declared, "exception");
            return false;
        } else if (ml::sig_item<"val $name$ : $_$ [@@$list:_$]">.match(node, "name"_h = name) ||
                   ml::sig_item<"external $name$ : $_$ = $list:_$ [@@$list:_$]">.match(
                       node, "name"_h = name)) {
            add(node, "value", name);
        } else if (ml::sig_item<"module $name$ = $_$ [@@$list:_$]">.match(node, "name"_h = name) ||
                   ml::sig_item<"module $name$ := $_$ [@@$list:_$]">.match(node, "name"_h = name)) {
            add(node, "module", name);
        } else if (ml::sig_item<"module type $name$ [@@$list:_$]">.match(node, "name"_h = name) ||
                   ml::sig_item<"module type $name$ = $_$ [@@$list:_$]">.match(node,
                                                                               "name"_h = name) ||
                   ml::sig_item<"module type $name$ := $_$ [@@$list:_$]">.match(node,
                                                                                "name"_h = name)) {
            add(node, "signature", name);
        }
        return !is_any<ml::FloatingAttribute>(node);
    }

    void values(const ml::Patt& pattern) {
        visit(pattern, [&](const Ref& node) {
            ml::Ident name;
            if (ml::patt<"$lid:name$">.match(node, "name"_h = name) ||
                ml::patt<"$_$ as $lid:name$">.match(node, "name"_h = name)) {
                add(node, "value", name);
            }
            return !holds<ml::Attributes>(node);
        });
    }

    void type(const Ref& node) { add(node, "type", fields_of<ml::TypeDeclaration>(node).name); }

    void constructor(const Ref& node, std::string_view kind) {
        ml::Ident name;
        if (ml::constructor<"$name$ of $list:_$ [@$list:_$]">.match(node, "name"_h = name) ||
            ml::constructor<"$name$ : $list:_$. $list:_$ -> $_$ [@$list:_$]">.match(
                node, "name"_h = name) ||
            ml::constructor<"$name$ = $_$ [@$list:_$]">.match(node, "name"_h = name)) {
            add(node, kind, name);
        }
        if (kind != "exception") return;
        for (const ml::Field& each : search<ml::Field>(node, [](const Ref&) { return true; }))
            field(each);
    }

    void field(const Ref& node) {
        ml::Ident name;
        if (ml::field<"$mutable:_$ $name$ : $_$ [@$list:_$]">.match(node, "name"_h = name))
            add(node, "field", name);
    }

    void module(const Ref& node) {
        ml::Ident name;
        if (ml::module_binding<"$name$ = $_$ [@@$list:_$]">.match(node, "name"_h = name) ||
            ml::module_binding<"$name$ : $_$ [@@$list:_$]">.match(node, "name"_h = name)) {
            add(node, "module", name);
        }
    }

    void member(const Ref& node) {
        if (const auto* it = node_cast<ml::Method>(node)) add(node, "method", it->name);
        if (const auto* it = node_cast<ml::MethodSpec>(node)) add(node, "method", it->name);
        if (const auto* it = node_cast<ml::InstanceVariable>(node)) add(node, "field", it->name);
        if (const auto* it = node_cast<ml::VariableSpec>(node)) add(node, "field", it->name);
    }

    void add(const Ref& node, std::string_view kind, const Ref& name) {
        std::string_view text = name.chars();
        if (text.starts_with("\\#")) text.remove_prefix(2);
        // Each side of an or-pattern binds the same names.
        if (!tags_.empty() && tags_.back().name == text && tags_.back().kind == kind &&
            tags_.back().where.line() == node.location().line()) {
            return;
        }
        tags_.push_back({std::string(text), kind, place_of_name(node, text)});
    }

    std::vector<Tag> tags_;
};

} // namespace

std::vector<Tag> ocaml_tags(const Ref& items) { return Collector().tags_of(items); }

} // namespace quote::gen::tags
