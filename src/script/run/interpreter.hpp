// What each instruction does. Every method of Interpreter is inlined into the loop, so that the
// instruction and frame pointers stay in the processor's registers.
#pragma once

#include <cmath>
#include <functional>

#include "script/run/compare.hpp"
#include "script/run/machine.hpp"

namespace quote::script {

/// Points a field instruction at the field of the same name in `record`.
[[gnu::noinline]] void find_field(const Shapes& shapes, Instruction& instruction, Value record);
[[noreturn, gnu::cold]] void out_of_bounds();
[[noreturn, gnu::cold]] void divided_by_zero();
[[noreturn, gnu::cold, gnu::noinline]] void unexpected_kind(const char* expected, Value value);
/// `=`, `<` or `<=`, for the instruction `op`.
[[gnu::noinline]] bool are_related(const Shapes& shapes, Op op, Value x, Value y);

#define QUOTE_STEP [[gnu::always_inline]]

class Interpreter {
public:
    /// Arithmetic wraps, which only unsigned arithmetic may.
    using Word = std::uint64_t;

    explicit Interpreter(Machine& machine) : machine_(machine) { resume(); }

    template <Op>
    QUOTE_STEP inline void step();
    QUOTE_STEP const void* routine() const { return at_->routine; }
    /// Whether the last step led to the instruction that `usual_successor` names.
    QUOTE_STEP bool went_on_as_usual() const { return went_on_as_usual_; }

    QUOTE_STEP Value& a() { return frame_[at_->a]; }
    QUOTE_STEP Value& b() { return frame_[at_->b]; }
    QUOTE_STEP Value& c() { return frame_[at_->c]; }
    QUOTE_STEP std::size_t index() { return static_cast<std::uint32_t>(at_->c); }
    QUOTE_STEP Value& global() {
        return machine_.program_.globals[static_cast<std::size_t>(at_->b)];
    }
    QUOTE_STEP Heap& heap() { return machine_.program_.heap; }
    QUOTE_STEP const Shapes& shapes() { return machine_.program_.shapes; }
    QUOTE_STEP std::size_t offset() {
        return static_cast<std::size_t>(frame_ - machine_.stack_.data());
    }

    /// Tells the machine where we are, before anything that may throw or move the stack.
    QUOTE_STEP void publish() {
        machine_.next_ = at_;
        machine_.frame_ = frame_;
    }
    QUOTE_STEP void resume() {
        at_ = machine_.next_;
        frame_ = machine_.frame_;
        forget_accumulator();
    }
    /// After each call of C++. If it outlived one, the compiler would keep it in memory.
    QUOTE_STEP void forget_accumulator() { accumulator_ = 0; }
    QUOTE_STEP void go(Instruction* to, bool is_usual) {
        at_ = to;
        went_on_as_usual_ = is_usual;
    }
    QUOTE_STEP void advance() { go(at_ + 1, true); }
    QUOTE_STEP void jump() { go(at_->target, true); }
    QUOTE_STEP void store(Value& place, Value value) {
        place = value;
        advance();
    }
    QUOTE_STEP void set(Value value) { store(a(), value); }
    QUOTE_STEP void move_two() {
        a() = b();
        store(c(), frame_[at_->d]);
    }
    QUOTE_STEP void jump_if(bool condition) {
        if (!condition) return advance();
        // Keeps this a branch: a conditional move would make the next fetch wait for the test.
        asm volatile("");
        go(at_->target, false);
    }
    QUOTE_STEP void branch(bool outcome) { jump_if(static_cast<int>(outcome) == at_->c); }

    QUOTE_STEP Value expect(bool fits, const char* expected, Value value) {
        if (fits) [[likely]] {
            return value;
        }
        publish();
        unexpected_kind(expected, value);
    }
    QUOTE_STEP Int integer(Value v) { return expect(v.is_int(), "an integer", v).as_int(); }
    QUOTE_STEP double real(Value v) { return expect(v.is_block(Key::Float), "a float", v)->real(); }
    QUOTE_STEP Value string(Value v) { return expect(v.is_block(Key::String), "a string", v); }
    QUOTE_STEP Value array(Value v) { return expect(v.is_block(Key::Array), "an array", v); }
    QUOTE_STEP bool truth(Value v) {
        if (v.is_constant(Key::True)) return true;
        expect(v.is_constant(Key::False), "true or false", v);
        return false;
    }
    QUOTE_STEP std::size_t position(Value sequence, Value number) {
        const auto result = static_cast<std::size_t>(integer(number));
        if (result < sequence->size) [[likely]] {
            return result;
        }
        publish();
        out_of_bounds();
    }
    QUOTE_STEP Value& element(Value of, Value number) { return of[position(array(of), number)]; }
    QUOTE_STEP Value& field(Value record) {
        if (!record.is_block(static_cast<Key>(at_->d))) [[unlikely]] {
            publish();
            machine_.saved_accumulator_ = accumulator_;
            find_field(shapes(), *at_, record);
            accumulator_ = machine_.saved_accumulator_;
        }
        return record[index()];
    }

    template <class Operation>
    QUOTE_STEP void on_tagged(Operation operation) {
        const Value x = b();
        const Value y = c();
        if ((x.bits() & y.bits() & 1) == 0) [[unlikely]] {
            integer(b());
            integer(c());
            __builtin_unreachable();
        }
        set(Value::from_bits(operation(x.bits(), y.bits())));
    }
    template <class Operation>
    QUOTE_STEP void shift(Operation operation) {
        on_tagged(
            [=](Word x, Word n) { return static_cast<Word>(operation(x, (n >> 1) & 63)) | 1; });
    }
    template <class Operation>
    QUOTE_STEP void divide(Operation operation) {
        const Int x = integer(b());
        const Int y = integer(c());
        if (y == 0) [[unlikely]] {
            publish();
            divided_by_zero();
        }
        set(Value::integer(operation(x, y)));
    }
    template <class Operation>
    QUOTE_STEP void on_floats(Operation operation) {
        const double x = real_operand(at_->b);
        set_real(operation(x, real_operand(at_->c)));
    }
    QUOTE_STEP void square_root() { set_real(std::sqrt(real_operand(at_->b))); }
    QUOTE_STEP double real_operand(Register home) {
        return home == accumulator ? accumulator_ : real(frame_[home]);
    }
    QUOTE_STEP void set_boxed(double x) {
        set(heap().real(x));
        forget_accumulator();
    }
    QUOTE_STEP void set_real(double x) {
        if (at_->a != accumulator) return set_boxed(x);
        accumulator_ = x;
        advance();
    }
    QUOTE_STEP void add() {
        on_tagged([](Word x, Word y) { return x + y - 1; });
    }
    QUOTE_STEP void subtract() {
        on_tagged([](Word x, Word y) { return x - y + 1; });
    }
    QUOTE_STEP void multiply() {
        on_tagged([](Word x, Word y) { return (x - 1) * (y >> 1) + 1; });
    }
    QUOTE_STEP void bit_xor() {
        on_tagged([](Word x, Word y) { return (x ^ y) | 1; });
    }
    QUOTE_STEP void shift_left() {
        shift([](Word x, Word n) { return (x - 1) << n; });
    }
    QUOTE_STEP void shift_right() {
        shift([](Word x, Word n) { return x >> n; });
    }
    QUOTE_STEP void shift_right_signed() {
        shift([](Word x, Word n) { return static_cast<Int>(x) >> n; });
    }
    QUOTE_STEP void compare() {
        if (b().is_int() && c().is_int()) {
            return set(Value::integer(Int{b().as_int() > c().as_int()} -
                                      Int{b().as_int() < c().as_int()}));
        }
        publish();
        set(Value::integer(static_cast<Int>(compare_totally(shapes(), b(), c()))));
        forget_accumulator();
    }
    QUOTE_STEP void add_number() {
        const Word x = expect(b().is_int(), "an integer", b()).bits();
        set(Value::from_bits(x + 2 * static_cast<Word>(Int{at_->c})));
    }
    QUOTE_STEP void char_code() {
        set(Value::integer(expect(b().is_char(), "a character", b()).as_char()));
    }
    QUOTE_STEP void string_get() {
        const std::size_t at = position(string(b()), c());
        set(Value::character(static_cast<unsigned char>(b()->bytes()[at])));
    }

    template <class Fields>
    QUOTE_STEP void make(const Fields& fields) {
        const Value block = heap().allocate(std::bit_cast<Tag>(at_->d), fields.size());
        for (std::size_t i = 0; i < fields.size(); ++i) block[i] = fields[i];
        set(block);
        forget_accumulator();
    }
    QUOTE_STEP void make_closure() {
        const auto* function = at_->wide<const Function*>();
        const auto captures = static_cast<std::size_t>(function->captures);
        const Value closure = heap().allocate(Key::Closure, captures + 1);
        closure[0] = Value::address(function);
        for (std::size_t i = 0; i < captures; ++i) closure[i + 1] = (&b())[i];
        set(closure);
        forget_accumulator();
    }

    template <class Relation>
    QUOTE_STEP bool holds(Relation relation, Value x, Value y) {
        if ((x.bits() & y.bits() & 1) != 0 || (x.is_char() && y.is_char())) [[likely]] {
            return relation(static_cast<Int>(x.bits()), static_cast<Int>(y.bits()));
        }
        publish();
        const bool result = are_related(shapes(), at_->op, x, y);
        forget_accumulator();
        return result;
    }
    QUOTE_STEP bool has_identity() { return a().identity() == static_cast<std::uint32_t>(at_->b); }
    QUOTE_STEP Int number() { return at_->b; }
    QUOTE_STEP bool has_key_and_size() {
        return a().is_block(static_cast<Key>(at_->c)) &&
               a()->size == static_cast<std::uint32_t>(at_->b);
    }
    QUOTE_STEP Value constant() { return at_->wide<Value>(); }
    template <std::size_t Size = 0>
    QUOTE_STEP void unpack() {
        const Value block = a();
        if (!block.is_block(static_cast<Key>(at_->c))) [[unlikely]] {
            return jump_if(true);
        }
        copy_few(block->begin(), Size != 0 ? Size : block->size, &b());
        advance();
    }
    QUOTE_STEP void dispatch() {
        const SwitchTable& table = *at_->wide<const SwitchTable*>();
        at_ += table.slots[table.slot(SwitchTable::head(a()))];
    }

    QUOTE_STEP bool runs_out_of_fuel() { return --machine_.fuel_ < 0; }
    QUOTE_STEP void safe_point(std::int32_t live) {
        publish();
        machine_.safe_point(static_cast<std::size_t>(live));
        resume();
    }
    QUOTE_STEP void loop() {
        if (runs_out_of_fuel()) [[unlikely]] {
            safe_point(at_->b);
        }
        jump();
    }
    QUOTE_STEP void for_check() {
        const Int first = integer(a());
        jump_if((integer((&a())[1]) - first) * at_->c < 0);
    }
    QUOTE_STEP void for_next() {
        if (a() == (&a())[1]) return go(at_ + 1, false);
        a() = Value::integer(a().as_int() + at_->c);
        loop();
    }

    /// Stops the compiler from making a loop into a library call, which a few values would not
    /// repay.
    QUOTE_STEP static void keep_loop() { asm volatile(""); }
    /// Copies one value or more, upwards in order.
    QUOTE_STEP static void copy_few(const Value* from, std::size_t count, Value* to) {
        to[0] = from[0];
        if (count == 1) return;
        to[1] = from[1];
        for (std::size_t i = 2; i < count; ++i, keep_loop()) to[i] = from[i];
    }
    template <bool Tail>
    QUOTE_STEP void open_frame(std::size_t count) {
        if constexpr (Tail) {
            copy_few(&b() + first_argument, count, frame_ + first_argument);
        } else {
            frame_ = &b();
            frame_[0] = Value::address(at_ + 1);
        }
    }
    QUOTE_STEP void enter(const Function& function, Instruction* first) {
        if (runs_out_of_fuel() || !has_room()) [[unlikely]] {
            publish();
            machine_.prepare_entry(function);
            resume();
        }
        go(first, true);
    }
    QUOTE_STEP bool has_room() { return frame_ <= machine_.highest_frame_; }
    /// Puts the arguments that a partial application holds before those of the call, if that gives
    /// its function just what it takes. The callee is then that function.
    QUOTE_STEP bool completes_partial(Value& callee) {
        if (!callee.is_block(Key::Partial) || !has_room()) return false;
        const std::size_t held = callee->size - 1;
        if (!takes_exactly(callee[0], held + index())) return false;
        Value* arguments = frame_ + first_argument;
        for (std::size_t i = index(); i-- > 0; keep_loop()) arguments[held + i] = arguments[i];
        for (std::size_t i = 0; i < held; ++i, keep_loop()) arguments[i] = callee[i + 1];
        callee = callee[0];
        return true;
    }
    QUOTE_STEP static bool takes_exactly(Value callee, std::size_t count) {
        return callee.is_block(Key::Closure) && function_of(callee).direct_arity == narrow(count);
    }
    template <bool Tail>
    QUOTE_STEP void call() {
        Value callee = frame_[at_->d];
        open_frame<Tail>(index());
        if (takes_exactly(callee, index()) || completes_partial(callee)) [[likely]] {
            frame_[closure_register] = callee;
            return enter(function_of(callee), function_of(callee).code.data());
        }
        publish();
        machine_.apply(callee, index());
        resume();
    }
    template <bool Tail>
    QUOTE_STEP void call_known() {
        const Function& function = *at_->wide<const Function*>();
        open_frame<Tail>(static_cast<std::size_t>(function.arity));
        enter(function, at_->target);
    }
    template <bool Tail>
    QUOTE_STEP void call_labelled() {
        const auto& labels = *at_->wide<const std::vector<Label>*>();
        const Value callee = (&b())[closure_register];
        open_frame<Tail>(labels.size());
        publish();
        machine_.apply_labelled(callee, labels);
        resume();
    }
    QUOTE_STEP void call_native() {
        const Function& function = *at_->wide<const Function*>();
        publish();
        set(function.native(machine_, function, &b()));
        forget_accumulator();
    }
    QUOTE_STEP void enter_library() {
        machine_.library_entry_ = {at_, offset()};
        advance();
    }
    QUOTE_STEP void apply_remaining() {
        const Value remaining = frame_[closure_register];
        remaining[0] = frame_[first_argument];
        publish();
        machine_.apply(remaining, 0);
        resume();
    }
    QUOTE_STEP void leave() {
        const Value result = a();
        at_ = frame_[0].as_address<Instruction>();
        frame_ -= at_[-1].b;
        frame_[at_[-1].a] = result;
    }

    QUOTE_STEP void push_handler() {
        machine_.handlers_.push_back({at_, offset()});
        forget_accumulator();
        advance();
    }
    QUOTE_STEP void pop_handler() {
        machine_.handlers_.pop_back();
        advance();
    }
    QUOTE_STEP void raise(bool again) {
        const Value exception = a();
        expect(exception.is_block(Key::Exception) || exception.is_block(Key::ExceptionName),
               "an exception", exception);
        publish();
        machine_.raise(exception, again);
        resume();
    }

private:
    Machine& machine_;
    Instruction* at_ = nullptr;
    Value* frame_ = nullptr;
    double accumulator_ = 0;
    bool went_on_as_usual_ = false;
};

#undef QUOTE_STEP

} // namespace quote::script
