// What hygiene needs to know about variables.
#pragma once

#include <deque>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "quote/core/template.hpp"

namespace quote::macro {

class Marks;
using Names = std::set<std::string_view>;

/// One language's variables and their scopes. The scope hooks are those of a Pass.
class Variables {
public:
    virtual ~Variables() = default;

    /// The field of `node` that holds the name, if it binds or uses a variable.
    virtual const Ref* name_of(const Ref& node) const = 0;
    /// Such a node, under another name.
    virtual Ref renamed(const Ref& node, Ref name) const = 0;
    /// Whether such a node is a variable of the program, where it stands.
    virtual bool counts_in(FieldInfo /*field*/) const { return true; }
    /// What stands between a name and its number.
    virtual std::string_view separator() const = 0;
    /// What a fresh name for `name` starts with.
    virtual std::string_view stem(std::string_view name) const { return name; }
    /// The variables that need a new name each time a template is filled, even within one call,
    /// because a second binding would not hide the first.
    virtual Names own_names(const Ref& /*written*/) const { return {}; }

    virtual void enter(const Ref& /*node*/, const Marks& /*marks*/) {}
    virtual void before_field(const Ref& /*node*/, const Ref& /*field*/, const Marks& /*marks*/) {}
    virtual void leave(const Ref& /*node*/, FieldInfo /*field*/, const Marks& /*marks*/) {}
    /// Forgets all scopes.
    virtual void reset() {}
    /// Whether a marked node that is being left belongs to its expansion alone.
    virtual bool is_local(const Ref& /*node*/) const { return true; }
};

/// Tells the variables that are written out in a template from the caller's, and from those that
/// are spliced by name. The mark is a span in a twin of the script's source, so a script cannot
/// see it in names, comparisons or messages, and it survives `<:expr@loc< ... >>`.
class Marks {
public:
    explicit Marks(const Variables& variables) : variables_(variables) {}

    /// `written`, with its variables marked, for one fill.
    const Template& marked(const Template& written);
    void start_call() { ++call_; }

    bool has(const Ref& node) const;
    /// For one of a template's `own_names`, the fill that made it. Otherwise null.
    const Template* owner(const Ref& node) const;
    bool has_owners() const { return !owners_.empty(); }

private:
    struct Twin {
        Source original;
        Source copy;
    };
    /// One for each fill within a call, if the template has names of its own.
    struct Copies {
        Names own_names;
        std::deque<Template> all;
        std::size_t last_call = 0;
        std::size_t used = 0;
    };
    class Marker;

    void add_copy(const Template& written, Copies& copies);
    const Source& twin_of(const Source& source);

    const Variables& variables_;
    std::vector<Twin> twins_;
    std::unordered_map<const Template*, Copies> copies_;
    /// By the cell of a variable, which its copy keeps alive.
    std::unordered_map<const void*, const Template*> owners_;
    std::size_t call_ = 0;
};

} // namespace quote::macro
