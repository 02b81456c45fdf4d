#include "script/types/formats.hpp"

#include <array>

#include "quote/core/holes.hpp"

namespace quote::script::types {
namespace {

/// For one format, or for one between `%(` and `%)`.
class FormatReader {
public:
    FormatReader(Store& store, std::string_view text, std::size_t& at)
        : store_(store), known_(store.predefined), text_(text), at_(at) {}

    /// `closer` is the conversion that ends it, or zero for the end of the text.
    Type* read(char closer) {
        store_.check_limits();
        while ((at_ = text_.find('%', at_)) != std::string_view::npos) {
            ++at_;
            if (closer != 0 && accept({&closer, 1})) return whole();
            conversion();
        }
        if (closer != 0) refuse(formatted("it lacks %{}", closer));
        return whole();
    }

private:
    [[noreturn]] void refuse(std::string_view why) const {
        store_.refuse(formatted("this is not a valid format: {}", why));
    }

    bool accept(std::string_view set) {
        const bool is_there = at_ < text_.size() && is_among(text_[at_], set);
        if (is_there) ++at_;
        return is_there;
    }
    void skip(std::string_view set) {
        at_ = std::min(text_.find_first_not_of(set, at_), text_.size());
    }

    Type* function_of(const std::vector<Type*>& parameters, Type* result) {
        for (std::size_t i = parameters.size(); i-- > 0;)
            result = store_.arrow(parameters[i], result);
        return result;
    }

    Type* whole() {
        Type* result = store_.variable();
        Type* receiver = store_.variable();
        return store_.named(known_.format,
                            std::array{function_of(arguments_, result), channel_, printed_,
                                       function_of(readers_, receiver), receiver, result});
    }

    void take(const TypeDef* def) { arguments_.push_back(store_.named(def)); }

    void width() {
        if (accept("*")) return take(known_.integer);
        skip("0123456789");
    }

    void conversion() {
        const std::size_t before = arguments_.size();
        const bool is_skipped = accept("_");
        skip("-+ #0");
        width();
        if (accept(".")) {
            accept("+-");
            width();
        }
        if (at_ == text_.size()) refuse("it ends inside a conversion; %% is a percent sign");
        convert(text_[at_++]);
        if (is_skipped) arguments_.resize(before);
    }

    void convert(char letter) {
        constexpr std::string_view integers = "diuxXo";
        if (is_among(letter, "!%@,")) return;
        if (is_among(letter, "lnL") && accept(integers)) {
            return take(letter == 'l'   ? known_.int32
                        : letter == 'L' ? known_.int64
                                        : known_.nativeint);
        }
        if (is_among(letter, integers) || is_among(letter, "lnLN")) return take(known_.integer);
        if (is_among(letter, "fFeEgGhH")) return take(known_.real);
        if (is_among(letter, "sS")) return take(known_.string);
        if (is_among(letter, "cC")) return take(known_.character);
        if (is_among(letter, "bB")) return take(known_.boolean);
        if (letter == '[') return character_set();
        has_printer_ = has_printer_ || is_among(letter, "atr");
        if (letter == 't') return arguments_.push_back(store_.arrow(channel_, printed_));
        if (is_among(letter, "({")) return inner_format(letter == '(');
        if (!is_among(letter, "ar"))
            refuse(formatted("there is no conversion {}", quote::quoted(std::string{'%', letter})));
        Type* value = store_.variable();
        if (letter == 'a') arguments_.push_back(function_of({channel_, value}, printed_));
        if (letter == 'r') readers_.push_back(store_.arrow(channel_, value));
        arguments_.push_back(value);
    }

    void character_set() {
        accept("^");
        // The first character may be a bracket.
        at_ = text_.find(']', at_ + 1);
        if (at_ == std::string_view::npos) refuse("it lacks ]");
        ++at_;
        take(known_.string);
    }

    /// `%( ... %)` takes a format and then that format's arguments; `%{ ... %}` only the format.
    void inner_format(bool is_used) {
        FormatReader inner(store_, text_, at_);
        arguments_.push_back(inner.read(is_used ? ')' : '}'));
        if (!is_used) return;
        if (inner.has_printer_) {
            inner.channel_->become(channel_);
            inner.printed_->become(printed_);
        }
        arguments_.insert(arguments_.end(), inner.arguments_.begin(), inner.arguments_.end());
        readers_.insert(readers_.end(), inner.readers_.begin(), inner.readers_.end());
    }

    Store& store_;
    const Predefined& known_;
    std::string_view text_;
    std::size_t& at_;
    Type* channel_ = store_.variable();
    /// What the printers of `%a` and `%t` give.
    Type* printed_ = store_.variable();
    bool has_printer_ = false;
    std::vector<Type*> arguments_;
    std::vector<Type*> readers_;
};

} // namespace

Type* format_type(Store& store, std::string_view format) {
    std::size_t at = 0;
    return FormatReader(store, format, at).read(0);
}

} // namespace quote::script::types
