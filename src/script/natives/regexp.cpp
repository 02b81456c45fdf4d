// Reads a pattern of Str.
#include "script/natives/regexp.hpp"

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/core/text.hpp"
#include "script/program/failure.hpp"

namespace quote::script {
namespace {

class RegexpReader {
public:
    RegexpReader(Regexp& regexp, std::string_view pattern, bool ignores_case)
        : regexp_(regexp), steps_(regexp.steps), rest_(pattern), ignores_case_(ignores_case) {}

    void read() {
        group();
        if (!rest_.empty()) fail_with("spurious \\) in regular expression");
        steps_.push_back({Action::Accept});
    }

private:
    using Action = Regexp::Action;

    bool skip(std::string_view text) {
        if (!rest_.starts_with(text)) return false;
        rest_.remove_prefix(text.size());
        return true;
    }
    unsigned char next() {
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return static_cast<unsigned char>(c);
    }
    std::ptrdiff_t here() const { return std::ssize(steps_); }
    void insert(std::ptrdiff_t at, Regexp::Step step) { steps_.insert(steps_.begin() + at, step); }

    void group() {
        if (stack_is_low()) throw Error(too_deep);
        const std::ptrdiff_t slot = regexp_.groups.emplace_back(regexp_.slot_count);
        regexp_.slot_count += 2;
        steps_.push_back({Action::Mark, slot});
        alternatives();
        steps_.push_back({Action::Mark, slot + 1});
    }

    void alternatives() {
        std::vector<std::size_t> exits;
        for (std::ptrdiff_t start = sequence(); skip("\\|"); start = sequence()) {
            insert(start, {Action::Prefer, here() - start + 2});
            exits.push_back(steps_.size());
            steps_.push_back({Action::Jump});
        }
        for (const std::size_t exit : exits) {
            steps_[exit].operand = here() - static_cast<std::ptrdiff_t>(exit);
        }
    }

    /// Gives its first step.
    std::ptrdiff_t sequence() {
        const std::ptrdiff_t first = here();
        while (!rest_.empty() && !rest_.starts_with("\\|") && !rest_.starts_with("\\)")) {
            const std::ptrdiff_t start = here();
            atom();
            while (postfix(start)) {
            }
        }
        return first;
    }

    /// A round that takes no character is the last, or it would never end.
    bool postfix(std::ptrdiff_t start) {
        if (skip("?")) {
            insert(start, {Action::Prefer, here() - start + 1});
        } else if (skip("*")) {
            const std::ptrdiff_t slot = regexp_.slot_count++;
            insert(start, {Action::Mark, slot});
            insert(start, {Action::Prefer, here() - start + 3});
            repeat_from(start, slot);
        } else if (skip("+")) {
            const std::ptrdiff_t slot = regexp_.slot_count++;
            insert(start, {Action::Mark, slot});
            steps_.push_back({Action::Prefer, 3});
            repeat_from(start, slot);
        } else {
            return false;
        }
        return true;
    }
    void repeat_from(std::ptrdiff_t start, std::ptrdiff_t slot) {
        steps_.push_back({Action::NeedProgress, slot});
        steps_.push_back({Action::Jump, start - here()});
    }

    void atom() {
        if (skip("^")) return steps_.push_back({Action::NeedLineStart});
        if (skip("$")) return steps_.push_back({Action::NeedLineEnd});
        if (skip("\\b")) return steps_.push_back({Action::NeedWordEdge});
        if (skip(".")) return take(~Regexp::Characters().set('\n'));
        if (skip("[")) return take(skip("^") ? ~set() : set());
        if (skip("\\(")) {
            group();
            if (!skip("\\)")) fail_with("\\( group not closed by \\)");
            return;
        }
        const bool is_escaped = rest_.size() > 1 && skip("\\");
        const unsigned char c = next();
        if (is_escaped && c >= '1' && c <= '9') {
            return steps_.push_back({Action::RepeatGroup, c - '0'});
        }
        take(folded(Regexp::Characters().set(c)));
    }

    /// A `]` that comes first is a member.
    Regexp::Characters set() {
        Regexp::Characters members;
        do {
            if (rest_.empty()) fail_with("[ class not closed by ]");
            const unsigned first = next();
            const bool is_range = rest_.size() > 1 && rest_[1] != ']' && skip("-");
            const unsigned last = is_range ? next() : first;
            for (unsigned c = first; c <= last; ++c) members.set(c);
        } while (!skip("]"));
        return folded(members);
    }

    Regexp::Characters folded(Regexp::Characters members) const {
        constexpr unsigned to_small = 'a' - 'A';
        for (unsigned c = 0; ignores_case_ && c < members.size(); ++c) {
            if (is_latin1_capital(c) && members[c] != members[c + to_small]) {
                members.set(c).set(c + to_small);
            }
        }
        return members;
    }
    void take(const Regexp::Characters& members) {
        steps_.push_back({Action::Take, std::ssize(regexp_.sets)});
        regexp_.sets.push_back(members);
    }

    Regexp& regexp_;
    std::vector<Regexp::Step>& steps_;
    std::string_view rest_;
    bool ignores_case_;
};

} // namespace

Regexp::Regexp(std::string_view pattern, bool ignores_case) {
    RegexpReader(*this, pattern, ignores_case).read();
}

} // namespace quote::script
