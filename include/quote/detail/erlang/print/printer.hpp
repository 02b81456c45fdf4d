// The printer's state and plumbing. Every node goes through `print`, which gives it its line and
// its parentheses and calls the `write` for its struct. Those are in the files beside this one.
#pragma once

#include <string>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/print/place.hpp"
#include "quote/detail/erlang/print/shape.hpp"
#include "quote/detail/syntax/layout.hpp"
#include "quote/detail/syntax/ledger.hpp"
#include "quote/detail/syntax/reuse/spelling.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/erlang/print.hpp"

namespace quote::erlang::detail::printing {

class Printer {
public:
    Printer(Sink sink, const PrintOptions& options)
        : out_(sink, options.width), options_(options) {}

    inline void print_whole(const Ref& tree);
    /// As `print_whole`, for new code among a file's own text.
    inline void insert(const reuse::Request& request);

private:
    static constexpr int indent = 4;

    struct Position {
        /// Null outside any node, where `place` is that of the roots.
        const Ref* node = nullptr;
        Place place{};
    };

    // print.ipp
    /// `node` is a child of the current one, as `place_in` takes it.
    inline void print(const Ref& node);
    inline void roots(const Ref& run, std::string_view separator, Place place = {});

    // common.hpp
    inline void enclosed(std::string_view opening, const Ref& run, std::string_view closing,
                         Packing packing = Packing::list, const Ref& tail = {});
    inline void flowing(const Ref& run);
    inline void clauses(const Ref& run);
    inline void between(std::string_view opening, const Ref& node, std::string_view closing);
    inline void separated(const Ref& run, std::string_view separator);
    inline void stacked(const Ref& run, std::string_view separator);
    inline void value_after(std::string_view symbol, const Ref& value);
    inline void operand_after(std::string_view symbol, const Ref& value);

    // literal.hpp
    inline void write(const Atom& it);
    inline void write(const Var& it);
    inline void write(const Integer& it);
    inline void write(const Float& it);
    inline void write(const Char& it);
    inline void write(const String& it);
    inline void atom(std::string_view word);
    inline void variable(std::string_view word);
    inline void name(const Ref& word);

    // chain.hpp
    inline void write(const Match& it);
    inline void write(const Infix& it);
    inline void write(const InfixType& it);
    template <Among<Prefix, PrefixType, Catch> Node>
    void write(const Node& it);
    template <Among<MapUpdate, RecordUpdate, RecordAccess> Node>
    void write(const Node& it);
    inline bool step_into(const Ref& link);
    template <class Link>
    void left_chain(const Link& last);
    inline void right_chain(Level level);
    inline const Ref& prefix(const Catch& it);
    template <Among<Prefix, PrefixType> Node>
    const Ref& prefix(const Node& it);
    inline void suffix(const MapUpdate& it);
    inline void suffix(const RecordUpdate& it);
    inline void suffix(const RecordAccess& it);

    // expr.hpp
    inline void write(const Call& it);
    inline void write(const Remote& it);
    inline void write(const Block& it);
    inline void write(const If& it);
    inline void write(const Case& it);
    inline void write(const Receive& it);
    inline void write(const Try& it);
    inline void write(const Maybe& it);
    inline void write(const MaybeMatch& it);
    inline void write(const Fun& it);
    inline void write(const LocalFun& it);
    inline void write(const RemoteFun& it);
    inline void below(std::string_view word, const Ref& run, std::string_view separator);
    inline void section(std::string_view word, const Ref& run, std::string_view separator);
    inline void end();

    // data.hpp
    inline void write(const Tuple& it);
    inline void write(const ListExpr& it);
    inline void write(const Binary& it);
    inline void write(const TypedSegment& it);
    inline void write(const BitType& it);
    inline void write(const Map& it);
    inline void write(const MapField& it);
    inline void write(const Record& it);
    inline void write(const RecordIndex& it);
    inline void write(const RecordField& it);
    inline void write(const QualifiedName& it);
    inline void write(const AnyRecord& it);
    inline void write(const ListComprehension& it);
    inline void write(const BinaryComprehension& it);
    inline void write(const MapComprehension& it);
    inline void write(const Generator& it);
    inline void write(const MapGenerator& it);
    inline void write(const Zip& it);
    inline void record(const RecordName& record_name, const Field& fields);
    inline void record_field(const RecordName& record_name, const Name& field);
    inline void comprehension(std::string_view opening, const Ref& results,
                              const Qualifier& qualifiers, std::string_view closing);

    // clause.hpp
    inline void write(const AllOf& it);
    inline void write(const AnyOf& it);
    inline void write(const CaseClause& it);
    inline void write(const FunctionClause& it);
    inline void write(const Handler& it);
    template <class Head>
    void clause(Head head, const Ref& guard, const Exprs& body);

    // type.hpp
    inline void write(const Annotated& it);
    inline void write(const Union& it);
    inline void write(const RangeType& it);
    inline void write(const NamedType& it);
    inline void write(const RemoteType& it);
    inline void write(const ListType& it);
    inline void write(const TupleType& it);
    inline void write(const MapType& it);
    inline void write(const MapTypeField& it);
    inline void write(const RecordType& it);
    inline void write(const BinaryType& it);
    inline void write(const AnyFunType& it);
    inline void write(const FunType& it);
    inline void write(const BoundedFunType& it);
    inline void parameter_types(const FunType& it);

    // form.hpp
    inline void write(const Function& it);
    inline void write(const Attribute& it);
    inline void write(const RecordDefinition& it);
    inline void write(const TypeDefinition& it);
    inline void write(const Spec& it);
    inline void keyword(const Symbol& word);
    inline bool triple_quoted(const Ref& value);
    inline void forms(std::span<const Ref> run);
    inline void note_features(const Ref& form);

    // macro.hpp
    inline void write(const MacroUse& it);
    inline void write(const Stringify& it);
    inline void write(const Adjacent& it);
    template <Among<Parenthesized, ParenthesizedType> Node>
    void write(const Node& it);
    inline void write(const Guarded& it);
    inline void write(const Clauses& it);
    inline void write(const Define& it);
    inline void write(const MacroClause& it);
    inline void write(const MacroForm& it);
    inline void write(const Verbatim& it);
    inline void macro_name(std::string_view word);

    template <Among<OpenForm, OpenField, OpenMacroName, OpenChain> Node>
    void write(const Node& /*it*/) {
        refuse(*here_.node);
    }

    // comment.hpp
    inline void comment(const Ref& node, bool may_document = false);
    inline bool shows(const Ref& comment) const;
    inline void lone_comment(const Ref& node);
    inline void leading_comments(const Ref& node);
    inline void open_comments(const Ref& node);
    inline void close_comments();
    inline void comments_before(const Ref& node);
    inline void comments_after(const Ref& node);
    inline void flush_comments();

    // reuse.hpp
    inline bool is_kept(const Ref& child, Place place);
    inline bool keep(const Ref& node, Place place);

    // lines.hpp
    inline void direct(const Ref& form);
    inline void follow_file_attribute(const Ref& form);
    inline void advance(const Span& span);
    inline void advance_to_node(const Ref& node, Place place);
    inline void advance_to_operator(const Hint& at);

    [[noreturn]] static void refuse(const Ref& node) {
        throw Error(node.location(), formatted("cannot print {} here", describe(node)));
    }

    Place place_of(const Ref& child) const {
        return here_.node != nullptr ? place_in(*here_.node, child, here_.place) : here_.place;
    }

    QUOTE_INLINED void text(std::string_view ascii) { out_.text(ascii); }
    void open(Breaks breaks, int by = indent) { out_.open(breaks, by); }
    void close() { out_.close(); }

    /// Where lines follow the source, a break is just what it would be on one line.
    bool may_break(std::string_view otherwise) {
        if (!waiting_.empty() && !follows_lines_) flush_comments();
        if (follows_lines_) text(otherwise);
        return !follows_lines_;
    }
    void space(int by = 0) {
        if (may_break(" ")) out_.space(by);
    }
    void cut(int by = 0) {
        if (may_break("")) out_.cut(by);
    }
    void hug() {
        if (may_break(" ")) out_.hug();
    }
    void fill() {
        if (may_break(" ")) out_.fill();
    }
    void newline(int by = 0) {
        if (may_break(" ")) out_.newline(by);
    }

    /// Each element, and `separate` called between two.
    template <class Between>
    void each(const Ref& run, Between separate) {
        const auto elements = run.elements();
        for (const Ref& node : elements) {
            if (&node != elements.data()) separate();
            print(node);
        }
    }

    Layout out_;
    PrintOptions options_;
    /// Null unless a file's own text is being kept.
    reuse::Keeper* keeper_ = nullptr;
    std::string buffer_;
    /// The node whose children are being printed.
    Position here_;
    /// The links of the chains that are being printed.
    std::vector<Position> spine_;
    /// Comments that go at the end of this line, after any punctuation that is still to come.
    std::vector<Ref> waiting_;
    CommentLedger comments_;
    /// Whether the function or the module that is to come has its `@doc`.
    bool has_doc_ = false;

    bool lacks_maybe_ = false;

    bool follows_lines_ = false;
    /// Only code from this part of the source decides lines; the rest was spliced into it.
    Span window_;
    std::int64_t line_ = 0;
    /// What the last `-file` attribute of a source says its lines are.
    struct Renaming {
        const void* source;
        Source name;
        std::int64_t shift;
    };
    std::vector<Renaming> renamings_;
    std::int64_t shift_ = 0;
};

} // namespace quote::erlang::detail::printing
