#include "macro/ocaml/hygiene.hpp"

#include <algorithm>
#include <map>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/ocaml/indexing.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::macro {
namespace {

using namespace quote::ocaml;

constexpr std::string_view separator = "__";

/// Searching the text is far quicker than walking the tree.
Ref items_with_separator(const Ref& items) {
    return map_run(items, [](const Ref& item) {
        return item.location().text().find(separator) != std::string::npos ? item : Ref();
    });
}

constexpr std::string_view under_open =
    "stands under a macro's open or include, which may define it too; the macro should write the "
    "module before each of its names instead";
constexpr std::string_view of_two_templates =
    "is used by one template of a macro and bound by another, and has a second meaning here; the "
    "macro should write it in a hole of the template that binds it, and pass it on";

} // namespace

OcamlHygiene::OcamlHygiene(const Ref& items, const Marks& marks, int release)
    : marks_(marks),
      file_(items.location().source.data()),
      release_(release),
      scopes_(marks),
      fresh_names_(separator, items_with_separator(items)) {
    const auto nodes = language().nodes;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        has_paths_[i] = std::ranges::any_of(nodes[i].fields, is_path_field);
    }
}

Ref OcamlHygiene::apply(const Ref& items, FieldInfo field) {
    given_names_.clear();
    open_alternatives_ = 0;
    starts_.assign(1, 0);
    try {
        Ref result = walker_.run(items, field, *this);
        scopes_.end_item();
        return result;
    } catch (const Error&) {
        scopes_.end_item();
        throw;
    }
}

Turn OcamlHygiene::enter(Edition& edition, FieldInfo /*field*/) {
    const Ref& node = edition.original();
    // A path is resolved with the node that holds it, and gets no line of its own.
    if (is_any<Dot>(node)) return Turn::done;
    const Span span = node.span();
    starts_.push_back(span.source == file_ ? span.begin : starts_.back());
    if (span.source != file_ || mark_of(node) != unmarked) {
        edition.set_span({file_, starts_.back(), starts_.back()});
    }
    if (Scopes::is_plain(node)) return Turn::descend;
    if (is_any<Or>(node) && open_alternatives_++ == 0) join_alternatives(node);
    scopes_.enter(node);
    return Turn::descend;
}

void OcamlHygiene::before_field(const Ref& node, const Ref& field) {
    if (!Scopes::is_plain(node)) scopes_.before_field(node, field);
}

void OcamlHygiene::leave(Edition& edition, FieldInfo field) {
    const Ref& node = edition.original();
    if (is_any<Or>(node)) --open_alternatives_;
    const Naming naming = scopes_.close(node);
    if (has_paths_[node.kind() & 0xFF]) resolve_paths(edition);
    if (mark_of(node) != unmarked && naming == Naming::fresh) rename_binder(edition);
    if (is_any<Index, Assign>(node)) resolve_index(edition);
    if (const auto* it = node_cast<OperatorBinding>(node); it && !is_generated(edition.now())) {
        check_callers({node, Space::value, it->keyword});
    }
    if (is_any<UserIndex>(node) && !is_generated(edition.now())) check_index_operator(node);
    scopes_.define(node, field);
    starts_.pop_back();
}

/// The sides of `p | q` must bind the same names, though they may be different templates.
void OcamlHygiene::join_alternatives(const Ref& pattern) {
    std::map<std::string_view, Mark> first_marks;
    visit(pattern, [&](const Ref& node) {
        if (is_any<Var, Alias>(node) && marks_.is_fragment(mark_of(node))) {
            const Ref& name = *binder_in(node)->names;
            const Mark first = first_marks.try_emplace(name.chars(), mark_of(node)).first->second;
            Ref fresh = fresh_name(name, first);
            given_names_.at(name, mark_of(node)) = std::move(fresh);
        }
        return true;
    });
}

void OcamlHygiene::resolve_paths(Edition& edition) {
    const Ref& node = edition.original();
    const auto lookup = [&](Space space, const Ref& name) { return resolve({node, space, name}); };
    const auto infos = info_of(node).fields;
    for (std::size_t i = 0; i < infos.size(); ++i) {
        const Ref& path = node.fields()[i];
        const auto space = path_space(node, path, infos[i]);
        if (!space) continue;
        Ref resolved = with_heads(path, *space, lookup);
        if (!resolved.identical(path)) edition.set_field(i, std::move(resolved));
    }
}

void OcamlHygiene::rename_binder(Edition& edition) {
    const Ref& node = edition.original();
    const auto binder = binder_in(node);
    if (!binder) return;
    const auto rename = [&](const Ref& name) {
        return can_be_renamed(name) ? fresh_name(name, mark_of(node)) : name;
    };
    const auto index = static_cast<std::size_t>(binder->names - node.fields().data());
    const Ref& names = *binder->names;
    edition.set_field(index, names.is_text() ? rename(names) : map_run(names, rename));
}

/// `a.(i)` is `Array.get a i`, for whatever `Array` is in scope.
void OcamlHygiene::resolve_index(Edition& edition) {
    const Ref& node = edition.original();
    const auto* assign = node_cast<Assign>(node);
    const Ref& target = assign != nullptr ? assign->target.ref() : node;
    const auto* index = node_cast<Index>(target);
    if (index == nullptr || mark_of(target) == unmarked || index->opener.chars() == ".{") return;
    const Ref module = Ref::of_text(index->opener.chars() == ".(" ? "Array" : "String");
    const bool is_hidden = scopes_.visible(Space::module, module) != nullptr ||
                           scopes_.lexical(Space::module, module, mark_of(target)) != nullptr;
    if (!is_hidden && !scopes_.caller_has_opened()) return;

    const Ref& result = edition.now();
    const Span span = result.span();
    const auto applied = [&](std::string_view name, Ref arguments) {
        const Ref path = make(span, Dot{.parent = trust(resolve({target, Space::module, module})),
                                        .last = trust(Ref::of_text(name))});
        return make(span, Apply{.function = trust(make(span, Variable{.path = trust(path)})),
                                .arguments = trust(std::move(arguments))});
    };
    if (assign == nullptr) {
        const auto& parts = fields_of<Index>(result);
        edition.replace(applied("get", run_of(parts.target, parts.index)));
    } else {
        const auto& parts = fields_of<Assign>(result);
        edition.replace(
            applied("set", run_of(fields_of<Apply>(parts.target).arguments, parts.value)));
    }
}

/// The caller's `a.%(i)` uses `.%()`, or `.%()<-` if it is assigned to.
void OcamlHygiene::check_index_operator(const Ref& node) const {
    const auto& index = fields_of<UserIndex>(node);
    if (index.qualifier) return;
    for (const bool is_assigned : {false, true}) {
        const std::string name = ocaml::detail::index_operator(index, is_assigned);
        check_callers({node, Space::value, Ref::of_text(name)});
    }
}

Ref OcamlHygiene::resolve(const Use& use) {
    const Mark mark = mark_of(use.node);
    if (mark == unmarked) {
        check_callers(use);
        return use.name;
    }
    if (const auto* own = scopes_.lexical(use.space, use.name, mark))
        return resolve_bound(use, *own);
    // Only its reader knows what the words of an attribute mean.
    if (scopes_.context() == Scopes::Context::attribute) return use.name;

    const StandardName* standard = standard_for(use);
    if (const auto* other = scopes_.of_call(use.space, use.name, marks_.call_of(mark))) {
        // A template that is only a pattern has no purpose but to bind for others.
        const bool is_offered = marks_.is_fragment(other->mark) && other->naming == Naming::fresh;
        if (other->naming != Naming::fresh) {
            if (standard != nullptr) refuse(use, of_two_templates);
            return use.name;
        }
        if (is_offered || standard == nullptr) {
            if (other->hides_another || (!is_offered && scopes_.visible(use.space, use.name))) {
                refuse(use, of_two_templates);
            }
            return resolve_bound(use, *other);
        }
    }
    if (standard != nullptr) return resolve_standard(use, *standard);
    if (!is_under_own_open(use, 0)) check_callers(use);
    return use.name;
}

Ref OcamlHygiene::resolve_bound(const Use& use, const Scopes::Bound& bound) {
    if (bound.naming == Naming::fresh) {
        if (is_under_own_open(use, bound.time)) refuse(use, under_open);
        return fresh_name(use.name, bound.mark);
    }
    if (scopes_.visible(use.space, use.name)->time != bound.time) {
        refuse(use, "is defined by a macro, but another binding hides it where the macro uses it");
    }
    return use.name;
}

Ref OcamlHygiene::resolve_standard(const Use& use, const StandardName& standard) {
    const bool is_hidden = scopes_.visible(use.space, use.name) != nullptr;
    if (is_under_own_open(use, 0)) {
        // As written, it is the opened module's or else Stdlib's, unless the caller is between.
        if (is_hidden || (scopes_.caller_has_opened() && !standard.is_optional)) {
            refuse(use, under_open);
        }
        return use.name;
    }
    // Another preprocessor may look for the plain name in its extension.
    const bool may_stay = standard.is_optional || scopes_.context() == Scopes::Context::extension;
    if (may_stay && !is_hidden) return use.name;
    if (scopes_.visible(Space::module, Ref::of_text("Stdlib")) != nullptr) {
        refuse(use, "is Stdlib's, but this file has a Stdlib of its own");
    }
    return standard.path;
}

/// No template may change what the caller's names mean, but for the items that it defines.
void OcamlHygiene::check_callers(const Use& use) const {
    if (scopes_.context() == Scopes::Context::attribute) return;
    const auto* bound = scopes_.visible(use.space, use.name);
    if (bound != nullptr && bound->naming == Naming::kept &&
        (bound->hides_another || standard_for(use) != nullptr)) {
        refuse(use, "would mean a macro's own definition, not the caller's");
    }
    const auto may_hide = [&](const Scopes::Opened& opened) {
        return !opened.is_exported && (bound == nullptr || opened.time > bound->time);
    };
    if (std::ranges::none_of(scopes_.template_opens(), may_hide)) return;
    const StandardName* standard = standard_for(use);
    const bool is_predefined = bound == nullptr && standard != nullptr && standard->is_optional;
    if (!is_predefined) refuse(use, under_open);
}

bool OcamlHygiene::is_under_own_open(const Use& use, std::size_t since) const {
    return std::ranges::any_of(scopes_.template_opens(), [&](const Scopes::Opened& opened) {
        return opened.time > since &&
               marks_.call_of(opened.mark) == marks_.call_of(mark_of(use.node));
    });
}

const StandardName* OcamlHygiene::standard_for(const Use& use) const {
    const StandardName* standard = find_standard(use.space, use.name);
    return standard != nullptr && standard->since <= release_ ? standard : nullptr;
}

void OcamlHygiene::refuse(const Use& use, std::string_view doubt) const {
    const Span start(file_, starts_.back(), starts_.back());
    throw Error(use.node.span().source == file_ ? use.node.location() : start.location(),
                formatted("once its macros are expanded, the name {} {}",
                          quote::quoted(use.name.chars()), doubt));
}

Ref OcamlHygiene::fresh_name(const Ref& name, Mark mark) {
    Ref& fresh = given_names_.at(name, mark);
    if (!fresh) fresh = fresh_names_.next(is_operator(name.chars()) ? "op" : name.chars());
    return fresh;
}

} // namespace quote::macro
