#pragma once

#include <algorithm>
#include <vector>

#include "quote/core/stack.hpp"
#include "quote/detail/tree/equal.ipp"
#include "quote/detail/tree/template.ipp"

namespace quote {

class Template::Matcher {
public:
    Matcher(const Template& pattern, std::span<Ref> slots)
        : language_(pattern.language()), slots_(slots) {}

    bool value(const Ref& pattern, const Ref& subject, FieldInfo field) {
        if (field.shape == FieldInfo::hint) return true;
        if (field.shape == FieldInfo::list) return list(pattern, subject, field.sort);
        if (detail::is_number(language_, field, pattern)) {
            return detail::same_number(language_, field.sort, pattern, subject);
        }
        if (field.shape == FieldInfo::flag && pattern.is_hole()) return bind(pattern, subject);
        return single(pattern, subject, field.sort);
    }

private:
    bool single(const Ref& pattern, const Ref& subject, SortId sort) {
        if (!pattern.is_node()) return pattern.identical(subject) || equal(pattern, subject);
        if (!subject || subject.elements().size() != 1) return false;
        if (pattern.is_hole()) {
            const HoleId tag = Hole(pattern).tag;
            Ref part = subject;
            return (tag == untagged || language_.extract(tag, sort, part)) &&
                   bind(pattern, std::move(part));
        }
        if (stack_is_low()) {
            if (pattern.has_holes()) throw Error(pattern.location(), too_deep);
            return equal(pattern, subject);
        }
        const Ref viewed = language_.view(pattern, subject);
        const Ref& node = viewed ? viewed : subject;
        if (node.kind() != pattern.kind()) return false;
        const auto infos = info_of(pattern).fields;
        for (std::size_t i = 0; i < infos.size(); ++i) {
            if (!value(pattern.fields()[i], node.fields()[i], infos[i])) return false;
        }
        return true;
    }

    bool list(const Ref& pattern, const Ref& subject, SortId sort) {
        const SortInfo::Form form = language_.sorts[sort].form;
        const bool is_group = form == SortInfo::group || form == SortInfo::items;
        if (is_group && pattern.is_hole() && Hole(pattern).tag == untagged) {
            return bind(pattern, subject);
        }
        const auto patterns = detail::code_of(pattern);
        const auto subjects = detail::code_of(subject);
        const bool has_run = std::any_of(patterns.begin(), patterns.end(), detail::is_run_hole);
        if (has_run ? subjects.size() + 1 < patterns.size() : subjects.size() != patterns.size()) {
            return false;
        }
        std::size_t next = 0;
        for (const Ref& part : patterns) {
            if (!detail::is_run_hole(part)) {
                if (!single(part, subjects[next++], sort)) return false;
                continue;
            }
            const auto taken = subjects.subspan(next, subjects.size() + 1 - patterns.size());
            next += taken.size();
            if (!bind(part, patterns.size() == 1 ? subject : copy_run(taken))) return false;
        }
        return true;
    }

    bool bind(const Ref& hole, Ref bound) {
        // A pun such as `{ $lid:x$ }` holds its hole twice.
        Ref& slot = slots_[Hole(hole).slot];
        if (slot) return equal(slot, bound);
        slot = std::move(bound);
        return true;
    }

    const Language& language_;
    std::span<Ref> slots_;
};

/// Divides each pasted name among its holes. Each takes the fewest characters, and at least one.
class Template::NameSplitter {
public:
    NameSplitter(const Template& pattern, std::span<Ref> slots) : pattern_(pattern), slots_(slots) {
        for (const detail::PastedName& name : pattern.pasted_)
            wholes_.push_back(slots[name.first_slot]);
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            may_retry_ = may_retry_ || is_number(slot) || pattern.slots_[slot].first != slot;
        }
    }

    bool split(std::size_t index = 0) {
        if (index == wholes_.size()) return pattern_.agree(slots_);
        const auto& texts = pattern_.pasted_[index].texts;
        std::string_view rest = wholes_[index].chars();
        if (!rest.starts_with(texts.front())) return false;
        rest.remove_prefix(texts.front().size());
        if (!rest.ends_with(texts.back())) return false;
        rest.remove_suffix(texts.back().size());
        return bind(index, 0, rest);
    }

private:
    bool is_number(std::size_t slot) const {
        return pattern_.holes_[slot].tag == detail::pasted_number;
    }

    /// `rest` is what the holes from `hole` on, and the texts between them, must cover.
    bool bind(std::size_t index, std::size_t hole, std::string_view rest) {
        const detail::PastedName& name = pattern_.pasted_[index];
        const std::size_t slot = name.first_slot + hole;
        if (stack_is_low()) throw Error(pattern_.location(slot), too_deep);
        if (hole + 1 == name.hole_count()) return take(slot, rest) && split(index + 1);
        const std::string_view next = name.texts[hole + 1];
        for (std::size_t end = rest.find(next, 1); end < rest.size();
             end = rest.find(next, end + 1)) {
            if (is_continuation(rest[end]) || !take(slot, rest.substr(0, end))) continue;
            if (bind(index, hole + 1, rest.substr(end + next.size()))) return true;
            if (!may_retry_) break;
        }
        return false;
    }

    bool take(std::size_t slot, std::string_view part) {
        slots_[slot] = Ref::of_text(part);
        return !part.empty() &&
               (!is_number(slot) || std::all_of(part.begin(), part.end(), is_digit));
    }

    const Template& pattern_;
    std::span<Ref> slots_;
    std::vector<Ref> wholes_;
    /// Unless a hole is a number or is used twice, a longer part helps no later one.
    bool may_retry_ = false;
};

QUOTE_API bool Template::match(const Ref& subject, std::span<Ref> slots) const {
    require_matchable();
    for (Ref& slot : slots) slot = Ref();
    if (!Matcher(*this, slots).value(tree_, subject, tag_->root)) return false;
    return pasted_.empty() ? agree(slots) : NameSplitter(*this, slots).split();
}

QUOTE_API bool Template::agree(std::span<const Ref> slots) const {
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        const Ref& first = slots[slots_[i].first];
        const FieldInfo field = slots_[i].position;
        const bool same = detail::is_number(*language_, field, first)
                              ? detail::same_number(*language_, field.sort, first, slots[i])
                              : first.identical(slots[i]) || equal(first, slots[i]);
        if (!same) return false;
    }
    return true;
}

} // namespace quote
