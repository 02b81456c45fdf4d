#include "script/natives/terms.hpp"

#include <algorithm>

#include "script/natives/native.hpp"
#include "script/natives/slots.hpp"
#include "script/run/compare.hpp"

namespace quote::script {
namespace {

[[noreturn]] void refuse_endless_value() { throw Error("this value has no end"); }

} // namespace

Spelling::Form Spelling::take_list_apart(Value list, std::vector<Value>& parts) const {
    const bool is_map = list.rank() == literal_mark;
    const std::size_t most = parts.size() + Heap::max_array_length;
    for (; list.is_block(Key::Cons); list = list[1]) {
        if (parts.size() > most) refuse_endless_value();
        if (is_map) parts.push_back(list[0][0]);
        parts.push_back(is_map ? list[0][1] : list[0]);
    }
    if (list.is_constant(Key::Nil)) return is_map ? Form::Map : Form::List;
    parts.push_back(list);
    return Form::ImproperList;
}

/// See library/search_tree.ml and set.ml.
Spelling::Form Spelling::take_search_tree_apart(Value tree, std::vector<Value>& parts) const {
    enum Field : std::uint8_t { left, key, data, right };
    const auto is_branch = [&](Value part) {
        return shapes_.family_of(part) == Family::Constructor && shape_of(part).arity > right;
    };
    const bool is_set = is_branch(tree) ? tree[data] == Value::constant(Key::Unit, literal_mark)
                                        : tree.rank() == literal_mark;
    for (std::vector<Value> above; is_branch(tree) || !above.empty();) {
        for (; is_branch(tree); tree = tree[left]) above.push_back(tree);
        parts.push_back(above.back()[key]);
        if (!is_set) parts.push_back(above.back()[data]);
        tree = above.back()[right];
        above.pop_back();
    }
    return is_set ? Form::List : Form::Map;
}

/// See library/hashtbl.ml. A key's latest entry comes first in its bucket.
Spelling::Form Spelling::take_table_apart(Value table, std::vector<Value>& parts) const {
    enum Field : std::uint8_t { key, data, next };
    const auto is_entry = [&](Value part) {
        return shapes_.family_of(part) == Family::Record && part->size > next;
    };
    std::vector<Value> entries;
    for (const Value bucket : from<Array>(table[0])) {
        for (Value entry = bucket; is_entry(entry); entry = entry[next]) entries.push_back(entry);
    }
    const auto order = [&](Value a, Value b) { return compare_totally(shapes_, a[key], b[key]); };
    std::ranges::stable_sort(entries, [&](Value a, Value b) { return order(a, b) == Order::Less; });
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i > 0 && order(entries[i - 1], entries[i]) == Order::Equal) continue;
        parts.insert(parts.end(), {entries[i][key], entries[i][data]});
    }
    return Form::Map;
}

/// Nothing for a value that has no parts.
std::optional<Spelling::Form> Spelling::take_apart(Value value, std::vector<Value>& parts) const {
    if (value.is_int() || value.is_char()) return std::nullopt;
    const Key key = value.key();
    if (key >= Key::String && key <= Key::Nativeint) return std::nullopt;
    if (key == Key::Nil || key == Key::Cons) return take_list_apart(value, parts);
    const Shape& shape = shape_of(value);
    if (key != Key::Array && (shape.family == Family::Builtin || shape.family == Family::Module)) {
        wrong_kind("a value that has a literal", value);
    }
    if (shape.family == Family::Constructor && (shape.name == tip_ || shape.name == branch_)) {
        return take_search_tree_apart(value, parts);
    }
    if (!value.is_block()) return std::nullopt;
    if (!shape.fields.empty() && shape.fields.front() == buckets_)
        return take_table_apart(value, parts);
    for (const Value field : value->fields()) parts.push_back(field);
    return key == Key::Array ? Form::Vector : Form::Block;
}

Ref Spelling::leaf(Value value) {
    if (!value.is_block(Key::String)) return simple(value);
    Spelled& recent = recent_strings_[value.bits() % recent_strings_.size()];
    if (recent.value != value) recent = {value, simple(value)};
    return recent.term;
}

[[gnu::flatten]] Ref Spelling::term(Value whole) {
    /// A value whose parts are being spelled. They are the last of `parts`, from `first` on.
    struct Open {
        Value value;
        std::size_t first;
        std::size_t next;
        Form form;
    };
    constexpr std::size_t deepest = std::size_t{1} << 22;
    constexpr std::size_t typical_node = 48;
    std::vector<Open> open;
    std::vector<Value> parts;
    std::vector<Ref> spelled;
    for (Value value = whole;; value = parts[open.back().next++]) {
        heap_.charge(typical_node);
        const std::size_t first = parts.size();
        if (value.is_block(Key::Tree)) {
            spelled.push_back(expression(as_element(value, Joiner::None)));
        } else if (const auto form = take_apart(value, parts)) {
            if (open.size() == deepest) refuse_endless_value();
            open.emplace_back() = {value, first, first, *form};
        } else {
            spelled.push_back(leaf(value));
        }
        for (; !open.empty() && open.back().next == parts.size(); open.pop_back()) {
            const Open& last = open.back();
            const std::size_t count = parts.size() - last.first;
            Ref made = compound(last.form, last.value, std::span(spelled).last(count));
            parts.resize(last.first);
            spelled.resize(spelled.size() - count + 1);
            spelled.back() = std::move(made);
        }
        if (open.empty()) return std::move(spelled.back());
    }
}

} // namespace quote::script
