#include "macro/ocaml/scopes.hpp"

#include <algorithm>
#include <utility>

#include "quote/core/walk.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::macro {
namespace {

using namespace quote::ocaml;

template <class Node>
const Ref* if_recursive(const Node& node, const Ref& bindings) {
    return node.recursive ? &bindings : nullptr;
}

/// In `f : type a. t = e`, the `a` holds for `e` too. The `M` of `(module M : S) -> t` does not.
const Ref* if_abstract(const Ref& type) { return is_any<LocallyAbstract>(type) ? &type : nullptr; }

/// What `node` binds for all of itself.
const Ref* binders_for_whole(const Ref& node) {
    if (const auto* it = node_cast<Case>(node)) return &it->pattern.ref();
    if (const auto* it = node_cast<Let>(node)) return if_recursive(*it, it->bindings);
    if (const auto* it = node_cast<ValueBinding>(node)) return if_abstract(it->type);
    if (const auto* it = node_cast<Method>(node)) return if_abstract(it->type);
    if (const auto* it = node_cast<Object>(node)) return &it->self.ref();
    if (const auto* it = node_cast<ClassStructure>(node)) return &it->self.ref();
    if (const auto* it = node_cast<PatternPayload>(node)) return &it->pattern.ref();
    if (const auto* it = node_cast<ClassLet>(node)) return if_recursive(*it, it->bindings);
    return nullptr;
}

/// The same for an item.
const Ref* definitions_for_whole(const Ref& node) {
    if (const auto* it = node_cast<LetItem>(node)) return if_recursive(*it, it->bindings);
    if (const auto* it = node_cast<ModuleItem>(node)) return if_recursive(*it, it->bindings);
    if (const auto* it = node_cast<ModuleSpec>(node)) return if_recursive(*it, it->declarations);
    const auto* types = node_cast<TypeItem>(node);
    return types != nullptr && !types->nonrec ? &types->declarations.ref() : nullptr;
}

/// What `node` binds for `field`, if that is its body.
const Ref* binders_for_body(const Ref& node, const Ref& field) {
    const auto for_body = [&](const Ref& body, const Ref& binders) {
        return &body == &field ? &binders : nullptr;
    };
    if (const auto* it = node_cast<Let>(node)) return for_body(it->body, it->bindings);
    if (const auto* it = node_cast<ClassLet>(node)) return for_body(it->body, it->bindings);
    if (const auto* it = node_cast<LetOperator>(node)) return for_body(it->body, it->bindings);
    if (const auto* it = node_cast<LetModule>(node)) return for_body(it->body, it->binding);
    if (const auto* it = node_cast<LetException>(node)) return for_body(it->body, it->constructor);
    if (const auto* it = node_cast<ModularArrow>(node)) return for_body(it->result, node);
    if (const auto* it = node_cast<For>(node)) return for_body(it->body, it->counter);
    return nullptr;
}

/// Whether the binders below `node` are in scope wherever its own would be.
bool holds_binders(const Ref& node) {
    if (const auto* it = node_cast<LabelledParameter>(node)) return !it->fallback;
    return is_any<FieldPatt, OperatorBinding, PatternPayload, LetItem, TypeItem, TypeSubstitution,
                  TypeDeclaration, VariantBody, TypeExtension, ExceptionItem, ModuleItem,
                  ModuleSpec>(node) ||
           has_sort(node, language(), Patt::field.sort);
}

bool is_item_sort(SortId sort) { return language().sorts[sort].form == SortInfo::items; }

/// The module expression of an `open` or an `include`, or null.
const Ref* opened_module(const Ref& node) {
    if (const auto* it = node_cast<LetOpen>(node)) return &it->module.ref();
    if (const auto* it = node_cast<Open>(node)) return &it->module.ref();
    if (const auto* it = node_cast<Include>(node)) return &it->module.ref();
    return nullptr;
}

} // namespace

bool can_be_renamed(const Ref& name) {
    const std::string_view text = name.chars();
    return !(text.starts_with("let") || text.starts_with("and") || text.starts_with('.')) ||
           !is_operator(text);
}

constinit const std::array<bool, 256> Scopes::plain_nodes = [] {
    std::array<bool, 256> plain{};
    for (const Kind kind :
         {kind_of<Dot>,       kind_of<Integer>,     kind_of<String>,        kind_of<Bool>,
          kind_of<Unit>,      kind_of<Variable>,    kind_of<Apply>,         kind_of<Labelled>,
          kind_of<Construct>, kind_of<Tagged>,      kind_of<Cons>,          kind_of<ListExpr>,
          kind_of<Tuple>,     kind_of<Record>,      kind_of<FieldValue>,    kind_of<FieldAccess>,
          kind_of<Sequence>,  kind_of<Function>,    kind_of<Match>,         kind_of<If>,
          kind_of<Any>,       kind_of<Var>,         kind_of<ConstructPatt>, kind_of<TaggedPatt>,
          kind_of<ConsPatt>,  kind_of<ListPatt>,    kind_of<TuplePatt>,     kind_of<NamedType>,
          kind_of<Arrow>,     kind_of<TypeVariable>}) {
        plain[kind & 0xFF] = true;
    }
    return plain;
}();

void Scopes::enter(const Ref& node) {
    const Kind parent = frames_.back().kind;
    Frame& frame = frames_.emplace_back(Frame(frames_.back()));
    frame.kind = node.kind();
    frame.entries = entries_.size();
    frame.template_opens = template_opens_.size();
    frame.caller_opens = caller_opens_;
    frame.is_transparent = is_any<Open, Include>(node);

    const bool is_written = mark_of(node) != unmarked;
    if (is_any<Structure>(node) && parent == kind_of<Include>) {
        frame.is_transparent = true;
    } else if (is_any<Structure>(node) && (parent == kind_of<Open> || parent == kind_of<LetOpen>)) {
        frame.is_transparent = true;
        frame.definitions = is_written ? Naming::fresh : Naming::exported;
    } else if (is_any<Structure, Signature, Object, ClassStructure, ItemsPayload>(node)) {
        frame.definitions = is_written ? Naming::kept : Naming::exported;
    } else if (is_any<LetModule, LetException, LocalItem>(node)) {
        frame.definitions = Naming::fresh;
    } else if (is_any<Attribute, FloatingAttribute>(node)) {
        frame.context = Context::attribute;
    } else if (const auto* it = node_cast<Extension>(node); it != nullptr && !it->infix) {
        frame.context = std::max(frame.context, Context::extension);
    }

    if (const Ref* binders = binders_for_whole(node)) {
        bind(*binders, Naming::fresh);
    } else if (const Ref* definitions = definitions_for_whole(node)) {
        bind(*definitions, frame.definitions);
    }
}

void Scopes::before_field(const Ref& node, const Ref& field) {
    if (const auto* binding = node_cast<ValueBinding>(node)) {
        const bool defines =
            frames_.end()[-2].kind == kind_of<LetItem> && &field == &binding->pattern.ref();
        frames_.back().patterns = defines ? frames_.back().definitions : Naming::fresh;
    } else if (const Ref* binders = binders_for_body(node, field)) {
        bind(*binders, Naming::fresh);
    } else if (const auto* it = node_cast<LetOpen>(node); it && &field == &it->body.ref()) {
        open(node, false);
    } else if (is_any<LocalOpen, OpenPatt, OpenType, ClassOpen, ClassTypeOpen>(node)) {
        open(node, false);
    }
}

Naming Scopes::close(const Ref& node) {
    if (is_plain(node)) return frames_.back().patterns;
    const Frame frame = frames_.back();
    frames_.pop_back();
    if (!frame.is_transparent) {
        unbind(frame);
    } else if (is_any<Structure>(node)) {
        const auto own =
            template_opens_.begin() + static_cast<std::ptrdiff_t>(frame.template_opens);
        const auto ends_here = [](const Opened& it) { return !it.is_include; };
        template_opens_.erase(std::remove_if(own, template_opens_.end(), ends_here),
                              template_opens_.end());
    }
    if (is_any<Alias, UnpackPatt>(node)) return frame.patterns;
    if (is_any<FunctorParameter, AbstractTypes, LocallyAbstract, ModularArrow>(node))
        return Naming::fresh;
    return frame.definitions;
}

void Scopes::define(const Ref& node, FieldInfo field) {
    // Its elements have the sort of parameters, but bind with the whole pattern.
    if (frames_.back().kind == kind_of<LabelledTuplePatt>) return;
    if (field.sort == Parameter::field.sort || is_any<FunctorParameter>(node)) {
        bind(node, Naming::fresh);
    } else if (is_any<Open, OpenSpec, Include>(node)) {
        open(node, is_any<Include>(node));
    } else if (!is_plain(node) && is_item_sort(field.sort)) {
        bind(node, frames_.back().definitions);
    }
}

void Scopes::pass_over(const Ref& item) {
    const Ref* module = opened_module(item);
    if (const auto* structure = module != nullptr ? node_cast<Structure>(*module) : nullptr) {
        for (const Ref& inner : structure->items) pass_over(inner);
    } else {
        define(item, StrItem::field);
    }
}

void Scopes::end_item() {
    for (; frames_.size() > 1; frames_.pop_back()) unbind(frames_.back());
    caller_opens_ += std::exchange(template_opens_, {}).size();
    marked_.clear();
    marked_spaces_ = 0;
}

void Scopes::open(const Ref& opener, bool is_include) {
    const Ref* module = opened_module(opener);
    if (module != nullptr && is_any<Structure>(*module)) return;
    const Mark mark = mark_of(module != nullptr ? *module : opener);
    const bool is_exported = is_include && frames_.back().definitions == Naming::exported;
    if (mark == unmarked) {
        ++caller_opens_;
    } else {
        template_opens_.push_back({mark, ++time_, is_include, is_exported});
    }
}

void Scopes::bind(const Ref& binders, Naming naming) {
    if (!binders) return;
    if (const auto* it = node_cast<Var>(binders)) {
        alternatives_since_ = SIZE_MAX;
        return bind_name(Space::value, it->name, mark_of(binders), naming);
    }
    alternatives_since_ = SIZE_MAX;
    visit(binders, [&](const Ref& node) {
        if (is_any<Or>(node)) alternatives_since_ = std::min(alternatives_since_, time_);
        if (const auto* binding = node_cast<ValueBinding>(node)) {
            bind(binding->pattern, naming);
        } else if (const auto* parameter = node_cast<LabelledParameter>(node)) {
            if (parameter->fallback) bind(parameter->pattern, naming);
        } else if (const auto* polymorphic = node_cast<PolymorphicParameter>(node)) {
            bind(polymorphic->pattern, naming);
        } else if (const auto* constructed = node_cast<ConstructPatt>(node)) {
            // `C (type a) (x : a)` uses `a` before a parameter is bound, so it keeps its name.
            for (const Ref& name : constructed->existentials.elements()) {
                bind_name(Space::type, name, mark_of(node), Naming::kept);
            }
        } else if (const auto binder = binder_in(node)) {
            for (const Ref& name : binder->names->elements()) {
                bind_name(binder->space, name, mark_of(node), naming);
            }
        }
        return holds_binders(node);
    });
}

void Scopes::bind_name(Space space, const Ref& name, Mark mark, Naming naming) {
    if (mark == unmarked) naming = Naming::exported;
    if (naming == Naming::fresh && !can_be_renamed(name)) naming = Naming::kept;
    const Bound bound{mark, naming, ++time_};
    if (naming != Naming::fresh) push({name, 0, space, Chain::visible}, bound);
    if (mark == unmarked) return;
    marked_spaces_ |= bit_of(space);
    push({name, mark, space, Chain::lexical}, bound);
    push({name, marks_.call_of(mark), space, Chain::of_call}, bound);
}

void Scopes::push(Key key, Bound bound) {
    const std::uint32_t hidden =
        std::exchange(innermost(key), static_cast<std::uint32_t>(entries_.size() + 1));
    // The sides of `p | q` bind the same name twice, and so may a template that shadows its own.
    const auto hides = [&](const Bound& older) {
        const bool is_same = older.mark == bound.mark ||
                             (older.time > alternatives_since_ && marks_.is_fragment(bound.mark));
        return older.hides_another || key.chain != Chain::of_call || !is_same;
    };
    bound.hides_another = hidden != 0 && hides(entries_[hidden - 1].bound);
    entries_.push_back({std::move(key), bound, hidden});
}

void Scopes::unbind(const Frame& frame) {
    for (; entries_.size() > frame.entries; entries_.pop_back()) {
        innermost(entries_.back().key) = entries_.back().hidden;
    }
    template_opens_.resize(frame.template_opens);
    caller_opens_ = frame.caller_opens;
}

std::uint32_t& Scopes::innermost(const Key& key) {
    return (key.chain == Chain::visible ? visible_ : marked_)
        .at(key.name, number_of(key.owner, key.space, key.chain));
}

const Scopes::Bound* Scopes::find(const Ref& name, std::uint32_t owner, Space space,
                                  Chain chain) const {
    const std::uint32_t* found =
        (chain == Chain::visible ? visible_ : marked_).find(name, number_of(owner, space, chain));
    return found != nullptr && *found != 0 ? &entries_[*found - 1].bound : nullptr;
}

const Scopes::Bound* Scopes::lexical(Space space, const Ref& name, Mark mark) const {
    if (!has_marked(space)) return nullptr;
    const Bound* latest = nullptr;
    for (; mark != unmarked; mark = marks_.enclosing(mark)) {
        const Bound* bound = find(name, mark, space, Chain::lexical);
        if (bound != nullptr && (latest == nullptr || bound->time > latest->time)) latest = bound;
    }
    return latest;
}

const Scopes::Bound* Scopes::of_call(Space space, const Ref& name, std::uint32_t call) const {
    return has_marked(space) ? find(name, call, space, Chain::of_call) : nullptr;
}

const Scopes::Bound* Scopes::visible(Space space, const Ref& name) const {
    return find(name, 0, space, Chain::visible);
}

} // namespace quote::macro
