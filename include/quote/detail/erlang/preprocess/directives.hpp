#pragma once

#include <initializer_list>

#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/preprocess/condition.hpp"
#include "quote/detail/erlang/preprocess/paths.hpp"
#include "quote/detail/erlang/preprocess/preprocessor.hpp"
#include "quote/erlang/print.hpp"

namespace quote::erlang::detail {

/// Of `-ifdef(NAME).` and its kin.
inline const Token& Preprocessor::macro_name_argument() {
    if (token(2).kind != "("_t || !is_macro_name(token(3)) || token(4).kind != ")"_t ||
        token(5).kind != full_stop) {
        fail(token(1), formatted("expected -{}(NAME).", token(1).value.chars()));
    }
    return token(3);
}

inline void Preprocessor::open_branch(Conditional& branch, std::string_view word) {
    if (word == "ifdef" || word == "ifndef") {
        const Macro* macro = macros_.find(macro_name_argument().value.chars());
        branch.is_active = (macro != nullptr && !macro->definitions.empty()) == (word == "ifdef");
    } else {
        if (token(2).kind != "("_t) fail(token(1), formatted("expected -{}(Condition).", word));
        tokens_.tokens.erase(tokens_.tokens.begin(), tokens_.tokens.begin() + 2);
        expand();
        branch.is_active = Condition(macros_, options_.version).holds(parse(parse_one_expr));
    }
    branch.is_decided = branch.is_active;
}

inline bool Preprocessor::conditional(std::string_view word) {
    std::vector<Conditional>& open = file().conditionals;
    if (is_one_of(word, "if", "ifdef", "ifndef")) {
        const bool is_skipped = is_skipping();
        open.push_back({location(token(1)), false, is_skipped});
        if (!is_skipped) open_branch(open.back(), word);
        return true;
    }
    if (!is_one_of(word, "elif", "else", "endif")) return false;
    if (open.empty()) fail(token(1), formatted("this -{} has no -if, -ifdef or -ifndef", word));
    if (word != "elif" && token(2).kind != full_stop && !is_skipping()) {
        fail(token(2), formatted("expected -{}. with no argument", word));
    }
    if (word == "endif") {
        open.pop_back();
        return true;
    }
    Conditional& branch = open.back();
    branch.is_active = false;
    if (std::exchange(branch.saw_else, word == "else")) {
        branch.saw_else = true;
        fail(token(1), formatted("this -{} comes after an -else", word));
    }
    if (branch.is_decided) return true;
    if (word == "elif") open_branch(branch, word);
    if (word == "else") branch.is_active = branch.is_decided = true;
    return true;
}

inline bool Preprocessor::directive(std::string_view word) {
    if (word == "define") {
        define();
    } else if (word == "undef") {
        in_prefix_ = false;
        macros_.undefine(macro_name_argument().value.chars());
    } else if (word == "include" || word == "include_lib") {
        include(word == "include_lib");
    } else if (word == "feature") {
        feature();
    } else if (word == "file") {
        rename();
    } else if (word == "error" || word == "warning") {
        complain(word);
    } else {
        return false;
    }
    return true;
}

inline void Preprocessor::define() {
    constexpr const char* shape = "expected -define(NAME, Body). or -define(NAME(Argument), Body).";
    const auto skip = [&](std::size_t& at, TokenKind kind) -> const Token& {
        if (token(at).kind != kind) fail(token(at), shape);
        return token(at++);
    };
    std::size_t at = 2;
    skip(at, "("_t);
    const Token& name = skip(at, is_macro_name(token(at)) ? token(at).kind : "an atom"_t);
    Parameters parameters;
    const bool is_applied = token(at).kind == "("_t;
    if (is_applied) {
        for (++at; token(at).kind != ")"_t;) {
            if (!parameters.empty()) skip(at, ","_t);
            const Token& parameter = skip(at, "a variable"_t);
            if (!parameters.emplace(parameter.value.chars(), parameters.size()).second) {
                fail(parameter, "this macro already has a parameter of this name");
            }
        }
        ++at;
    }
    skip(at, ","_t);
    const std::size_t end = std::max(at, tokens_.tokens.size() - 3);
    std::size_t closing = end;
    skip(closing, ")"_t);
    skip(closing, full_stop);

    const int arity = is_applied ? static_cast<int>(parameters.size()) : no_arity;
    Macro* known = macros_.find(name.value.chars());
    if (known != nullptr && (known->is_predefined || known->find(arity) != nullptr)) {
        fail(name, formatted("the macro ?{} is {}", name.value.chars(),
                             known->is_predefined ? "predefined" : "already defined"));
    }
    macros_.define(
        name.value.chars(),
        make_definition(std::span(tokens_.tokens).subspan(at, end - at), arity, parameters));
}

inline void Preprocessor::define_from_option(const std::string& definition) {
    const std::string name = definition.substr(0, definition.find('='));
    const std::string term =
        definition.size() > name.size() + 1 ? definition.substr(name.size() + 1) : "true";
    if (name.empty() || macros_.find(name) != nullptr) {
        throw Error(formatted("-D{} names {}", definition,
                              name.empty() ? "no macro" : "a macro that is already defined"));
    }
    const Source source(formatted("-D{}", name), term);
    validate_term(parse_expr(source, {options_.version}), false);
    const Tokens body = Lexer(Location(source), {options_.version}).read_all();
    macros_.define(name, make_definition(std::span(body.tokens).first(body.tokens.size() - 1)));
}

inline Source Preprocessor::find_include(const std::string& name, bool from_library) const {
    std::vector<std::string> folders{folder_of(files_.back().source.name())};
    folders.insert(folders.end(), options_.include_folders.begin(), options_.include_folders.end());
    // erlc looks in these as well.
    folders.insert(folders.end(), {".", folder_of(files_.front().source.name())});
    for (const std::string& folder : folders) {
        if (Source found = options_.read(joined_path(folder, name))) return found;
    }
    const std::string path = from_library ? library_path(name) : "";
    return path.empty() ? Source() : options_.read(path);
}

inline void Preprocessor::include(bool from_library) {
    constexpr std::size_t deepest = 8;
    constexpr std::size_t most = 10'000;
    std::string name;
    std::size_t at = 3;
    for (; token(at).kind == "a string"_t; ++at) name += token(at).value.chars();
    if (token(2).kind != "("_t || at == 3 || token(at).kind != ")"_t ||
        token(at + 1).kind != full_stop) {
        fail(token(1), formatted("expected -{}(\"name.hrl\").", token(1).value.chars()));
    }
    const bool is_path = name.find('\0') == std::string::npos;
    const Source found = is_path ? find_include(with_variable(name), from_library) : Source();
    if (!found) {
        fail(token(3),
             formatted("cannot find {}; name {}", quote::quoted(name, 200),
                       from_library ? "its library's folder in ERL_LIBS, or its own with -I"
                                    : "its folder with -I"));
    }
    if (files_.size() <= deepest && ++includes_ <= most) return enter(found);
    abandons_includes_ = true;
    const bool is_circular = std::any_of(files_.begin(), files_.end(), [&](const File& open) {
        return open.source.text() == found.text();
    });
    if (is_circular) fail(token(3), formatted("{} includes itself", quote::quoted(name, 200)));
    fail(token(3), includes_ > most ? "a module may have at most 10,000 includes"
                                    : "includes may nest at most 8 deep");
}

/// `?NAME(X)` becomes a test of X against each feature.
inline void Preprocessor::define_feature_test(std::string_view name,
                                              const std::vector<std::string>& features) {
    std::string test;
    for (const std::string& feature : features) {
        test = formatted("(X) == {}{}{}", feature, test.empty() ? "" : " orelse ", test);
    }
    const Source source("", test.empty() ? "false" : formatted("({})", test));
    const Tokens body = Lexer(Location(source), {}).read_all();
    macros_.predefine(name, {make_definition(std::span(body.tokens).first(body.tokens.size() - 1),
                                             1, {{"X", 0}})});
    // A module may overload it.
    macros_.find(name)->is_predefined = false;
}

/// It stays among the forms, since their text still needs it.
inline void Preprocessor::feature() {
    const Ref form = parse(parse_one_form);
    const Exprs& arguments = fields_of<Attribute>(form).arguments;
    const std::string name(fields_of<Atom>(arguments[0]).name.chars());
    const bool enables = is_atom(arguments[1], "enable");
    const std::vector<std::string> known = known_features(options_.version);
    if (!enables && !is_atom(arguments[1], "disable")) {
        throw Error(arguments[1].location(), "expected enable or disable");
    }
    if (!in_prefix_) throw Error(form.location(), "-feature must come right after -module");
    if (std::count(known.begin(), known.end(), name) == 0) {
        throw Error(arguments[0].location(),
                    formatted("OTP {} has no feature {}{}", options_.version.otp, name,
                              did_you_mean(name, known)));
    }
    std::erase(features_, name);
    if (enables) features_.insert(features_.begin(), name);
    if (name == "maybe_expr") maybe_is_keyword_ = enables;
    define_feature_test("FEATURE_ENABLED", features_);
    give({ModuleEntry::Type::form, form});
}

inline void Preprocessor::rename() {
    const std::int64_t line = file().line(token(1).begin);
    expand();
    const Ref form = parse(parse_one_form);
    const Exprs& arguments = fields_of<Attribute>(form).arguments;
    const std::int64_t said = std::min(
        small_integer(fields_of<Integer>(arguments[1]).digits.chars()), std::int64_t{1} << 60);
    file().name = fields_of<String>(arguments[0]).value.chars();
    file().line_shift += said - line;
    macros_.predefine("FILE", "a string"_t, file().name);
    announce(ModuleEntry::Type::renaming, file().name, line, said, form);
}

inline void Preprocessor::complain(std::string_view word) {
    in_prefix_ = false;
    expand();
    const Ref form = parse(parse_one_form);
    const Ref& term = fields_of<Attribute>(form).arguments;
    report(Error(form.location(), formatted("-{}({})", word, to_string(term, {Source::max_size}))),
           word == "error" ? ModuleEntry::Type::error : ModuleEntry::Type::warning, term);
}

/// `-doc {file, "name.md"}` stands for the text of that file.
inline void Preprocessor::documentation(const Ref& form) {
    const auto& attribute = fields_of<Attribute>(form);
    const auto* tuple = attribute.arguments.as<Tuple>();
    if (tuple == nullptr) {
        return give({ModuleEntry::Type::form, form, nullptr, 0, file().line_shift});
    }
    const auto string = [](std::string_view value) {
        return make(Span(), String{.value = trust(Ref::of_text(value))});
    };
    const Exprs& parts = tuple->elements;
    const std::string_view path = fields_of<String>(parts[1]).value.chars();
    const Source text = options_.read(joined_path(folder_of(file().source.name()), path));
    if (!text) {
        report(Error(parts[1].location(), formatted("cannot find {}", quote::quoted(path, 200))),
               ModuleEntry::Type::warning);
        const Ref empty = with(form, &Attribute::arguments, string(""));
        return give({ModuleEntry::Type::form, empty, nullptr, 0, file().line_shift});
    }
    if (!lexical::is_text(text.text())) throw Error(parts[1].location(), "this file is not UTF-8");
    const std::int64_t line = file().line(form.span().end);
    const Span start(text.data(), 0, 0);
    announce(ModuleEntry::Type::file, text.name(), 1, 1);
    give({ModuleEntry::Type::form,
          make(start, Attribute{.name = attribute.name, .arguments = trust(string(text.text()))})});
    announce(ModuleEntry::Type::file, file().source.name(), line, line);
}

} // namespace quote::erlang::detail
