// The input that PEGTL's rules run over: tokens to read, and the values that were built from them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <tao/pegtl/rewind_mode.hpp>
#include <type_traits>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/core/tree.hpp"
#include "quote/detail/syntax/tokens.hpp"

namespace quote::detail::kit {

namespace pegtl = TAO_PEGTL_NAMESPACE;

class AddedRules;
class Input;

/// The field that a value is meant for.
enum class FieldId : std::uint8_t {};

/// Replaces the values from `base` up by what they are the fields of, which starts at `begin`.
using Reduce = void (*)(Input&, std::size_t base, std::uint32_t begin);

/// An operator whose right operand is still being read.
struct Waiting {
    Reduce reduce;
    std::uint32_t begin;
    /// The lowest level that its right operand may have, and the field that takes it.
    std::uint8_t level;
    FieldId field;
    /// Where its own values start, and those of its right operand.
    std::uint32_t base;
    std::uint32_t operand;
};

class Input {
public:
    QUOTE_API Input(Source source, Tokens tokens);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    QUOTE_API ~Input();

    /// Starts on other tokens, and returns the storage of the last for reuse.
    QUOTE_API Tokens reset(Source source, Tokens tokens);

    // Tokens

    const Source& source() const { return source_; }
    Tokens& tokens() { return tokens_; }
    const Token& token() const { return *next_; }
    const Token& token(std::size_t ahead) const {
        return ahead < static_cast<std::size_t>(last_ - next_) ? next_[ahead] : *last_;
    }
    TokenKind peek() const { return next_->kind; }
    TokenKind peek(std::size_t ahead) const { return token(ahead).kind; }
    TokenKind previous() const {
        return next_ == tokens_.tokens.data() ? end_of_input : next_[-1].kind;
    }
    /// The next token as it was written.
    std::string_view spelling() const {
        return source_.text().substr(next_->begin, next_->end - next_->begin);
    }
    /// Where the next token begins, and where the last one ended.
    std::uint32_t offset() const { return next_->begin; }
    std::uint32_t previous_end() const {
        return next_ == tokens_.tokens.data() ? next_->begin : next_[-1].end;
    }
    /// From `begin` to the end of the last token.
    Span span_from(std::uint32_t begin) const {
        const std::uint32_t end = previous_end();
        return {source_.data(), begin, end > begin ? end : begin};
    }

    /// The next token must not be the last.
    void skip() { ++next_; }
    bool skip(TokenKind kind) {
        if (peek() != kind) return false;
        skip();
        return true;
    }

    // Values, for actions

    /// The value that was yielded last.
    const Ref& top() const { return values_[height_ - 1]; }
    Ref& top() { return values_[height_ - 1]; }
    QUOTE_OUTLINED void push(Ref value);
    template <AnyHandle Handle>
    void push(Handle value) {
        push(std::move(value).release());
    }
    Ref pop() { return std::move(values_[--height_]); }
    /// Builds a node at a place in this source, and checks nothing.
    template <class Node>
    Ref make(Span span, Node&& node) requires(!std::is_reference_v<Node>) {
        return make_node(kind_of<Node>, words_of(node), span);
    }

    // Values, for the kit's rules

    std::size_t height() const { return height_; }
    /// Skips a token and yields its value.
    QUOTE_OUTLINED void shift();
    /// Replaces the values from `base` up by one run.
    QUOTE_OUTLINED void gather(std::size_t base);
    /// Marks the values from `base` up, if there are any, as one field's.
    void assign(std::size_t base, FieldId field) {
        fields_[base] = field;
        if (height_ > base + 1) gather(base);
    }
    void assign_one(std::size_t index, FieldId field) { fields_[index] = field; }
    /// Moves each value from `base` up to its place among `fields`.
    QUOTE_OUTLINED void take(std::size_t base, Ref* fields);
    QUOTE_OUTLINED void reduce(Kind kind, std::size_t arity, std::size_t base, std::uint32_t begin);

    // Errors

    /// "expected ..., but found ..." at the next token.
    [[noreturn]] QUOTE_OUTLINED void expected(std::string_view what) const;
    [[noreturn]] QUOTE_OUTLINED void expected_token(std::string_view wanted) const;
    [[noreturn]] QUOTE_OUTLINED void fail(std::string_view message) const;
    [[noreturn]] QUOTE_OUTLINED void fail(std::uint32_t at, std::string_view message) const;
    void check_depth() const {
        if (stack_is_low()) fail(too_deep);
    }

    // Rewinding

    /// Gives back the tokens, and drops the values, of a sequence that fails.
    class Marker {
    public:
        static constexpr auto next_rewind_mode = pegtl::rewind_mode::required;

        explicit Marker(Input& input) : input_(input), next_(input.next_), height_(input.height_) {}
        bool operator()(bool matched) const {
            if (matched) return true;
            input_.next_ = next_;
            if (input_.height_ != height_) input_.take_back(height_);
            return false;
        }

    private:
        Input& input_;
        const Token* next_;
        std::size_t height_;
    };

    /// Gives back the tokens that `at` and `not_at` read. They build nothing.
    class Lookahead {
    public:
        explicit Lookahead(Input& input) : input_(input), next_(input.next_) {}
        Lookahead(const Lookahead&) = delete;
        Lookahead& operator=(const Lookahead&) = delete;
        ~Lookahead() { input_.next_ = next_; }

    private:
        Input& input_;
        const Token* next_;
    };

    /// Under our Control, only a lookahead asks for the mode `required`.
    template <pegtl::rewind_mode mode>
    std::conditional_t<mode == pegtl::rewind_mode::required, Lookahead, Marker> mark() {
        return decltype(mark<mode>())(*this);
    }

    /// Whether there are so many tokens that it pays to forget those far behind.
    bool is_long() const { return tokens_.tokens.size() > (1 << 20); }
    /// It allows that. No rule may then go back over more than `longest_rewind` tokens.
    bool may_forget = false;
    static constexpr std::size_t longest_rewind = 1 << 16;

    std::vector<Waiting> pending;
    AddedRules* added = nullptr;
    /// For the language to use.
    int dialect = 0;
    bool is_lenient = false;
    bool is_template = false;

private:
    inline void place(Ref&& value);
    inline void move_fields(std::size_t base, Ref* fields);
    inline void drop_to(std::size_t base);
    inline Branch* new_node_at(Kind kind, std::size_t arity, Span span);
    QUOTE_OUTLINED Ref make_node(Kind kind, std::span<Ref> fields, Span span);
    QUOTE_OUTLINED void grow();
    QUOTE_OUTLINED void prepare_for_nodes();
    QUOTE_OUTLINED void take_back(std::size_t height);

    Source source_;
    Tokens tokens_;
    const Token* next_ = nullptr;
    const Token* last_ = nullptr;
    /// The slots from `height_` on are empty, and there is always one.
    std::vector<Ref> values_ = std::vector<Ref>(64);
    std::vector<FieldId> fields_ = std::vector<FieldId>(64);
    std::size_t height_ = 0;
    /// References to the source that were taken in bulk and that no node holds yet.
    std::size_t source_credit_ = 0;
    std::size_t forgotten_count_ = 0;
};

} // namespace quote::detail::kit
