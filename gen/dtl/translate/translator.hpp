// Turns templates into Erlang functions. Each takes the page so far as `Out` and appends to it.
//
// Nothing is mutable in Erlang, so a name that a branch or a loop assigns comes back beside the
// output, as in `{Out2, Total2} = case ... end`.
#pragma once

#include <deque>

#include "gen/dtl/syntax/loader.hpp"
#include "gen/dtl/translate/code.hpp"
#include "gen/dtl/translate/settings.hpp"

namespace quote::dtl {

/// How many tags a template may have once its blocks and includes are written out.
inline constexpr std::size_t max_tags = 1'000'000;

/// What the templates were found to use.
struct Contents {
    std::set<std::string> defaults;
    std::set<std::string> constants;
    std::set<std::string> strings;
    std::set<std::string> blocks;
};

struct Translation {
    /// For each page, what renders it from the variables Data and Options.
    Exprs renders;
    std::vector<erl::Form> functions;
    Contents contents;
};

/// `names` holds those that the functions must not take.
Translation translate(const Loader& loader, const std::vector<const Page*>& pages,
                      const Settings& settings, NameSet& names);

/// Gives `fallback` where a filter's argument within `value` is a missing variable.
erl::Expr unless_missing(const erl::Expr& value, const erl::Expr& fallback);

/// One function for each way in which a page is included.
struct PageUse {
    const Page* page = nullptr;
    bool autoescape = true;
    /// What the includer passes: some hidden names, and the variables that it has bound.
    std::vector<std::string> names;

    auto operator<=>(const PageUse&) const = default;
};

/// The functions of the module, each before those that it calls.
class Functions {
public:
    Functions(NameSet& names, const Settings& settings) : names_(names), settings_(settings) {}

    const Settings& settings() const { return settings_; }
    Contents& contents() { return contents_; }
    /// The tag that was last counted.
    const Location& place() const { return place_; }

    struct Declared {
        std::string name;
        std::size_t index;
    };
    Declared declare(std::string_view kind, std::string_view hint);
    void define(const Declared& function, std::string_view comment, const erl::FunClause& clauses);
    /// Gives the function's name. It is defined later, so includes need no recursion here.
    const std::string& page_function(const PageUse& use);
    void count_tag(const Location& where);
    /// Tells the tags that have state apart.
    erl::Expr number_of(const void* tag);

    std::vector<erl::Form> define_pages();

private:
    NameSet& names_;
    const Settings& settings_;
    Contents contents_;
    Location place_;
    std::vector<erl::Form> forms_;
    std::map<PageUse, Declared> pages_;
    std::deque<const PageUse*> undefined_pages_;
    std::map<const void*, std::size_t> numbers_;
    std::size_t tags_ = 0;
};

/// Translates one PageUse. Its parts are in the files named below.
class Translator {
public:
    Translator(Functions& functions, const PageUse& use);
    erl::FunClause run(std::string_view function) &&;

private:
    using Action = FunctionRef<void()>;

    /// Code that was written aside, and what it assigned.
    struct Branch {
        Code code;
        erl::Expr output;
        Changes changes;
    };
    /// What a missing variable counts as.
    enum class Missing : std::uint8_t { Undefined, Empty, None };

    // control.cpp
    void body(std::span<const Node> nodes);
    Branch branch(erl::Expr output, Action write);
    Exprs finish(const Branch& branch, const std::vector<Slot>& slots);
    void resume(const erl::Expr& result, const std::vector<Slot>& slots);
    /// A `case`, whose clause for each pattern is what `write` writes for its place.
    void choose(const erl::Expr& subject, const Exprs& patterns,
                FunctionRef<void(std::size_t)> write);
    void choose(const erl::Expr& condition, Action yes, Action no);
    /// Writes in place, unless the current function is nested deeply enough already.
    void within_nesting(const Location& where, Action write);
    /// Moves what `write` writes into a function of its own.
    void outline(std::string_view kind, std::string_view hint, const Location& where, Action write);
    /// Runs `write` with the variables of a function that the current one calls, and gives them.
    Variables in_callee(Action write);
    /// Gives what `write` writes as a binary, and leaves it out of the page.
    erl::Expr capture(std::string_view hint, Action write);
    std::string origin(const Location& where) const;

    // expressions.cpp
    erl::Expr variable(const Slot& slot) const;
    erl::Expr variable(const std::string& name) const { return variable(Slot{name, scope_.top()}); }
    erl::Expr operand(const Operand& operand);
    erl::Expr path(const Operand& operand);
    /// Follows the dots of `value.name.name`.
    erl::Expr attributes(erl::Expr value, std::span<const std::string> names) const;
    erl::Expr attribute(const erl::Expr& value, const std::string& name) const;
    erl::Expr value(const Expression& expression, Missing missing = Missing::Undefined);
    /// The same, where a string literal is markup in every dialect.
    erl::Expr markup(const Expression& expression, Missing missing);
    Exprs values(const std::vector<Expression>& expressions, Missing missing);
    erl::Expr condition(const Condition& condition, bool forgiving = true);
    erl::Expr connective(const Condition& condition);
    erl::Expr options() const { return scope_.find(hidden::options); }
    erl::Expr shown(const erl::Expr& value) const;
    void assign(const Slot& slot, const erl::Expr& value);
    void assign(const std::string& name, const erl::Expr& value);
    void assign(const std::vector<Argument>& bindings);

    // calls.cpp
    erl::Expr call_function(const Callee& callee, const Exprs& arguments,
                            const Location& where) const;
    erl::Expr filtered(erl::Expr value, const std::vector<Filter>& filters);
    erl::Expr apply(const Filter& filter, const erl::Expr& value);
    void tag(const LibraryTag& tag, const Node& node);
    void tag(const ServerInclude& tag, const Node& node);
    void tag(const Call& tag, const Node& node);

    // tags.cpp
    void tag(const Text& tag, const Node& node);
    void tag(const Output& tag, const Node& node);
    void tag(const If& tag, const Node& node);
    void tag(const With& tag, const Node& node);
    void tag(const Autoescape& tag, const Node& node);
    void tag(const FilterBlock& tag, const Node& node);
    void tag(const FirstOf& tag, const Node& node);
    void tag(const Regroup& tag, const Node& node);
    void tag(const Spaceless& tag, const Node& node);
    void tag(const WidthRatio& tag, const Node& node);
    void tag(const Now& tag, const Node& node);
    void tag(const Lorem& tag, const Node& node);
    /// The conditions from `first` on, each in the `else` of the one before.
    void chain(const If& tag, const Node& node, std::size_t first);
    /// For bodies that are all plain text: the text that the conditions pick.
    erl::Expr chosen_text(const If& tag, const Node& node);
    /// Picks one of a range of bodies by halving it.
    void body_at(const erl::Expr& place, const Node& node, std::size_t begin, std::size_t end);
    erl::Expr test(const Condition& condition, bool forgiving);
    /// Writes a binary as it is, or assigns it to the node's target.
    void deliver_text(const Node& node, const erl::Expr& text);
    /// The same for a value, which is first shown as `{{ }}` would.
    void deliver_value(const Node& node, const erl::Expr& value);

    // loops.cpp
    void tag(const For& tag, const Node& node);
    void tag(const Cycle& tag, const Node& node);
    void tag(const ResetCycle& tag, const Node& node);
    void tag(const IfChanged& tag, const Node& node);
    struct Loop;
    void loop(const For& tag, const Node& node, erl::Expr items);
    Branch turn(const For& tag, const Node& node, Loop& loop);
    erl::Expr choose_state(Loop& loop, const Branch& turn, erl::Expr items);
    /// Which of its values a cycle has come to, counted from 1.
    erl::Expr place_in_cycle(const CycleValues& cycle);
    /// Calls a helper that takes a hidden state last, and gives a result and the new state.
    erl::Expr advance(const std::string& state, std::string_view helper, std::string_view hint,
                      Exprs arguments);
    /// The statements of a turn, made to read a copy of the item's fields where that is quicker.
    Exprs with_copied_fields(const For& tag, const Loop& loop, const Exprs& statements);
    void iteration(const For& tag, const Node& node, const erl::Expr& item);
    std::vector<Slot> carried_slots(const For& tag, const Node& node) const;

    // pages.cpp
    void tag(const Block& tag, const Node& node);
    void tag(const Include& tag, const Node& node);
    void tag(const InlinePartial& tag, const Node& node);
    void include(const Include& tag, const Page& included);
    /// Calls the function of a page with the values that its names have here.
    void call_page(const PageUse& use);
    /// Runs `write` for whichever of the pages `name` gives when it is rendered.
    void choose_page(const Expression& name, const PagesByName& pages,
                     FunctionRef<void(const Page&)> write);
    void block(const Node& node, const TemplateFile* file);
    const TemplateFile* next_definition(const std::string& name);
    std::vector<std::string> passed_names(const Include& tag, const Page& included) const;
    bool is_block_super(std::span<const std::string> names) const;
    void block_super(const Location& where);

    // i18n.cpp
    void tag(const Translate& tag, const Node& node);
    void tag(const BlockTranslate& tag, const Node& node);
    void tag(const Language& tag, const Node& node);
    void tag(const CurrentLanguage& tag, const Node& node);
    erl::Expr message_context(const std::optional<Expression>& context);
    /// The options with which to translate a literal text.
    erl::Expr message_options(const std::string& text, const std::optional<Expression>& context);
    erl::Expr translated(const std::string& text, const std::optional<Expression>& context);

    Functions& functions_;
    const Settings& settings_;
    const Dialect& dialect_;
    const PageUse& use_;
    const Page& page_;
    const TemplateFile* file_ = nullptr;
    bool autoescape_;
    Scope scope_;
    Variables variables_;
    Code code_{variables_, {}};
    /// How many `case` expressions are open in the current function.
    std::size_t nesting_ = 0;
    /// The innermost open block.
    const Node* block_ = nullptr;
    /// For each name, how many of its definitions are open.
    std::map<std::string, std::size_t> open_blocks_;
};

} // namespace quote::dtl
