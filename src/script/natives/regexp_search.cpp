// Runs a regular expression on a text.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/natives/native.hpp"
#include "script/natives/regexp.hpp"

namespace quote::script {
namespace {

bool is_word_character(char character) {
    const auto c = static_cast<unsigned char>(character);
    return is_latin1_capital(c) || is_lower(character) || is_digit(character) || c == '_' ||
           (c >= 0xDF && c != 0xF7);
}

class RegexpMatcher {
public:
    /// With `is_partial`, to reach the end of the text is to match.
    RegexpMatcher(const Regexp& regexp, std::string_view text, bool is_partial)
        : regexp_(regexp),
          text_(text),
          is_partial_(is_partial),
          slots_(static_cast<std::size_t>(regexp.slot_count), unset) {}

    bool matches_at(Int start) {
        at_ = start;
        step_ = regexp_.steps.data();
        while (step_->action != Action::Accept) {
            if (run(*step_++)) continue;
            if (is_partial_ && wants_more_) break;
            if (!backtrack()) return false;
        }
        slot(1) = at_;
        return true;
    }

    /// The start and the end of each group; -1 for one that took no part.
    Value bounds(Heap& heap) {
        std::vector<Value> all;
        for (const std::ptrdiff_t first : regexp_.groups) {
            const bool is_set = slot(first) != unset && slot(first + 1) != unset;
            all.push_back(Value::integer(is_set ? slot(first) : unset));
            all.push_back(Value::integer(is_set ? slot(first + 1) : unset));
        }
        return heap.block(Key::Array, all);
    }

private:
    using Action = Regexp::Action;
    static constexpr Int unset = -1;

    /// A way that is still to be tried, or else a slot's former value.
    struct Undo {
        const Regexp::Step* step;
        Int* slot;
        Int position;
    };

    Int& slot(std::ptrdiff_t index) { return slots_[static_cast<std::size_t>(index)]; }
    std::string_view from(Int start) const { return text_.substr(static_cast<std::size_t>(start)); }
    char before() const { return at_ == 0 ? '\n' : from(at_ - 1).front(); }
    char after() const { return from(at_).empty() ? '\n' : from(at_).front(); }

    bool run(const Regexp::Step& step) {
        switch (step.action) {
            case Action::Take: return take(regexp_.sets[static_cast<std::size_t>(step.operand)]);
            case Action::Mark:
                undo_.push_back({nullptr, &slot(step.operand), slot(step.operand)});
                slot(step.operand) = at_;
                return true;
            case Action::NeedProgress: return slot(step.operand) != at_;
            case Action::RepeatGroup: return repeat(static_cast<std::size_t>(step.operand));
            case Action::Prefer: undo_.push_back({&step + step.operand, nullptr, at_}); return true;
            case Action::Jump: step_ = &step + step.operand; return true;
            case Action::NeedLineStart: return before() == '\n';
            case Action::NeedLineEnd: return after() == '\n';
            case Action::NeedWordEdge:
                wants_more_ = text_.empty();
                return is_word_character(before()) != is_word_character(after());
            case Action::Accept: return true;
        }
        __builtin_unreachable();
    }

    bool take(const Regexp::Characters& members) {
        wants_more_ = from(at_).empty();
        if (wants_more_ || !members[static_cast<unsigned char>(after())]) return false;
        ++at_;
        return true;
    }

    bool repeat(std::size_t group) {
        if (group >= regexp_.groups.size()) return false;
        const Int start = slot(regexp_.groups[group]);
        const Int end = slot(regexp_.groups[group] + 1);
        if (start == unset || end < start) return false;
        const std::string_view taken = from(start).substr(0, static_cast<std::size_t>(end - start));
        if (!from(at_).starts_with(taken)) {
            wants_more_ = taken.starts_with(from(at_));
            if (wants_more_) at_ = std::ssize(text_);
            return false;
        }
        at_ += end - start;
        return true;
    }

    bool backtrack() {
        while (!undo_.empty()) {
            const Undo last = undo_.back();
            undo_.pop_back();
            if (last.step == nullptr) {
                *last.slot = last.position;
                continue;
            }
            step_ = last.step;
            at_ = last.position;
            return true;
        }
        return false;
    }

    const Regexp& regexp_;
    std::string_view text_;
    bool is_partial_;
    std::vector<Int> slots_;
    std::vector<Undo> undo_;
    const Regexp::Step* step_ = nullptr;
    Int at_ = 0;
    bool wants_more_ = false;
};

/// Tries each place from `first` to `last`, in either direction. An empty array if none matches.
Value search_text(Heap& heap, const Regexp& regexp, std::string_view text, Int first, Int last,
                  bool is_partial) {
    check_range(text.size(), std::min(first, last), std::abs(last - first), "Str");
    RegexpMatcher matcher(regexp, text, is_partial);
    for (Int start = first; !matcher.matches_at(start); start += first < last ? 1 : -1) {
        if (start == last) return heap.allocate(Key::Array, 0);
    }
    return matcher.bounds(heap);
}

} // namespace

void add_runtime_regexps(Natives& module) {
    module.add("regexp", [](std::string_view pattern, bool ignores_case) {
        return std::make_unique<Regexp>(pattern, ignores_case);
    });
    module.add("search", search_text);
}

} // namespace quote::script
