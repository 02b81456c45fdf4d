// The tree of one template file. Every filter, cycle and library tag in it is already resolved.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "quote/core/source.hpp"

namespace quote::dtl {

/// A literal, or a variable with its dots.
struct Operand {
    enum class Kind : std::uint8_t { Path, String, TranslatedString, Integer, Float };

    Location location;
    Kind kind = Kind::Path;
    /// A string's value, or an integer's digits.
    std::string text;
    double number = 0;
    std::vector<std::string> path;
};

/// An Erlang function that a filter or tag calls.
struct Callee {
    /// All but the first are the runtime's own, and have no module.
    enum class Kind : std::uint8_t { Library, Filter, DialectFilter, Tag };

    Kind kind = Kind::Library;
    std::string module;
    std::string function;

    bool operator==(const Callee&) const = default;
};

struct FilterDefinition {
    /// What the function takes after the value and the argument.
    enum class Extra : std::uint8_t { Nothing, Autoescape, Options };

    Callee callee;
    bool works_without_argument = false;
    bool works_with_argument = false;
    Extra extra = Extra::Nothing;
};

struct Filter {
    Location location;
    FilterDefinition definition;
    std::optional<Operand> argument;
};

struct Expression {
    Operand operand;
    std::vector<Filter> filters;

    bool is_string() const { return operand.kind == Operand::Kind::String && filters.empty(); }
};

enum class Operator : std::uint8_t {
    None,
    Or,
    And,
    Not,
    In,
    NotIn,
    Is,
    IsNot,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
};

/// An expression, or an operator with its operands. A chain of `and` or of `or` is one node.
struct Condition {
    Operator op = Operator::None;
    Expression expression;
    std::vector<Condition> operands;
};

/// `name=value`. A positional argument has no name.
struct Argument {
    std::string name;
    Expression value;
};

/// The name of another template.
struct Reference {
    Location location;
    std::string name;
};

struct Node;
using Body = std::vector<Node>;

struct Text {
    std::string text;
};

struct Output {
    Expression value;
};

/// Has a body for each condition, and a last one for `else`.
struct If {
    std::vector<Condition> conditions;
    /// Whether a condition that fails to evaluate is false, rather than an error.
    bool forgiving = true;
};

/// The bodies are the loop's and `empty`'s.
struct For {
    std::vector<std::string> names;
    Expression sequence;
    bool reversed = false;
};

/// Its body is in Template::blocks, unless the file has an earlier block of that name.
struct Block {
    std::string name;
};

struct Include {
    Expression file;
    std::vector<Argument> bindings;
    /// Hides what the tags around it have bound.
    bool only = false;
    bool hides_data = false;
};

/// A `partialdef` that is also rendered where it stands.
struct InlinePartial {};

/// `ssi`, which reads a file when the page is rendered.
struct ServerInclude {
    Expression file;
};

/// Renders another compiled template.
struct Call {
    std::string module;
    std::optional<Expression> data;
};

struct With {
    std::vector<Argument> bindings;
};

struct Autoescape {
    bool on = true;
};

struct FilterBlock {
    std::vector<Filter> filters;
};

struct CycleValues {
    std::vector<Expression> values;
    std::string name;
    bool silent = false;
};

/// Tags that share their values advance together.
struct Cycle {
    std::shared_ptr<const CycleValues> cycle;
};

struct ResetCycle {
    std::shared_ptr<const CycleValues> cycle;
};

struct FirstOf {
    std::vector<Expression> values;
};

/// The bodies are for a change and for none. Without values it watches its first body.
struct IfChanged {
    std::vector<Expression> values;
};

struct Regroup {
    Expression items;
    /// Its path starts at an item.
    Expression key;
};

struct Spaceless {};

struct WidthRatio {
    Expression value;
    Expression maximum;
    Expression width;
};

struct Now {
    std::string format;
};

struct Lorem {
    Expression count;
    std::string unit;
    bool random = false;
};

struct Translate {
    Expression message;
    std::optional<Expression> context;
    bool noop = false;
};

/// The messages spell a field as `{{ name }}`.
struct BlockTranslate {
    std::string singular;
    std::string plural;
    std::set<std::string> fields;
    std::vector<Argument> bindings;
    std::optional<Argument> count;
    std::optional<Expression> context;
};

struct Language {
    Expression locale;
};

struct CurrentLanguage {};

struct TagDefinition {
    Callee callee;
    bool takes_options = false;
    /// The function first takes what stands between the tag and its end tag.
    bool has_body = false;
    /// In place of a function: the template to include, with the arguments as its variables.
    std::string template_name = {};
};

struct LibraryTag {
    TagDefinition definition;
    std::vector<Argument> arguments;
};

using Tag = std::variant<Text, Output, If, For, Block, Include, With, Autoescape, FilterBlock,
                         Cycle, ResetCycle, FirstOf, IfChanged, Regroup, Spaceless, WidthRatio, Now,
                         Lorem, Translate, BlockTranslate, Language, CurrentLanguage, LibraryTag,
                         InlinePartial, ServerInclude, Call>;

struct Node {
    Location location;
    Tag tag;
    std::vector<Body> bodies;
    /// The variable that `as name` assigns, if any.
    std::string target;
};

struct BlockDefinition {
    Location location;
    Body body;
};

struct Warning {
    Location location;
    std::string message;
};

struct Template {
    Source source;
    /// With a parent, only the text that stands before `extends`.
    Body body;
    std::optional<Expression> parent;
    std::map<std::string, BlockDefinition> blocks;
    std::vector<Expression> includes;
    /// The first name of every path.
    std::set<std::string> names;
    std::set<std::string> cycle_names;
    bool has_cycles = false;
    bool has_ifchanged = false;
    /// Each is a template of its own, which an include names as "file#name".
    std::map<std::string, std::shared_ptr<const Template>> partials;
    std::vector<Warning> warnings;
};

/// The filters and tags of one Erlang module.
struct Library {
    std::map<std::string, FilterDefinition> filters;
    std::map<std::string, TagDefinition> tags;
};

} // namespace quote::dtl
