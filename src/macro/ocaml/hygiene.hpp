// Gives each name of OCaml's templates the meaning that it had where it was written: a fresh name
// for what a template binds, and a path through Stdlib for what that defines.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "macro/fresh_names.hpp"
#include "macro/ocaml/scopes.hpp"
#include "macro/ocaml/standard.hpp"
#include "macro/pass.hpp"

namespace quote::macro {

class OcamlHygiene : private Pass {
public:
    /// `items` are those of the file.
    OcamlHygiene(const Ref& items, const Marks& marks, int release);

    // One of these sees each top-level item in turn.

    /// `items`, with no mark left. Throws if the meaning of a name is in doubt.
    Ref apply(const Ref& items, FieldInfo field);
    void pass_over(const Ref& item) { scopes_.pass_over(item); }

private:
    /// A name that is looked up.
    struct Use {
        const Ref& node;
        Space space;
        const Ref& name;
    };

    Step enter(Ref& node, FieldInfo field) override;
    void before_field(const Ref& node, const Ref& field) override;
    void leave(const Ref& node, Ref& result, FieldInfo field) override;

    void join_alternatives(const Ref& pattern);
    void resolve_paths(const Ref& node, Ref& result);
    void rename_binder(const Ref& node, Ref& result);
    void resolve_index(const Ref& node, Ref& result);

    Ref resolve(const Use& use);
    Ref resolve_bound(const Use& use, const Scopes::Bound& bound);
    Ref resolve_standard(const Use& use, const StandardName& standard);
    void check_callers(const Use& use) const;
    bool is_under_own_open(const Use& use, std::size_t since) const;
    const StandardName* standard_for(const Use& use) const;
    Ref& fresh_name(const Ref& name, Mark mark);

    const Marks& marks_;
    int release_;
    Scopes scopes_;
    FreshNames fresh_names_;
    /// Within one item.
    std::map<std::pair<Mark, std::string>, Ref> given_names_;
    std::size_t open_alternatives_ = 0;
};

} // namespace quote::macro
