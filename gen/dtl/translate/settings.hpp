// What shapes a page besides its templates.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "gen/dtl/syntax/dialect.hpp"
#include "quote/erlang.hpp"

namespace quote::dtl {

/// A text to translate, and its context if it has one.
struct Message {
    std::string text;
    std::string context;

    auto operator<=>(const Message&) const = default;
};

struct Settings {
    Dialect dialect = django;
    bool autoescape = true;
    /// Whether what a library's tag gives is markup, which is not escaped.
    bool trusts_tags = false;

    /// Where a dialect counts from one, whether these count from zero all the same.
    enum class FromZero : std::uint8_t { No, Yes, ByRenderOption };
    FromZero lists = FromZero::No;
    FromZero tuples = FromZero::No;

    /// Terms by the names of variables: for when the data lacks one, and in place of the data's.
    std::map<std::string, erlang::Expr> defaults = {};
    std::map<std::string, erlang::Expr> constants = {};
    /// Gives a map from locales to texts. Without it, messages are translated when rendered.
    std::function<erlang::Expr(const Message&)> translations = {};
    /// How `ssi` reads a file: `{Folder, Module, Function, Arguments}`. The default reads from the
    /// current folder.
    erlang::Expr reader = {};
};

} // namespace quote::dtl
