// Reads a module as `epp` does: with its macros, includes and conditionals worked out.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/function_ref.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/version.hpp"

namespace quote::erlang {

/// An empty Source unless `path` names a regular file.
QUOTE_API Source read_if_file(const std::string& path);

struct PreprocessOptions {
    Version version{};
    /// erlc's -I.
    std::vector<std::string> include_folders{};
    /// erlc's -D: `NAME` or `NAME=TERM`.
    std::vector<std::string> definitions{};
    /// Tries one place where an included file may be, and gives an empty Source if it is not there.
    std::function<Source(const std::string& path)> read = read_if_file;
    /// For a macro expander: any expression may stand in a function's head and in `-macro(...)`.
    bool admits_macro_calls = false;
};

/// One element of the list that `epp:parse_file` gives.
struct ModuleEntry {
    enum class Type : std::uint8_t {
        form,
        /// An include starts or ends: what follows is `file`, from `file_line` on.
        file,
        /// As `file`, because of a `-file` attribute, which is `form` if it stands here.
        renaming,
        error,
        warning,
        end,
    };

    Type type = Type::form;
    Ref form{};
    /// Of an error or a warning. For `-error(Term)` and `-warning(Term)`, `form` is that term.
    const Error* fault = nullptr;
    /// Where the entry is, except for a form.
    std::int64_t line = 0;
    /// What `-file` attributes add to the lines of a form.
    std::int64_t line_shift = 0;
    std::string file{};
    std::int64_t file_line = 0;
    /// Whether the lexer or the parser found `fault`, and not a macro or a directive.
    bool is_syntax_error = false;
};

/// Gives each entry to `take`, and goes on after a bad form. Throws only for bad options.
QUOTE_API void preprocess(const Source& source, const PreprocessOptions& options,
                          FunctionRef<void(const ModuleEntry&)> take);

/// The forms of a module and its includes. Throws an Error that lists the bad ones.
QUOTE_API Form parse_module(const Source& source, const PreprocessOptions& options = {});

} // namespace quote::erlang
