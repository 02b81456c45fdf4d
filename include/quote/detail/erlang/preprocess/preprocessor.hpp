// The loop over a module's forms. The directives are in directives.hpp.
#pragma once

#include <deque>
#include <vector>

#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/preprocess/expand.hpp"
#include "quote/detail/syntax/input.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/erlang/preprocess.hpp"

namespace quote::erlang::detail {

inline std::vector<std::string> known_features(Version version) {
    if (version.otp < 29) return {"maybe_expr"};
    return {"compr_assign", "maybe_expr"};
}

class Preprocessor {
public:
    inline Preprocessor(const PreprocessOptions& options,
                        FunctionRef<void(const ModuleEntry&)> take);

    inline void run(const Source& source);

private:
    enum class Stage : std::uint8_t { lexing, expanding, parsing };

    /// An `-if` or its kin, whose `-endif` is still to come.
    struct Conditional {
        Location start;
        bool is_active = false;
        /// No later branch can be active.
        bool is_decided = true;
        bool saw_else = false;
    };

    struct File {
        Source source;
        Lexer lexer;
        /// What `-file` attributes have made of its name and lines.
        std::string name;
        std::int64_t line_shift = 0;
        std::vector<Conditional> conditionals{};

        std::int64_t line(std::size_t offset) const {
            return static_cast<std::int64_t>(source.line(offset)) + line_shift;
        }
    };

    inline void enter(const Source& source);
    inline void leave();
    inline void read_form();
    inline void note_prefix();
    inline Ref parse(Ref (*read)(kit::Input&));
    inline void expand();
    inline void report(const Error& error, ModuleEntry::Type type = ModuleEntry::Type::error,
                       Ref term = {});
    inline void announce(ModuleEntry::Type type, std::string_view name, std::int64_t line,
                         std::int64_t file_line, Ref form = {});

    // directives.hpp
    inline bool conditional(std::string_view word);
    inline void open_branch(Conditional& branch, std::string_view word);
    inline bool directive(std::string_view word);
    inline void define();
    inline void define_from_option(const std::string& definition);
    inline void include(bool from_library);
    inline Source find_include(const std::string& name, bool from_library) const;
    inline void feature();
    inline void define_feature_test(std::string_view name,
                                    const std::vector<std::string>& features);
    inline void rename();
    inline void complain(std::string_view word);
    inline void documentation(const Ref& form);
    inline const Token& macro_name_argument();

    void give(const ModuleEntry& entry) {
        is_taking_ = true;
        take_(entry);
        is_taking_ = false;
    }

    File& file() { return files_.back(); }
    bool is_skipping() {
        return !file().conditionals.empty() && !file().conditionals.back().is_active;
    }
    const Token& token(std::size_t index) const {
        return tokens_.tokens[std::min(index, tokens_.tokens.size() - 1)];
    }
    Location location(const Token& at) { return {file().source, at.begin, at.end}; }
    [[noreturn]] void fail(const Token& at, std::string message) {
        throw Error(location(at), std::move(message));
    }

    const PreprocessOptions& options_;
    FunctionRef<void(const ModuleEntry&)> take_;
    bool is_taking_ = false;
    Stage stage_ = Stage::lexing;
    MacroTable macros_;
    Expander expander_;
    /// The module, and the includes that are being read.
    std::deque<File> files_;
    std::size_t includes_ = 0;
    bool abandons_includes_ = false;
    Tokens tokens_;
    kit::Input input_;
    std::vector<std::string> features_;
    bool maybe_is_keyword_;
    /// Whether a `-feature` may still come.
    bool in_prefix_ = true;
};

inline Preprocessor::Preprocessor(const PreprocessOptions& options,
                                  FunctionRef<void(const ModuleEntry&)> take)
    : options_(options),
      take_(take),
      expander_(macros_, options.version),
      input_({}, {{Token{}}, {}}),
      maybe_is_keyword_(options.version.otp >= 27) {
    input_.dialect = options.version.otp;
    input_.may_forget = true;
    input_.is_lenient = options.admits_macro_calls;
    for (const char* name : {"FILE", "FUNCTION_NAME", "FUNCTION_ARITY", "MODULE", "MODULE_STRING",
                             "BASE_MODULE", "BASE_MODULE_STRING"}) {
        macros_.predefine(name);
    }
    macros_.predefine("LINE", "an integer"_t, "1");
    macros_.predefine("MACHINE", "an atom"_t, "BEAM");
    macros_.predefine("BEAM", "an atom"_t, "true");
    macros_.predefine("OTP_RELEASE", "an integer"_t, formatted("{}", options.version.otp));
    define_feature_test("FEATURE_AVAILABLE", known_features(options.version));
    define_feature_test("FEATURE_ENABLED", features_);
    for (const std::string& definition : options.definitions) define_from_option(definition);
}

inline void Preprocessor::run(const Source& source) {
    enter(source);
    while (!files_.empty()) {
        bool is_done = abandons_includes_ && files_.size() > 1;
        abandons_includes_ = is_done;
        stage_ = Stage::lexing;
        try {
            file().lexer.reserve_maybe(maybe_is_keyword_);
            is_done = is_done || !file().lexer.read_form(tokens_);
            stage_ = Stage::expanding;
            if (!is_done) read_form();
        } catch (const Error& error) {
            // What the taker throws is its own affair, and skipped forms need not be well formed.
            if (is_taking_) throw;
            if (stage_ != Stage::lexing || !is_skipping()) report(error);
        }
        if (is_done) leave();
    }
}

inline void Preprocessor::enter(const Source& source) {
    const Source text = decoded(source);
    files_.push_back({text,
                      Lexer(Location(text), {.version = options_.version,
                                             .has_named_sigils = options_.admits_macro_calls}),
                      as_unicode(text.name())});
    macros_.predefine("FILE", "a string"_t, file().name);
    announce(ModuleEntry::Type::file, file().name, 1, 1);
}

inline void Preprocessor::leave() {
    for (const Conditional& open : file().conditionals) {
        if (!abandons_includes_) report(Error(open.start, "this has no -endif"));
    }
    const std::int64_t last_line = file().line(file().source.text().size());
    files_.pop_back();
    if (files_.empty()) return give({ModuleEntry::Type::end, {}, nullptr, last_line});

    macros_.predefine("FILE", "a string"_t, file().name);
    const std::int64_t line = file().line(file().lexer.offset());
    const std::int64_t true_line = line - file().line_shift;
    const std::string true_name = as_unicode(file().source.name());
    announce(ModuleEntry::Type::file, true_name, true_line, true_line);
    if (file().name != true_name) {
        announce(ModuleEntry::Type::renaming, file().name, true_line, line);
    }
}

inline void Preprocessor::read_form() {
    const Token& second = token(1);
    const bool is_attribute =
        token(0).kind == "-"_t &&
        (second.kind == "an atom"_t || second.kind == "if"_t || second.kind == "else"_t);
    const std::string word(is_attribute ? second.value.chars() : "");
    if (is_attribute && conditional(word)) return;
    if (is_skipping() || (is_attribute && directive(word))) return;

    expand();
    note_prefix();
    const Ref form = parse(parse_one_form);
    if (options_.version.otp >= 27 && is_one_of(word, "doc", "moduledoc")) {
        return documentation(form);
    }
    give({ModuleEntry::Type::form, form, nullptr, 0, file().line_shift});
}

/// Notes a `-module`, and whether this form ends the part where `-feature` may stand.
inline void Preprocessor::note_prefix() {
    const std::string_view word =
        token(0).kind == "-"_t && token(1).kind == "an atom"_t ? token(1).value.chars() : "";
    in_prefix_ = in_prefix_ && is_one_of(word, "module", "moduledoc", "doc");
    if (!is_one_of(word, "module", "extends") || token(2).kind != "("_t ||
        token(3).kind != "an atom"_t) {
        return;
    }
    const std::string_view macro = word == "module" ? "MODULE" : "BASE_MODULE";
    macros_.predefine(macro, "an atom"_t, token(3).value.chars());
    macros_.predefine(formatted("{}_STRING", macro), "a string"_t, token(3).value.chars());
}

inline void Preprocessor::expand() {
    if (file().lexer.saw_macro()) {
        expander_.expand(tokens_.tokens, file().source, file().line_shift);
    }
}

inline Ref Preprocessor::parse(Ref (*read)(kit::Input&)) {
    Tokens spare = input_.reset(file().source, std::move(tokens_));
    tokens_ = {};
    stage_ = Stage::parsing;
    Ref tree = read(input_);
    stage_ = Stage::expanding;
    // Taking the storage back keeps one large buffer in use, not two.
    spare.tokens.emplace_back();
    tokens_ = input_.reset(file().source, std::move(spare));
    return tree;
}

inline void Preprocessor::report(const Error& error, ModuleEntry::Type type, Ref term) {
    const Location& where = error.location();
    const std::int64_t line =
        file().line(where.source == file().source ? where.begin : file().lexer.offset());
    give({type, std::move(term), &error, line, 0, {}, 0, stage_ != Stage::expanding});
}

inline void Preprocessor::announce(ModuleEntry::Type type, std::string_view name, std::int64_t line,
                                   std::int64_t file_line, Ref form) {
    give({type, std::move(form), nullptr, line, 0, as_unicode(name), file_line});
}

} // namespace quote::erlang::detail
