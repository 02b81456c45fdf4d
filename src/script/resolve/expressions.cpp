// The names in expressions, and those that `let` binds.
#include "script/resolve/declarations.hpp"
#include "script/resolve/resolver.hpp"

namespace quote::script {
namespace {

/// Each case gives the node's last part, or null. Going on with that by a loop, in the same frame,
/// lets chains be of any length.
class ExpressionNames {
public:
    explicit ExpressionNames(Resolver& resolver) : resolver_(resolver), frames_(resolver.frames) {}

    void expression(const Ref& whole) {
        const auto frame = frames_.enter();
        for (const Ref* next = &whole; next != nullptr && *next;) {
            const Ref& node = *next;
            const auto place = frames_.at(node);
            next = dispatch<ml::Sort::expr>(node, [&](const auto& it) { return visit(it, node); });
        }
    }

private:
    using Rest = const Ref*;

    void expressions(const Ref& run) {
        for (const Ref& node : run.elements()) expression(node);
    }
    /// Resolves all but the last.
    template <class... Others>
    Rest in_turn(const Ref& first, const Others&... others) {
        if constexpr (sizeof...(others) == 0) {
            return &first;
        } else {
            expression(first);
            return in_turn(others...);
        }
    }

    template <NotInLibrary Node>
    [[noreturn]] Rest visit(const Node&, const Ref&) {
        frames_.refuse(not_in_library);
    }
    static Rest visit(const Literal auto&, const Ref&) { return nullptr; }
    static Rest visit(const ml::Unit&, const Ref&) { return nullptr; }
    Rest visit(const ml::Variable& variable, const Ref&) {
        const Meaning found = resolver_.lookup.require(Space::Value, variable.path);
        resolver_.resolution.paths.set(variable.path, found.path);
        return nullptr;
    }
    Rest visit(const ml::Quoted&, const Ref& node) {
        ReadQuotation& read = read_quotation(resolver_.resolution, node, true);
        const Quotation& quotation = read.quotation;
        if (quotation.is_placed()) read.label = parse_script("expr", quotation.label());
        expression(read.label);
        read.holes.resize(quotation.pattern().holes().size());
        for (std::size_t slot = 0; slot < read.holes.size(); ++slot) {
            read.holes[slot] = parse_script("expr", quotation.hole_text(slot));
            expression(read.holes[slot]);
        }
        return nullptr;
    }

    Rest visit(const ml::Typed& it, const Ref&) { return in_turn(it.value); }
    Rest visit(const ml::Coerce& it, const Ref&) { return in_turn(it.value); }
    Rest visit(const ml::AttributedExpr& it, const Ref&) { return in_turn(it.inner); }
    Rest visit(const ml::Tagged& it, const Ref&) { return in_turn(it.argument); }
    Rest visit(const ml::Assert& it, const Ref&) { return in_turn(it.condition); }
    Rest visit(const ml::Lazy& it, const Ref&) { return in_turn(it.body); }
    Rest visit(const ml::Cons& it, const Ref&) { return in_turn(it.head, it.tail); }
    Rest visit(const ml::Sequence& it, const Ref&) { return in_turn(it.first, it.rest); }
    Rest visit(const ml::While& it, const Ref&) { return in_turn(it.condition, it.body); }
    Rest visit(const ml::If& it, const Ref&) {
        return in_turn(it.condition, it.consequence, it.alternative);
    }
    Rest visit(const OneOf<ml::ListExpr, ml::ArrayExpr, ml::Tuple> auto& it, const Ref&) {
        expressions(it.elements);
        return nullptr;
    }

    /// `a + b + c` nests through the first argument, and `a ^ b ^ c` through the last.
    Rest visit(const ml::Apply& whole, const Ref&) {
        std::vector<const Ref*> later;
        for (const ml::Apply* link = &whole; link != nullptr;) {
            expression(link->function);
            const std::span<const Ref> arguments = link->arguments.elements();
            link = arguments.size() > 1 ? node_cast<ml::Apply>(arguments.front()) : nullptr;
            for (std::size_t i = arguments.size(); i-- > (link != nullptr ? 1 : 0);) {
                later.push_back(&argument_value(arguments[i]));
            }
        }
        for (; later.size() > 1; later.pop_back()) expression(*later.back());
        return later.front();
    }

    Rest visit(const ml::Construct& construct, const Ref& node) {
        frames_.leave_choice(node);
        return in_turn(construct.argument);
    }
    Rest visit(const ml::Record& record, const Ref& node) {
        frames_.leave_choice(node);
        expression(record.base);
        for (const Ref& field : record.fields) expression(fields_of<ml::FieldValue>(field).value);
        return nullptr;
    }
    Rest visit(const ml::FieldAccess& access, const Ref& node) {
        frames_.leave_choice(node);
        return in_turn(access.record);
    }
    Rest visit(const ml::Index& index, const Ref&) { return in_turn(index.target, index.index); }
    Rest visit(const ml::Assign& it, const Ref&) { return in_turn(it.target, it.value); }

    Rest visit(const ml::Let& let, const Ref&) {
        resolve_bindings(resolver_, let.bindings, static_cast<bool>(let.recursive));
        return in_turn(let.body);
    }
    Rest visit(const ml::LetModule& let, const Ref&) {
        define_module(resolver_, let.binding);
        return in_turn(let.body);
    }
    Rest visit(const ml::LetException& let, const Ref&) {
        Declarations(resolver_).declare_exception(let.constructor);
        return in_turn(let.body);
    }
    Rest visit(const ml::LetOpen& let, const Ref&) {
        const Meaning opened = resolve_unnamed_module(resolver_, let.module);
        frames_.frame().open(opened);
        return in_turn(let.body);
    }
    Rest visit(const ml::LocalOpen& open, const Ref&) {
        const Meaning opened = resolver_.lookup.module_at(open.module);
        frames_.frame().open(opened);
        return in_turn(open.body);
    }

    Rest visit(const ml::For& loop, const Ref&) {
        expression(loop.first);
        expression(loop.last);
        resolve_pattern(resolver_, loop.counter);
        return in_turn(loop.body);
    }
    Rest visit(const ml::Fun& function, const Ref&) {
        for (const ml::Parameter& parameter : function.parameters) {
            if (const auto* labelled = parameter.as<ml::LabelledParameter>()) {
                expression(labelled->fallback);
                resolve_pattern(resolver_, labelled->pattern);
            } else if (!parameter.is<ml::AbstractTypes>()) {
                resolve_pattern(resolver_, parameter);
            }
        }
        return in_turn(function.body);
    }

    void cases(const Ref& all) {
        for (const Ref& node : all.elements()) {
            const auto& one = fields_of<ml::Case>(node);
            if (!one.body) continue;
            const auto frame = frames_.enter();
            resolve_outcome(resolver_, one.pattern);
            expression(one.guard);
            expression(one.body);
        }
    }
    Rest visit(const ml::Function& function, const Ref&) {
        cases(function.cases);
        return nullptr;
    }
    Rest visit(const ml::Match& match, const Ref&) {
        expression(match.subject);
        cases(match.cases);
        return nullptr;
    }
    Rest visit(const ml::Try& attempt, const Ref&) {
        expression(attempt.body);
        cases(attempt.cases);
        return nullptr;
    }

    Resolver& resolver_;
    Frames& frames_;
};

} // namespace

void resolve_expression(Resolver& resolver, const Ref& node) {
    ExpressionNames(resolver).expression(node);
}

void resolve_bindings(Resolver& resolver, const Ref& bindings, bool recursive) {
    const auto resolve_values = [&] {
        for (const Ref& one : bindings.elements()) {
            resolve_expression(resolver, binding_of(one).value);
        }
    };
    if (!recursive) resolve_values();
    for (const Ref& one : bindings.elements()) resolve_pattern(resolver, binding_of(one).pattern);
    if (recursive) resolve_values();
}

} // namespace quote::script
