// The printer's state, and its case for each node. A case writes its node's own syntax, and hands
// each field to `child`, which takes it through `enter` (node.hpp) to its own case.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/detail/ocaml/print/lines.hpp"
#include "quote/detail/ocaml/print/place.hpp"
#include "quote/detail/syntax/layout.hpp"
#include "quote/detail/syntax/ledger.hpp"
#include "quote/detail/syntax/reuse/spelling.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/ocaml/print.hpp"

namespace quote::ocaml::detail {

class Printer {
public:
    Printer(Sink sink, const PrintOptions& options)
        : out_(sink, options.width), options_(options) {}

    void root(const Ref& tree);
    /// As `root`, for new code among a file's own text.
    void insert(const reuse::Request& request);

private:
    QUOTE_INLINED void text(std::string_view ascii) { out_.text(ascii); }

    // node.hpp
    template <Sort sort>
    void write(const Ref& node, Position at);
    template <Sort sort>
    const Ref* open_node(const Ref& node, Position& at);
    template <Sort sort>
    void enter(const Ref& node, Position at);
    template <class Parent, class Child>
    Position position_of(const Parent& parent, const Child& field, Context whole) const;
    template <class Parent, class Child>
    void child(const Parent& parent, const Child& field, Context whole);
    template <class Parent, class Child>
    void child(const Parent& parent, const Child& field, Context whole, Manner manner);
    template <class Parent, class Child>
    void child_after(std::string_view sign, const Parent& parent, const Child& field,
                     Context whole);
    template <class Parent, class Child>
    void undirected_child(const Parent& parent, const Child& field, Context whole);
    template <class Parent, class Child>
    void tail_child(const Parent& parent, const Child& field, Context whole,
                    Level chain = level::none);
    template <class Parent, class Child>
    void tail_child(const Parent& parent, const Child& field, Context whole, Manner manner);
    void open_at(Position at, Breaks breaks, int indent);
    void close_later(const char* closer = nullptr) { closers_.push_back(closer); }
    void open_chain(Position at, Level of, Breaks breaks);
    void direct(Span origin, std::size_t lines_above = 0);
    void check_release() const;
    [[noreturn]] static void refuse_template(const Ref& node);
    template <TemplateNode Node>
    void print(const Node& /*it*/, Position /*at*/) {
        refuse_template(*current_);
    }

    // list.hpp
    template <class Run, class Each>
    void separated(const Run& run, std::string_view separator, Each each);
    template <class Parent, class Run>
    void semicolon_list(const Parent& parent, const Run& run, Spacing spacing,
                        std::string_view ellipsis = {});
    void terminate();
    template <class Contents>
    void bracketed(std::string_view opener, std::string_view closer, Position at,
                   Contents contents);
    template <class Node>
    void elements(std::string_view opener, const Node& it, std::string_view closer, Position at);
    template <class Parent, class Run>
    void barred(const Parent& parent, const Run& run, Spacing spacing, Context whole);
    template <class Parent, class Run>
    void joined(const Parent& parent, const Run& run, Heading first);
    Heading heading();

    // comment.hpp
    bool shows(const Ref& comment) const;
    void open_comments(const Ref& node);
    void close_comments();
    void comments_before(const Ref& node, Spacing spacing);
    void comments_after(const Ref& node, Spacing spacing, std::string_view terminator = {});
    void lone_comment(const Ref& node);
    void item_comments_before(const Ref& node);
    void item_comments_after(const Ref& node, std::string_view terminator);
    void member_comments_after(const Ref& node, Spacing spacing);
    void leading_comment(const Ref& node, bool may_share_line);
    void following_comment(const Ref& node, Reading reading, bool ends_line);
    void member_doc(const Ref& node);

    // comment_text.hpp
    void comment(const Ref& node, Reading reading, bool ends_line = false);
    void written_comment(const Ref& node, Reading reading, bool ends_line);
    void wrapped_doc(std::string_view contents);

    // common.hpp
    void keyword(std::string_view word);
    void attribute_name(const Ref& word);
    void symbol(std::string_view spelling);
    void name(const Ref& word);
    void names(const List<Name>& run);
    void value_name(const Ref& word);
    void constructor_name(const Ref& word);
    void module_name(const Ref& word);
    void path(const Ref& node, Sort sort);
    template <Sort sort>
    void path(const Word<sort>& field) {
        path(field, sort);
    }
    void print(const Dot& it, Position at);
    void print(const PathApply& it, Position at);

    // literal.hpp
    void string_contents(std::string_view value);
    void string_literal(std::string_view value);
    void wrapped_string(std::string_view value);
    template <Among<Integer, Float> Number>
    void print(const Number& it, Position at);
    void print(const Char& it, Position at);
    void print(const String& it, Position at);
    void print(const Bool& it, Position at);
    void print(const Unit& it, Position at);
    void print(const Quoted& it, Position at);

    // attribute.hpp
    template <class Node>
    void named_payload(std::string_view opener, const Node& it);
    void attributes(const Attributes& run);
    void item_attributes(const Attributes& run);
    template <class Node>
    void attributed(const Node& it, Context whole);
    void print(const Attribute& it, Position at);
    void print(const FloatingAttribute& it, Position at);
    void print(const Extension& it, Position at);
    void print(const ItemExtension& it, Position at);
    void print(const ItemsPayload& it, Position at);
    void print(const SignaturePayload& it, Position at);
    void print(const TypePayload& it, Position at);
    void print(const PatternPayload& it, Position at);
    void print(const AttributedExpr& it, Position at);
    void print(const AttributedPatt& it, Position at);
    void print(const AttributedType& it, Position at);
    template <Among<AttributedModule, AttributedModuleType, AttributedClass> Node>
    void print(const Node& it, Position at);
    void print(const AttributedClassType& it, Position at);

    // expr.hpp
    template <class Parent>
    void arguments(const Parent& parent, const Ref& function, std::span<const Argument> run);
    template <class Node, class Head>
    void applied_to(const Node& it, const Expr& argument, Context whole, Head head);
    void call(const Operation& it, Position at);
    void call_with_function(const Operation& it, Position at);
    void prefix(const Operation& it, Position at);
    void print(const Variable& it, Position at);
    void print(const Apply& it, Position at);
    void print(const Labelled& it, Position at);
    void print(const Construct& it, Position at);
    void print(const Tagged& it, Position at);
    void print(const Assert& it, Position at);
    void print(const Lazy& it, Position at);
    template <Among<Tuple, LabelledTuple> Node>
    void print(const Node& it, Position at);
    void print(const Assign& it, Position at);

    // infix.hpp
    void infix(const Operation& it, Position at);
    void continuation(const Operation& it, Position at);
    void open_operators(Position at, Level of);
    void break_between_operands(const Ref& left, const Ref& right, Position& at);
    template <class Parent, class Child>
    void first_operand(const Parent& parent, const Child& operand, Level of, Position whole);
    template <class Parent, class Child>
    void last_operand(const Parent& parent, std::string_view sign, const Child& operand, Level of,
                      Position at);
    void infix_sign(std::string_view sign, Level of);
    void assignment(const Operation& it, Position at);
    void print(const Cons& it, Position at);

    // statement.hpp
    template <class Node>
    void next_statement(const Node& it, const Expr& rest, Context whole);
    void open_let(Position at);
    template <class Node>
    void local_bindings(const Node& it);
    void close_with_in(int indent);
    Heading local_heading(std::string_view both) const;
    void local_keywords(std::string_view both);
    void parenthesized_below(const Expr& body);
    void else_branch(const If& it, Position at);
    template <class Loop>
    void loop_body(const Loop& it, Context whole);
    void print(const Sequence& it, Position at);
    void print(const Let& it, Position at);
    void print(const LetOperator& it, Position at);
    void print(const LetModule& it, Position at);
    void print(const LetException& it, Position at);
    void print(const LetOpen& it, Position at);
    void print(const LocalItem& it, Position at);
    void print(const If& it, Position at);
    void print(const While& it, Position at);
    void print(const For& it, Position at);

    // simple_expr.hpp
    void suffix(const FieldAccess& it);
    void suffix(const Index& it);
    void suffix(const UserIndex& it);
    void suffix(const Send& it);
    template <class Node>
    void coerced(const Node& it, const Expr& value, const Type& from, const Type& to);
    template <Among<FieldAccess, Index, UserIndex, Send> Node>
    void print(const Node& it, Position at);
    void print(const ListExpr& it, Position at);
    void print(const ArrayExpr& it, Position at);
    void print(const Record& it, Position at);
    void print(const Override& it, Position at);
    void print(const FieldValue& it, Position at);
    void print(const LocalOpen& it, Position at);
    void print(const Typed& it, Position at);
    void print(const Coerce& it, Position at);
    void print(const Pack& it, Position at);
    void print(const New& it, Position at);

    // binding.hpp
    template <class Parent>
    void parameters(const Parent& parent, const List<Parameter>& run);
    void function_head(const Fun& it);
    void open_definition(const Attributes& run, Position at);
    template <class Node>
    void annotation(const Node& it);
    template <class Parent>
    void defined_as(const Parent& parent, const Expr& value, Stance of_fun);
    template <class Node>
    void definition(const Node& it, bool may_be_function, Stance of_fun);
    template <class Node>
    void matching(std::string_view word, const Node& it, const Expr& subject, Position at);
    void print(const LabelledParameter& it, Position at);
    void print(const PolymorphicParameter& it, Position at);
    void print(const AbstractTypes& it, Position at);
    void print(const Fun& it, Position at);
    void print(const ValueBinding& it, Position at);
    void print(const OperatorBinding& it, Position at);
    void print(const Case& it, Position at);
    void print(const Function& it, Position at);
    void print(const Match& it, Position at);
    void print(const Try& it, Position at);

    // patt.hpp
    void typed_pattern(const TypedPatt& it);
    template <class Node, class Head>
    void applied_pattern(const Node& it, const Patt& argument, Head head);
    void open_padded(Position at, int indent);
    void close_padded(Position at);
    template <class Parent>
    void enclosed_pattern(const Parent& parent, const Patt& field);
    void print(const Any& it, Position at);
    void print(const Var& it, Position at);
    void print(const Alias& it, Position at);
    void print(const Interval& it, Position at);
    void print(const ConstructPatt& it, Position at);
    void print(const TaggedPatt& it, Position at);
    void print(const ConsPatt& it, Position at);
    void print(const ListPatt& it, Position at);
    void print(const ArrayPatt& it, Position at);
    void print(const TuplePatt& it, Position at);
    void print(const LabelledTuplePatt& it, Position at);
    void print(const RecordPatt& it, Position at);
    void print(const FieldPatt& it, Position at);
    void print(const Or& it, Position at);
    void print(const TypedPatt& it, Position at);
    void print(const TagsPatt& it, Position at);
    void print(const LazyPatt& it, Position at);
    void print(const UnpackPatt& it, Position at);
    void print(const ExceptionPatt& it, Position at);
    void print(const EffectPatt& it, Position at);
    void print(const OpenPatt& it, Position at);

    // type.hpp
    void type_variable(const Ref& word);
    void binders(const List<TypeVariableName>& run);
    template <class Parent, class Run>
    void type_arguments(const Parent& parent, const Run& run);
    template <class Parent, class Run>
    void product(const Parent& parent, const Run& run, Position at = {});
    template <class Node>
    void arrow_argument(const Node& it);
    void arrow_argument(const ModularArrow& it);
    template <class Node>
    void arrows(const Node& first, Position at);
    void print(const AnyType& it, Position at);
    void print(const TypeVariable& it, Position at);
    void print(const NamedType& it, Position at);
    void print(const SubclassType& it, Position at);
    void print(const Arrow& it, Position at);
    void print(const PolymorphicArrow& it, Position at);
    void print(const ModularArrow& it, Position at);
    void print(const TupleType& it, Position at);
    void print(const LabelledTupleType& it, Position at);
    void print(const LabelledType& it, Position at);
    void print(const AliasType& it, Position at);
    void print(const ObjectType& it, Position at);
    void print(const TagsType& it, Position at);
    void print(const PackageType& it, Position at);
    void print(const OpenType& it, Position at);
    void print(const Polymorphic& it, Position at);
    void print(const LocallyAbstract& it, Position at);

    // declaration.hpp
    template <class Node>
    void type_constraints(const Node& it);
    void print(const ConstructorDecl& it, Position at);
    void print(const Rebind& it, Position at);
    void print(const TagRow& it, Position at);
    void print(const InheritedRow& it, Position at);
    void print(const FieldDecl& it, Position at);
    void print(const VariantBody& it, Position at);
    void print(const RecordBody& it, Position at);
    void print(const ExtensibleBody& it, Position at);
    void print(const ExternalBody& it, Position at);
    void print(const Variance& it, Position at);
    void print(const TypeConstraint& it, Position at);
    void print(const TypeDeclaration& it, Position at);

    // module.hpp
    template <class Child>
    void module_part(const Child& part, Position at);
    template <class Node>
    void functor_parameter(const Node& functor, bool is_only);
    void print(const ModuleIdent& it, Position at);
    void print(const Structure& it, Position at);
    void print(const FunctorParameter& it, Position at);
    void print(const Functor& it, Position at);
    void print(const ModuleApply& it, Position at);
    void print(const TypedModule& it, Position at);
    void print(const Unpack& it, Position at);
    void print(const ModuleTypeIdent& it, Position at);
    void print(const Signature& it, Position at);
    void print(const FunctorType& it, Position at);
    void print(const With& it, Position at);
    void print(const TypeOf& it, Position at);
    void print(const WithType& it, Position at);
    void print(const WithModule& it, Position at);
    void print(const WithModuleType& it, Position at);
    void print(const ModuleDefinition& it, Position at);
    void print(const ModuleDeclaration& it, Position at);

    // class.hpp
    template <class Parent, class Run>
    void class_arguments(const Parent& parent, const Run& run);
    template <class Node>
    Heading class_head(const Node& it);
    template <Among<ClassIdent, ClassTypeIdent> Node>
    void print(const Node& it, Position at);
    template <Among<Object, ClassStructure> Node>
    void print(const Node& it, Position at);
    void print(const ClassFun& it, Position at);
    void print(const ClassApply& it, Position at);
    void print(const ClassLet& it, Position at);
    void print(const ClassOpen& it, Position at);
    void print(const TypedClass& it, Position at);
    void print(const ClassSignature& it, Position at);
    void print(const ClassArrow& it, Position at);
    void print(const ClassTypeOpen& it, Position at);
    void print(const ClassDeclaration& it, Position at);
    void print(const ClassSpecification& it, Position at);

    // member.hpp
    void print(const Inherit& it, Position at);
    void print(const InheritSpec& it, Position at);
    void print(const InstanceVariable& it, Position at);
    void print(const Method& it, Position at);
    void print(const Initializer& it, Position at);
    void print(const VariableSpec& it, Position at);
    void print(const MethodSpec& it, Position at);
    void print(const ClassConstraint& it, Position at);

    // item.hpp
    void items(const Ref& run, Sort of);
    void open_block(std::string_view opener, Position at);
    void close_block(const Ref& run, Sort of, Position at);
    void open_item(const Attributes& run, Breaks breaks = Breaks::as_needed);
    void open_item(std::string_view word, const Attributes& run, Breaks breaks = Breaks::as_needed);
    void close_item(const Attributes& run);
    template <class Parent, class Child>
    void module_item(std::string_view word, const Parent& it, const Child& field);
    template <class Node>
    void value_description(std::string_view word, const Node& it);
    template <class Node>
    void module_type_item(const Node& it, std::string_view binder);
    void print(const Eval& it, Position at);
    void print(const LetItem& it, Position at);
    void print(const Val& it, Position at);
    void print(const External& it, Position at);
    void print(const TypeItem& it, Position at);
    void print(const TypeSubstitution& it, Position at);
    void print(const TypeExtension& it, Position at);
    void print(const ExceptionItem& it, Position at);
    void print(const ModuleItem& it, Position at);
    void print(const ModuleSpec& it, Position at);
    void print(const ModuleAlias& it, Position at);
    void print(const ModuleTypeItem& it, Position at);
    void print(const ModuleTypeSubstitution& it, Position at);
    void print(const Open& it, Position at);
    void print(const OpenSpec& it, Position at);
    void print(const Include& it, Position at);
    void print(const IncludeSpec& it, Position at);
    void print(const ClassItem& it, Position at);
    void print(const ClassSpec& it, Position at);
    void print(const ClassTypeItem& it, Position at);
    void print(const Directive& it, Position at);

    // reuse.hpp
    bool is_kept(const Ref& child);
    /// Null unless the child is a Link that its parent may write as part of its own chain.
    template <class Link>
    const Link* link_in(const Ref& child) {
        return is_any<Link>(child) && !is_kept(child) ? &fields_of<Link>(child) : nullptr;
    }
    bool keep(const Ref& node, Position at);

    // print.ipp
    void group(const Ref& run);
    void part(const Ref& node, Context context);
    template <Sort... sorts>
    bool write_as_first_of(const Ref& node, Position at);

    /// The last operand of the expression whose case has just ended. Chains that group to the
    /// right go on through it, and so take no stack.
    struct Tail {
        const Ref* expression = nullptr;
        Position at{};
    };

    /// A closer that stands for `close_comments`.
    static constexpr char end_of_comments[] = "";

    Layout out_;
    PrintOptions options_;
    /// Null unless a file's own text is being kept.
    reuse::Keeper* keeper_ = nullptr;
    /// The node that was entered last, which is where errors are.
    const Ref* current_ = nullptr;
    Decoration decoration_;
    Heading heading_;
    std::vector<Ref> docs_after_heading_;
    CommentLedger comments_;
    SourceLines source_lines_;
    /// The layout's position after the last doc comment above an item, after the last one below an
    /// item or apart from it, and after the last constructor that has none.
    std::int64_t doc_above_end_ = -1;
    std::int64_t doc_below_end_ = -1;
    std::int64_t doc_apart_end_ = -1;
    std::int64_t bare_constructor_end_ = -1;
    Tail tail_;
    /// What ends the nodes whose tails are being written: a text, or for null a box.
    std::vector<const char*> closers_;
    /// The links of the chains that group to the left, which are written from their far end.
    std::vector<const Ref*> spine_;
    /// What ends the field that is being written, which goes before its attributes.
    Terminator terminator_ = Terminator::none;
};

} // namespace quote::ocaml::detail
