// JSON text to the polymorphic variants that Yojson uses.
#include <array>
#include <functional>

#include <nlohmann/json.hpp>

#include "quote/core/text.hpp"
#include "script/natives/native.hpp"

namespace quote::script {
namespace {

using Json = nlohmann::json;

/// Receives the parser's events. Unlike a document, they keep the order of keys and duplicates.
class Builder {
public:
    explicit Builder(Heap& heap) : heap_(heap) {}

    Value result() const { return values_.back(); }
    std::size_t error_offset = 0;
    std::string error_message;

    bool null() { return push(null_); }
    bool boolean(bool b) { return push(bool_, Value::boolean(b)); }
    bool number_integer(Json::number_integer_t n) {
        if (Value::integer(n).as_int() == n) return push(int_, Value::integer(n));
        return push(long_int_, heap_.string(formatted("{}", n)));
    }
    bool number_unsigned(Json::number_unsigned_t n) {
        if (n <= INT64_MAX) return number_integer(static_cast<Int>(n));
        return push(long_int_, heap_.string(formatted("{}", n)));
    }
    bool number_float(double x, const std::string& digits) {
        if (digits.find_first_of(".eE") != std::string::npos) return push(float_, heap_.real(x));
        return push(long_int_, heap_.string(digits));
    }
    bool string(std::string& text) { return push(string_, heap_.string(text)); }
    /// Objects tend to repeat their keys, which can then share a string, and later a node.
    bool key(std::string& text) {
        Value& recent = recent_keys_[std::hash<std::string>()(text) % recent_keys_.size()];
        if (!recent.is_block() || recent->text() != text) recent = heap_.string(text);
        return push(recent);
    }
    static bool binary(Json::binary_t&) { return false; }
    bool start_array(std::size_t) {
        starts_.push_back(values_.size());
        return true;
    }
    bool start_object(std::size_t size) { return start_array(size); }
    bool end_array() { return close(list_, false); }
    bool end_object() { return close(assoc_, true); }

    bool parse_error(std::size_t position, const std::string&, const Json::exception& error) {
        // The parser's text starts with an identifier and a position in its own style.
        std::string_view text = error.what();
        const std::size_t dash = text.find(" - ");
        text.remove_prefix(dash != std::string_view::npos ? dash + 3 : text.find("] ") + 2);
        error_message = text.substr(0, text.find("; last read"));
        error_offset = position > 0 ? position - 1 : 0;
        return false;
    }

private:
    Key tag(std::string_view name) { return heap_.shapes().variant_key(name, true); }

    bool push(Value value) {
        values_.push_back(value);
        return true;
    }
    bool push(Key variant, Value argument) { return push(heap_.block(variant, {argument})); }
    Value pop() {
        const Value top = values_.back();
        values_.pop_back();
        return top;
    }
    bool close(Key variant, bool with_keys) {
        Value list = nil;
        while (values_.size() > starts_.back()) {
            const Value value = pop();
            list = heap_.block(Key::Cons, {with_keys ? heap_.tuple({pop(), value}) : value, list});
        }
        starts_.pop_back();
        return push(variant, list);
    }

    Heap& heap_;
    std::vector<Value> values_;
    std::vector<std::size_t> starts_;
    std::array<Value, 251> recent_keys_;
    Value null_ = Value::constant(heap_.shapes().variant_key("Null", false));
    Key bool_ = tag("Bool");
    Key int_ = tag("Int");
    Key long_int_ = tag("Intlit");
    Key float_ = tag("Float");
    Key string_ = tag("String");
    Key list_ = tag("List");
    Key assoc_ = tag("Assoc");
};

/// `Ok json`, or `Error (location, message)`.
Value parse(Heap& heap, const std::string& name, std::string_view text) {
    Builder builder(heap);
    // Yojson takes comments too.
    if (Json::sax_parse(text, &builder, Json::input_format_t::json, true, true)) {
        return success(heap, builder.result());
    }
    const std::size_t offset = std::min(builder.error_offset, text.size());
    const Location place(Source(name, std::string(text)), offset, offset);
    place.source.refuse_wide_text();
    return failure(heap, place, builder.error_message);
}

} // namespace

void add_runtime_json(Natives& module) {
    module.add("parse_json", parse);
    module.add("json_string", [](std::string_view text) {
        return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    });
}

} // namespace quote::script
