#pragma once

#include <bit>
#include <vector>

#include "quote/core/stack.hpp"
#include "quote/core/text.hpp"
#include "quote/detail/tree/template.ipp"
#include "quote/detail/tree/walk.ipp"

namespace quote {
namespace detail {

/// Copies the paths that lead to a template's holes, and shares the rest.
class Splicer {
public:
    Splicer(const Language& language, std::span<const Ref> slots)
        : language_(language), slots_(slots) {}

    Ref root(const Ref& pattern, FieldInfo field) {
        try {
            if (field.shape != FieldInfo::list) return single(pattern, field);
            if (pattern.is_node()) return root_element(pattern, field.sort);
            std::vector<Ref> runs = each<&Splicer::root_element>(pattern, field.sort);
            return join_lazily(runs, sort_key(language_, field.sort));
        } catch (const Error& error) {
            if (error.location()) throw;
            throw Error(blamed_->location(), error.message());
        }
    }

private:
    /// For a value that has holes, and so has a cell.
    static bool is_hole(const Ref& pattern) { return Cells::cell(pattern)->kind == kinds::hole; }

    QUOTE_INLINED Ref value(const Ref& pattern, FieldInfo field) {
        return field.shape == FieldInfo::list ? list(pattern, field) : single(pattern, field);
    }

    [[gnu::noinline]] Ref list(const Ref& pattern, FieldInfo field) {
        if (pattern.is_node()) {
            Ref run = element(pattern, field.sort);
            if (run.is_node() && !run.holds_comments()) return run;
            return settled(field.sort, {&run, 1});
        }
        std::vector<Ref> runs = each<&Splicer::element>(pattern, field.sort);
        return settled(field.sort, runs);
    }

    QUOTE_INLINED Ref settled(SortId sort, std::span<Ref> runs) {
        Ref all = list_of(runs);
        if (!is_stranded(language_, sort, all)) return all;
        strand(all.elements());
        return {};
    }

    QUOTE_INLINED Ref single(const Ref& pattern, FieldInfo field) {
        Ref result = is_hole(pattern) ? given(pattern, field) : built(pattern, field);
        if (Cells::cell(pattern)->has_comments)
            result = add_comments(pattern, std::move(result), false);
        return result;
    }

    QUOTE_INLINED Ref given(const Ref& pattern, FieldInfo field) {
        const Hole hole(*(blamed_ = &pattern));
        const Ref& slot = slots_[hole.slot];
        // The commonest case: no sort holds a bare text, so it is always for the language to judge.
        if (field.shape == FieldInfo::one && slot.is_text()) {
            return language_.admit(hole.tag, field.sort, slot);
        }
        Ref admitted = admit(language_, field, slot, hole.tag);
        if (slot.holds_comments() && !admitted.is_node()) strand(slot.comments());
        return admitted;
    }

    QUOTE_INLINED Ref built(const Ref& pattern, FieldInfo field) {
        Ref result = node(pattern);
        if (result.kind() != pattern.kind() || language_.sorts[field.sort].form == SortInfo::word) {
            result = admit(language_, field, std::move(result));
        }
        return result;
    }

    Ref element(const Ref& pattern, SortId sort) {
        if (!pattern.has_holes()) return pattern;
        if (pattern.kind() == kinds::comment) return comment(pattern);
        if (!pattern.is_hole()) {
            Ref result = node(pattern);
            if (result.kind() != pattern.kind()) {
                result = admit_run(language_, sort, std::move(result), untagged);
            }
            return commented(pattern, std::move(result));
        }
        const Hole hole(*(blamed_ = &pattern));
        const Ref& slot = slots_[hole.slot];
        const bool is_run = hole.tag == untagged || value_of(hole.tag) == HoleValue::run;
        return commented(pattern, is_run
                                      ? admit_run(language_, sort, slot, hole.tag)
                                      : admit(language_, {FieldInfo::one, sort}, slot, hole.tag));
    }

    template <auto fill>
    std::vector<Ref> each(const Ref& pattern, SortId sort) {
        std::vector<Ref> runs;
        runs.reserve(pattern.elements().size());
        for (const Ref& part : pattern.elements()) runs.push_back((this->*fill)(part, sort));
        return runs;
    }

    /// What fills a hole here was a root before, and may be long.
    Ref root_element(const Ref& pattern, SortId sort) {
        Ref run = element(pattern, sort);
        if (language_.require_root != nullptr && !pattern.is_hole()) {
            language_.require_root(sort, run);
        }
        return run;
    }

    Ref node(const Ref& pattern) {
        if (stack_is_low()) throw Error(pattern.location(), too_deep);
        Branch& written = *Cells::branch(pattern);
        const std::span<const Ref> fields(written.words(), written.arity);
        const auto infos = language_.nodes[written.kind & 0xFF].fields;
        Branch* branch = new_node(written.kind, fields.size(), false,
                                  {written.source, written.begin, written.end});
        retain_source(branch->source);
        // Every word is set before anything can throw.
        std::uint64_t unfilled = 0;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (fields[i].has_holes()) {
                unfilled |= std::uint64_t{1} << i;
                new (branch->words() + i) Ref();
            } else {
                new (branch->words() + i) Ref(fields[i]);
            }
        }
        Ref result = Cells::adopt(branch);
        const Ref* own_hole = &pattern;
        const std::size_t stranded_before = stranded_.size();
        if (written.holds_comments) branch->holds_comments = true;
        for (; unfilled != 0; unfilled &= unfilled - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(unfilled));
            // Built in place, a value that then throws would be left in the word to be freed twice.
            Ref filled = value(fields[i], infos[i]);
            if (filled.holds_comments()) branch->holds_comments = true;
            new (branch->words() + i) Ref(std::move(filled));
            if (is_hole(fields[i])) own_hole = &fields[i];
        }
        blamed_ = own_hole;
        if (stranded_.size() > stranded_before) result = shelter(result, stranded_before);
        return keeping_comments(std::move(result), [&](Ref&& filled) {
            return language_.finish(std::move(filled), pattern);
        });
    }

    QUOTE_INLINED Ref commented(const Ref& pattern, Ref&& run) {
        return Cells::cell(pattern)->has_comments ? add_comments(pattern, std::move(run), true)
                                                  : std::move(run);
    }

    [[gnu::noinline]] Ref add_comments(const Ref& pattern, Ref run, bool is_listed) {
        std::vector<Ref> comments;
        for (const Ref& own : pattern.comments()) {
            Ref filled = comment(own);
            // What documents an empty run must not pass to its neighbour.
            const bool is_void = !run && Comment(own).is_doc() && !Comment(own).stands_apart();
            if (filled && !is_void) comments.push_back(std::move(filled));
        }
        if (is_listed || (run && run.elements()[0].is_node())) {
            return keep_comments(comments, std::move(run));
        }
        strand(comments);
        return run;
    }

    /// For the comments of what came to be a name or nothing. The node around it takes them.
    [[gnu::noinline]] void strand(std::span<const Ref> comments) {
        for (const Ref& each : comments) stranded_.push_back(Comment(each).moved());
    }

    [[gnu::noinline]] Ref shelter(const Ref& node, std::size_t from) {
        Ref sheltering = keep_comments(std::span(stranded_).subspan(from), node);
        stranded_.resize(from);
        return sheltering;
    }

    Ref comment(const Ref& pattern) {
        if (!pattern.has_holes()) return pattern;
        const Ref& text = slots_[Hole(*(blamed_ = &Comment(pattern).contents())).slot];
        if (!text.is_text())
            throw Error(formatted("expected a string, but got {}", describe(text)));
        return trim(text.chars()).empty() ? Ref() : with(pattern, &Comment::Fields::text, text);
    }

    const Language& language_;
    std::span<const Ref> slots_;
    /// Where an error that has no place of its own is reported.
    const Ref* blamed_ = nullptr;
    std::vector<Ref> stranded_;
};

} // namespace detail

QUOTE_API Ref Template::fill(std::span<const Ref> slots) const {
    if (!is_buildable_) language_->require_buildable(tree_);
    if (!tree_.has_holes()) return tree_;
    if (pasted_.empty()) return detail::Splicer(*language_, slots).root(tree_, tag_->root);
    const std::vector<Ref> values = detail::with_whole_names(*this, pasted_, slots);
    return detail::Splicer(*language_, values).root(tree_, tag_->root);
}

} // namespace quote
