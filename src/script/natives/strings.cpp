// Char, String, Bytes and Buffer. Strings and bytes are the same kind of value.
#include <algorithm>
#include <cstring>

#include "quote/core/text.hpp"
#include "script/natives/native.hpp"

namespace quote::script {
namespace {

using Text = std::string_view;

char upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
char lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

std::string change_case(std::string text, char (*change)(char), std::size_t count) {
    for (std::size_t i = 0; i < std::min(count, text.size()); ++i) text[i] = change(text[i]);
    return text;
}

Text part(Text text, Int start, Int length, const char* function) {
    check_range(text.size(), start, length, function);
    return text.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(length));
}

std::optional<std::size_t> found(std::size_t index) {
    return index == Text::npos ? std::nullopt : std::optional(index);
}

Value filled(Heap& heap, Int length, char c) {
    if (length < 0 || static_cast<std::size_t>(length) > Heap::max_string_length) {
        invalid_argument("Bytes.create");
    }
    const Value bytes = heap.bytes(static_cast<std::size_t>(length));
    std::fill_n(bytes->bytes(), length, c);
    return bytes;
}

void blit(Text from, Int start, Bytes to, Int at, Int length, const char* function) {
    const Text source = part(from, start, length, function);
    check_range(to.size(), at, length, function);
    std::memmove(to.data() + at, source.data(), source.size());
}

Value concatenate(Heap& heap, Text separator, const std::vector<Text>& parts) {
    std::size_t size = parts.empty() ? 0 : separator.size() * (parts.size() - 1);
    for (const Text text : parts) size += text.size();
    const Value result = heap.bytes(size);
    char* end = result->bytes();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) end = std::ranges::copy(separator, end).out;
        end = std::ranges::copy(parts[i], end).out;
    }
    return result;
}

std::vector<Text> split_on_char(char separator, Text text) {
    std::vector<Text> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != Text::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

Text trim_as_ocaml(Text text) {
    constexpr Text blanks = " \f\n\r\t";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

struct Buffer final : Foreign {
    static constexpr Text kind = "a buffer";
    Text description() const override { return kind; }

    void append(Heap& heap, Text more) {
        if (text.size() + more.size() > Heap::max_string_length) {
            fail_with("Buffer.add: cannot grow buffer");
        }
        const std::size_t before = text.capacity();
        text += more;
        if (text.capacity() != before) heap.charge(text.capacity() - before);
    }

    std::string text;
};

} // namespace

void add_char(Natives& module) {
    module.add("chr", [](Int n) {
        if (n < 0 || n > UINT8_MAX) invalid_argument("Char.chr");
        return static_cast<char>(n);
    });
    module.add("unsafe_chr", [](Int n) { return static_cast<char>(n); });
    module.add("escaped", [](char c) { return escaped({&c, 1}, '\''); });
    module.add("uppercase_ascii", upper);
    module.add("lowercase_ascii", lower);
}

void add_string(Natives& module) {
    module.add("make", filled);
    module.add("sub", [](Text text, Int start, Int length) {
        return part(text, start, length, "String.sub / Bytes.sub");
    });
    module.add("blit", [](Text from, Int start, Bytes to, Int at, Int length) {
        blit(from, start, to, at, length, "String.blit / Bytes.blit_string");
    });
    module.add("concat", concatenate);
    module.add("split_on_char", split_on_char);
    module.add("trim", trim_as_ocaml);
    module.add("escaped", [](Text text) { return escaped(text, '"'); });
    module.add("uppercase_ascii",
               [](Text s) { return change_case(std::string(s), upper, s.size()); });
    module.add("lowercase_ascii",
               [](Text s) { return change_case(std::string(s), lower, s.size()); });
    module.add("capitalize_ascii", [](Text s) { return change_case(std::string(s), upper, 1); });
    module.add("uncapitalize_ascii", [](Text s) { return change_case(std::string(s), lower, 1); });
    module.add("index_from_opt", [](Text text, Int start, char c) {
        check_range(text.size(), start, 0, "String.index_from_opt / Bytes.index_from_opt");
        return found(text.find(c, static_cast<std::size_t>(start)));
    });
    module.add("rindex_from_opt", [](Text text, Int last, char c) {
        return found(
            part(text, 0, last + 1, "String.rindex_from_opt / Bytes.rindex_from_opt").rfind(c));
    });
    module.add("contains", [](Text text, char c) { return text.find(c) != Text::npos; });
    module.add("is_valid_utf_8", [](Text text) { return find_invalid_utf8(text) == Text::npos; });
}

void add_bytes(Natives& module) {
    module.add("fill", [](Bytes bytes, Int start, Int length, char c) {
        check_range(bytes.size(), start, length, "String.fill / Bytes.fill");
        std::fill_n(bytes.data() + start, length, c);
    });
    module.add("blit", [](Text from, Int start, Bytes to, Int at, Int length) {
        blit(from, start, to, at, length, "Bytes.blit");
    });
}

void add_buffer(Natives& module) {
    module.add("create", [](Int) { return std::make_unique<Buffer>(); });
    module.add("contents", [](Buffer& buffer) { return Text(buffer.text); });
    module.add("length", [](Buffer& buffer) { return buffer.text.size(); });
    module.add("sub", [](Buffer& buffer, Int start, Int length) {
        return part(buffer.text, start, length, "Buffer.sub");
    });
    module.add("nth",
               [](Buffer& buffer, Int at) { return part(buffer.text, at, 1, "Buffer.nth")[0]; });
    module.add("truncate", [](Buffer& buffer, Int length) {
        buffer.text.resize(part(buffer.text, 0, length, "Buffer.truncate").size());
    });
    module.add("add_char", [](Heap& heap, Buffer& buffer, char c) {
        buffer.append(heap, {&c, 1});
    });
    module.add("add_string",
               [](Heap& heap, Buffer& buffer, Text text) { buffer.append(heap, text); });
    module.add("add_substring", [](Heap& heap, Buffer& buffer, Text text, Int start, Int length) {
        buffer.append(heap, part(text, start, length, "Buffer.add_substring/add_subbytes"));
    });
    module.add("add_utf_8_uchar", [](Heap& heap, Buffer& buffer, Int code) {
        std::string bytes;
        append_utf8(bytes, static_cast<char32_t>(code));
        buffer.append(heap, bytes);
    });
}

} // namespace quote::script
