// The names that patterns bind.
#include <algorithm>
#include <iterator>
#include <map>

#include "quote/core/text.hpp"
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

    void either(const std::vector<const Ref*>& alternatives) {
        const auto before = static_cast<std::ptrdiff_t>(bound_.size());
        pattern(*alternatives.front());
        for (const Ref* alternative : std::span(alternatives).subspan(1)) {
            std::vector<Symbol> left(bound_.begin() + before, bound_.end());
            bound_.erase(bound_.begin() + before, bound_.end());
            for (const Symbol name : left) captures_[name].is_bound = false;
            pattern(*alternative);
            require_same(std::move(left), {bound_.begin() + before, bound_.end()});
        }
    }

    /// Puts the names in scope.
    void declare() {
        for (const Symbol name : bound_) {
            const Capture& found = captures_.at(name);
            frames_.frame().add(found.meaning.path->name, found.meaning, found.place);
        }
    }

private:
    struct Capture {
        Meaning meaning;
        Span place;
        bool is_bound = false;
    };

    void require_same(std::vector<Symbol> left, std::vector<Symbol> right) const {
        std::ranges::sort(left);
        std::ranges::sort(right);
        std::vector<Symbol> odd;
        std::ranges::set_symmetric_difference(left, right, std::back_inserter(odd));
        if (odd.empty()) return;
        frames_.refuse(formatted("{} must be bound on both sides of this |",
                                 resolver_.program.symbols[odd.front()]));
    }

    Meaning& capture(Space space, const Ref& binder) {
        const Name name = frames_.name(space, binder.chars());
        Capture& found = captures_[bound_.emplace_back(name.symbol)];
        if (std::exchange(found.is_bound, true)) {
            frames_.refuse(formatted("{} is bound twice in this pattern", binder.chars()));
        }
        if (found.meaning.path == nullptr) {
            found.meaning.path = frames_.keep({name, origin::Declared{}});
            found.place = frames_.place();
        }
        resolver_.resolution.paths.set(binder, found.meaning.path);
        return found.meaning;
    }

    void capture_module(const Ref& binder, const Ref& type) {
        if (binder) capture(Space::Module, binder).module = &resolve_signature(resolver_, type);
    }

    template <Refused Node>
    [[noreturn]] void visit(const Node&, const Ref&) {
        frames_.refuse(refusal<Node>());
    }
    void visit(const Literal auto& literal, const Ref&) { check_literal(frames_, literal); }
    static void visit(const OneOf<ml::Any, ml::Unit> auto&, const Ref&) {}
    void visit(const ml::Var& variable, const Ref&) { capture(Space::Value, variable.name); }
    void visit(const ml::Alias& alias, const Ref&) {
        pattern(alias.pattern);
        capture(Space::Value, alias.name);
    }
    void visit(const ml::Interval& interval, const Ref&) {
        if (!interval.low.is<ml::Char>() || !interval.high.is<ml::Char>()) {
            frames_.refuse("only characters make a range");
        }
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
    void visit(const ml::Or&, const Ref& node) { either(alternatives_of(node)); }
    void visit(const ml::TypedPatt& typed, const Ref& node) {
        const auto* packed = node_cast<ml::UnpackPatt>(bare(node));
        const auto* package = typed.type.as<ml::PackageType>();
        if (packed == nullptr || package == nullptr) return pattern(typed.pattern);
        capture_module(packed->name, package->type);
    }
    void visit(const ml::UnpackPatt& packed, const Ref&) {
        capture_module(packed.name, packed.type);
    }
    void visit(const ml::TagsPatt& type, const Ref&) {
        const Tags* tags = resolver_.lookup.require(Space::Type, type.path).tags;
        if (tags == nullptr) frames_.refuse("this type has no tags");
        resolver_.resolution.tags.set(type.path, tags);
    }
    void visit(const ml::OpenPatt& open, const Ref&) {
        const Meaning opened = resolver_.lookup.module_at(open.module);
        const auto frame = frames_.enter();
        frames_.frame().open(opened);
        pattern(open.pattern);
    }
    void visit(const ml::Quoted&, const Ref& node) {
        ReadQuotation& read = read_quotation(resolver_, node);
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
    std::map<Symbol, Capture> captures_;
    /// The names of the alternatives taken so far.
    std::vector<Symbol> bound_;
};

} // namespace

void resolve_patterns(Resolver& resolver, std::span<const Ref* const> patterns) {
    PatternNames names(resolver);
    for (const Ref* pattern : patterns) names.pattern(*pattern);
    names.declare();
}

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
    PatternNames names(resolver);
    names.either(alternatives);
    names.declare();
}

} // namespace quote::script
