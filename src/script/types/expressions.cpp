#include "script/types/expressions.hpp"

#include <array>

#include "quote/core/text.hpp"
#include "quote/detail/ocaml/indexing.hpp"
#include "quote/detail/tree/build.hpp"
#include "script/program/numbers.hpp"
#include "script/types/formats.hpp"
#include "script/types/modules.hpp"
#include "script/types/tuples.hpp"
#include "script/types/wording.hpp"

namespace quote::script::types {
namespace {

/// Each case gives the node's last part, which is to have the type `expected_`, or null. Going on
/// with that by a loop lets chains be of any length.
class Expression {
public:
    Expression(Checker& checker, Type* expected)
        : checker_(checker), store_(checker.store), known_(checker.known), expected_(expected) {}

    void check(const Ref& whole) {
        const Checker::Local local(checker_);
        checker_.context.is_applicative = false;
        for (node_ = &whole; node_ != nullptr;) {
            checker_.move_to(*node_);
            node_ = dispatch<ml::Sort::expr>(*node_, [&](const auto& it) { return visit(it); });
        }
    }

private:
    using Rest = const Ref*;

    Rest gives(Type* type) {
        checker_.expect(type, expected_);
        return nullptr;
    }
    Rest gives(const TypeDef* def) { return gives(checker_.type(def)); }
    void check(const Ref& node, Type* type) { check_expression(checker_, node, type); }
    void check(const Ref& node, const TypeDef* def) { check(node, checker_.type(def)); }
    void statement(const Ref& node) { check_dropped(checker_, node, infer(checker_, node)); }

    template <Refused Node>
    [[noreturn]] Rest visit(const Node&) {
        checker_.refuse(refusal<Node>());
    }
    template <Literal Node>
    Rest visit(const Node& literal) {
        return gives(literal_type(checker_, literal));
    }
    Rest visit(const ml::String& string) {
        if (!store_.head(expected_)->is(known_.format)) return gives(known_.string);
        return gives(format_type(store_, string.value.chars()));
    }
    Rest visit(const ml::Unit&) { return gives(known_.unit); }
    Rest visit(const ml::Variable&) { return gives(infer(checker_, *node_)); }
    Rest visit(const ml::Quoted&) { return gives(check_quotation(checker_, *node_)); }
    static Rest visit(const ml::AttributedExpr& marked) { return &marked.inner.ref(); }

    Rest visit(const ml::Typed& typed) {
        Type* type = read_type(checker_, typed.type);
        check_argument(checker_, typed.value, type);
        return gives(type);
    }
    Rest visit(const ml::Coerce& coerce) {
        Type* narrow = coerce.from ? read_type(checker_, coerce.from) : store_.variable();
        check(coerce.value, narrow);
        return gives(coerced(checker_, narrow, read_type(checker_, coerce.to)));
    }

    Rest visit(const ml::Apply&) {
        check_application(checker_, *node_, expected_);
        return nullptr;
    }
    Rest visit(const OneOf<ml::Fun, ml::Function> auto& function) {
        check_function(checker_, function, expected_);
        return nullptr;
    }
    Rest visit(const ml::Match& match) {
        check_match(checker_, match, expected_);
        return nullptr;
    }
    Rest visit(const ml::Try& attempt) {
        check(attempt.body, expected_);
        check_cases(checker_, attempt.cases, checker_.type(known_.exception), expected_);
        return nullptr;
    }
    Rest visit(const ml::Pack& pack) {
        check_pack(checker_, pack, expected_);
        return nullptr;
    }

    // Data.

    Rest visit(const ml::Construct& construct) {
        check_construct(checker_, construct, expected_);
        return nullptr;
    }
    Rest visit(const ml::Record& record) {
        check_record(checker_, record, expected_);
        refuse_if_inline(checker_, expected_);
        return nullptr;
    }
    Rest visit(const ml::FieldAccess& access) { return gives(check_field(checker_, access)); }

    Rest visit(const ml::Tagged& tagged) {
        const Symbol name = checker_.symbol(tagged.tag.chars());
        const Type* wanted = store_.head(expected_);
        const TagCase* known = wanted->is(Form::Tags) ? wanted->row->find(name) : nullptr;
        TagCase own{name, true, !tagged.argument, false, {}};
        if (tagged.argument) {
            const bool is_known = known != nullptr && known->is_present && !known->is_constant;
            own.arguments = is_known ? known->arguments : store_.variables(1);
            check_argument(checker_, tagged.argument, own.arguments.front());
        }
        Row row;
        row.set(store_.arena, own);
        return gives(store_.tags(row));
    }

    void element(const Ref& head) {
        const std::vector<Type*> parts = list_constructor(checker_, "::", expected_);
        gives(parts.front());
        check_argument(checker_, head, parts[1]);
        expected_ = parts.back();
    }
    Rest visit(const ml::Cons& cons) {
        element(cons.head);
        return &cons.tail.ref();
    }
    Rest visit(const ml::ListExpr& list) {
        for (const Ref& one : list.elements) element(one);
        return gives(list_constructor(checker_, "[]", expected_).front());
    }
    Rest visit(const ml::ArrayExpr& array) {
        Type* element = store_.variable();
        gives(store_.named(known_.array, element));
        for (const Ref& one : array.elements) check(one, element);
        return nullptr;
    }
    Rest visit(const ml::Tuple& tuple) {
        const Parts parts = store_.variables(tuple.elements.size());
        gives(store_.tuple(parts));
        for (std::size_t i = 0; i < parts.size(); ++i) check(tuple.elements[i], parts[i]);
        return nullptr;
    }
    Rest visit(const ml::LabelledTuple& tuple) {
        const Parts parts = store_.variables(tuple.elements.size());
        gives(store_.tuple(parts, distinct_labels(checker_, tuple.elements.elements())));
        for (std::size_t i = 0; i < parts.size(); ++i)
            check(component_of(tuple.elements[i]).inner, parts[i]);
        return nullptr;
    }
    Rest visit(const ml::Lazy& suspension) {
        Type* value = store_.variable();
        gives(store_.named(known_.lazy, value));
        expected_ = value;
        return &suspension.body.ref();
    }

    static Ref path_to(const Ref& module, std::string_view name) {
        Ref last = Ref::of_text(name);
        if (!module) return last;
        return detail::make({},
                            ml::Dot{.parent = detail::trust(module), .last = detail::trust(last)});
    }
    /// An index that stands for a call of the function at `path`.
    Rest index_call(const Ref& path, const auto& index, std::span<const Ref> keys,
                    const Ref& assigned) {
        Type* key = store_.variable();
        std::vector<Type*> arguments{store_.variable(),
                                     keys.size() > 1 ? store_.named(known_.array, key) : key};
        if (assigned) arguments.push_back(store_.variable());
        Type* result = applied_to(checker_, use_value(checker_, path, index.opener), arguments);
        check(index.target, arguments.front());
        for (const Ref& one : keys) check(one, key);
        if (assigned) check(assigned, arguments.back());
        return gives(result);
    }
    Rest indexed(const ml::UserIndex& index, const Ref& assigned) {
        const std::string name = ml::detail::index_operator(index, static_cast<bool>(assigned));
        return index_call(path_to(index.qualifier, name), index, index.indices.elements(),
                          assigned);
    }
    Rest indexed(const ml::Index& index, const Ref& assigned) {
        if (index.opener.chars() == ".{") checker_.refuse("a script cannot use Bigarray");
        const bool is_array = index.opener.chars() == ".(";
        // `a.(i)` is `Array.get a i`, with the script's own `Array` if it has one.
        const std::string_view module = is_array ? "Array" : "String";
        if (checker_.context.names.find({Space::Module, checker_.symbol(module)}) != nullptr) {
            const Ref path = path_to(Ref::of_text(module), assigned ? "set" : "get");
            if (find_item(checker_, Space::Value, path) != nullptr)
                return index_call(path, index, {&index.index.ref(), 1}, assigned);
        }
        Type* element = is_array ? store_.variable() : checker_.type(known_.character);
        check(index.target, is_array ? store_.named(known_.array, element)
                                     : checker_.type(assigned ? known_.bytes : known_.string));
        check(index.index, known_.integer);
        if (!assigned) return gives(element);
        check_argument(checker_, assigned, element);
        return gives(known_.unit);
    }
    Rest visit(const OneOf<ml::Index, ml::UserIndex> auto& index) { return indexed(index, {}); }

    Rest visit(const ml::Assign& assign) {
        if (const auto* user = assign.target.as<ml::UserIndex>())
            return indexed(*user, assign.value);
        if (const auto* index = assign.target.as<ml::Index>()) return indexed(*index, assign.value);
        if (const auto* access = assign.target.as<ml::FieldAccess>()) {
            check_assignment(checker_, *access, assign.value);
        } else {
            checker_.refuse(
                "only a field or an element can be set with <-; a reference is set with :=");
        }
        return gives(known_.unit);
    }

    // Control.

    Rest visit(const ml::Sequence& sequence) {
        statement(sequence.first);
        return &sequence.rest.ref();
    }
    Rest visit(const ml::If& choice) {
        check(choice.condition, known_.boolean);
        if (choice.alternative) {
            check(choice.consequence, expected_);
            return &choice.alternative.ref();
        }
        check(choice.consequence, known_.unit);
        checker_.expect(checker_.type(known_.unit), expected_, "if without an else");
        return nullptr;
    }
    Rest visit(const ml::While& loop) {
        check(loop.condition, known_.boolean);
        statement(loop.body);
        return unit_unless(loop.condition, true);
    }
    Rest visit(const ml::For& loop) {
        if (!is_any<ml::Var, ml::Any>(loop.counter))
            checker_.refuse("a loop's counter must be a name, or _");
        check(loop.first, known_.integer);
        check(loop.last, known_.integer);
        bind_parameters(checker_, std::array{&loop.counter.ref()},
                        std::array{checker_.type(known_.integer)});
        statement(loop.body);
        return gives(known_.unit);
    }
    Rest visit(const ml::Assert& assertion) {
        check(assertion.condition, known_.boolean);
        return unit_unless(assertion.condition, false);
    }
    /// `while true` and `assert false` give no value, so they have any type.
    Rest unit_unless(const Ref& condition, bool literal) {
        const auto* truth = node_cast<ml::Bool>(bare(condition));
        return truth != nullptr && static_cast<bool>(truth->value) == literal ? nullptr
                                                                              : gives(known_.unit);
    }

    // Names.

    Rest visit(const ml::Let& let) {
        define_values(checker_, let.bindings, static_cast<bool>(let.recursive), true);
        return &let.body.ref();
    }
    Rest visit(const ml::LetModule& let) {
        ++store_.level;
        define_module(checker_, let.binding);
        return &let.body.ref();
    }
    Rest visit(const ml::LetException& let) {
        define_exception(checker_, let.constructor);
        return &let.body.ref();
    }
    Rest visit(const ml::LetOpen& let) {
        ++store_.level;
        open_module(checker_, let.module);
        return &let.body.ref();
    }
    Rest visit(const ml::LocalItem& let) {
        ++store_.level;
        check_items(checker_, let.item, false);
        return &let.body.ref();
    }
    Rest visit(const ml::LocalOpen& open) {
        checker_.open(members_of(checker_, module_at(checker_, open.module)));
        return &open.body.ref();
    }

    /// `let* p = a and* q = b in e` is `( let* ) (( and* ) a b) (fun (p, q) -> e)`.
    Rest visit(const ml::LetOperator& let) {
        std::vector<const Ref*> patterns;
        const Parts bound = store_.variables(let.bindings.size());
        const Parts values = store_.variables(let.bindings.size());
        const auto link = [&](std::size_t i) -> const auto& {
            return fields_of<ml::OperatorBinding>(let.bindings[i]);
        };
        const auto call = [&](std::size_t i, Type* first, Type* second) {
            return applied_to(checker_, use_value(checker_, link(i).keyword, link(i).keyword),
                              std::array{first, second});
        };
        Type* subject = values.front();
        Type* parameter = bound.front();
        for (std::size_t i = 1; i < values.size(); ++i) {
            subject = call(i, subject, values[i]);
            parameter = store_.tuple(std::array{parameter, bound[i]});
        }
        Type* body = store_.variable();
        gives(call(0, subject, store_.arrow(parameter, body)));
        for (std::size_t i = 0; i < values.size(); ++i) {
            const ml::ValueBinding& binding = binding_of(link(i).binding);
            check(binding.value, values[i]);
            if (binding.type)
                checker_.expect(read_scheme(checker_, binding.type).type, bound[i], "pattern");
            patterns.push_back(&binding.pattern.ref());
        }
        bind_parameters(checker_, patterns, bound);
        expected_ = body;
        return &let.body.ref();
    }

    Checker& checker_;
    Store& store_;
    const Predefined& known_;
    Type* expected_;
    const Ref* node_ = nullptr;
};

} // namespace

void check_expression(Checker& checker, const Ref& node, Type* expected) {
    Expression(checker, expected).check(node);
}

Type* infer(Checker& checker, const Ref& node) {
    if (const auto* variable = node_cast<ml::Variable>(node)) {
        const auto place = checker.at(node);
        Type* type = use_value(checker, variable->path, variable->path);
        refuse_if_inline(checker, type);
        return type;
    }
    Type* type = checker.store.variable();
    check_expression(checker, node, type);
    return type;
}

Type* use_value(Checker& checker, const Ref& path, const Ref& written) {
    const Item& item = require_item(checker, Space::Value, path);
    checker.resolution.paths.set(written, item.path);
    item.value().is_used = true;
    return checker.store.instance(type_of(checker, item.value()));
}

Type* coerced(Checker& checker, Type* narrow, Type* wide) {
    Type* packed = checker.store.head(narrow);
    if (const Type* wanted = checker.store.head(wide);
        packed->is(Form::Package) && wanted->is(Form::Package)) {
        seal(checker, *unpacked(checker, packed), signature_in(checker, *wanted));
        return wide;
    }
    if (checker.unifier.coerce(narrow, wide)) return wide;
    Wording words(checker.store, checker.symbols);
    const std::string from = words(narrow);
    const std::string to = words(wide);
    checker.refuse(formatted("the type {} is not a subtype of {}{}", from, to,
                             words.explanation(narrow, wide, checker.unifier.clash)));
}

void check_polymorphic(Checker& checker, const Ref& node, FunctionRef<std::vector<Type*>()> copy,
                       FunctionRef<void(Type*)> check) {
    std::vector<Type*> types;
    {
        const auto level = checker.deeper();
        types = copy();
        for (Type* universal : Parts(types).subspan(1)) checker.store.make_rigid(universal);
        check(types.front());
    }
    if (is_value(checker, node) || checker.store.restrict_to_covariant(types.front())) return;
    const auto place = checker.at(node);
    checker.refuse(
        formatted("this expression is computed, so it cannot have the polymorphic type {}",
                  checker.show(types.front())));
}

Type* literal_type(Checker& checker, const ml::Integer& literal) {
    const Predefined& known = checker.known;
    const std::string_view suffix = literal.suffix.chars();
    if (std::string_view("lLn").find(suffix) == std::string_view::npos) {
        checker.refuse(formatted("a script cannot run a number with the suffix {}", suffix));
    }
    if (!integer_of(literal)) checker.refuse("this number is too large for its type");
    if (suffix.empty()) return checker.type(known.integer);
    return checker.type(suffix == "l"   ? known.int32
                        : suffix == "L" ? known.int64
                                        : known.nativeint);
}

Type* literal_type(Checker& checker, const ml::Float& literal) {
    if (literal.suffix || !parse_float(literal.digits.chars()))
        checker.refuse("a script cannot run this number");
    return checker.type(checker.known.real);
}

} // namespace quote::script::types
