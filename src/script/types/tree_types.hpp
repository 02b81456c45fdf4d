// Each quotation tag is a type. Two of them fit each other if one's nodes are among the other's, or
// if Camlp4 has one type for both.
#pragma once

#include <string>
#include <vector>

#include "quote/core/template.hpp"
#include "script/types/store.hpp"

namespace quote::script::types {

class TreeTypes {
public:
    struct Defined {
        std::string name;
        TypeDef* def;
        /// Scripts have that name, as well as the library.
        bool is_public;
    };

    explicit TreeTypes(Store& store) : store_(store) {}

    /// Lets holes take this type.
    void add_choice(TypeDef& def);
    /// Call it once, after the other predefined types are known.
    std::vector<Defined> define();

    const TypeDef* of_tag(const QuotationTag& tag) const;
    /// The type of what a pattern of this tag matches.
    Type* matched_by(const QuotationTag& tag);
    Type* taken_by(const Template& pattern, std::size_t slot);
    /// `written` is the tag of the quotation, which may be read as one of another.
    Type* bound_by(const QuotationTag& written, const Template& pattern, std::size_t slot);

private:
    struct Tag {
        const QuotationTag* tag;
        TypeDef* def;
    };
    /// The types of the trees that can stand where a sort is needed.
    struct Place {
        Choices taken = 0;
        const TypeDef* found = nullptr;
    };

    Choices choices_of(std::string_view tags) const;
    const Place& place_of(const Language& language, SortId sort);
    Place survey(const Language& language, SortId sort) const;
    Type* element_bound(const QuotationTag& written, const Template& pattern, std::size_t slot);
    Type* ident_or_string();
    Type* number_type(const Template& pattern, std::size_t slot);

    Store& store_;
    std::vector<Tag> tags_;
    std::map<std::pair<const Language*, SortId>, Place> places_;
};

} // namespace quote::script::types
