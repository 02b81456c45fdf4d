// Gives each name of OCaml's templates the meaning that it had where it was written: a fresh name
// for what a template binds, and a path through Stdlib for what that defines.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "macro/fresh_names.hpp"
#include "macro/ocaml/scopes.hpp"
#include "macro/ocaml/standard.hpp"
#include "macro/walker.hpp"

namespace quote::macro {

class OcamlHygiene {
public:
    /// `items` are those of the file.
    OcamlHygiene(const Ref& items, const Marks& marks, int release);

    // One of these sees each top-level item in turn.

    /// `items`, with no mark left, and each node that is not yet in the file at its parent's start.
    /// Throws if the meaning of a name is in doubt.
    Ref apply(const Ref& items, FieldInfo field);
    void pass_over(const Ref& item) { scopes_.pass_over(item); }

private:
    /// A name that is looked up.
    struct Use {
        const Ref& node;
        Space space;
        const Ref& name;
    };

    friend class Walker<OcamlHygiene>;
    Turn enter(Edition& edition, FieldInfo field);
    void before_field(const Ref& node, const Ref& field);
    void leave(Edition& edition, FieldInfo field);
    static void leave_replacement() {}

    void join_alternatives(const Ref& pattern);
    void resolve_paths(Edition& edition);
    void rename_binder(Edition& edition);
    void resolve_index(Edition& edition);
    void check_index_operator(const Ref& node) const;

    Ref resolve(const Use& use);
    Ref resolve_bound(const Use& use, const Scopes::Bound& bound);
    Ref resolve_standard(const Use& use, const StandardName& standard);
    void check_callers(const Use& use) const;
    bool is_under_own_open(const Use& use, std::size_t since) const;
    const StandardName* standard_for(const Use& use) const;
    Ref fresh_name(const Ref& name, Mark mark);

    [[noreturn]] void refuse(const Use& use, std::string_view doubt) const;

    const Marks& marks_;
    const quote::detail::SourceData* file_;
    /// Where each open node starts in the file.
    std::vector<std::uint32_t> starts_;
    int release_;
    Scopes scopes_;
    FreshNames fresh_names_;
    Walker<OcamlHygiene> walker_;
    /// The nodes of the language that have a field for a path.
    std::array<bool, 256> has_paths_{};
    /// By name and mark, within one item.
    NameMap<Ref> given_names_;
    std::size_t open_alternatives_ = 0;
};

} // namespace quote::macro
