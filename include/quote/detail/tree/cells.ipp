#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_set>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/ref.hpp"
#include "quote/core/text.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/detail/tree/pool.hpp"

namespace quote {
namespace detail {

constexpr std::size_t branch_bytes(std::size_t words) {
    return sizeof(Branch) + words * sizeof(Ref);
}

/// A node whose words are left for the caller to construct. It takes over a reference to its
/// source.
QUOTE_INLINED inline Branch* new_node(Kind kind, std::size_t arity, bool has_comments, Span span) {
    return new (allocate_cell(branch_bytes(arity + std::size_t{has_comments})))
        Branch{{1, kind, static_cast<std::uint8_t>(arity), false, has_comments},
               {span.begin},
               {span.end},
               {span.source}};
}

/// A list or a rope whose words are left for the caller to construct.
inline Branch* new_list(Kind kind, std::size_t size) {
    if (size > Source::max_size) throw Error("this list is too long");
    return new (allocate_cell(branch_bytes(size)))
        Branch{{1, kind, 0, false, false}, {static_cast<std::uint32_t>(size)}, {0}, {nullptr}};
}

inline bool any_holds_comments(std::span<const Ref> values) {
    for (const Ref& value : values) {
        if (value.holds_comments()) return true;
    }
    return false;
}

inline Ref copy_node(const Ref& node, Span span, Ref comments) {
    const auto fields = node.fields();
    Branch* copy = new_node(node.kind(), fields.size(), static_cast<bool>(comments), span);
    copy->holds_comments = comments || node.holds_comments();
    retain_source(span.source);
    std::uninitialized_copy(fields.begin(), fields.end(), copy->words());
    if (comments) new (copy->words() + fields.size()) Ref(std::move(comments));
    return Cells::adopt(copy);
}

inline Ref comment_run(const Ref& node) {
    return Cells::cell(node)->has_comments ? Cells::branch(node)->words()[Cells::cell(node)->arity]
                                           : Ref();
}

/// Frees without recursion, since a chain may be any length, and last things first, which is the
/// order of their addresses.
class Undertaker {
public:
    explicit Undertaker(Cell* first) {
        Cell* held[room];
        Cell** top = held;
        for (Cell* cell = first; cell != nullptr; cell = next_to_die(held, top)) {
            top = bury(cell, top, held + room);
        }
        release_source(source_, source_references_);
    }

private:
    static constexpr std::size_t room = 128;

    /// Gives up the references below `top` until one is the last to its cell.
    QUOTE_INLINED Cell* next_to_die(Cell** held, Cell**& top) {
        for (;;) {
            while (top != held) {
                if (drop(**--top)) return *top;
            }
            if (waiting_ == nullptr) return nullptr;
            top = resume(held);
        }
    }

    /// Frees a cell, and puts the references that it held at `top`, which has room for one.
    QUOTE_INLINED Cell** bury(Cell* cell, Cell** top, Cell** end) {
        if (cell->kind == kinds::text) {
            free_cell(cell, sizeof(TextCell) + static_cast<TextCell*>(cell)->size);
            return top;
        }
        auto* branch = static_cast<Branch*>(cell);
        if (cell->kind == kinds::rope) {
            if (branch->flat != nullptr) *top++ = branch->flat;
        } else {
            forget(cell->kind == kinds::list ? source_ : branch->source, cell->kind != kinds::list);
        }
        const std::size_t count = branch->word_count();
        if (count >= static_cast<std::size_t>(end - top)) [[unlikely]] {
            branch->words_left = static_cast<std::uint32_t>(count);
            branch->next_dead = std::exchange(waiting_, branch);
            return top;
        }
        top = copy_cells({branch->words(), count}, top);
        free_cell(branch, branch_bytes(count));
        return top;
    }

    /// Takes some more words of a branch for which there was no room.
    Cell** resume(Cell** top) {
        Branch* branch = waiting_;
        const std::uint32_t part = std::min<std::uint32_t>(branch->words_left, room / 2);
        branch->words_left -= part;
        top = copy_cells({branch->words() + branch->words_left, part}, top);
        if (branch->words_left == 0) {
            waiting_ = branch->next_dead;
            free_cell(branch, branch_bytes(branch->word_count()));
        }
        return top;
    }

    /// Which words are cells is too hard to predict for a branch.
    QUOTE_INLINED static Cell** copy_cells(std::span<const Ref> words, Cell** top) {
        for (const Ref& word : words) {
            *top = Cells::cell(word);
            top += Cells::has_cell(word) ? 1 : 0;
        }
        return top;
    }

    void forget(const SourceData* source, bool is_held) {
        if (source != source_) {
            release_source(std::exchange(source_, source), std::exchange(source_references_, 0));
        }
        source_references_ += is_held ? 1 : 0;
    }

    Branch* waiting_ = nullptr;
    const SourceData* source_ = nullptr;
    std::size_t source_references_ = 0;
};

/// Moves from `runs`, which hold `size` elements in all.
inline Ref concatenate(std::span<Ref> runs, std::size_t size) {
    for (Ref& run : runs) {
        if (run.kind() != kinds::rope && run.elements().size() == size) return std::move(run);
    }
    if (size == 0) return {};
    Branch* list = new_list(kinds::list, size);
    Ref* next = list->words();
    for (Ref& run : runs) {
        if (run.holds_comments()) list->holds_comments = true;
        const auto elements = run.elements();
        if (elements.size() == 1) {
            new (next++) Ref(std::move(run));
        } else {
            next = std::uninitialized_copy(elements.begin(), elements.end(), next);
        }
    }
    return Cells::adopt(list);
}

[[gnu::noinline]] inline Ref attach_comments(std::span<Ref> runs) {
    std::vector<Ref> nodes;
    std::vector<Ref> waiting;
    const auto attach = [&](Ref& node, bool leading) {
        if (waiting.empty() || !node.is_node()) return;
        const auto own = node.comments();
        waiting.insert(leading ? waiting.end() : waiting.begin(), own.begin(), own.end());
        node = with_comments(node, concatenate(waiting, waiting.size()));
        waiting.clear();
    };
    for (const Ref& run : runs) {
        for (const Ref& element : run.elements()) {
            if (element.kind() != kinds::comment) {
                attach(nodes.emplace_back(element), true);
            } else if (!Comment(element).follows()) {
                waiting.push_back(element);
            } else if (nodes.empty() || !waiting.empty()) {
                waiting.push_back(Comment(element).placed(Comment::Place::before));
            } else {
                waiting.push_back(element);
                attach(nodes.back(), false);
            }
        }
    }
    if (nodes.empty()) return concatenate(waiting, waiting.size());
    for (Ref& comment : waiting) comment = Comment(comment).placed(Comment::Place::below);
    attach(nodes.back(), false);
    return concatenate(nodes, nodes.size());
}

inline Branch* known_elements(const Branch& rope) {
    return __atomic_load_n(&rope.flat, __ATOMIC_ACQUIRE);
}

QUOTE_API Branch* flatten(Branch& rope) {
    if (Branch* known = known_elements(rope)) return known;
    std::vector<Ref> leaves;
    std::vector<const Ref*> parts;
    const auto open = [&](Branch& branch) {
        for (std::size_t i = branch.size; i > 0; --i) parts.push_back(branch.words() + i - 1);
    };
    for (open(rope); !parts.empty();) {
        const Ref& part = *parts.back();
        parts.pop_back();
        if (part.kind() == kinds::rope && known_elements(*Cells::branch(part)) == nullptr) {
            open(*Cells::branch(part));
        } else {
            leaves.push_back(part);
        }
    }
    Ref list = Ref::of_runs(leaves);
    Branch* known = nullptr;
    if (!__atomic_compare_exchange_n(&rope.flat, &known, Cells::branch(list), false,
                                     __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
        return known;
    }
    retain(*Cells::cell(list));
    return Cells::branch(list);
}

/// Joins runs in time that does not depend on their length, so that growing a run by one element
/// at a time stays linear. Moves from `runs`, whose elements all have the sort `sort`.
inline Ref join_lazily(std::span<Ref> runs, std::uint32_t sort) {
    constexpr std::size_t long_run = 32;
    const auto is_long = [](const Ref& run) {
        return run.kind() == kinds::rope ||
               (run.elements().size() >= long_run && run.elements()[0].kind() != kinds::comment);
    };
    if (runs.size() == 1 && runs[0].kind() == kinds::rope) return std::move(runs[0]);
    if (runs.size() == 1 || std::none_of(runs.begin(), runs.end(), is_long)) {
        return Ref::of_runs(runs);
    }
    for (Ref& run : runs) {
        // Holding a flattened rope would keep each of its predecessors' lists alive.
        if (run.kind() == kinds::rope && known_elements(*Cells::branch(run)) != nullptr) {
            Branch* list = known_elements(*Cells::branch(run));
            retain(*list);
            run = Cells::adopt(list);
        }
    }
    Branch* rope = new_list(kinds::rope, runs.size());
    rope->sort = sort;
    rope->holds_comments = any_holds_comments(runs);
    std::uninitialized_move(runs.begin(), runs.end(), rope->words());
    return Cells::adopt(rope);
}

} // namespace detail

QUOTE_OUTLINED void Ref::release() noexcept {
    if (detail::drop(*cell())) detail::Undertaker{cell()};
}

QUOTE_API Ref Ref::of_text(std::string_view text) {
    const std::size_t size = text.size();
    if (size < sizeof word_) return of_short_text(detail::packed(text), size);
    auto* cell = new (detail::allocate_cell(sizeof(detail::TextCell) + size))
        detail::TextCell{{1, kinds::text, 0, false, false}, size};
    std::memcpy(reinterpret_cast<char*>(cell + 1), text.data(), size);
    return detail::Cells::adopt(cell);
}

QUOTE_API Ref detail::node_of(Kind kind, std::span<Ref> fields, Span span) {
    detail::Branch* node = detail::new_node(kind, fields.size(), false, span);
    node->holds_comments = kind == kinds::comment || any_holds_comments(fields);
    detail::retain_source(span.source);
    std::uninitialized_move(fields.begin(), fields.end(), node->words());
    return detail::Cells::adopt(node);
}

QUOTE_API Ref Ref::of_runs(std::span<Ref> runs) {
    std::size_t size = 0;
    bool all_single = true;
    bool holds_comments = false;
    for (const Ref& run : runs) {
        const auto elements = run.elements();
        all_single = all_single && elements.size() == 1;
        // A run that holds a comment holds nothing else.
        if (!elements.empty() && elements[0].kind() == kinds::comment) {
            return detail::attach_comments(runs);
        }
        size += elements.size();
        holds_comments = holds_comments || run.holds_comments();
    }
    if (!all_single || size < 2) return detail::concatenate(runs, size);
    // The usual case needs no second look at the cells, which by now may be out of the cache.
    detail::Branch* list = detail::new_list(kinds::list, size);
    list->holds_comments = holds_comments;
    std::uninitialized_move(runs.begin(), runs.end(), list->words());
    return detail::Cells::adopt(list);
}

QUOTE_API Ref copy_run(std::span<const Ref> elements) {
    std::vector<Ref> copies(elements.begin(), elements.end());
    // Not `of_runs`, which would put the comments that follow a node before it.
    std::size_t size = 0;
    for (const Ref& each : elements) size += each.elements().size();
    return detail::concatenate(copies, size);
}

QUOTE_API Ref detail::with_span(const Ref& node, Span span) {
    return node.is_node() ? copy_node(node, span, comment_run(node)) : node;
}

QUOTE_API Ref detail::with_field_at(const Ref& node, std::size_t index, Ref value) {
    Ref copy = with_span(node, node.span());
    if (value.holds_comments()) Cells::cell(copy)->holds_comments = true;
    Cells::branch(copy)->words()[index] = std::move(value);
    return copy;
}

QUOTE_API Ref detail::with_comments(const Ref& node, Ref comments) {
    return node.is_node() ? copy_node(node, node.span(), std::move(comments)) : node;
}

QUOTE_API std::string_view detail::lasting_text(std::string_view text) {
    static std::mutex lock;
    // It is never freed, so that destructors of statics may use it too.
    static auto* const texts = new std::unordered_set<std::string>;
    const std::lock_guard guard(lock);
    return *texts->emplace(text).first;
}

} // namespace quote
