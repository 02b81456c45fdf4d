// What expanding needs in any language: the walk, the limits, the trace and the messages.
#pragma once

#include <bitset>
#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "macro/expand.hpp"
#include "macro/macro.hpp"
#include "macro/marks.hpp"
#include "macro/pass.hpp"
#include "macro/script_macros.hpp"
#include "macro/stamps.hpp"
#include "macro/walker.hpp"

namespace quote::macro {

class Expander : private script::MacroHost {
public:
    Expander(const Names& names, const Settings& settings, Files& files);

    /// What one of a file's items or forms becomes, after those before it.
    Ref expand_item(const Ref& item, FieldInfo field);
    /// Lets the macros end, and gives `items` with the faults that were met.
    Expanded finish(Ref items);

protected:
    /// If `node` calls macros, what it becomes once `call` has run them.
    virtual std::optional<Ref> replacement(const Ref& node, FieldInfo field) = 0;
    /// Makes what a macro returned fit the place of its call, or throws.
    virtual Ref fit(Ref result, FieldInfo field) const = 0;
    /// Turns the marks of expanded items into names, or throws.
    virtual Ref with_hygiene(const Ref& items, FieldInfo field) = 0;
    virtual void finish_macros() { scripts_.finish(); }
    virtual std::string to_text(const Ref& tree) const = 0;
    /// An item that makes the compiler report `error`.
    virtual Ref error_item(const Error& error) const = 0;
    /// Notes a bad call, and gives what stands for it. Nothing leaves `node` as it is.
    virtual std::optional<Ref> in_place_of(const Ref& node, FieldInfo field,
                                           const Error& error) = 0;

    /// Expands the calls in `tree`, outermost first, and then those in their results.
    Ref expand(const Ref& tree, FieldInfo field);
    /// Runs a macro once, for the call `site`.
    Ref call(const Macro& macro, const Ref& site, std::span<const Ref> arguments, FieldInfo field);
    /// An error at a call, which also shows the macro and the expansion that holds the call.
    Error fault(const Ref& site, const Macro* macro, std::string message) const;
    /// `name` is that of one or more of `macros`.
    Error wrong_arity(const Ref& site, const Macros& macros, std::string_view name,
                      std::size_t given, std::string_view advice = {}) const;
    /// Notes a fault, and says whether it is a new one.
    bool note(const Error& error);
    /// Also puts its error item before the item that is being expanded.
    void report(const Error& error);
    std::size_t bad_calls() const { return bad_calls_; }

    /// Around the children of a node that is no call.
    virtual void descend_into(const Ref& /*node*/) {}
    virtual void come_out_of(const Ref& /*result*/, FieldInfo /*field*/) {}

    /// Unless this holds for one of its nodes, a result is not walked: `with_hygiene` must then
    /// place the nodes below its root in the user's file.
    virtual bool may_be_call(const Ref& /*node*/) const { return true; }

    /// The nodes of the language that none of those, nor `replacement`, needs to see.
    std::bitset<256> unwatched_;
    const Settings& settings_;
    Marks marks_;
    Scripts scripts_;

private:
    /// An expansion whose result is being walked.
    struct Expansion {
        const Macro* macro;
        Ref site;
        std::size_t depth;
        std::uint32_t call;
        /// The marks of the names that the site holds, once they are asked for.
        std::optional<std::map<std::string, Mark, std::less<>>> handed = {};
    };

    friend class Walker<Expander>;
    Turn enter(Edition& node, FieldInfo field);
    static void before_field(const Ref& /*node*/, const Ref& /*field*/) {}
    void leave(Edition& node, FieldInfo field);
    void leave_replacement();
    Turn enter_watched(Edition& node, FieldInfo field);

    std::uint32_t begin_evaluation(std::uint32_t enclosing) override;
    const Template& to_fill(const Template& written, std::uint32_t evaluation,
                            const Location& place) override;
    Location call_site() const override { return marks_.site(); }
    std::optional<std::string> definition_of(std::string_view name) const override;

    bool is_final(const Ref& result);
    Ref with_roots_adopted(const Ref& result, FieldInfo field);
    void adopt(Edition& edition);
    Mark handed_mark(const Ref& node);
    Ref run(const Macro& macro, const Ref& site, std::span<const Ref> arguments, FieldInfo field);
    std::size_t depth_of(const Ref& site) const;
    void check_limits(const Macro& macro, const Ref& site) const;
    void trace(const Macro& macro, const Ref& site, const Ref& result) const;

    /// A node or an expansion that is being walked.
    struct Parent {
        /// For the code below it that has no place in the user's file.
        Span place;
        /// `replacements_` when it was entered.
        std::size_t replacements;
    };

    Stamps stamps_{marks_};
    Walker<Expander> item_walker_;
    std::vector<Expansion> open_;
    std::vector<Parent> parents_;
    std::size_t replacements_ = 0;
    const Macro* last_called_ = nullptr;
    /// Counts the calls that the user wrote.
    std::uint32_t calls_ = 0;
    /// The number of the last call that ran.
    std::uint32_t last_call_ = 0;

    /// The outermost open expansion, with all that it leads to or encloses.
    struct Outermost {
        std::uint32_t first_call = 1;
        std::size_t nodes = 0;
        std::chrono::steady_clock::duration time{};
        /// After a fault in a call that a macro made, the others that it made are not run.
        std::optional<Failure> fault = {};
    } outermost_;
    /// After one macro runs out of time no other is run, since each might take as long.
    std::optional<Failure> overrun_;

    std::vector<Failure> faults_;
    std::set<std::tuple<const void*, std::uint32_t, std::string>> reported_;
    std::size_t bad_calls_ = 0;
    std::vector<Ref> error_items_;
};

} // namespace quote::macro
