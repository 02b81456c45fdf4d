// OCaml's tree to terms. Types are passed over, except for the constructors and fields they
// declare.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>

#include "quote/ocaml/ast.hpp"
#include "script/lower/scope.hpp"
#include "script/runtime/machine.hpp"
#include "script/trees/quotation.hpp"

namespace quote::script {

namespace ml = quote::ocaml;

/// Owns all that the compiled code points to, so it must live for as long as that runs.
class Lowering {
public:
    explicit Lowering(Machine& machine);

    /// A function of `()` that runs the script's top level.
    Value compile(const Source& source);
    /// What that top level defines.
    const Module& top_level() const { return *top_level_; }
    Value library_function(std::string_view module, std::string_view name);

private:
    /// Where definitions go.
    struct Context {
        Module* frame = nullptr;
        Terms* statements = nullptr;
        /// It runs once and sees only globals, so its functions capture nothing.
        bool is_top_level = false;
    };
    /// Enters a new frame until the end of the C++ scope.
    class Block {
    public:
        /// A local one, with statements of its own.
        explicit Block(Lowering& lowering) : Block(lowering, lowering.here()) {}
        Block(Lowering& lowering, Scope parent);
        const Term* close(const Term* result);

    private:
        TermArena& arena_;
        Terms statements_;
        Override<Context> context_;
    };
    /// The names that one pattern binds.
    struct Captures {
        struct Capture {
            Variable* variable = nullptr;
            Meaning meaning;
            const Location* place = nullptr;
            bool is_bound = false;
        };
        bool are_global = false;
        std::map<Symbol, Capture> all = {};
        /// Those of the alternatives taken so far.
        std::vector<Symbol> bound = {};
    };
    /// `fun a -> fun b -> function ...` is one function of three parameters.
    struct Head {
        std::vector<const Ref*> parameters;
        /// An expression, or a Function that takes the last argument.
        const Ref* body = nullptr;
    };
    enum class Outcome : std::uint8_t { Returned, Raised };

    // names.cpp
    Scope here() const { return context_.frame->scope(); }
    bool in_library() const { return context_.frame->in_library; }
    Module& new_frame(Scope parent = {});
    Override<const Location*> at(const Ref& node);
    [[noreturn]] void refuse(std::string message) const;
    void add(Space space, const Ref& name, Meaning meaning);
    void emit(const Term* statement) { context_.statements->push_back(statement); }
    Variable* new_variable(bool is_global);
    /// Computes `value` once, here, and gives a term without effects for it.
    const Term* named(const Term* value);
    std::optional<Meaning> find_visible(Space space, const Ref& path, Accept accept);
    /// Also finds what only types would lead OCaml to.
    std::optional<Meaning> find(Space space, const Ref& path, Accept accept);
    std::optional<Meaning> find_member(const Module& module, Name name, Accept accept);
    Meaning resolve(Space space, const Ref& path);
    [[noreturn]] void unbound(Space space, const Ref& path);
    const Module& module_at(const Ref& path);
    const Term* value_of(const Meaning& meaning);

    // library.cpp
    const Module* library_module(std::string_view name);
    Module& native_members(std::string_view module);
    static std::vector<std::string> public_modules();
    bool is_visible(std::string_view library_module) const;
    const Term* library_value(std::string_view module, std::string_view name);
    const Term* call_library(std::string_view module, std::string_view name, Terms arguments);
    const Module& compiled(Deferred& deferred);

    // primitives.cpp
    static void add_primitives(std::string_view module, Module& to);
    static std::size_t arity_of(const Primitive& primitive);
    static bool raises(const Meaning& callee);
    static bool short_circuits(const Meaning& callee);
    const Term* expand(const Primitive& primitive, const Terms& operands);
    const Term* as_function(const Primitive& primitive);
    const Term* boolean(bool value) { return arena_.constant(Value::boolean(value)); }
    const Term* raise(const Term* exception);

    // expressions.cpp
    const Term* expression(const Ref& node);
    template <class... Nodes>
    const Term* lower_as(const Ref& node);
    Terms expressions(std::span<const Ref> nodes);
    const Term* block(const Ref& first);
    const Ref* statement(const Ref& node);
    const Term* lower(const ml::Variable& variable);
    const Term* lower(const ml::If& choice);
    const Term* lower(const ml::While& loop);
    const Term* lower(const ml::For& loop);
    const Term* lower(const ml::Match& match);
    const Term* lower(const ml::Try& attempt);
    const Term* lower(const ml::Assert& assertion);
    const Term* lower(const ml::Lazy& suspension);
    const Term* lower(const ml::LetOperator& let);
    const Term* lower(const ml::Pack& pack);

    // data.cpp
    std::optional<Value> literal(const Ref& node);
    const Term* make(Tag tag, Terms fields);
    const Term* make_list(const Terms& elements, const Term* tail);
    const Constructor& constructor_at(const Ref& path, const Ref& argument);
    const Constructor* namesake(const Ref& path, const Constructor& visible);
    void check_ambiguity(const Ref& path, const Constructor& visible);
    static std::span<const Ref> arguments_of(const Constructor& constructor, const Ref& argument);
    const Term* view_part(const Constructor& constructor, std::size_t index);
    const Term* lower(const ml::Construct& construct);
    const Term* raised_value(const Ref& node);
    const Term* construct_with(const Constructor& constructor, const ml::Construct& construct);
    const Term* lower(const ml::Tagged& tagged);
    const Term* lower(const ml::Cons& cons);
    const Term* lower(const ml::ListExpr& list);
    const Term* lower(const ml::ArrayExpr& array);
    const Term* lower(const ml::Tuple& tuple);

    // records.cpp
    Key record_with(const std::vector<const Ref*>& paths, bool are_all);
    term::FieldOf field_at(const Ref& path);
    const Term* lower(const ml::Record& record);
    const Term* lower(const ml::FieldAccess& access);
    const Term* lower(const ml::Index& index);
    const Term* lower(const ml::UserIndex& index) { return user_index(index, {}); }
    const Term* lower(const ml::Assign& assign);
    const Term* user_index(const ml::UserIndex& index, const Ref& assigned);
    const Pattern* lower(const ml::RecordPatt& record, Captures& captures);

    // functions.cpp
    static Head head_of(const Ref& function);
    Function& new_function(std::size_t arity);
    Function& declare(const Head& head);
    const Term* lambda(Function& function, const Head& head);
    const Term* lambda_of_one(FunctionRef<const Term*(const Term* argument)> body);
    void bind_parameter(const Ref& parameter, const Term* argument);
    /// Generates the code of a lambda that captures nothing.
    void generate(const Term* lambda);
    const Term* lower(const ml::Apply& application);
    const Term* call(const Meaning& callee, Terms arguments, std::vector<Label> labels);
    const Term* apply(const Term* callee, Terms arguments, std::vector<Label> labels = {});
    const Term* apply_known(const Term* callee, const Terms& arguments,
                            const std::vector<Label>& labels);

    // chains.cpp
    const Term* chain(const Ref& node);

    // bindings.cpp
    void define(const Ref& bindings, bool recursive);
    void define_now(const Ref& bindings, bool recursive);
    void define_recursive(const Ref& bindings);
    void tie_knots(const std::vector<std::pair<const Term*, const Ref*>>& cells);
    Meaning meaning_of(const Ref& value);
    Meaning definition(const Ref& value);
    void bind(const Ref& pattern, const Meaning& value);
    void bind(const Pattern* pattern, const Captures& captures, const Term* value);
    const Term* new_cell();
    const Term* contents_of(const Term* cell);
    void fill_cell(const Term* cell, const Term* value);

    // patterns.cpp
    const Pattern* pattern(const Ref& node, Captures& captures);
    template <class... Nodes>
    const Pattern* lower_as(const Ref& node, Captures& captures);
    Patterns patterns(std::span<const Ref> nodes, Captures& captures);
    const Pattern* either(const std::vector<const Ref*>& alternatives, Captures& captures);
    Captures::Capture& capture(std::string_view name, Captures& captures);
    void declare(const Captures& captures);
    /// Matches what `compute` makes of the value.
    const Pattern* through(FunctionRef<const Term*(const Term*)> compute, const Pattern* inner);
    const Pattern* constructor_pattern(const Constructor& constructor, Patterns fields);
    const Pattern* list_pattern(const Patterns& elements, const Pattern* tail);
    const Pattern* lower(const ml::Var& variable, Captures& captures);
    const Pattern* lower(const ml::Alias& alias, Captures& captures);
    const Pattern* lower(const ml::Interval& interval, Captures& captures);
    const Pattern* lower(const ml::ConstructPatt& construct, Captures& captures);
    const Pattern* lower(const ml::TaggedPatt& tagged, Captures& captures);
    const Pattern* lower(const ml::ConsPatt& cons, Captures& captures);
    const Pattern* lower(const ml::ListPatt& list, Captures& captures);
    const Pattern* lower(const ml::ArrayPatt& array, Captures& captures);
    const Pattern* lower(const ml::TuplePatt& tuple, Captures& captures);
    const Pattern* lower(const ml::TagsPatt& type, Captures& captures);
    const Pattern* lower(const ml::LazyPatt& lazy, Captures& captures);
    const Pattern* lower(const ml::UnpackPatt& unpack, Captures& captures);
    const Pattern* lower(const ml::OpenPatt& open, Captures& captures);

    // cases.cpp
    std::vector<term::Case> cases(const Ref& all, Outcome outcome);
    std::vector<term::Case> plain_cases(const Ref& all);
    term::Case last_resort();
    const Term* match(const Term* subject, std::vector<term::Case> cases);
    const Term* handle(const Term* exception, std::vector<term::Case> cases);

    // structures.cpp
    void items(const Ref& all);
    void item(const Ref& node);
    void declaration(const Ref& node);
    void use_file(const ml::Directive& directive);
    void declare_type(const ml::TypeDeclaration& type);
    void declare_variant(const ml::VariantBody& variant);
    void declare_record(const ml::RecordBody& record);
    void collect_tags(const Ref& type, Tags& tags);
    const Tags* tags_of(const Ref& path);
    void declare_exception(const Ref& constructor);
    void declare_member(Space space, const Ref& name, Meaning meaning);
    std::size_t declare_arguments(const ml::ConstructorDecl& constructor);

    // modules.cpp
    const Module& module(const Ref& node);
    void define_module(const Ref& binding);
    void define_recursive_modules(const Ref& bindings);
    const Module& apply_functor(const Module& functor, const Module& argument);
    void check_unapplied_functors();
    void count_expansion();

    // signatures.cpp
    const Module& signature(const Ref& node);
    void specify(const Ref& node);
    const Module& restrict(const Module& module, const Module& signature);
    const Term* pack(const Module& module);
    const Module& unpack(const Term* packed, const Module& signature);
    const Term* packed_member(const Term* packed, Name name);
    Meaning unpacked(const Term* packed, const Module::Entry& specified);

    // quotations.cpp
    Quotation& read_quotation(const Ref& node);
    const Term* call_quotation(Quotation& quotation, Function::Native native, Terms arguments);
    const Term* build_quotation(const Ref& node);
    const Pattern* match_quotation(const Ref& node, Captures& captures);
    static Ref parse(std::string_view tag, const Location& text);

    Machine& machine_;
    TermArena arena_;
    std::deque<Module> modules_;
    std::deque<Functor> functors_;
    std::deque<Deferred> deferred_;
    std::deque<Constructor> constructors_;
    std::deque<Tags> tags_;
    std::deque<Quotation> quotations_;

    Context context_;
    /// What the library must run before the script.
    Terms prelude_;
    Module* top_level_ = nullptr;
    /// A signature that says nothing.
    Module* any_signature_ = nullptr;
    /// The script's constructors and fields, for those that OCaml would find by their type.
    Module* declared_ = nullptr;
    std::map<std::string, const Module*, std::less<>> library_;
    std::map<const Primitive*, const Term*> primitive_functions_;
    /// What the names of exceptions start with here.
    std::string module_prefix_;
    std::size_t expansions_ = 0;
    std::size_t files_in_use_ = 0;
};

/// Without the types and attributes around an expression or a pattern.
const Ref& bare(const Ref& node);
/// The alternatives of an or-pattern in order, or the pattern itself.
std::vector<const Ref*> alternatives_of(const Ref& pattern);
/// The `x` of `M.x`.
Symbol last_name(const Ref& path);

inline bool is_lambda(const Ref& node) {
    return node.kind() == kind_of<ml::Fun> || node.kind() == kind_of<ml::Function>;
}

} // namespace quote::script
