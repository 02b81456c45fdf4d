// Macros that are written in Erlang, and return source text or trees.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "macro/erlang/process.hpp"
#include "macro/macro.hpp"
#include "macro/marks.hpp"
#include "macro/settings.hpp"
#include "quote/core/outputs.hpp"
#include "quote/erlang/ast.hpp"

namespace quote::macro {

/// The other end of quote_macro_host.erl.
class Vm {
public:
    /// `folders` hold modules and headers. Macros run in the first.
    Vm(const std::vector<std::string>& folders, Marks& marks, const Settings& settings,
       Files& files);

    /// Compiles a module, and gives its exported functions.
    Macros load(const std::string& module, const std::string& path);
    /// Notes the files that were read as inputs.
    void finish();

private:
    /// The fields of the reply, or the Error that it reports.
    std::vector<std::string> ask(const erlang::Expr& request, std::chrono::seconds limit);
    Ref call(const std::string& module, const std::string& function, std::span<const Ref> arguments,
             FieldInfo field);
    Ref call_with_trees(const std::string& module, const std::string& function,
                        std::span<const Ref> arguments, FieldInfo field);
    Location place(const std::string& file, const std::string& line);

    Marks& marks_;
    const Settings& settings_;
    Files& files_;
    ErlProcess process_;
    /// By the name that the VM has for them.
    std::map<std::string, Source> sources_;
};

} // namespace quote::macro
