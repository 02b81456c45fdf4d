// The names that patterns bind.
#include <map>

#include "script/resolve/resolver.hpp"

namespace quote::script {
namespace {

/// For one pattern. A name has the same path in every alternative.
class PatternNames {
public:
    explicit PatternNames(Resolver& resolver) : resolver_(resolver), frames_(resolver.frames) {}

    void pattern(const Ref& node) {
        const auto place = frames_.at(bare(node));
        if (!node) return;
        dispatch<ml::Sort::patt>(node, [&](const auto& it) { visit(it, node); });
    }

    /// Puts the names in scope.
    void declare() {
        for (const auto& [name, meaning] : captures_)
            frames_.frame().add(meaning.path->name, meaning);
    }

private:
    void capture(const Ref& binder) {
        const Name name = frames_.name(Space::Value, binder.chars());
        Meaning& meaning = captures_[name.symbol];
        if (meaning.path == nullptr) meaning.path = frames_.keep({name, origin::Declared{}});
        resolver_.resolution.paths.set(binder, meaning.path);
    }

    template <NotInLibrary Node>
    [[noreturn]] void visit(const Node&, const Ref&) {
        frames_.refuse(not_in_library);
    }
    static void visit(const Literal auto&, const Ref&) {}
    static void visit(const OneOf<ml::Any, ml::Unit, ml::Interval> auto&, const Ref&) {}
    void visit(const ml::Var& variable, const Ref&) { capture(variable.name); }
    void visit(const ml::Alias& alias, const Ref&) {
        pattern(alias.pattern);
        capture(alias.name);
    }
    void visit(const ml::ConstructPatt& construct, const Ref& node) {
        frames_.leave_choice(node);
        pattern(construct.argument);
    }
    void visit(const ml::RecordPatt& record, const Ref& node) {
        frames_.leave_choice(node);
        for (const Ref& field : record.fields) pattern(fields_of<ml::FieldPatt>(field).pattern);
    }
    void visit(const ml::TaggedPatt& tagged, const Ref&) { pattern(tagged.argument); }
    void visit(const ml::LazyPatt& lazy, const Ref&) { pattern(lazy.pattern); }
    void visit(const ml::AttributedPatt& attributed, const Ref&) { pattern(attributed.inner); }
    void visit(const ml::ConsPatt& cons, const Ref&) {
        pattern(cons.head);
        pattern(cons.tail);
    }
    void visit(const OneOf<ml::ListPatt, ml::ArrayPatt, ml::TuplePatt> auto& all, const Ref&) {
        for (const Ref& element : all.elements) pattern(element);
    }
    void visit(const ml::Or&, const Ref& node) {
        for (const Ref* alternative : alternatives_of(node)) pattern(*alternative);
    }
    void visit(const ml::TypedPatt& typed, const Ref&) { pattern(typed.pattern); }
    void visit(const ml::Quoted&, const Ref& node) {
        ReadQuotation& read = read_quotation(resolver_.resolution, node, true);
        const Quotation& quotation = read.quotation;
        quotation.pattern().require_matchable();
        if (quotation.is_placed()) read.label = parse_script("patt", quotation.label());
        pattern(read.label);
        read.holes.reserve(quotation.bound_slots().size());
        for (const std::size_t slot : quotation.bound_slots()) {
            pattern(read.holes.emplace_back(parse_script("patt", quotation.hole_text(slot))));
        }
    }

    Resolver& resolver_;
    Frames& frames_;
    std::map<Symbol, Meaning> captures_;
};

/// A name that several bind is one variable.
void resolve_patterns(Resolver& resolver, std::span<const Ref* const> patterns) {
    PatternNames names(resolver);
    for (const Ref* pattern : patterns) names.pattern(*pattern);
    names.declare();
}

} // namespace

void resolve_pattern(Resolver& resolver, const Ref& pattern) {
    const auto* variable = node_cast<ml::Var>(bare(pattern));
    if (variable == nullptr) return resolve_patterns(resolver, std::array{&pattern});
    const auto place = resolver.frames.at(pattern);
    resolver.frames.declare(Space::Value, variable->name);
}

void resolve_outcome(Resolver& resolver, const Ref& pattern) {
    const auto place = resolver.frames.at(pattern);
    std::vector<const Ref*> alternatives = alternatives_of(pattern);
    for (const Ref*& one : alternatives) {
        const auto* raised = node_cast<ml::ExceptionPatt>(bare(*one));
        if (raised != nullptr) one = &raised->pattern.ref();
    }
    resolve_patterns(resolver, alternatives);
}

} // namespace quote::script
