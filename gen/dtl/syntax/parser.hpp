// The parser's parts: parse.cpp reads bodies and expressions, parse_*.cpp the tags.
#pragma once

#include <span>

#include "gen/dtl/syntax/parse.hpp"
#include "gen/dtl/syntax/words.hpp"

namespace quote::dtl {

class Parser {
public:
    Parser(const Source& source, const Libraries& libraries, const Dialect& dialect);
    Template run() &&;

private:
    /// A built-in tag. Its reader fills in the node, which starts as empty text.
    struct TagSyntax {
        std::string_view name;
        void (Parser::*read)(Words&, Node&);
        std::string_view usage;
        /// Whether a dialect must list it.
        bool is_optional = false;
    };
    using Closers = std::initializer_list<std::string_view>;

    static std::span<const TagSyntax> builtin_tags();
    bool has_tag(const TagSyntax& tag) const;
    const Dialect& dialect() const { return scanner_.dialect(); }

    Node read_node(const Token& token, Closers closers);
    void read_tag(const Token& token, Node& node, Closers closers);
    [[noreturn]] void unknown_tag(const Token& token, Closers closers) const;
    /// Names the library of Django's that has such a filter or tag, if one does.
    static std::string load_hint(std::string_view name);
    /// Points out an earlier `{%` that was surely meant to be a tag, if there is one.
    std::string broken_tag_hint() const;
    /// Adds a body to the node, and gives the tag that ended it. The last closer ends the node.
    const Token& read_body(Node& node, Closers closers);
    /// Reads a body, then a second one that is empty unless `divider` introduces it.
    void read_two_bodies(Node& node, std::string_view divider, std::string_view closer);
    const Token& next_token(const Node& open, std::string_view closer);
    void expect_bare(const Token& tag) const;
    void check_depth(std::size_t depth, std::string_view where) const;
    void check_count(std::size_t values, std::string_view where) const;
    void check_name(std::string_view name, std::string_view where) const;

    Expression expression(std::string_view text);
    std::vector<Expression> expressions(Words& words);
    Operand mention(Operand operand);
    std::vector<Filter> resolve(std::vector<ScannedFilter> filters);
    /// `a=1 b=2`, or where it is allowed `1 as a and 2 as b`.
    std::vector<Argument> bindings(Words& words, bool allow_old_form);
    CycleValues cycle_values(Words& words);
    std::shared_ptr<const CycleValues> named_cycle(std::string_view name) const;

    Condition whole_condition(Words& words);
    Condition condition(Words& words, int least_power, std::size_t depth);
    Condition term(Words& words, std::size_t depth);
    Condition leaf(std::string_view word);

    void read_autoescape(Words& words, Node& node);
    void read_block(Words& words, Node& node);
    void read_call(Words& words, Node& node);
    void read_cycle(Words& words, Node& node);
    void read_endregroup(Words& words, Node& node);
    void read_extends(Words& words, Node& node);
    void read_filter(Words& words, Node& node);
    void read_firstof(Words& words, Node& node);
    void read_for(Words& words, Node& node);
    void read_if(Words& words, Node& node);
    void read_ifchanged(Words& words, Node& node);
    void read_ifequal(Words& words, Node& node);
    void read_include(Words& words, Node& node);
    void read_library_tag(Words& words, Node& node);
    void read_load(Words& words, Node& node);
    void read_lorem(Words& words, Node& node);
    void read_now(Words& words, Node& node);
    void read_partial(Words& words, Node& node);
    void read_partialdef(Words& words, Node& node);
    void read_querystring(Words& words, Node& node);
    void read_regroup(Words& words, Node& node);
    void read_resetcycle(Words& words, Node& node);
    void read_spaceless(Words& words, Node& node);
    void read_ssi(Words& words, Node& node);
    void read_templatetag(Words& words, Node& node);
    void read_widthratio(Words& words, Node& node);
    void read_with(Words& words, Node& node);
    void read_comment(Node& node);
    void read_verbatim(Node& node);
    /// The end of a body that `name` labels, which may repeat the label.
    void read_named_body(Node& node, std::string_view kind, std::string_view name);
    std::vector<Argument> tag_arguments(Words& words);
    Expression literal(std::string text, std::string_view where) const;
    void add_include(Include tag, Node& node);
    Library library(std::string_view name) const;

    void read_translate(Words& words, Node& node);
    void read_blocktranslate(Words& words, Node& node);
    void read_language(Words& words, Node& node);
    void read_current_language(Words& words, Node& node);
    std::string read_message(const Node& node, std::string_view closer, BlockTranslate& tag);

    const Libraries& libraries_;
    Scanner scanner_;
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
    /// The tags whose bodies are being read, the innermost last.
    std::vector<const Node*> open_;
    std::size_t tags_read_ = 0;
    Library loaded_;
    std::map<std::string, std::shared_ptr<const CycleValues>, std::less<>> named_cycles_;
    std::shared_ptr<const CycleValues> last_cycle_;
    /// The partial that is being read, or else the file.
    Template result_;
    std::map<std::string, std::shared_ptr<const Template>> partials_;
};

} // namespace quote::dtl
