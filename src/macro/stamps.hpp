// Puts the mark of an evaluation on the names of a template.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "macro/marks.hpp"
#include "macro/walker.hpp"

namespace quote::macro {

class Stamps {
public:
    explicit Stamps(Marks& marks) : marks_(marks) {}

    /// The template to fill in place of `written`. It is good until the next is asked for.
    const Template& stamp(const Template& written, Mark mark, const Location& place);

private:
    /// A private copy of a template, which each evaluation changes in place. Filling copies the
    /// nodes that lead to holes, so none of them is ever shared; and it shares the other parts, so
    /// those are made anew.
    struct Prepared {
        struct OpenNode {
            quote::detail::Branch* node;
            Marking marking;
        };
        struct ClosedPart {
            Ref* word;
            /// Its marks are the numbers of Markings.
            Ref model;
            bool has_inner_marks;
        };

        /// While this is held, no other tree can have its address.
        Ref written;
        /// Nothing if no node takes a mark.
        std::optional<Template> own{};
        std::vector<OpenNode> open_nodes{};
        std::vector<ClosedPart> closed_parts{};
    };
    struct Stamper;

    Prepared& prepared(const Template& written);
    static void find_marks(Prepared& into);

    Marks& marks_;
    std::unordered_map<const void*, Prepared> prepared_;
    Walker<Stamper> walker_;
    std::optional<Template> placed_;
};

} // namespace quote::macro
