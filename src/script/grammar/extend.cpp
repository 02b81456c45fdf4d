#include "script/grammar/extend.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "quote/core/text.hpp"
#include "quote/detail/ocaml/grammar/part.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "script/grammar/calls.hpp"
#include "script/grammar/symbol.hpp"

namespace quote::script::gram {
namespace {

using detail::trust;
using detail::operator""_t;

/// A symbol of a rule, and the pattern that takes its value.
struct WrittenPart {
    Ref symbol;
    Ref pattern = {};
    bool is_keyword = false;
};

struct WrittenRule {
    std::uint32_t begin;
    std::vector<WrittenPart> parts = {};
    Ref action = {};
};

/// The string expressions that a token's argument must be one of; none if it may be any.
std::vector<Ref> strings_allowed_by(const Ref& pattern) {
    if (stack_is_low()) throw Error(pattern.location(), too_deep);
    if (is_any<ocaml::String>(pattern)) return {pattern};
    if (is_any<ocaml::Any, ocaml::Var>(pattern)) return {};
    if (const auto* alias = node_cast<ocaml::Alias>(pattern))
        return strings_allowed_by(alias->pattern);
    const auto* either = node_cast<ocaml::Or>(pattern);
    if (either == nullptr)
        throw Error(pattern.location(), "a token's pattern can hold only names and strings");
    std::vector<Ref> left = strings_allowed_by(either->left);
    const std::vector<Ref> right = strings_allowed_by(either->right);
    if (left.empty() || right.empty()) return {};
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

class StatementReader {
public:
    explicit StatementReader(detail::kit::Input& input) : input_(input) {}

    Ref statement() {
        const std::uint32_t begin = input_.offset();
        const bool extends = input_.spelling() == "EXTEND";
        input_.skip();
        module_ = module_path();
        Ref code = extends ? extension(begin) : deletion(begin);
        if (!skip_word("END")) input_.expected("END");
        return code;
    }

private:
    Calls from(std::uint32_t begin) const { return {module_, input_.span_from(begin)}; }

    // Statements

    Ref extension(std::uint32_t begin) {
        const std::optional<std::vector<Ref>> globals = global_entries();
        std::vector<Ref> locals;
        std::vector<Ref> steps;
        while (input_.spelling() != "END" && input_.peek() != detail::end_of_input) {
            const Ref entry = entry_name();
            const Ref& name = fields_of<ocaml::Variable>(entry).path;
            const auto is_entry = [&](const Ref& other) { return equal(other, entry); };
            if (globals && name.is_text() && std::ranges::none_of(*globals, is_entry) &&
                std::ranges::none_of(locals, is_entry)) {
                locals.push_back(entry);
            }
            steps.push_back(entry_levels(entry));
        }
        Ref code = from(begin).rules("all", {from(begin).list(std::move(steps))});
        for (const Ref& entry : locals) code = with_local_entry(entry, std::move(code));
        return code;
    }

    std::optional<std::vector<Ref>> global_entries() {
        if (!skip_word("GLOBAL")) return std::nullopt;
        expect(":");
        std::vector<Ref> entries;
        while (!input_.skip(";"_t)) entries.push_back(entry_name());
        return entries;
    }

    Ref with_local_entry(const Ref& entry, Ref body) const {
        const Calls code(module_, entry.span());
        const std::string_view name = fields_of<ocaml::Variable>(entry).path.chars();
        Ref binding = code.node(
            ocaml::ValueBinding{.pattern = trust(code.binder(name)),
                                .value = trust(code.member("Entry", "mk", {code.text(name)}))});
        return code.node(
            ocaml::Let{.bindings = trust(std::move(binding)), .body = trust(std::move(body))});
    }

    Ref deletion(std::uint32_t begin) {
        Ref entry = entry_name();
        expect(":");
        WrittenRule written{input_.offset(), parts()};
        for (WrittenPart& part : written.parts) part.pattern = {};
        return from(begin).rules("delete", {std::move(entry), symbols_of(written)});
    }

    // Levels and rules

    Ref entry_levels(const Ref& entry) {
        const std::uint32_t begin = entry.span().begin;
        expect(":");
        Ref place = position();
        expect("[");
        std::vector<Ref> levels;
        if (input_.peek() != "]"_t) {
            do levels.push_back(level(fields_of<ocaml::Variable>(entry).path));
            while (input_.skip("|"_t));
        }
        expect("]");
        expect(";");
        return from(begin).rules("extend",
                                 {entry, std::move(place), from(begin).list(std::move(levels))});
    }

    Ref position() {
        const std::uint32_t begin = input_.offset();
        if (skip_word("FIRST")) return from(begin).rules("first");
        if (skip_word("LAST")) return from(begin).rules("last");
        for (const auto& [word, name] :
             {std::pair("BEFORE", "before"), {"AFTER", "after"}, {"LEVEL", "into"}}) {
            if (skip_word(word)) return from(begin).rules(name, {string()});
        }
        return from(begin).rules("into_first");
    }

    Ref level(const Ref& entry) {
        const std::uint32_t begin = input_.offset();
        const Ref label = input_.peek() == "a string"_t ? string() : Ref();
        Ref is_right;
        if (skip_word("RIGHTA")) {
            is_right = from(begin).flag(true);
        } else if (skip_word("LEFTA") || skip_word("NONA")) {
            is_right = from(begin).flag(false);
        }
        Ref all = rules(entry);
        return from(begin).rules(
            "level", {from(begin).option(label), from(begin).option(is_right), std::move(all)});
    }

    /// `entry` is the path of the one that they belong to, unless they are nested.
    Ref rules(const Ref& entry = {}) {
        input_.check_depth();
        const std::uint32_t begin = input_.offset();
        expect("[");
        std::vector<Ref> all;
        if (input_.peek() != "]"_t) {
            do all.push_back(rule(entry));
            while (input_.skip("|"_t));
        }
        expect("]");
        return from(begin).list(std::move(all));
    }

    Ref rule(const Ref& entry) {
        WrittenRule written{input_.offset(), parts()};
        if (input_.skip("->"_t)) {
            written.action =
                ocaml::detail::read_part(input_, ocaml::Sort::expr, ocaml::detail::level::sequence);
            if (!written.action) input_.expected("an expression");
        } else {
            add_default_action(written);
        }
        const Calls code = from(written.begin);
        std::vector<Ref> parameters{code.binder("_loc")};
        for (const WrittenPart& part : written.parts) parameters.push_back(part.pattern);
        const bool takes_location =
            written.action.location().text().find("_loc") != std::string_view::npos;
        Ref action = code.node(ocaml::Fun{.parameters = trust(Ref::of_runs(parameters)),
                                          .body = trust(written.action)});
        std::vector<Ref> arguments{code.flag(takes_location), symbols_of(written),
                                   std::move(action)};
        // With the entry's type known first, a wrong action is blamed, and not all of its level.
        if (entry) arguments.insert(arguments.begin(), code.variable(entry));
        return code.rules(entry ? "rule_of" : "rule", std::move(arguments));
    }

    /// A lone symbol gives its value, and a lone keyword its text. Anything else gives ().
    void add_default_action(WrittenRule& written) const {
        const Calls code = from(written.begin);
        if (written.parts.size() != 1 || written.parts.front().pattern) {
            written.action = code.node(ocaml::Unit{});
            return;
        }
        WrittenPart& part = written.parts.front();
        part.pattern = code.binder("it");
        written.action = code.variable(Ref::of_text("it"));
        if (part.is_keyword)
            written.action = code.member("Token", "extract_string", {written.action});
    }

    Ref symbols_of(const WrittenRule& written) const {
        const Calls code = from(written.begin);
        Ref all = code.rules("stop");
        for (auto part = written.parts.rbegin(); part != written.parts.rend(); ++part) {
            all = code.rules(part->pattern ? "bind" : "skip", {part->symbol, std::move(all)});
        }
        return all;
    }

    // Symbols

    std::vector<WrittenPart> parts() {
        std::vector<WrittenPart> all;
        if (input_.peek() == "->"_t || input_.spelling() == "END") return all;
        do all.push_back(part());
        while (input_.skip(";"_t));
        return all;
    }

    WrittenPart part() {
        if (input_.peek() == "`"_t) return token_pattern();
        Ref pattern;
        if (is_at_pattern()) {
            pattern = simple_pattern();
            expect("=");
        }
        const bool is_keyword = input_.peek() == "a string"_t;
        return {symbol(), std::move(pattern), is_keyword};
    }

    bool is_at_pattern() const {
        std::size_t distance = 0;
        for (std::size_t depth = 0;
             distance == 0 || (depth > 0 && input_.peek(distance) != detail::end_of_input);
             ++distance) {
            if (input_.peek(distance) == "("_t) ++depth;
            if (input_.peek(distance) == ")"_t && depth > 0) --depth;
        }
        return input_.peek(distance) == "="_t;
    }

    Ref symbol() {
        input_.check_depth();
        const std::uint32_t begin = input_.offset();
        if (input_.peek() == "a string"_t) return from(begin).rules("keyword", {string()});
        if (input_.peek() == "`"_t) return token_pattern().symbol;
        if (input_.peek() == "["_t) return from(begin).rules("choice", {rules()});
        if (input_.skip("("_t)) {
            Ref inner = symbol();
            expect(")");
            return inner;
        }
        if (input_.peek() == "a capitalized name"_t && input_.peek(1) != "."_t)
            return named_symbol();
        Ref entry = entry_name();
        const Ref label = skip_word("LEVEL") ? string() : Ref();
        return from(begin).rules("entry", {std::move(entry), from(begin).option(label)});
    }

    Ref named_symbol() {
        const std::uint32_t begin = input_.offset();
        if (skip_word("SELF")) return from(begin).rules("self");
        if (skip_word("NEXT")) return from(begin).rules("next");
        if (skip_word("OPT")) {
            Ref element = symbol();
            return from(begin).rules("option", {std::move(element)});
        }
        if (const bool needs_one = skip_word("LIST1"); needs_one || skip_word("LIST0")) {
            Ref element = symbol();
            const Ref separator = skip_word("SEP") ? symbol() : Ref();
            return from(begin).rules("list", {from(begin).flag(needs_one), std::move(element),
                                              from(begin).option(separator)});
        }
        const TokenClassInfo& token = token_class();
        std::vector<Ref> allowed;
        if (input_.peek() == "a string"_t) allowed.push_back(string());
        const Calls code = from(begin);
        return code.rules("text", {code.text(token.name), code.list(std::move(allowed))});
    }

    /// `` `INT (n, _) ``
    WrittenPart token_pattern() {
        const std::uint32_t begin = input_.offset();
        input_.skip();
        if (skip_word("KEYWORD")) return {from(begin).rules("keyword", {string()})};
        const TokenClassInfo& token = token_class();
        const Ref pattern = token.arity > 0 ? simple_pattern() : Ref();
        std::vector<Ref> first;
        std::vector<Ref> second;
        if (const auto* pair = node_cast<ocaml::TuplePatt>(pattern);
            pair != nullptr && pair->elements.size() == 2) {
            first = strings_allowed_by(pair->elements.front());
            second = strings_allowed_by(pair->elements.back());
        } else if (pattern) {
            first = strings_allowed_by(pattern);
        }
        const Calls code = from(begin);
        return {code.rules(token.typed_as, {code.text(token.name), code.list(std::move(first)),
                                            code.list(std::move(second))}),
                pattern};
    }

    const TokenClassInfo& token_class() {
        const std::string_view name = input_.spelling();
        if (name == "TRY" || name.starts_with("FOLD") || name == "QUOTATION")
            input_.fail(formatted("{} is not supported in a rule", name));
        const TokenClassInfo* found = token_class_named(name);
        if (found == nullptr) input_.expected("a symbol, or a class of tokens such as LIDENT");
        input_.skip();
        return *found;
    }

    // Words

    Ref module_path() {
        const std::uint32_t begin = input_.offset();
        Ref path = take("a capitalized name");
        while (input_.peek() == "."_t && input_.peek(1) == "a capitalized name"_t) {
            input_.skip();
            Ref last = take("a capitalized name");
            path = from(begin).dot(std::move(path), std::move(last));
        }
        return path;
    }

    Ref entry_name() {
        const std::uint32_t begin = input_.offset();
        const Ref module = input_.peek() == "a capitalized name"_t ? module_path() : Ref();
        if (module) expect(".");
        Ref name = take("a lowercase name");
        return from(begin).variable(module ? from(begin).dot(module, std::move(name))
                                           : std::move(name));
    }

    Ref simple_pattern() {
        Ref pattern =
            ocaml::detail::read_part(input_, ocaml::Sort::patt, ocaml::detail::level::atom);
        if (!pattern) input_.expected("a pattern");
        return pattern;
    }

    Ref string() {
        const std::uint32_t begin = input_.offset();
        const Ref value = take("a string");
        return from(begin).text(value.chars());
    }

    Ref take(std::string_view token) {
        Ref value = input_.token().value;
        expect(token);
        return value;
    }

    void expect(std::string_view token) {
        if (!input_.skip(detail::token_kind(token))) input_.expected_token(token);
    }

    bool skip_word(std::string_view word) {
        return input_.spelling() == word && input_.skip("a capitalized name"_t);
    }

    detail::kit::Input& input_;
    Ref module_;
};

class ExtendStatements final : public detail::kit::AddedRules {
public:
    void mark(const Source& source, detail::Tokens& lexed) override {
        const std::span all(lexed.tokens);
        for (std::size_t index = 0; index + 3 < all.size(); ++index) {
            detail::Token& token = all[index];
            if (token.kind == "a capitalized name"_t && starts_statement(all.subspan(index)))
                token.kind = detail::kit::added_prefix;
            if (token.kind == "[<"_t && all[index + 1].kind == "'"_t && index > 0 &&
                all[index - 1].value.chars() == "parser") {
                throw Error({source, all[index - 1].begin, token.end},
                            "a script has no stream parsers; write a grammar with EXTEND");
            }
        }
    }

    Ref read(detail::kit::Input& input, SortId sort, bool /*as_atom*/) override {
        return sort == ocaml::Expr::field.sort ? StatementReader(input).statement() : Ref();
    }

private:
    /// A constructor of such a name could not be followed by two more names.
    static bool starts_statement(std::span<const detail::Token> tokens) {
        const std::string_view word = tokens.front().value.chars();
        if ((word != "EXTEND" && word != "DELETE_RULE") || tokens[1].kind != "a capitalized name"_t)
            return false;
        std::size_t after = 2;
        while (tokens[after].kind == "."_t && tokens[after + 1].kind == "a capitalized name"_t)
            after += 2;
        return tokens[after].kind == "a lowercase name"_t ||
               tokens[after].kind == "a capitalized name"_t;
    }
};

} // namespace

detail::kit::AddedRules& extend_statements() {
    static ExtendStatements rules;
    return rules;
}

} // namespace quote::script::gram
