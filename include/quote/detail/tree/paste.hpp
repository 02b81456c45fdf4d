// Names that are written with holes in them: `encode_$lid:n$`. A lexer is given each as one hole,
// so no grammar or hook knows of them, and the whole name passes the checks of any other.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/template.hpp"

namespace quote::detail {

/// A number can go on with a name, but not start one.
inline constexpr HoleId pasted_number = first_tag(HoleValue::integer);

class PasteFinder {
public:
    PasteFinder(const NameSyntax& names, Stepper step, const Location& text)
        : names_(names),
          step_(step),
          text_(text.source.text().substr(0, text.end)),
          at_(text.begin) {}

    /// Widens the first site of each pasted name to all of that name.
    std::vector<PastedName> widen(std::span<HoleSite> sites) {
        std::vector<PastedName> pasted;
        for (std::size_t slot = 0; slot < sites.size();) {
            HoleSite& first = sites[slot];
            const std::string_view prefix = name_before(first.begin);
            at_ = first.end;
            if (prefix.empty() ? !is_name(first) : !goes_on_with_name(first)) {
                ++slot;
                continue;
            }
            PastedName name{slot, {prefix}};
            do {
                name.texts.push_back(name_after(sites[slot++].end));
            } while (slot < sites.size() && sites[slot].begin == at_ &&
                     goes_on_with_name(sites[slot]));
            if (prefix.empty() && at_ == first.end) continue;
            if (!prefix.empty())
                first.tag = names_.is_capital(prefix) ? names_.capital : names_.small;
            first.begin -= prefix.size();
            first.end = at_;
            pasted.push_back(std::move(name));
        }
        return pasted;
    }

private:
    bool is_name(const HoleSite& site) const {
        return site.tag == names_.small || site.tag == names_.capital ||
               value_of(site.tag) == HoleValue::path;
    }
    bool goes_on_with_name(const HoleSite& site) const {
        return is_name(site) || site.tag == pasted_number;
    }
    static bool starts_name(char c) { return is_letter(c) || c == '_' || (c & 0x80) != 0; }
    bool is_in_name(char c) const {
        return starts_name(c) || is_digit(c) || is_among(c, names_.marks);
    }

    /// It reads forwards, since only so is the `a` of the character `$$a` told from a name.
    std::string_view name_before(std::size_t hole) const {
        std::size_t begin = hole;
        for (std::size_t at = at_; at < hole; at = step_(text_, at).end) {
            if (!is_in_name(text_[at])) {
                begin = hole;
            } else if (begin == hole && starts_name(text_[at])) {
                begin = at;
            }
        }
        return text_.substr(begin, hole - begin);
    }

    std::string_view name_after(std::size_t hole_end) {
        at_ = skip_bytes(text_, hole_end, [&](char c) { return is_in_name(c); });
        return text_.substr(hole_end, at_ - hole_end);
    }

    const NameSyntax& names_;
    Stepper step_;
    std::string_view text_;
    /// Past the last hole or pasted name.
    std::size_t at_;
};

/// `slots`, with each pasted name whole in its first.
inline std::vector<Ref> with_whole_names(const Template& pattern,
                                         std::span<const PastedName> pasted,
                                         std::span<const Ref> slots) {
    std::vector<Ref> values(slots.begin(), slots.end());
    for (const PastedName& name : pasted) {
        std::string whole(name.texts.front());
        for (std::size_t i = 0; i < name.hole_count(); ++i) {
            const Ref& part = slots[name.first_slot + i];
            if (!part.is_text()) {
                throw Error(pattern.location(name.first_slot + i),
                            formatted("a part of a name is a string, but got {}", describe(part)));
            }
            whole.append(part.chars()).append(name.texts[i + 1]);
        }
        values[name.first_slot] = Ref::of_text(whole);
    }
    return values;
}

} // namespace quote::detail
