// What the commands that write code share.
#pragma once

#include <string>
#include <string_view>

#include "cli/framework/command.hpp"
#include "quote/core/ref.hpp"
#include "quote/erlang/print.hpp"
#include "quote/ocaml/print.hpp"

namespace quote::cli {

ocaml::PrintOptions ocaml_print_options(const Invocation& call);
erlang::PrintOptions erlang_print_options(const Invocation& call);
void print_tree(Invocation& call, const Ref& tree, Language language);

/// --module, or else the name of the .erl file given to -o, or else `otherwise`.
std::string erlang_module_name(const Invocation& call, std::string_view otherwise);

/// Prints runs of items in the call's output language, with a blank line between them.
class ParagraphWriter {
public:
    explicit ParagraphWriter(Invocation& call) : call_(call) {}
    void operator()(const Ref& items);

private:
    Invocation& call_;
    bool started_ = false;
};

} // namespace quote::cli
