// A script's values. `Tree.value` can give one of any type, so every value says what it is:
//
//   ...1  a 63-bit integer
//   .010  a character
//   .110  a constant constructor: its key in the low half of the word, its rank in the high half
//   .000  a pointer to a Block
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace quote::script {

using Int = std::int64_t;

/// Says what a block or a constant constructor is. Those past `FirstDeclared` are made as tuples,
/// records and constructors are met; shapes.hpp describes each.
enum class Key : std::uint32_t {
    // Blocks that hold no values.
    Moved,
    String,
    Float,
    Int32,
    Int64,
    Nativeint,
    Foreign,
    Tree,
    // Blocks of values.
    Array,
    Closure,         // the function, then what it captured
    Partial,         // a function, then its first arguments
    LabelledPartial, // a function, then the label and the value of each argument
    ExceptionName,   // its name and a serial number; also the exception that has no argument
    Exception,       // an ExceptionName, then the arguments
    Unit,
    False,
    True,
    Nil,
    None,
    Cons,
    Some,
    Pair,
    Reference,
    FirstDeclared,
};

struct Block;

class Value {
public:
    constexpr Value() = default;
    explicit Value(const Block* block) : bits_(std::bit_cast<std::uint64_t>(block)) {}

    static constexpr Value from_bits(std::uint64_t bits) {
        Value value;
        value.bits_ = bits;
        return value;
    }
    static constexpr Value integer(Int n) {
        return from_bits(static_cast<std::uint64_t>(n) << 1 | 1);
    }
    static constexpr Value character(unsigned char c) {
        return from_bits(std::uint64_t{c} << 3 | 2);
    }
    static constexpr Value constant(Key key, std::uint32_t rank = 0) {
        return from_bits(std::uint64_t{rank} << 32 | static_cast<std::uint64_t>(key) << 3 | 6);
    }
    static constexpr Value boolean(bool b) {
        return b ? constant(Key::True, 1) : constant(Key::False);
    }
    /// A C++ pointer, dressed as an integer so that the collector passes over it.
    static Value address(const void* pointer) {
        return from_bits(std::bit_cast<std::uint64_t>(pointer) + 1);
    }

    constexpr bool is_int() const { return (bits_ & 1) != 0; }
    constexpr bool is_char() const { return (bits_ & 7) == 2; }
    constexpr bool is_constant() const { return (bits_ & 7) == 6; }
    constexpr bool is_block() const { return (bits_ & 7) == 0; }
    bool is_block(Key key) const;
    constexpr bool is_constant(Key key) const { return identity() == constant(key).identity(); }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr Int as_int() const { return static_cast<Int>(bits_) >> 1; }
    constexpr unsigned char as_char() const { return static_cast<unsigned char>(bits_ >> 3); }
    /// Tells characters and constant constructors from each other and from all other values.
    constexpr std::uint32_t identity() const { return static_cast<std::uint32_t>(bits_); }
    /// Of a block or a constant constructor.
    Key key() const;
    /// A constructor's place in its declaration, among those with arguments or those without.
    std::uint32_t rank() const;
    template <class T>
    T* as_address() const {
        return std::bit_cast<T*>(bits_ - 1);
    }

    Block* operator->() const { return std::bit_cast<Block*>(bits_); }
    Value& operator[](std::size_t index) const;
    /// Physical equality.
    constexpr bool operator==(const Value&) const = default;

private:
    std::uint64_t bits_ = 1;
};

inline constexpr Value unit = Value::constant(Key::Unit);
inline constexpr Value nil = Value::constant(Key::Nil);
inline constexpr Value none = Value::constant(Key::None);

/// A rank that only `$term:` sees, on a value that has no use for one. It tells a binary from a
/// string, a map from a list, a set from a map, and an atom from a name that is to be made one.
inline constexpr std::uint32_t literal_mark = 1;

/// A block's key and rank, and whether it lives outside the collected heap.
class Tag {
public:
    static constexpr std::uint32_t max_keys = 1U << 23;

    // NOLINTNEXTLINE(google-explicit-constructor): most blocks have a key and nothing else
    constexpr Tag(Key key, std::uint32_t rank = 0)
        : bits_(static_cast<std::uint32_t>(key) << 9 | (rank < 0xFF ? rank : 0xFF)) {}

    constexpr Key key() const { return static_cast<Key>(bits_ >> 9); }
    constexpr std::uint32_t rank() const { return bits_ & 0xFF; }
    constexpr bool is_permanent() const { return (bits_ & 0x100) != 0; }
    constexpr void make_permanent() { bits_ |= 0x100; }

private:
    std::uint32_t bits_;
};

/// The header of a heap object. At least one word of contents follows it.
struct alignas(Value) Block {
    Tag tag;
    /// In bytes for a string, otherwise in words.
    std::uint32_t size;

    static constexpr std::size_t words_for_bytes(std::size_t bytes) { return bytes / 8 + 1; }

    Value* begin() { return reinterpret_cast<Value*>(this + 1); }
    Value* end() { return begin() + size; }
    std::span<Value> fields() { return {begin(), size}; }
    char* bytes() { return reinterpret_cast<char*>(this + 1); }
    std::string_view text() { return {bytes(), size}; }
    double real() { return std::bit_cast<double>(begin()->bits()); }
    /// Of an Int32, an Int64 or a Nativeint.
    Int boxed() { return static_cast<Int>(begin()->bits()); }

    bool holds_values() const { return tag.key() >= Key::Array; }
    std::size_t content_words() const {
        if (tag.key() == Key::String) return words_for_bytes(size);
        return size == 0 ? 1 : size;
    }
};

inline bool Value::is_block(Key key) const { return is_block() && (*this)->tag.key() == key; }
inline Value& Value::operator[](std::size_t index) const { return (*this)->begin()[index]; }

inline Key Value::key() const {
    return is_block() ? (*this)->tag.key() : static_cast<Key>(identity() >> 3);
}

inline std::uint32_t Value::rank() const {
    return is_block() ? (*this)->tag.rank() : static_cast<std::uint32_t>(bits_ >> 32);
}

/// A C++ object that a block owns: a buffer, a channel, a location.
class Foreign {
public:
    Foreign() = default;
    Foreign(const Foreign&) = delete;
    Foreign& operator=(const Foreign&) = delete;
    virtual ~Foreign() = default;

    /// As a message names it: "a buffer".
    virtual std::string_view description() const = 0;
};

} // namespace quote::script
