// The Erlang functions in runtime/. A page takes copies of them, or calls a module that holds them.
#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quote/erlang.hpp"

namespace quote::dtl {

/// The names of the fields of each record.
using Records = std::map<std::string, std::vector<std::string>>;

class Runtime {
public:
    /// Where its files are, from the root of the repository.
    static constexpr std::string_view folder = "gen/dtl/runtime/";

    explicit Runtime(std::span<const Source> files) { add(files); }

    /// A function replaces an earlier one of its name and arity. Blank lines stand between the
    /// functions and never inside one, so that only those that a page needs are parsed.
    void add(std::span<const Source> files);
    /// Lets a dot find the fields of these records, and of no others.
    void set_records(const Records& records);
    void take_no_list_for_a_string();

    void reserve_names(NameSet& names) const;
    /// The helpers that `functions` call, directly or not.
    erlang::Form helpers_for(const erlang::Form& functions) const;
    /// The same functions, with their helpers in another module.
    erlang::Form calling(const std::string& module, const erlang::Form& functions) const;
    /// That module, with what `functions` need.
    erlang::Form module_for(const std::string& module, const erlang::Form& functions) const;
    /// That module, for any template.
    erlang::Form whole_module(const std::string& module) const;

private:
    using Places = std::set<std::size_t>;

    struct Helper {
        std::string text;
        mutable std::once_flag parsed;
        mutable erlang::Form function;
        mutable std::size_t arity = 0;
    };

    Helper& define(std::string_view name);
    const Helper& helper(std::size_t place) const;
    std::optional<std::size_t> find(const std::string& name, std::size_t arity) const;
    Places called_by(const erlang::Form& functions) const;
    erlang::Form reached_from(Places used) const;
    erlang::Form module_exporting(const std::string& module, const Places& exported) const;

    std::deque<Helper> helpers_;
    std::map<std::string, std::vector<std::size_t>> places_by_name_;
};

/// A helper has clauses for every kind of value, of which a page may give it only some, and it
/// tells a dict by its shape.
erlang::Form allowance_for_dialyzer();

} // namespace quote::dtl
