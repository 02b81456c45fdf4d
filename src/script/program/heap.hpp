// A copying collector. Allocating never collects: it only asks for a collection, which the machine
// starts at its next call or loop. Native functions can therefore hold values freely.
#pragma once

#include <cstddef>
#include <deque>
#include <initializer_list>
#include <map>
#include <memory>
#include <new>
#include <span>
#include <string_view>
#include <vector>

#include "script/program/shapes.hpp"

namespace quote::script {

class Heap {
public:
    static constexpr std::size_t max_string_length = std::size_t{1} << 30;
    static constexpr std::size_t max_array_length = std::size_t{1} << 27;

    /// `fuel` is set to zero when a collection is due.
    Heap(int& fuel, Shapes& shapes) : fuel_(fuel), shapes_(shapes) {}
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;
    ~Heap();

    /// What the keys of its blocks stand for.
    Shapes& shapes() { return shapes_; }

    /// The caller fills the fields.
    Value allocate(Tag tag, std::size_t size) { return place(tag, size, size == 0 ? 1 : size); }
    Value block(Tag tag, std::span<const Value> fields);
    Value block(Tag tag, std::initializer_list<Value> fields) {
        const Value result = allocate(tag, fields.size());
        Value* next = result->begin();
        for (const Value field : fields) *next++ = field;
        return result;
    }
    Value boxed(Key key, Int n) { return raw(key, static_cast<std::uint64_t>(n)); }
    Value real(double x) { return raw(Key::Float, std::bit_cast<std::uint64_t>(x)); }
    /// The caller fills the bytes.
    Value bytes(std::size_t length);
    Value string(std::string_view text);
    Value list(std::span<const Value> elements, Value tail = nil);
    Value tuple(std::initializer_list<Value> fields);
    Value foreign(std::unique_ptr<Foreign> object);

    /// Has a tree or a foreign object freed once its block is unreachable. `bytes` is its size.
    void own(Value block, std::size_t bytes) {
        owners_.push_back(block);
        charge(bytes);
    }
    /// Counts memory that a foreign object took towards the next collection.
    void charge(std::size_t bytes) {
        spent_ += bytes;
        if (wants_collection()) fuel_ = 0;
    }

    /// A copy that is never moved or freed, for code to point at. It must not change, and what it
    /// holds must be permanent too.
    Value permanent(Value value);

    bool wants_collection() const { return spent_ > budget_; }
    /// A native that makes far more than the budget at once, as in reading a file, has made it to
    /// be used. Then this sets a new budget, and gives true.
    bool puts_off_collection();
    /// Keeps what `roots` reach, and updates them.
    void collect(std::span<const std::span<Value>> roots);

private:
    struct Unmap {
        std::size_t bytes;
        void operator()(Value* words) const;
    };
    using Chunk = std::unique_ptr<Value, Unmap>;
    using LargeBlocks = std::map<const Value*, Chunk>;

    static Chunk new_chunk(std::size_t words, bool is_busy);

    Value place(Tag tag, std::size_t size, std::size_t words) {
        if (static_cast<std::size_t>(end_ - next_) <= words) [[unlikely]] {
            return place_elsewhere(tag, size, words);
        }
        const Block* block = new (next_) Block{tag, static_cast<std::uint32_t>(size)};
        next_ += words + 1;
        return Value(block);
    }
    Value raw(Key key, std::uint64_t bits) {
        const Value box = allocate(key, 1);
        box[0] = Value::from_bits(bits);
        return box;
    }
    Value place_elsewhere(Tag tag, std::size_t size, std::size_t words);
    void add_chunk();
    /// These give true if the value is a block that had not been reached before.
    bool keep(Value& value);
    bool keep_large(Value block);
    void keep_all(std::span<Value> values);
    void finalize_unreached();

    Value* next_ = nullptr;
    Value* end_ = nullptr;
    int& fuel_;
    Shapes& shapes_;
    std::vector<Chunk> chunks_;
    /// Those being collected.
    std::vector<Chunk> old_;
    std::vector<Chunk> spare_;
    /// Each of these has a chunk to itself, and never moves.
    LargeBlocks large_;
    LargeBlocks old_large_;
    std::vector<std::vector<Value>> permanent_;
    std::deque<Value> owners_;
    std::size_t spent_ = 0;
    std::size_t budget_ = std::size_t{1} << 19;
};

} // namespace quote::script
